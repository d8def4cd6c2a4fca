// What else a patch changes than the faulty access.

#ifndef CUDA_INDEX_POLICY_PATCHREACH_H
#define CUDA_INDEX_POLICY_PATCHREACH_H

#include "facts/BoundKernel.h"
#include "policy/AnalysisCache.h"

namespace cuda_index {

bool isEdited(const Patch &Edits, const clang::FunctionDecl *Function);

/// The kernels whose code or launches a patch may change, the faulty one first.
std::vector<const clang::FunctionDecl *>
affectedBy(AnalysisCache &Analyses, const Patch &Edits,
           const clang::FunctionDecl *Faulty);

/// Whether the patch edits a helper that also computes things other than
/// indices and grid sizes.
bool changesOtherUses(Extractor &Source, const Patch &Edits,
                      const clang::FunctionDecl *Faulty);

/// Whether a thread that stores to the same element before and after a patch
/// may store another value. The kernels have the same accesses.
bool changesStoredValues(BoundKernel &Before, BoundKernel &After);

} // namespace cuda_index

#endif
