// What becomes of a value that a thread loads, and what an index may be.

#ifndef CUDA_INDEX_ANALYSIS_VALUEFLOW_H
#define CUDA_INDEX_ANALYSIS_VALUEFLOW_H

#include "analysis/Fault.h"
#include "facts/BoundKernel.h"
#include "index/Evaluator.h"

namespace cuda_index {

/// Whether \p Thread may go on to store a value, or to use an address, that it
/// computes from what \p Load gives it.
bool isStoredBy(BoundKernel &Bound, const BoundAccess &Load,
                const Valuation &Thread, bool InGlobalMemory);

/// \p A as it is if each index that it takes from data is \p Index. An offset
/// that all threads load, which may be where an array starts, stays opaque.
BoundAccess withChosenData(TermPool &Pool, const BoundAccess &A, int64_t Index);

/// Whether the tests on the way to the witness's accesses ask one loaded
/// element for values that it cannot have at once.
bool asksImpossibleData(BoundKernel &Bound, const Witness &Shown);

} // namespace cuda_index

#endif
