// The questions that are asked of a kernel under one launch. Each tries a proof
// and then a witness, and grades the accesses that it is about.

#ifndef CUDA_INDEX_PROPERTIES_PROPERTIES_H
#define CUDA_INDEX_PROPERTIES_PROPERTIES_H

#include "analysis/CheckContext.h"

namespace cuda_index {

// In bounds.
void checkBounds(CheckContext &Case);
void checkRows(CheckContext &Case);

// Covered.
void checkRanges(CheckContext &Case);
void checkLoops(CheckContext &Case);
void checkSplits(CheckContext &Case);
void checkInitialised(CheckContext &Case);

// Exclusive. The stores come first.
void checkStores(CheckContext &Case);
void checkRaces(CheckContext &Case);
void checkRepetition(CheckContext &Case);
/// Runs once for a kernel. \p Pinned has the coordinates whose extent is 1 in
/// every launch, and \p Case is for the first.
void checkClosedAxes(CheckContext &Case, uint32_t Pinned);

// No wrap. It draws on the bounds.
void checkWrapping(CheckContext &Case);

// The two small checks beside them.
void checkLaunchLimits(CheckContext &Case);
void checkBarriers(CheckContext &Case);

} // namespace cuda_index

#endif
