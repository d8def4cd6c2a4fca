// The rules that judge a kernel as it is.

#ifndef CUDA_INDEX_RUNTIME_KERNELJUDGE_H
#define CUDA_INDEX_RUNTIME_KERNELJUDGE_H

#include "runtime/Run.h"
#include "runtime/Verdict.h"
#include <map>
#include <set>

namespace cuda_index::harness {

/// What the harness could not see in \p Done, if anything.
std::optional<std::string> blindSpot(const Run &Done);

class KernelJudge {
public:
  KernelJudge(const Bundle &From, CommandResult Command, Observer Observe,
              Verdict &Out)
      : From(From), Command(Command), Observe(Observe), Out(Out) {}

  void check(const Run &Done, llvm::StringRef Trial);
  /// Applies the rules that look across trials.
  void conclude();

private:
  void blame(const Run &Done, const std::string &What, bool AnySize);
  void checkFault(const Run &Done, const Fault &F);
  void checkReach(const Run &Done);
  void noteLimits(const Run &Done);

  const Bundle &From;
  const CommandResult Command;
  Observer Observe;
  Verdict &Out;
  /// "(witness) ", of the current trial.
  std::string Prefix;
  unsigned Trials = 0;
  /// The trials with made-up sizes that show a fault which no size explains,
  /// and the first such fault.
  std::set<unsigned> Faulty;
  std::string FirstFault;
  /// The first reason why a kernel that showed no fault may still have one.
  std::string Doubt;
  /// The first allocation that a made-up launch leaves partly unwritten.
  std::string Gaps;
  struct LineUse {
    bool Ran = false, DataGuarded = false;
  };
  /// By "file:line".
  std::map<std::string, LineUse> Lines;
  bool Stored = false, RealData = false, TriedLargerGrid = false;
};

} // namespace cuda_index::harness

#endif
