// For `--diff`: the findings and the lost kernels that a commit had too.

#ifndef CUDA_INDEX_LINT_OLDFINDINGS_H
#define CUDA_INDEX_LINT_OLDFINDINGS_H

#include "lint/KernelTally.h"
#include "lint/KnownFindings.h"
#include "lint/Revision.h"
#include "lint/Targets.h"

namespace cuda_index {

/// Something is old only if the commit's own text shows it. A file that the
/// commit lacks is read as empty, so what depends on one is new.
class OldFindings {
public:
  /// Lints the old text of those \p Units that have changed and have something
  /// to report. Comparing lines would not do: a deleted guard is on none.
  static llvm::Expected<OldFindings> at(const Revision &Commit,
                                        const Targets &Wanted,
                                        llvm::ArrayRef<LintedFile> Units,
                                        LintOptions Options, unsigned Jobs);

  bool contains(const Diagnostic &Found) const;
  bool contains(const TalliedKernel &Lost) const {
    return LostKernels.count(Lost.Identity);
  }

private:
  class Search;

  KnownFindings Findings;
  CodePlaces LostKernels;
};

} // namespace cuda_index

#endif
