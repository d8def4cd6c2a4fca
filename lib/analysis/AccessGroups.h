// Accesses that one proof can cover together.

#ifndef CUDA_INDEX_ANALYSIS_ACCESSGROUPS_H
#define CUDA_INDEX_ANALYSIS_ACCESSGROUPS_H

#include "analysis/CheckContext.h"

namespace cuda_index {

/// Accesses under one guard and between the same barriers, a fixed distance
/// apart for every thread.
using AccessGroup = llvm::ArrayRef<const BoundAccess *>;

std::vector<llvm::SmallVector<const BoundAccess *, 1>>
groupAccesses(CheckContext &Case, llvm::ArrayRef<const BoundAccess *> All);

/// Those of \p Groups, which are in the source's order, that may run at the
/// same time as \p Own and share its memory.
llvm::ArrayRef<llvm::SmallVector<const BoundAccess *, 1>>
mayMeet(CheckContext &Case, AccessGroup Own,
        llvm::ArrayRef<llvm::SmallVector<const BoundAccess *, 1>> Groups);

} // namespace cuda_index

#endif
