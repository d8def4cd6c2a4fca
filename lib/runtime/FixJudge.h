// The rules that decide whether a fault showed before a fix and is gone after.

#ifndef CUDA_INDEX_RUNTIME_FIXJUDGE_H
#define CUDA_INDEX_RUNTIME_FIXJUDGE_H

#include "runtime/Comparison.h"
#include <deque>
#include <set>

namespace cuda_index::harness {

/// A fix is verified if, over all its trials,
///
///  - the fault shows before it, and no guess can have caused that;
///  - neither that fault nor a new one shows after it;
///  - results that the fault cannot have spoilt stay as they were;
///  - no work is lost or doubled, as deleting a store would end any collision.
///
/// Breaking one of these refutes the fix. Where a made-up size, launch or value
/// may be to blame, the verdict is inconclusive and says what to pass.
class FixJudge {
public:
  FixJudge(const Bundle &From, const Job &Task, const Trial &First,
           CommandResult Command, Observer Observe, Verdict &Out);

  /// Runs one trial before and after the fix.
  const Comparison &compare(const Trial &Planned);
  /// Applies the rules that look across trials.
  void conclude();

private:
  void noteEvidence(Comparison &C, const llvm::Twine &What);
  void noteDoubt(const Comparison &C, const llvm::Twine &What,
                 const llvm::Twine &Why);
  bool inFocus(const Site &At) const;
  bool focusTouches(const Run &In, const Array &Of, Direction Way) const;
  bool claimed(const Fault &F) const;
  /// Whether \p F is what the fix is for.
  bool targeted(const Run &In, const Fault &F) const;

  bool compareOutcomes(const Comparison &C);
  void findRefusalEvidence(Comparison &C);
  bool findSiteEvidence(Comparison &C);
  bool findCoverageEvidence(Comparison &C);
  void checkRemainingFault(const Comparison &C, const Fault &F);
  void checkRemainingRepeat(const Comparison &C, const Fault &F);
  void checkAccessesStillRun(const Comparison &C);
  void checkAlone(Trial Planned, bool OneThread);
  void checkWorkIsKept();
  void checkLoadsSpread(const Comparison &C);
  void checkReachesAll(const Comparison &C, const Array &Of, Direction Way);

  const Bundle &From;
  const Job &Task;
  const CommandResult Command;
  Observer Observe;
  Verdict &Out;
  /// Empty for the whole kernel.
  llvm::ArrayRef<SourceLine> Focus;
  std::deque<Comparison> Trials;
  /// The first fault that counts as shown, and the first that does not.
  std::string Evidence, Doubt;
  bool FixedAccessRan = false, MendsRefusal = false;
  /// Arrays that the fix must cover in every trial.
  std::set<std::pair<std::string, Direction>> MustCover;
};

} // namespace cuda_index::harness

#endif
