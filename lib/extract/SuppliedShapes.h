// The shapes that the user gives for the tensors that launchers take.

#ifndef CUDA_INDEX_EXTRACT_SUPPLIEDSHAPES_H
#define CUDA_INDEX_EXTRACT_SUPPLIEDSHAPES_H

#include "llvm/ADT/StringSet.h"
#include <vector>

namespace cuda_index {

struct SuppliedShapes {
  /// By the name of the tensor.
  llvm::StringMap<std::vector<int64_t>> Sizes;
  /// The names of the tensors that launchers have used, with a shape or not.
  llvm::StringSet<> Seen;
};

} // namespace cuda_index

#endif
