// Applies fixes until none is left.

#ifndef CUDA_INDEX_LINT_FIXER_H
#define CUDA_INDEX_LINT_FIXER_H

#include "lint/Linter.h"

namespace cuda_index {

struct FixOutcome {
  /// The findings fixed, a report for each round.
  std::vector<Report> Fixed;
  /// Why files were left alone.
  std::vector<std::string> Refusals;
};

/// Edits in memory and lints again, as one fix may uncover another. Writes only
/// text that still parses. \p Units end up describing the files on disk.
FixOutcome fixAll(std::vector<LintedFile> &Units, const LintOptions &Options,
                  unsigned Jobs, llvm::function_ref<void(LintedFile &)> Filter);

} // namespace cuda_index

#endif
