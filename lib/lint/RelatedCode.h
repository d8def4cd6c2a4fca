// Notes which code each finding depends on. clang-tidy's diagnostics cannot
// carry that.

#ifndef CUDA_INDEX_LINT_RELATEDCODE_H
#define CUDA_INDEX_LINT_RELATEDCODE_H

#include "engine/Finding.h"
#include "lint/Transcriber.h"

namespace cuda_index {

/// Fills in the formula, the identity and the surroundings of \p Copies, which
/// \p Copier has made from \p Findings.
void addRelatedCode(llvm::ArrayRef<Finding> Findings,
                    llvm::MutableArrayRef<Diagnostic> Copies,
                    const clang::ASTContext &Context, Transcriber &Copier);

} // namespace cuda_index

#endif
