// For `--write-baseline`: brings a baseline's lines up to date with a run.

#ifndef CUDA_INDEX_LINT_BASELINEUPDATE_H
#define CUDA_INDEX_LINT_BASELINEUPDATE_H

#include "lint/BaselineFile.h"
#include "lint/LintFile.h"

namespace cuda_index {

struct BaselineCounts {
  size_t Findings = 0, LostKernels = 0;
  /// The old entries that the run could neither find again nor rule out.
  size_t Unconfirmed = 0;
};

/// Adds what \p Units found, and drops an entry only if they would have found
/// it again. \p WasChecked says if the run took in all that bears on a file.
BaselineCounts
updateBaseline(BaselineFile &File, llvm::ArrayRef<LintedFile> Units,
               llvm::function_ref<bool(const std::string &)> WasChecked);

} // namespace cuda_index

#endif
