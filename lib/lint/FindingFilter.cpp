#include "lint/FindingFilter.h"

namespace cuda_index {

void FindingFilter::apply(Report &Result) const {
  llvm::BitVector IsListed = Listed ? Listed->recognise(Result)
                                    : llvm::BitVector(Result.Findings.size());
  std::vector<Diagnostic> Kept;
  for (auto [Index, Found] : llvm::enumerate(Result.Findings)) {
    if (IsListed[Index] || Old.contains(Found) || excludes(Found.Main.Path))
      continue;
    Found.IsError &= failsRun(Found);
    Kept.push_back(std::move(Found));
  }
  Result.Findings = std::move(Kept);
  for (auto Entry = Result.Kernels.begin(); Entry != Result.Kernels.end();)
    Entry = Entry->second.isLost() && excludes(Entry->first.Path)
                ? Result.Kernels.erase(Entry)
                : std::next(Entry);
}

bool FindingFilter::accepts(const TalliedKernel &Lost) const {
  return Old.contains(Lost) || (Listed && Listed->accepts(Lost));
}

} // namespace cuda_index
