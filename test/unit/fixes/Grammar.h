// Correct programs, with the mistakes that their authors might make.
//
// `$Name` stands for one of a rule's spellings, the same throughout a program.
// `@{right~wrong~wrong}` marks a place where a mistake can be made.
// In `wrong=>other`, the mistake leaves no trace of whether rows or columns
// came first. It is as much a slip for `other`, where x is the fastest axis.

#ifndef CUDA_INDEX_TEST_UNIT_FIXES_GRAMMAR_H
#define CUDA_INDEX_TEST_UNIT_FIXES_GRAMMAR_H

#include <map>
#include <string>
#include <vector>

namespace cuda_index::test {

using Rules = std::map<std::string, std::vector<std::string>>;

struct Family {
  std::string Name;
  /// These come before the common rules, which start at `$Program`.
  Rules Own;
};

const Rules &commonRules();
const std::vector<Family> &families();

} // namespace cuda_index::test

#endif
