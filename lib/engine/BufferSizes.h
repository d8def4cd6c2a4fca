// How large the arrays of a concrete launch are meant to be, by the claims.

#ifndef CUDA_INDEX_ENGINE_BUFFERSIZES_H
#define CUDA_INDEX_ENGINE_BUFFERSIZES_H

#include "claims/Claims.h"
#include "engine/Scenario.h"

namespace cuda_index {

/// An allocation states a size. Failing that, the ranges of the positions imply
/// one: `out[x + y]` under `x < w && y < h` is meant for `w * h` elements,
/// although it reaches only `w + h - 1`.
class BufferSizes {
public:
  BufferSizes(BoundKernel &Bound, const Valuation &Inputs)
      : Bound(Bound), Inputs(Inputs), Proofs(Bound), Layout(Bound, Proofs),
        Table(Bound, Proofs, Layout) {}

  /// Fills in the size of array \p Index and its source, if it has one.
  void describe(unsigned Index, BufferArgument &Buffer);

private:
  BoundAccess withinGridsItems(BoundAccess A);
  std::optional<int64_t> impliedBy(const BoundAccess &A);

  BoundKernel &Bound;
  const Valuation &Inputs;
  Prover Proofs;
  Layouts Layout;
  Claims Table;
};

} // namespace cuda_index

#endif
