// Which values a position takes, read as a number in mixed radix.
//
//     for (i = blockIdx.x * 256 + threadIdx.x; i < n; i += 256 * gridDim.x)
//
//     Digit         Weight            Below: what the earlier digits reach
//     threadIdx.x   1                 1
//     blockIdx.x    256               256
//     the pass      256 * gridDim.x   256 * gridDim.x
//
// A weight above what lies below it leaves a gap, and a smaller one makes two
// threads take one value.

#ifndef CUDA_INDEX_PROPERTIES_TILING_H
#define CUDA_INDEX_PROPERTIES_TILING_H

#include "analysis/CheckContext.h"

namespace cuda_index {

struct Tiling {
  struct Step {
    Term Digit, Weight, Below;
    /// How many values the digit takes; null for a loop with no other end.
    Term Extent;
  };
  llvm::SmallVector<Step, 4> Steps;
  /// One past the last value; null if a loop goes on as far as it must.
  Term Reach = nullptr;
  /// The digits above such a loop, whose values it takes as well.
  llvm::SmallVector<Term, 1> Overrun;
  /// What lets each quotient and remainder take all its values.
  llvm::SmallVector<Term, 1> Conditions;
};

/// Nothing if \p Position is no sum of digits. The guard's limits on \p
/// Position itself are left out. \p Copies says how many accesses lie a given
/// distance apart, as in an unrolled loop; they make one more digit.
std::optional<Tiling>
tilingOf(CheckContext &Case, Term Position, Term Guard,
         llvm::function_ref<int64_t(Term Distance)> Copies = nullptr);

/// The loop that \p Digit counts the passes of, or NoLoop.
int loopOf(const Kernel &Code, Term Digit);

} // namespace cuda_index

#endif
