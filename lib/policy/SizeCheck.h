// Offers to state, in the launcher, the sizes that a kernel is right for.

#ifndef CUDA_INDEX_POLICY_SIZECHECK_H
#define CUDA_INDEX_POLICY_SIZECHECK_H

#include "policy/AnalysisCache.h"
#include "policy/Warning.h"

namespace cuda_index {

/// For a limit, or for a fault that only some sizes meet.
std::optional<Fix> sizeCheckFor(AnalysisCache &Analyses,
                                const clang::FunctionDecl *Function,
                                const Fault &Found);

} // namespace cuda_index

#endif
