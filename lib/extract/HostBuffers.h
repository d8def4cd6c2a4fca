// The history of a run's buffers, with the functions that it is about.

#ifndef CUDA_INDEX_EXTRACT_HOSTBUFFERS_H
#define CUDA_INDEX_EXTRACT_HOSTBUFFERS_H

#include "facts/BufferHistory.h"
#include "clang/AST/Decl.h"

namespace cuda_index {

struct HostBuffers : BufferHistory {
  /// Where the run began.
  const clang::FunctionDecl *Root = nullptr;
  /// For each of the Launches. It may have no body here.
  std::vector<const clang::FunctionDecl *> Kernels;
};

} // namespace cuda_index

#endif
