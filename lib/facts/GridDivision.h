// Recognises how the host computes a grid extent from a size.

#ifndef CUDA_INDEX_FACTS_GRIDDIVISION_H
#define CUDA_INDEX_FACTS_GRIDDIVISION_H

#include "index/Term.h"

namespace cuda_index {

/// `(n + 255) / 256` has the Size n and the Divisor 256, and rounds up.
struct GridDivision {
  /// The division, with its mark.
  Term Quotient;
  Term Size, Divisor;
  bool RoundsUp;
  /// `n / d + 1` covers a Size of n + 1, but is mostly written for n.
  bool HasSpare = false;
  /// The grid is `min(quotient, Cap)`.
  Term Cap = nullptr;
};

/// \p Extent keeps its marks and unfolded constants.
std::optional<GridDivision> gridDivisionOf(TermPool &Pool, Term Extent);

} // namespace cuda_index

#endif
