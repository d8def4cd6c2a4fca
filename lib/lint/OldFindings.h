// For `--diff`: the findings that an earlier commit had too.

#ifndef CUDA_INDEX_LINT_OLDFINDINGS_H
#define CUDA_INDEX_LINT_OLDFINDINGS_H

#include "lint/KnownFindings.h"
#include "lint/Linter.h"
#include "lint/Revision.h"

namespace cuda_index {

/// Lints the old text of those \p Units that have findings and have changed.
/// Comparing lines would not do: a deleted guard or barrier is on none.
llvm::Expected<KnownFindings> findingsAt(const Revision &Old,
                                         llvm::ArrayRef<LintedFile> Units,
                                         LintOptions Options, unsigned Jobs);

} // namespace cuda_index

#endif
