// Runs a store for every thread of a launch.

#ifndef CUDA_INDEX_EXPLAIN_STOREENUMERATION_H
#define CUDA_INDEX_EXPLAIN_STOREENUMERATION_H

#include "analysis/ThreadSpace.h"
#include "explain/Explanation.h"

namespace cuda_index {

/// "grid (2) and block (4), for n = 8"
std::string describeLaunch(BoundKernel &Bound, const ThreadSpace &Threads);

/// Fills in the range and the coverage.
void measure(BoundKernel &Bound, ThreadSpace &Threads, const BoundAccess &Store,
             Explanation &Into);

/// Nothing if the address or guard depends on data, or the store never runs.
std::optional<Picture> draw(BoundKernel &Bound, ThreadSpace &Threads,
                            const BoundAccess &Store, bool Collides);

} // namespace cuda_index

#endif
