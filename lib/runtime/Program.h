// Runs the user's command, and gathers the launches that it made.

#ifndef CUDA_INDEX_RUNTIME_PROGRAM_H
#define CUDA_INDEX_RUNTIME_PROGRAM_H

#include "runtime/Journal.h"
#include <map>
#include <set>

namespace cuda_index::harness {

constexpr unsigned DefaultLaunchLimit = 16;

/// A process that is not watched leaves no trace, so it looks like none.
constexpr llvm::StringLiteral OrDropsVariables =
    "or it drops CUDA_INJECTION64_PATH and CUDA_INDEX_WATCH* from the "
    "environment, as tox and containers do; pass them on, or run cuda-index "
    "inside";

/// What the command did with one kernel.
struct KernelLaunches {
  std::vector<Launch> Copied;
  /// "grid (1,1,1), block (2000,1,1): invalid argument", or empty.
  std::string Refusal;
  /// Why a launch could not be copied, or empty.
  std::string Failure;
  /// The kinds of launch that were left out.
  std::set<std::string> Skipped;
  /// A launch went into a CUDA graph, and no copied one is like it.
  bool LeftInGraph = false;
};

struct ProgramRun {
  /// "the command exits with code 1", or empty if it passed.
  std::string Failure;
  /// Why nothing could be watched, or empty.
  std::string Unwatched;
  /// By the module of the original kernel.
  std::map<uint64_t, KernelLaunches> Kernels;
  /// As PyTorch does once its cache is turned off.
  bool AllocatesInGraph = false;
};

/// The kernels to watch for. Jobs on one kernel share an entry.
struct WatchList {
  Bundle Kernels;
  /// The modules that each entry stands for.
  std::vector<std::vector<uint64_t>> Users;

  explicit WatchList(const Bundle &Contents);
  /// Keeps at most \p Limit distinct launches of each kernel.
  ProgramRun readJournal(llvm::StringRef Text, unsigned Limit) const;

private:
  /// The entries that have the name of a kernel in another file or string.
  std::set<size_t> Ambiguous;
};

/// A template is checked in the instantiations that the command launches, if
/// there are any. The others are named in a verdict, and get none of their own.
void dropIdleInstantiations(std::vector<Job> &Jobs, ProgramRun &Program);

struct Command {
  /// For `sh -c`.
  std::string Line;
  unsigned LaunchLimit = DefaultLaunchLimit;
  /// Sends its standard output to standard error.
  bool KeepOutputClear = false;
};

/// The copies are left in \p Folder. \p Watcher is the library to inject.
llvm::Expected<ProgramRun> runProgram(const Bundle &Contents,
                                      const Command &Asked,
                                      llvm::StringRef Watcher,
                                      llvm::StringRef Folder);

} // namespace cuda_index::harness

#endif
