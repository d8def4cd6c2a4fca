// A stand-in's call gives an object that is known only at run time. A library
// such as CuTe also computes types and constants by calls, and there the whole
// expression needs a stand-in.

#ifndef CUDA_INDEX_PROJECT_COMPILETIMEUSES_H
#define CUDA_INDEX_PROJECT_COMPILETIMEUSES_H

#include "project/StandIns.h"

namespace cuda_index {

/// For each `decltype(size(tile))`, with the `::value` or `::type` after it.
void standInForTypesOfCalls(StandIns &Known, MendingRound &Round);

/// For each unknown call in the constant expression that starts at \p At.
/// Returns whether there was one.
bool standInForConstantCalls(StandIns &Known, MendingRound &Round, size_t At);

/// Drops the `static_assert` around \p At, if stand-ins may be why it fails.
bool dropAssertion(const StandIns &Known, MendingRound &Round, size_t At);

} // namespace cuda_index

#endif
