// The answer to one question about one access.

#ifndef CUDA_INDEX_ANALYSIS_VERDICT_H
#define CUDA_INDEX_ANALYSIS_VERDICT_H

#include "analysis/Grade.h"
#include "claims/Need.h"

namespace cuda_index {

inline constexpr const char *AllowanceSpent =
    "the budget for this kernel's launches and instantiations is spent";

struct Verdict {
  Grade Kind = Grade::Proved;
  /// Why there is no proof.
  const char *Reason = "";
  Needs Given;

  void worsen(const Verdict &Other) {
    if (Other.Kind > Kind) {
      *this = Other;
      return;
    }
    for (const Need &Next : Other.Given)
      if (Kind == Grade::HoldsIf && !llvm::is_contained(Given, Next))
        Given.push_back(Next);
  }
};

} // namespace cuda_index

#endif
