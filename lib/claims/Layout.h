// How a kernel lays out each array: its axes, their extents and strides.

#ifndef CUDA_INDEX_CLAIMS_LAYOUT_H
#define CUDA_INDEX_CLAIMS_LAYOUT_H

#include "claims/Prover.h"
#include <map>

namespace cuda_index {

/// `m[y * ld + x]` under `x < cols && y < rows`, on floats, has two axes:
///
///     Position   Stride   Extent
///     x          4        cols
///     y          4 * ld   rows
///
/// Its rows stay apart if `ld >= cols`, which is its need.
struct Axis {
  enum Evidence : uint8_t { None, Guard, Launch, Modulus };
  Term Position;
  /// In bytes.
  Term Stride;
  /// How many values Position takes at most, or null.
  Term Extent = nullptr;
  /// What vouches for the extent.
  Evidence From = None;
  /// The address falls as Position grows.
  bool IsReversed = false;
};

struct AccessLayout {
  /// Fastest first.
  llvm::SmallVector<Axis, 3> Axes;
  /// The offset where every position is 0; null if the address is too complex.
  Term Base = nullptr;
  /// The inputs that the extents are made of. A witness may choose these.
  TermSet Sizes;
};

/// Worked out once for each access, when it is first asked for.
class Layouts {
public:
  Layouts(BoundKernel &Bound, Prover &Proofs)
      : Bound(Bound), Pool(Bound.Pool), Proofs(Proofs) {}

  const AccessLayout &of(const BoundAccess &A) { return of(A.Offset, A.Guard); }
  const AccessLayout &of(Term Value, Term Guard);
  /// The least and the most that \p Value may be under \p Guard, in terms of
  /// sizes, or null. They suggest needs, and are no proof.
  Term firstOf(Term Value, Term Guard) { return edgeOf(Value, Guard, true); }
  Term lastOf(Term Value, Term Guard) { return edgeOf(Value, Guard, false); }
  /// One past the last byte that \p A may touch, or null.
  Term endOf(const BoundAccess &A);

  /// What keeps the axes of \p Accesses apart, where the source neither
  /// confirms nor contradicts it.
  Needs needsOf(llvm::ArrayRef<const BoundAccess *> Accesses);
  /// How large a block that no launch gives can be, by the constants that stand
  /// in for its extents and by the shared arrays that it fills.
  const Needs &needsOfBlock();
  /// Whether \p Stride has an input that is no extent of \p A, such as `ld`.
  bool isPitch(const BoundAccess &A, Term Stride);
  /// Whether another access fills rows of \p Stride bytes to their end, which
  /// shows that the array's rows are that long.
  bool vouchesForRows(const BoundAccess &A, Term Stride);
  /// The arguments in the address of \p A that only the caller can relate to
  /// its extents: pitches, offsets and the like.
  TermSet unseenArguments(const BoundAccess &A);

private:
  AccessLayout infer(Term Value, Term Guard);
  void collectSizes(Term Value, Term Guard, AccessLayout &Result);
  void boundByForm(Axis &Result, Term Guard);
  Term extentUnderOther(Term Position, Term Guard);
  Term edgeOf(Term Value, Term Guard, bool IsFirst);
  void sortAxes(Term Value, llvm::MutableArrayRef<Axis> Axes,
                const TermSet &Sizes);
  std::optional<Need> needBetween(const BoundAccess &A, const Axis &Faster,
                                  const Axis &Slower);

  BoundKernel &Bound;
  TermPool &Pool;
  Prover &Proofs;
  std::map<std::pair<Term, Term>, AccessLayout> Known;
  std::optional<Needs> OfBlock;
};

} // namespace cuda_index

#endif
