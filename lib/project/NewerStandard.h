// Tells from its headers or its errors that a file is written in C++20.

#ifndef CUDA_INDEX_PROJECT_NEWERSTANDARD_H
#define CUDA_INDEX_PROJECT_NEWERSTANDARD_H

#include "project/DiagnosticLog.h"
#include "project/TokenSyntax.h"

namespace cuda_index {

/// \p Name is as an `#include` spells it.
bool isCxx20Header(llvm::StringRef Name);

bool asksForCxx20(const TokenSyntax &Code, const DiagnosticLog &Log);

} // namespace cuda_index

#endif
