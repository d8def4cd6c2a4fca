// The manual's page about each check.

#ifndef CUDA_INDEX_LINT_CHECKPAGES_H
#define CUDA_INDEX_LINT_CHECKPAGES_H

#include "analysis/FaultKind.h"
#include "llvm/Support/Error.h"

namespace cuda_index {

/// Null if no check has this name, with or without `cuda-index-`.
const CheckInfo *findCheck(llvm::StringRef Name);

std::string pagePath(const CheckInfo &Check);

/// Markdown. Links to other pages are reduced to their text.
llvm::Expected<std::string> pageText(const CheckInfo &Check);

} // namespace cuda_index

#endif
