// The library that `--run` injects. The runner carries it, so that it stays one
// file to copy.

#ifndef CUDA_INDEX_TOOLS_CUDA_INDEX_RUN_WATCHER_H
#define CUDA_INDEX_TOOLS_CUDA_INDEX_RUN_WATCHER_H

#include "llvm/Support/Error.h"

/// Returns a path that other processes can load it from while this one runs.
llvm::Expected<std::string> unpackWatcher();

#endif
