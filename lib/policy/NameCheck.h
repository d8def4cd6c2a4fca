// Whether the names that a patch writes mean what they should where they go.

#ifndef CUDA_INDEX_POLICY_NAMECHECK_H
#define CUDA_INDEX_POLICY_NAMECHECK_H

#include "extract/Patch.h"

namespace cuda_index {

/// Each must find the declaration that it was taken from, and a local variable
/// must have one value wherever it is read.
bool namesResolve(const Patch &Edits);

} // namespace cuda_index

#endif
