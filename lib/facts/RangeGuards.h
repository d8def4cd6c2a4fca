// The tests by which a kernel says how far its positions are meant to go.

#ifndef CUDA_INDEX_FACTS_RANGEGUARDS_H
#define CUDA_INDEX_FACTS_RANGEGUARDS_H

#include "facts/BoundKernel.h"

namespace cuda_index {

/// `i < n`, where i is made of threadIdx or blockIdx.
struct RangeGuard {
  /// As the source writes them, with marks and the kernel's parameters.
  Term Condition;
  UpperBound Written;
  /// With the launch put in.
  UpperBound Test;
  /// The accesses to global memory that it guards. Those that write come first,
  /// and of each kind those that sizes and positions decide.
  llvm::SmallVector<const BoundAccess *, 4> Users;

  /// Whether it tests one axis's position, and is not a loop's own test.
  bool isOfAxis(unsigned Axis) const {
    const uint32_t Own =
        trait::coordinate(Axis) | trait::coordinate(BlockX + Axis);
    return !Test.Position->has(trait::Varying & ~Own);
  }
  /// Whether the position counts the threads of the whole grid along \p Axis.
  bool spansGrid(unsigned Axis) const {
    return isOfAxis(Axis) && Test.Position->has(trait::ThreadIdx) &&
           Test.Position->has(trait::BlockIdx);
  }
};

std::vector<RangeGuard> rangeGuardsOf(BoundKernel &Bound);

} // namespace cuda_index

#endif
