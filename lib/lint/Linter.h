// Lints many compile commands in parallel.

#ifndef CUDA_INDEX_LINT_LINTER_H
#define CUDA_INDEX_LINT_LINTER_H

#include "lint/LintFile.h"

namespace cuda_index {

/// Fills in the result of each unit, and passes the units to \p Finished in
/// order. One that has a problem already keeps it. Shows progress if standard
/// error is a terminal.
void lintAll(llvm::MutableArrayRef<LintedFile> Units,
             const LintOptions &Options, unsigned Jobs,
             llvm::function_ref<void(LintedFile &)> Finished = {});

} // namespace cuda_index

#endif
