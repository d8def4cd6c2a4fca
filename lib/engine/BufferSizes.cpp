#include "engine/BufferSizes.h"

namespace cuda_index {

/// With no guard, the size that the grid is made for is a position's range.
BoundAccess BufferSizes::withinGridsItems(BoundAccess A) {
  TermPool &Pool = Bound.Pool;
  llvm::SmallVector<Term, 4> Tests{A.Guard};
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    if (Term Position = A.Guard->has(trait::coordinate(C))
                            ? nullptr
                            : Table.itemPositionOf(A, C))
      Tests.push_back(Pool.less(Position, Pool.wide(Table.itemsOf(C)->Value)));
  A.Guard = Pool.all(Tests);
  return A;
}

/// Nothing if only the launch limits \p A, as the launch may be what is wrong.
std::optional<int64_t> BufferSizes::impliedBy(const BoundAccess &A) {
  TermPool &Pool = Bound.Pool;
  Term End = Layout.endOf(A);
  if (!End)
    return std::nullopt;
  Term Dense = Pool.constant(A.Source->Bytes);
  for (const Axis &Next : Layout.of(A).Axes) {
    if (!Next.Extent ||
        (Next.From == Axis::Launch && (Next.Position->has(trait::BlockIdx) ||
                                       !A.Offset->has(trait::BlockIdx))))
      return std::nullopt;
    // The windows that a loop reads may overlap.
    if (A.isStore() || Next.Position->has(trait::Coordinates))
      Dense = Pool.mul(Dense, Pool.wide(Next.Extent));
  }
  const std::optional<int64_t> Reached = valueOf(End, Inputs);
  return Reached ? std::max(Reached, valueOf(Dense, Inputs)) : std::nullopt;
}

void BufferSizes::describe(unsigned Index, BufferArgument &Buffer) {
  const Array &Target = Bound.Code.Arrays[Index];
  if (const std::optional<Claim> Length = Table.lengthOf(Target))
    if (const int64_t Bytes = valueOf(Length->Value, Inputs).value_or(0);
        Bytes > 0) {
      Buffer.Source = SizeSource::Allocation;
      Buffer.Bytes = Bytes;
      return;
    }
  if (Target.Escapes)
    return;
  int64_t Most = 0;
  for (const BoundAccess *A : Bound.accessesOf(Index)) {
    const std::optional<int64_t> Bytes = impliedBy(withinGridsItems(*A));
    if (!Bytes)
      return;
    Most = std::max(Most, *Bytes);
  }
  if (Most > 0) {
    Buffer.Source = SizeSource::Guards;
    Buffer.Bytes = Most;
  }
}

} // namespace cuda_index
