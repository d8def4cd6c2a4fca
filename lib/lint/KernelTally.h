// What a whole run made of each kernel: the best that any of its parses did.

#ifndef CUDA_INDEX_LINT_KERNELTALLY_H
#define CUDA_INDEX_LINT_KERNELTALLY_H

#include "lint/LintFile.h"

namespace cuda_index {

/// Points into the units that it was made from.
struct TalliedKernel {
  const KernelPlace &Where;
  const KernelStatus &Status;
  const Report &Seen;
  /// By its name, and by how many of that name in its file are lost before it.
  /// Only a lost kernel has one.
  CodePlace Identity;
};

/// In the order of their places.
std::vector<TalliedKernel> tallyKernels(llvm::ArrayRef<LintedFile> Units);

} // namespace cuda_index

#endif
