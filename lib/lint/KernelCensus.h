// Accounts for each kernel in the text of a parse.

#ifndef CUDA_INDEX_LINT_KERNELCENSUS_H
#define CUDA_INDEX_LINT_KERNELCENSUS_H

#include "lint/Transcriber.h"

namespace cuda_index {

/// Fills in `Result.Kernels`. A kernel that the AST lacks is found in the text.
void countKernels(const Parse &Done, Transcriber &Copier, Report &Result);

} // namespace cuda_index

#endif
