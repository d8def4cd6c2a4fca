// What the file of a check includes.

#ifndef CUDA_INDEX_CHECKS_CHECK_H
#define CUDA_INDEX_CHECKS_CHECK_H

#include "analysis/CheckContext.h"
#include "source/FixContext.h"
#include "source/Narrator.h"

namespace cuda_index {

using llvm::formatv;

#define DETECTOR(Function) void Function(CheckContext &Case);
#include "checks/Checks.def"

/// Runs once for a kernel. \p Pinned has the coordinates whose extent is 1 in
/// every launch, and \p Case is for the first.
void findLatentCollisions(CheckContext &Case, uint32_t Pinned);

} // namespace cuda_index

#endif
