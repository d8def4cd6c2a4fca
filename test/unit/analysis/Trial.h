// One generated kernel, and what the engine says of it.

#ifndef CUDA_INDEX_TEST_UNIT_ANALYSIS_TRIAL_H
#define CUDA_INDEX_TEST_UNIT_ANALYSIS_TRIAL_H

#include "Machine.h"
#include "analysis/Fault.h"
#include <map>
#include <set>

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

/// One launch at small sizes, with all its threads run.
struct Sample {
  Inputs Values;
  const KernelCall &Call;
  Sizes Given;
  std::vector<Execution> Threads;
  /// The lowest and highest element of each statement that makes an access.
  std::map<const Statement *, std::pair<int64_t, int64_t>> Reached;
};
std::vector<Sample> samplesOf(const Program &Code);
std::string toString(const Sample &Run);

/// Whether \p Given is Proved, or a "holds if" whose needs on sizes \p Run
/// meets.
bool promises(const Trial &Case, const Verdict &Given, const Sample &Run);
/// The fewest elements that the needs of \p Given ask for under \p Name, such
/// as "length(out)". Nothing if they do not name it.
std::optional<int64_t> roomAskedFor(const Trial &Case, const Verdict &Given,
                                    const Sample &Run, llvm::StringRef Name);
/// The verdict on what \p By does. A statement that the engine takes never to
/// run counts as proved.
Verdict verdictOn(const Trial &Case, const Statement *By, Question Asked);

/// Counts the statements whose verdict some run has put to the test.
void countTried(const Trial &Case, const std::set<const Statement *> &Tried,
                Question Asked, const std::string &Name);

/// Each fails the test if \p Runs contradict a verdict that promises something.
void checkExclusive(const Trial &Case, llvm::ArrayRef<Sample> Runs);
void checkInBounds(const Trial &Case, llvm::ArrayRef<Sample> Runs);
void checkCovered(const Trial &Case, llvm::ArrayRef<Sample> Runs);
void checkNoWrap(const Trial &Case, llvm::ArrayRef<Sample> Runs);
/// Fails the test unless the witness's threads do what it says.
void checkWitness(const Trial &Case, const Fault &Found);

} // namespace cuda_index::test

#endif
