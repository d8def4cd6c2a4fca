// Runs a launcher and its kernels from their syntax trees. It shares no code
// with the engine, so it can judge the engine's edits.

#ifndef CUDA_INDEX_TEST_UNIT_FIXES_RUNNER_H
#define CUDA_INDEX_TEST_UNIT_FIXES_RUNNER_H

#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <string>
#include <vector>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace cuda_index::test {

struct Results {
  /// The first thing that went wrong, if any did.
  std::string Trouble;
  /// What each buffer holds in the end, by the launcher's name for it.
  std::map<std::string, std::vector<int32_t>> Buffers;
};

/// \p Sizes go to the integer parameters. A pointer gets a buffer as long as
/// its namesake in \p Like, or with no \p Like, as long as the program needs.
Results runLauncher(const clang::FunctionDecl &Launcher,
                    llvm::ArrayRef<int64_t> Sizes,
                    const Results *Like = nullptr);

/// Whether it has no integer parameter, so that one run tells all.
bool hasFixedSizes(const clang::FunctionDecl &Launcher);

} // namespace cuda_index::test

#endif
