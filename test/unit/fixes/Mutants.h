// Draws a program from the grammar, and makes one mistake in it.

#ifndef CUDA_INDEX_TEST_UNIT_FIXES_MUTANTS_H
#define CUDA_INDEX_TEST_UNIT_FIXES_MUTANTS_H

#include <cstdint>
#include <string>
#include <vector>

namespace cuda_index::test {

struct Mutant {
  std::string Text;
  /// Another correct program that it is as near to, and that the convention on
  /// rows and columns picks. Nearly always empty.
  std::string Twin;
  /// It is a slip of one token, and none of the grammar's mistakes.
  bool IsBlind = false;
};

struct Specimen {
  uint64_t Seed;
  std::string Family, Original;
  std::vector<Mutant> Mutants;
};

/// It has \p Count mutants, or all that there are if those are fewer. A third
/// of them are blind.
Specimen drawSpecimen(uint64_t Seed, size_t Count);

} // namespace cuda_index::test

#endif
