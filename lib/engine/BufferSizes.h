// How large the arrays of a concrete launch are meant to be.

#ifndef CUDA_INDEX_ENGINE_BUFFERSIZES_H
#define CUDA_INDEX_ENGINE_BUFFERSIZES_H

#include "analysis/ThreadSpace.h"
#include "engine/Scenario.h"

namespace cuda_index {

/// Fills in the size of array \p Index and its source.
void sizeBuffer(BoundKernel &Bound, const Valuation &Inputs, unsigned Index,
                BufferArgument &Buffer);

} // namespace cuda_index

#endif
