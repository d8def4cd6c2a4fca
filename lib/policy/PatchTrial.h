// One kernel, under all its launches, before and after a patch.

#ifndef CUDA_INDEX_POLICY_PATCHTRIAL_H
#define CUDA_INDEX_POLICY_PATCHTRIAL_H

#include "policy/AnalysisCache.h"

namespace cuda_index {

/// From worst to best.
enum class Trial : uint8_t {
  /// The fault stays, or another is new.
  Fails,
  /// It goes, but an access that the patch touches keeps another fault.
  Partial,
  /// All faults there go, but something is not proved or is contradicted.
  Plausible,
  Proved,
};

struct TrialReport {
  Trial Result = Trial::Fails;
  std::vector<const Fault *> Removes;
  /// What the patch makes of the addresses, guards and launches.
  std::string Effect;
};

/// \p Target is the fault that must go, if it is in this kernel.
TrialReport tryPatch(AnalysisCache &Analyses,
                     const clang::FunctionDecl *Function, const Patch &Edits,
                     const Fault *Target);

} // namespace cuda_index

#endif
