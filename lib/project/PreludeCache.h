// Keeps preludes on disk between runs.

#ifndef CUDA_INDEX_PROJECT_PRELUDECACHE_H
#define CUDA_INDEX_PROJECT_PRELUDECACHE_H

#include "project/Prelude.h"

namespace cuda_index {

/// Returns a current prelude, which it builds if need be. Returns nothing if
/// the cache is off or cannot be written.
std::optional<Prelude>
cachedPrelude(const clang::CompilerInvocation &Invocation,
              llvm::StringRef MainText, const Prelude *Base);

} // namespace cuda_index

#endif
