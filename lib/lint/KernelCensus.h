// Accounts for each kernel in the text of a parse.

#ifndef CUDA_INDEX_LINT_KERNELCENSUS_H
#define CUDA_INDEX_LINT_KERNELCENSUS_H

#include "lint/Transcriber.h"

namespace cuda_index {

/// Fills in `Result.Kernels`. A kernel that the AST lacks is found in the text.
void countKernels(const Parse &Done, Transcriber &Copier, Report &Result);

/// \p Kernel stores nothing. If an `#if` has left out some of its code, as is
/// usual for an architecture that it does not support, it was not checked.
void noteIdleKernel(const Parse &Done, const clang::FunctionDecl &Kernel,
                    KernelStatus &Status);

} // namespace cuda_index

#endif
