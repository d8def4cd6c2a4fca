// One generated kernel, and what the engine says of it.

#ifndef CUDA_INDEX_TEST_UNIT_ANALYSIS_TRIAL_H
#define CUDA_INDEX_TEST_UNIT_ANALYSIS_TRIAL_H

#include "Machine.h"
#include "analysis/Fault.h"
#include <map>

namespace cuda_index::test {

/// How many claims of each kind were put to the test.
using Tally = std::map<std::string, unsigned>;

struct Trial {
  const Program &Code;
  const TermPool &Pool;
  const Kernel &Summary;
  Analysis Result;
  Tally &Counts;
  /// The statement that makes each of the summary's accesses.
  std::vector<const Statement *> Statements;

  /// Which of the launcher's Inputs \p Symbol is, if any.
  std::optional<size_t> inputOf(Term Symbol) const {
    const auto *Name = llvm::find(InputNames, Pool.info(Symbol).Name);
    return Name == InputNames.end()
               ? std::nullopt
               : std::optional<size_t>(Name - InputNames.begin());
  }
};

/// Fails the test if running all threads contradicts a Proved, or a "holds if"
/// whose needs the sizes meet.
void checkProofs(const Trial &Case);
/// Fails the test unless the witness's threads do what it says.
void checkWitness(const Trial &Case, const Fault &Found);

} // namespace cuda_index::test

#endif
