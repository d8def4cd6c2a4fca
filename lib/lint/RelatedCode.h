// Notes which code each finding depends on. clang-tidy's diagnostics cannot
// carry that.

#ifndef CUDA_INDEX_LINT_RELATEDCODE_H
#define CUDA_INDEX_LINT_RELATEDCODE_H

#include "engine/Finding.h"
#include "lint/Report.h"
#include "clang/Basic/FileEntry.h"

namespace cuda_index {

/// Fills in the spans of those \p Copies that were made from \p Findings.
/// \p Keep saves a file's text and returns its real path, or nothing.
void addRelatedCode(
    llvm::ArrayRef<Finding> Findings, llvm::MutableArrayRef<Diagnostic> Copies,
    llvm::function_ref<std::string(clang::OptionalFileEntryRef)> Keep);

} // namespace cuda_index

#endif
