// Do two threads do the same work? It matters even if no store shows it, as
// when a position selects an input that is added up, or an index that is
// loaded.

#include "analysis/ValueFlow.h"
#include "index/Expansion.h"
#include "properties/Properties.h"
#include "properties/Tiling.h"

namespace cuda_index {

namespace {

class RepetitionCheck {
public:
  explicit RepetitionCheck(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {}
  void checkPosition(Term Position, const BoundAccess &A);
  void checkAxis(unsigned C);

private:
  bool isSharedOut(const Tiling &Digits, const Tiling::Step &Next);
  bool isSameWork(const BoundAccess &A, const Witness &Shown, Term Digit);
  bool show(Term Position, const BoundAccess &A, Term Digit, Term Also);
  bool isMeantToCount(unsigned C);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
};

} // namespace

/// Whether the threads are meant to share the values of \p Next out. A window
/// or a halo overlaps its neighbour on purpose, and steps by its own width. A
/// share steps by the launch's extents, or by one thread.
bool RepetitionCheck::isSharedOut(const Tiling &Digits,
                                  const Tiling::Step &Next) {
  constexpr int64_t FewItems = 16;
  if (const int Index = loopOf(Bound.Code, Next.Digit); Index != NoLoop) {
    const Loop &L = Bound.Code.Loops[Index];
    return L.Variable && L.Start->has(trait::Coordinates) &&
           (L.Step->has(trait::Extents) ||
            (L.Step->IsConstant && Next.Below->IsConstant &&
             L.Step->Value >= FewItems));
  }
  if (bare(Next.Digit)->Kind != Op::Symbol ||
      !Next.Digit->has(trait::Coordinates))
    return false;
  // Of two digits with one weight, either may come second.
  const unsigned C = BlockX + llvm::countr_zero(Next.Digit->Traits) % 3;
  Term Unit = Digits.Steps[0].Weight;
  return bare(Digits.Steps[0].Digit) == Pool.coordinate(C - BlockX) &&
         bare(Next.Digit) == Pool.coordinate(C) &&
         (Next.Weight == Unit ||
          llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned Other) {
            return (Bound.Code.Reads & trait::extent(Other)) &&
                   haveSameValue(Pool, Next.Weight,
                                 Pool.mul(Unit, Bound.extents()[Other]));
          }));
}

/// Whether the two threads access the same elements. A convolution reads
/// `in[blockIdx.x + threadIdx.x]` too, but then stores to `out[blockIdx.x]`.
bool RepetitionCheck::isSameWork(const BoundAccess &A, const Witness &Shown,
                                 Term Digit) {
  const int Index = loopOf(Bound.Code, Digit);
  const std::optional<GridClaim> &Grid =
      Case.Table.itemsOf(BlockX + llvm::countr_zero(Digit->Traits) % 3);
  const bool IsDense =
      Index == NoLoop && Grid && Grid->How != Claim::Convention &&
      haveSameValue(Pool, Grid->PerBlock,
                    Bound.extents()[llvm::countr_zero(Digit->Traits) % 3]);
  return llvm::all_of(Bound.accesses(), [&](const BoundAccess &Other) {
    auto Repeats = [&](Term T) {
      return evaluate(T, Shown.First) == evaluate(T, Shown.Second);
    };
    // What is gathered in the shared loop may go to a slot of the block's.
    const bool IsOutside = Index == NoLoop
                               ? IsDense && !Other.Offset->has(trait::ThreadIdx)
                               : !contains(Other.Offset, bare(Digit));
    return Other.isDead() || !Bound.isGlobal(Other) || IsOutside ||
           (Repeats(Other.Offset) &&
            (Other.Source->Kind != Access::Atomic || &Other != &A ||
             Repeats(Bound.bind(Other.Source->Value))));
  });
}

/// Looks for a thread that gets, with \p Digit at 0, where another gets at 1.
bool RepetitionCheck::show(Term Position, const BoundAccess &A, Term Digit,
                           Term Also) {
  BoundAccess Guided = A;
  Guided.Offset = Position = Pool.wide(Position);
  Digit = bare(Digit);
  for (SampleKind How : {SampleKind::Round, SampleKind::Large}) {
    std::optional<ThreadSpace> Threads = Case.reaching(A, How, Work, Also);
    if (!Threads)
      continue;
    Box Within = Threads->boxOf(A);
    if (!Within.contains(Digit) || Within[Digit].High < 1)
      continue;
    Within[Digit] = {1, 1};
    const std::optional<Valuation> First =
        Threads->find(Guided, Within, Pool.boolean(true)).Point;
    if (!First)
      continue;
    for (auto &[Variable, Values] : Within)
      if (!contains(Position, Variable))
        Values = {First->lookup(Variable), First->lookup(Variable)};
    Within[Digit] = {};
    Witness Shown = Threads->witness(&A, *First);
    Shown.OtherAccess = A.Index;
    if (!Threads
             ->find(Guided, Within,
                    Pool.equal(Position,
                               Pool.constant(evaluate(Position, *First).Bits)),
                    [&](const Valuation &Second) {
                      Shown.Second = Second;
                      return Shown.differingCoordinates(Pool) &&
                             isSameWork(A, Shown, Digit);
                    })
             .Point)
      continue;
    Suppressions Excuses;
    Excuses.add(Suppression::DataGuard,
                A.OpaqueGuard->has(trait::Unsure | trait::Carried) ||
                    contains(A.OpaqueGuard, Digit) ||
                    asksImpossibleData(Bound, Shown));
    // A constant may stand for the extent that the caller picks.
    const int Index = loopOf(Bound.Code, Digit);
    Excuses.add(Suppression::GuessedAxis,
                Index != NoLoop &&
                    Bound.assumesAny(Position->Traits & trait::ThreadIdx) &&
                    !Bound.Code.Loops[Index].Step->has(trait::Extents));
    Case.grade(Question::Unique, A, Case.verdictFor(Excuses));
    Case.add(std::move(Shown), Repetition{{}, Position, Index}, Excuses);
    return true;
  }
  return false;
}

void RepetitionCheck::checkPosition(Term Position, const BoundAccess &A) {
  const std::optional<Tiling> Digits = tilingOf(Case, Position, A.Guard);
  if (!Digits)
    return;
  for (const Tiling::Step &Next : Digits->Steps) {
    // `i += blockDim.x` runs into the next block, if blocks start a step apart.
    if (!Next.Extent && !Digits->Overrun.empty() &&
        isSharedOut(*Digits, Next) &&
        llvm::any_of(Case.Layout.of(Position, Pool.boolean(true)).Axes,
                     [&](const Axis &Above) {
                       return Above.Position == Digits->Overrun[0] &&
                              Above.Position->has(trait::BlockIdx) &&
                              Above.Stride == Next.Weight;
                     })) {
      show(Position, A, Next.Digit, nullptr);
      return;
    }
    if (Next.Weight == Next.Below)
      continue;
    Term Overlaps = Bound.bind(Pool.less(Next.Weight, Next.Below));
    if (isSharedOut(*Digits, Next) && !Overlaps->is(0))
      show(Position, A, Next.Digit, Overlaps);
    // Blocks that start at places of their own may walk a triangle.
    return;
  }
}

/// Whether blocks take their inputs by a ticket that they draw from a counter.
static bool drawsTickets(const BoundKernel &Bound) {
  return llvm::any_of(Bound.accesses(),
                      [&](const BoundAccess &A) {
                        return A.Source->Kind == Access::Atomic &&
                               Bound.isGlobal(A) &&
                               !A.Offset->has(trait::Varying);
                      }) &&
         llvm::any_of(Bound.accesses(), [&](const BoundAccess &A) {
           return A.isLoad() && Bound.isGlobal(A) &&
                  A.Offset->has(trait::Unsure);
         });
}

/// Whether the code means axis \p C to tell its threads apart. A benchmark may
/// run many blocks that all do the same.
bool RepetitionCheck::isMeantToCount(unsigned C) {
  const Kernel &Code = Bound.Code;
  if (C >= BlockX && drawsTickets(Bound))
    return false;
  if (C >= BlockX && (Code.Reads & trait::coordinate(C - BlockX)) &&
      (Bound.division(C) || llvm::any_of(Code.Loops, [&](const Loop &L) {
         return L.Variable && L.Step->has(trait::extent(C));
       })))
    return true;
  uint32_t Siblings = C < BlockX ? trait::ThreadIdx : trait::BlockIdx;
  Term Extent = Bound.extents()[C];
  if (!Bound.Host || Bound.isAssumed(C) || !Bound.areIndependent(Extent))
    return false;
  return C % 3 != 0 || (Code.Reads & Siblings) ||
         llvm::any_of(Case.Table.ranges(), [&](const RangeClaim &Range) {
           return Range.Position->has(trait::Coordinates) &&
                  intersect(Bound.sizesOf(Range.Count), Bound.sizesOf(Extent));
         });
}

/// Threads that differ only in a coordinate that the kernel never reads do the
/// same in all things.
void RepetitionCheck::checkAxis(unsigned C) {
  if ((Bound.Code.MayRead & trait::coordinate(C)) ||
      Bound.extents()[C]->is(1) || !isMeantToCount(C))
    return;
  Term Several = Pool.less(Pool.constant(1, UInt32), Bound.extents()[C]);
  // A store at a known place makes the plainest witness.
  for (bool IsPlain : {true, false})
    for (const BoundAccess &A : Bound.accesses()) {
      bool IsPlaced = A.Offset->has(trait::Coordinates);
      if (A.isLoad() || A.isDead() || !Bound.isGlobal(A) ||
          (A.isCertain() && IsPlaced) != IsPlain ||
          A.OpaqueGuard->has(trait::Unsure) || A.Offset->has(trait::Unsure) ||
          !(IsPlaced || (A.Guard->has(trait::ThreadIdx) && !A.isStore())))
        continue;
      std::optional<ThreadSpace> Threads =
          Case.reaching(A, SampleKind::Round, Work, Several);
      std::optional<Valuation> First =
          Threads ? Threads->find(A, Pool.boolean(true)) : std::nullopt;
      if (!First)
        continue;
      Witness Shown = Threads->witness(&A, *First);
      Shown.Second = *First;
      Shown.Second[Pool.coordinate(C)] = 1;
      Case.grade(Question::Unique, A, {Grade::Faulty});
      Case.add(std::move(Shown), UnreadAxis{{}, C});
      return;
    }
}

void checkRepetition(CheckContext &Case) {
  RepetitionCheck Check(Case);
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Check.checkAxis(C);
  llvm::SmallPtrSet<Term, 16> Seen;
  auto Ask = [&](Term Position, const BoundAccess &A) {
    if (Position->has(trait::Coordinates) &&
        Position->has(trait::BlockIdx | trait::Counter) &&
        Seen.insert(Position).second)
      Check.checkPosition(Position, A);
  };
  // A write shows the harm best.
  for (bool Loads : {false, true})
    for (const BoundAccess &A : Case.Bound.accesses()) {
      if (A.isDead() || A.isLoad() != Loads || !Case.Bound.isGlobal(A))
        continue;
      for (const Span &Range : Case.Bound.spansOf(A.Guard))
        if (intersect(symbolsOf(Range.Position, trait::Varying),
                      symbolsOf(A.Offset, trait::Varying)))
          Ask(Range.Position, A);
      if (!A.Guard->has(trait::BlockIdx))
        Ask(A.Offset, A);
    }
}

} // namespace cuda_index
