// Decides which findings a run shows, and which of those make it fail.

#ifndef CUDA_INDEX_LINT_FINDINGFILTER_H
#define CUDA_INDEX_LINT_FINDINGFILTER_H

#include "clang-tidy/GlobList.h"
#include "lint/Baseline.h"
#include "lint/Exclusions.h"
#include "lint/OldFindings.h"

namespace cuda_index {

class FindingFilter {
public:
  /// \p WarnOnly are globs for the checks that do not fail the run.
  FindingFilter(Exclusions Excluded, llvm::StringRef WarnOnly)
      : Excluded(std::move(Excluded)), WarnOnly(WarnOnly) {}

  void hide(Baseline File) { Listed = std::move(File); }
  void hide(OldFindings Commit) { Old = std::move(Commit); }

  void apply(Report &Result) const;
  /// Whether the kernel was lost before, and so does not fail the run.
  bool accepts(const TalliedKernel &Lost) const;
  bool excludes(llvm::StringRef File) const { return Excluded.contains(File); }
  bool failsRun(const Diagnostic &Found) const {
    return !WarnOnly.contains(Found.Check);
  }

private:
  Exclusions Excluded;
  clang::tidy::GlobList WarnOnly;
  std::optional<Baseline> Listed;
  OldFindings Old;
};

} // namespace cuda_index

#endif
