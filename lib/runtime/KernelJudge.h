// The rules that judge a kernel as it is.

#ifndef CUDA_INDEX_RUNTIME_KERNELJUDGE_H
#define CUDA_INDEX_RUNTIME_KERNELJUDGE_H

#include "runtime/Run.h"
#include "runtime/Verdict.h"
#include <map>
#include <set>

namespace cuda_index::harness {

/// A kernel is refuted by a fault that no guess of the harness can have caused.
/// It is verified only on the data of a command that passes, since nothing else
/// tests its results or vouches for elements that it leaves out.
///
/// Two accesses race if different threads make them, they are not both loads or
/// both atomics, and nothing orders them. `__syncwarp`, `__syncthreads` and a
/// group's `sync()` order accesses within their scopes; shuffles and `volatile`
/// do not. An atomic or a fence of block scope holds only within one block. A
/// flag, or one result that all threads of a block store, is no fault.
///
/// A barrier is divergent if threads of a block wait at different barriers, or
/// if one passes it by and goes on to later accesses. Threads that have
/// returned do not count, and a group's `sync()` may be reached at different
/// places.
class KernelJudge {
public:
  KernelJudge(const Bundle &From, CommandResult Command, Observer Observe,
              Verdict &Out)
      : From(From), Command(Command), Observe(Observe), Out(Out) {}

  /// What to run each trial for.
  Purpose purpose() const;
  void check(const Run &Done, llvm::StringRef Trial);
  /// Applies the rules that look across trials.
  void conclude();

private:
  void blame(const Run &Done, const std::string &What, bool AnySize);
  void checkFault(const Run &Done, const Fault &F);
  void checkReach(const Run &Done);
  void noteLimits(const Run &Done);
  void noteOddities(const Run &Done);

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
  /// The first thing that is no fault in itself, but that only a passing test
  /// can vouch for.
  std::string Oddity;
  /// About the first allocation whose end is not written, and so may be slack.
  std::string SlackHint;
  struct LineUse {
    bool Ran = false, DataGuarded = false;
  };
  /// By "file:line".
  std::map<std::string, LineUse> Lines;
  bool Stored = false, RealData = false, TriedLargerGrid = false;
};

} // namespace cuda_index::harness

#endif
