// Looks for two threads that reach one place with no barrier between.

#ifndef CUDA_INDEX_ANALYSIS_OVERLAPSEARCH_H
#define CUDA_INDEX_ANALYSIS_OVERLAPSEARCH_H

#include "analysis/CheckContext.h"

namespace cuda_index {

struct Overlap {
  Witness Shown;
  Suppressions Excuses;
  bool ByWrapping = false;
};

/// Says why two threads that meet may do so on purpose, if they may.
using OverlapJudge = llvm::function_ref<Suppressions(const Witness &)>;

/// An overlap that shows whatever the unseen arguments are, and with small
/// sizes as well as round ones. Failing that, one with excuses.
std::optional<Overlap> findOverlap(CheckContext &Case, const BoundAccess &Left,
                                   const BoundAccess &Right, Budget &Work,
                                   OverlapJudge Judge);

/// Whether the parts of their guards that depend on data let both threads of
/// \p Shown run, or neither.
bool dataDecidesAlike(const BoundKernel &Bound, const Witness &Shown);

} // namespace cuda_index

#endif
