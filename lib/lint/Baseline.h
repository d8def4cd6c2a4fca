// The file of accepted findings. docs/adopting.md describes its format.

#ifndef CUDA_INDEX_LINT_BASELINE_H
#define CUDA_INDEX_LINT_BASELINE_H

#include "lint/KnownFindings.h"

namespace cuda_index {

llvm::Expected<KnownFindings> readBaseline(llvm::StringRef Path);

/// No findings yet, to be written to \p Path. Fails if that would replace a
/// file which is not a baseline.
llvm::Expected<KnownFindings> startBaseline(llvm::StringRef Path);
llvm::Error writeBaseline(llvm::StringRef Path, const KnownFindings &Findings);

} // namespace cuda_index

#endif
