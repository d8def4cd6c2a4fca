// skipped-elements: the host rounds the number of blocks down, although the
// kernel's guard or a buffer's length shows that the last block need not be
// full.

#include "checks/ShortLaunch.h"
#include "index/Expansion.h"

namespace cuda_index {

namespace {

/// One quotient that rounds down, on one axis of the grid.
class TruncationCheck {
public:
  TruncationCheck(CheckContext &Case, unsigned C, const GridDivision &Grid,
                  Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), C(C),
        Size(Bound.bind(Grid.Size)), Divisor(Bound.bind(Grid.Divisor)),
        Work(Work) {}
  void run();

private:
  std::optional<ThreadSpace> withRemainder(const BoundAccess &A,
                                           Term Also = nullptr);
  std::optional<Witness> missedElement(const RangeGuard &Guard,
                                       ThreadSpace &Threads);
  Fault *checkGuard(const RangeGuard &Guard);
  Fault *checkBuffer(const BoundAccess &A);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const unsigned C;
  const Term Size, Divisor;
  Budget &Work;
};

} // namespace

std::optional<ThreadSpace> TruncationCheck::withRemainder(const BoundAccess &A,
                                                          Term Also) {
  Term Ragged =
      Pool.less(Pool.constant(0), Pool.binary(Op::Rem, Size, Divisor));
  return Case.reaching(A, SampleKind::Ragged, Work,
                       Also ? Pool.both(Ragged, Also) : Ragged);
}

/// An access that the first missing block would make, and no real thread does.
std::optional<Witness> TruncationCheck::missedElement(const RangeGuard &Guard,
                                                      ThreadSpace &Threads) {
  std::optional<Witness> Undecided;
  for (const BoundAccess *A : Guard.Users) {
    Box Missing = Threads.boxOf(*A);
    Missing[Pool.coordinate(C)] = {Threads.extent(C), Threads.extent(C)};
    std::optional<Valuation> Phantom =
        A->Offset->has(trait::coordinate(C))
            ? Threads.find(*A, Missing, Pool.boolean(true)).Point
            : std::nullopt;
    if (!Phantom)
      continue;
    Witness Shown = Threads.witness(A, *Phantom);
    if (Threads.neverTouches(*A, Shown.Byte))
      return Shown;
    if (!Undecided && (Bound.arrayOf(*A).Escapes ||
                       llvm::any_of(Bound.accessesOf(A->Source->ArrayIndex),
                                    [](const BoundAccess *Other) {
                                      return Other->Offset->has(trait::Opaque);
                                    })))
      Undecided = std::move(Shown);
  }
  // A kernel that knows the grid's size may give its last block more to do.
  return Bound.Code.Reads & trait::extent(C) ? std::nullopt : Undecided;
}

/// The guard was written for a grid that is rounded up if it lets the first of
/// the missing blocks in, and no block after those.
Fault *TruncationCheck::checkGuard(const RangeGuard &Guard) {
  const UpperBound &Test = Guard.Test;
  const BoundAccess &A = *Guard.Users[0];
  if (!Test.Position->has(trait::coordinate(C)) || Test.Limit->IsConstant ||
      llvm::any_of(A.Loops, [&](const Loop *L) {
        return L->Variable && L->Step->has(trait::extent(C));
      }))
    return nullptr;
  // The host may know the size by another name, as that of a second tensor.
  const bool IsOtherName =
      !intersect(Bound.sizesOf(Size), Bound.sizesOf(Test.Limit));
  std::optional<ThreadSpace> Threads = withRemainder(
      A, IsOtherName ? Pool.equal(Size, Pool.wide(Test.Limit)) : nullptr);
  if (!Threads)
    return nullptr;
  const int64_t Blocks = Threads->extent(C),
                Quotient = *Threads->valueOf(Size) / *Threads->valueOf(Divisor);
  Term Position = Pool.wide(Test.Position);
  std::optional<int64_t> Limit = Threads->valueOf(Test.Limit),
                         Reached = Threads->valueAt(Position, C, Blocks);
  if (Quotient < 1 || !Limit || !Reached ||
      Threads->valueAt(Position, C, Blocks + Blocks / Quotient) <
          *Limit + Test.Inclusive)
    return nullptr;
  std::optional<Witness> Shown = missedElement(Guard, *Threads);
  if (!Shown)
    return nullptr;
  Fault &Short = Case.add(FaultKind::SkippedElements, std::move(*Shown),
                          ShortLaunch{C, Guard.Written.Position, *Reached,
                                      *Limit + Test.Inclusive});
  Short.IsInferred = IsOtherName || Bound.Host->IsPiece ||
                     !Bound.isFree(Size) || Bound.isTested(C);
  return &Short;
}

/// With no guard, a buffer of just the size that the grid was rounded down from
/// is the evidence. For a run-time size, nothing says that it may be ragged.
Fault *TruncationCheck::checkBuffer(const BoundAccess &A) {
  if (C != BlockX || !A.isStore() || !A.isCertain() || !Bound.isGlobal(A) ||
      !A.Guard->is(1) || !A.Loops.empty() || A.Offset->has(trait::Input) ||
      !Divisor->IsConstant)
    return nullptr;
  Term Bytes = Bound.sizeOf(Bound.arrayOf(A));
  if (Size->IsConstant ? !Bytes || !Bytes->is(Size->Value * A.Source->Bytes)
                       : !Case.Options.isStrict(FaultKind::SkippedElements))
    return nullptr;
  std::optional<ThreadSpace> Threads = withRemainder(A);
  if (!Threads)
    return nullptr;
  const int64_t Reached = Threads->extent(C) * Divisor->Value,
                Byte = Reached * A.Source->Bytes;
  if (Threads->valueAt(A.Offset, C, Threads->extent(C)) != Byte ||
      !Threads->neverTouches(A, Byte))
    return nullptr;
  Witness Shown = Threads->witness(&A, Threads->inputs());
  Shown.Byte = Byte;
  Fault &Short =
      Case.add(FaultKind::SkippedElements, std::move(Shown),
               ShortLaunch{C, nullptr, Reached, *Threads->valueOf(Size)});
  Short.Excuses.add(Suppression::OtherLaunch, Bound.Host->IsPiece);
  if (!Size->IsConstant)
    Short.Breaks = {multipleOf(Pool, Size, Divisor->Value)};
  return &Short;
}

void TruncationCheck::run() {
  Fault *Found = nullptr;
  for (const RangeGuard &Guard : Case.guards())
    if (!Found && !Size->IsConstant)
      Found = checkGuard(Guard);
  for (const BoundAccess &A : Bound.accesses())
    if (!Found)
      Found = checkBuffer(A);
  if (!Found)
    return;
  Found->Excuses.add(Suppression::OtherLaunch, Bound.Host->RestIsComputed);
  Found->Excuses.add(Suppression::ComputedSize,
                     !Bound.areIndependent({Size, Divisor}));
}

/// \p Extent may be a product, as in `rows / 128 * tilesPerRow`.
static void checkFactors(CheckContext &Case, unsigned C, Term Extent,
                         Budget &Work) {
  if (bare(Extent)->Kind == Op::Mul)
    for (Term Factor : bare(Extent)->operands())
      checkFactors(Case, C, Factor, Work);
  else if (std::optional<GridDivision> Grid = gridDivisionOf(Case.Pool, Extent);
           Grid && !Grid->RoundsUp)
    TruncationCheck(Case, C, *Grid, Work).run();
}

void findTruncatedGrids(CheckContext &Case) {
  Budget Work = Case.budget();
  for (unsigned C = BlockX; Case.Bound.Host && C <= BlockZ; ++C)
    checkFactors(Case, C, Case.Bound.Host->Extents[C], Work);
}

} // namespace cuda_index
