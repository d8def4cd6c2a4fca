// Tries a check's proposals, and says which may be applied.

#ifndef CUDA_INDEX_POLICY_FIXVALIDATOR_H
#define CUDA_INDEX_POLICY_FIXVALIDATOR_H

#include "policy/AnalysisCache.h"
#include "source/FixContext.h"
#include "clang/Basic/Diagnostic.h"

namespace cuda_index {

/// A proposal after which the fault is gone, and no other is new.
struct Repair {
  std::string Description;
  std::vector<clang::FixItHint> Edits;
  /// Another place in the source calls for it.
  bool IsVouchedFor = false;
  /// Besides, none calls for a rival, the access is proved afterwards under no
  /// new need, and it changes no value in a run that had no fault.
  bool IsSafe = false;
  /// As in Proposal.
  bool IsStandardFormula = false;
  /// The faults, in any kernel, that are gone after it.
  std::vector<const Fault *> Removes;
};

/// \p Found must be one of the faults of \p Function.
std::vector<Repair> repairsOf(AnalysisCache &Analyses,
                              const clang::FunctionDecl *Function,
                              const Fault &Found);

} // namespace cuda_index

#endif
