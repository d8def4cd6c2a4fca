// The rules that decide whether the GPU does what a warning predicts.

#ifndef CUDA_INDEX_RUNTIME_WARNINGJUDGE_H
#define CUDA_INDEX_RUNTIME_WARNINGJUDGE_H

#include "runtime/Run.h"
#include "runtime/Verdict.h"

namespace cuda_index::harness {

/// A warning is confirmed by a fault of its own kind, at its own lines, that no
/// guess of the harness can have caused.
class WarningJudge {
public:
  WarningJudge(const Bundle &From, const Prediction &Predicted,
               CommandResult Command, Observer Observe)
      : From(From), Predicted(Predicted), Command(Command), Observe(Observe) {}

  /// What to run each launch for.
  Purpose purpose() const;
  /// What confirms the warning in \p Done, or empty.
  std::string evidenceIn(const Run &Done);
  /// Why no launch so far has any.
  std::string obstacle() const;

private:
  std::string doubtOfLaunch(const Launch &Shape) const;
  void offer(const Run &Done, const std::string &What, const std::string &Why);
  void offerOddity(const Run &Done, const std::string &What,
                   const std::string &Why);
  bool isBlamed(const Run &Done, const Site &At) const;
  bool isBlamed(const Run &Done, const Array &Of, Direction Way) const;
  bool isBlamed(const Run &Done, const Fault &F) const;

  void findFault(const Run &Done, llvm::ArrayRef<Family> Kinds);
  void findWrap(const Run &Done);
  void findLoneGridBarrier(const Run &Done);
  void findNamedGap(const Run &Done);
  void findGap(const Run &Done);
  void findShortGrid(const Run &Done, const Array &Of, Direction Way);
  void findIdleAxis(const Run &Done);
  void findRepeatedTerm(const Run &Done);

  const Bundle &From;
  const Prediction &Predicted;
  const CommandResult Command;
  Observer Observe;
  /// The first thing seen that counts, and the first that does not.
  std::string Evidence, Doubt;
  std::string SizeHint;
  bool Vouched = false;
};

} // namespace cuda_index::harness

#endif
