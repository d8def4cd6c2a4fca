#include "lint/FindingFilter.h"

namespace cuda_index {

void FindingFilter::apply(Report &Result) const {
  llvm::BitVector IsOld(Result.Findings.size());
  for (const KnownFindings &Each : Known)
    IsOld |= Each.recognise(Result);
  std::vector<Diagnostic> Kept;
  for (auto [Index, Found] : llvm::enumerate(Result.Findings)) {
    if (IsOld[Index] || excludes(Found.Main.Path))
      continue;
    Found.IsError &= failsRun(Found);
    Kept.push_back(std::move(Found));
  }
  Result.Findings = std::move(Kept);
}

} // namespace cuda_index
