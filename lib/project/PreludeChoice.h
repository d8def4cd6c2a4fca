// Picks a prelude that many files can share.

#ifndef CUDA_INDEX_PROJECT_PRELUDECHOICE_H
#define CUDA_INDEX_PROJECT_PRELUDECHOICE_H

#include "project/Prelude.h"

namespace cuda_index {

/// Makes \p Invocation, which runs in \p Directory, start from a precompiled
/// prelude, if there is one that its flags cannot change.
std::optional<Prelude> usePrelude(clang::CompilerInvocation &Invocation,
                                  llvm::StringRef Directory,
                                  bool AddsCommonHeaders);

} // namespace cuda_index

#endif
