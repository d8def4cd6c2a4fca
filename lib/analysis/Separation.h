// Proves that no two threads reach one place with no barrier between.

#ifndef CUDA_INDEX_ANALYSIS_SEPARATION_H
#define CUDA_INDEX_ANALYSIS_SEPARATION_H

#include "analysis/AccessGroups.h"

namespace cuda_index {

/// Whether, given \p Given, an execution of \p Left and one of \p Right can
/// overlap only if one thread makes both or a barrier orders them.
bool provesApart(CheckContext &Case, AccessGroup Left, AccessGroup Right,
                 Budget &Work, llvm::ArrayRef<Need> Given = {});

/// Proved or HoldsIf, with no need that the proof can do without; nothing if
/// there is no proof.
std::optional<Verdict> separate(CheckContext &Case, AccessGroup Left,
                                AccessGroup Right, Budget &Work);

} // namespace cuda_index

#endif
