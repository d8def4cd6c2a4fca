// Divisions of a size, by what they compute and not by how they are spelled.

#ifndef CUDA_INDEX_FACTS_GRIDDIVISION_H
#define CUDA_INDEX_FACTS_GRIDDIVISION_H

#include "index/Term.h"

namespace cuda_index {

/// `(n + 255) / 256`, `(n - 1) / 256 + 1` and `n / 256 + (n % 256 != 0)` all
/// have the Size n and the Divisor 256, and round up.
struct GridDivision {
  /// The division, with its mark.
  Term Quotient;
  Term Size, Divisor;
  bool RoundsUp;
  /// It is `n / d + 1`, which also covers a size of n + 1.
  bool HasSpare = false;
  /// The grid is `min(quotient, Cap)`.
  Term Cap = nullptr;
};

/// \p Extent may keep its marks and unfolded constants.
std::optional<GridDivision> gridDivisionOf(TermPool &Pool, Term Extent);

/// The simplified term \p T as `n / d` or `(n + d - 1) / d`, if it is another
/// way to write one of those for positive sizes.
Term plainQuotientOf(TermPool &Pool, Term T);

} // namespace cuda_index

#endif
