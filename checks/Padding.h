// Whether the room in an array for a thread that should have stopped is meant.

#ifndef CUDA_INDEX_CHECKS_PADDING_H
#define CUDA_INDEX_CHECKS_PADDING_H

#include "checks/Check.h"

namespace cuda_index {

inline bool isRounded(Term Size) {
  return anyPart(Size, [](Term T) {
    return llvm::is_contained({Op::Div, Op::And, Op::Shr, Op::Rem}, T->Kind);
  });
}

/// \p A stays within its array, whose size must be visible. A store into a
/// margin that it does not fill, such as one of guard values, is still a fault.
inline bool mayBeMeantPadding(BoundKernel &Bound, const BoundAccess &A,
                              ThreadSpace &Threads) {
  Term Bytes = Bound.sizeOf(Bound.arrayOf(A));
  assert(Bytes && "the array's size must be visible");
  const Argument *Passed = Bound.argumentFor(Bound.arrayOf(A));
  // Only where every number is given can padding be told from a margin.
  TermPool &Pool = Bound.Pool;
  return !Passed || isRounded(Passed->Allocated) ||
         !Bound.numbersOf(Bound.extents()).empty() || A.isLoad() ||
         Threads.find(
             A, Pool.atMost(Pool.sub(Bytes, Pool.constant(A.Source->Bytes)),
                            A.Offset));
}

} // namespace cuda_index

#endif
