// Does each access stay within its buffer? An allocation or a type states the
// length. With neither, the guards and the grid imply one.

#include "analysis/Decide.h"
#include "index/Expansion.h"
#include "properties/Properties.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

namespace cuda_index {

namespace {

class BoundsCheck {
public:
  explicit BoundsCheck(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {}
  void check(const BoundAccess &A);

private:
  Answer within(const BoundAccess &A, Term Offset, Term Low, Term High);
  bool checkStated(const BoundAccess &A, const Claim &Length);
  bool leavesMargin(const BoundAccess &A, const Claim &Length);
  bool isGridMistaken(const BoundAccess &A);
  bool hasOwnLimit(const BoundAccess &A, unsigned C, Term Position);
  Answer decideSurplus(const BoundAccess &A, Term Position,
                       const GridClaim &Grid);
  bool handlesSurplus(const BoundAccess &A, unsigned C, Term Position);
  bool mayBePadded(const Claim &Length, const GridClaim &Grid);
  void checkSurplus(const BoundAccess &A, const std::optional<Claim> &Length);
  Verdict implied(const BoundAccess &A);
  Need room(const BoundAccess &A, llvm::StringRef Side, Term Bytes);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
  llvm::StringMap<Term> Rooms;
};

} // namespace

/// Whether the bytes of \p A, from \p Offset on, lie from \p Low to \p High.
Answer BoundsCheck::within(const BoundAccess &A, Term Offset, Term Low,
                           Term High) {
  Answer Result;
  for (const Alternative &Arm :
       alternativesOf(Pool, {{Offset}, A.Guard}, /*OnlyVarying=*/true)) {
    BoundAccess Part = A;
    Part.Guard = Arm.Guard;
    Term Start = Pool.wide(Arm.Values[0]),
         Size = Pool.constant(A.Source->Bytes);
    for (bool IsUpper : {true, false}) {
      auto Conditions = [&]() -> Needs {
        Term Edge = IsUpper ? Case.Layout.lastOf(Start, Part.Guard)
                            : Case.Layout.firstOf(Start, Part.Guard);
        if (!Edge || Edge->has(trait::Opaque))
          return {};
        return {{Need::Capacity,
                 IsUpper ? atMostInLowestTerms(Pool, Pool.add(Edge, Size), High)
                         : atMostInLowestTerms(Pool, Low, Edge)}};
      };
      Answer Side = decide(Case, Part,
                           IsUpper ? Pool.atMost(Pool.add(Start, Size), High)
                                   : Pool.atMost(Low, Start),
                           Conditions, Work);
      if (Side.Shown)
        return Side;
      Result.Result.worsen(Side.Result);
    }
  }
  return Result;
}

/// Returns whether there is a witness.
bool BoundsCheck::checkStated(const BoundAccess &A, const Claim &Length) {
  const Argument *Passed = Bound.argumentFor(Bound.arrayOf(A));
  Term Low = Passed && Passed->Offset
                 ? Bound.bind(Pool.sub(Pool.constant(0), Passed->Offset))
                 : Pool.constant(0);
  const Answer Found = within(A, A.Offset, Low, Length.Value);
  Overrun Detail{{}, Length};
  for (unsigned C = BlockX; Found.Shown && C <= BlockZ; ++C)
    if (Term Position = Case.Table.itemPositionOf(A, C);
        Position &&
        valueOf(Position, Found.Shown->First) >=
            valueOf(Case.Table.itemsOf(C)->Value, Found.Shown->First))
      Detail.Past = Surplus{{}, C, Position, *Case.Table.itemsOf(C)};
  return record(Case, Question::InBounds, A, Found, Detail);
}

/// Whether the buffer goes on past all that the launch stores, as one with
/// guard values does. Only where every number is given can that be told from
/// padding that the surplus threads are meant to fill.
bool BoundsCheck::leavesMargin(const BoundAccess &A, const Claim &Length) {
  Term End = Case.Layout.endOf(A);
  return !A.isLoad() && Length.Where && !isRounded(Length.Where) && End &&
         End->IsConstant && Length.Value->IsConstant &&
         std::min<Wide>(End->Value, Case.Proofs.rangeOf(A.Offset).High +
                                        A.Source->Bytes) < Length.Value->Value;
}

/// Whether the address confirms a guard against the grid, as `m[y * w + x]`
/// does `x < w` where the grid has h items along x.
bool BoundsCheck::isGridMistaken(const BoundAccess &A) {
  llvm::ArrayRef<Axis> Axes = Case.Layout.of(A).Axes;
  if (Axes.size() < 2 || Axes[0].From != Axis::Guard ||
      !llvm::has_single_bit(Axes[0].Position->Traits & trait::BlockIdx))
    return false;
  const std::optional<GridClaim> &Grid = Case.Table.itemsOf(
      llvm::countr_zero(Axes[0].Position->Traits & trait::BlockIdx));
  return Grid && !haveSameValue(Pool, Grid->Value, Axes[0].Extent) &&
         haveSameValue(Pool, Pool.mul(Axes[0].Extent, Axes[0].Stride),
                       Axes[1].Stride);
}

/// Whether a guard holds the position to the grid's size, or to one that has
/// nothing to do with it. A grid may be made for more than one of its accesses
/// needs, or for less, if each thread takes several items.
bool BoundsCheck::hasOwnLimit(const BoundAccess &A, unsigned C, Term Position) {
  Term Items = Case.Table.itemsOf(C)->Value;
  return llvm::any_of(Bound.spansOf(A.Guard), [&](const Span &Range) {
    if (!Range.Position->has(trait::coordinate(C)))
      return false;
    const std::optional<int64_t> Excess =
        distanceBetween(Pool, Items, Range.Count);
    const bool IsOfOtherAxis = llvm::any_of(llvm::seq(3U), [&](unsigned Axis) {
      const std::optional<GridClaim> &Other = Case.Table.itemsOf(BlockX + Axis);
      return Other && !Range.Position->has(trait::coordinate(BlockX + Axis)) &&
             haveSameValue(Pool, Other->Value, Range.Count);
    });
    Expansion Expand(Pool);
    if (Range.Position->has(trait::BlockIdx & ~trait::coordinate(C)) ||
        (Excess && *Excess <= 0 &&
         (Range.Position == Position ||
          !(Expand.coefficientOf(Expand(Range.Position), Pool.coordinate(C)) ==
            Expand(Case.Table.itemsOf(C)->PerBlock)))))
      return true;
    return IsOfOtherAxis ? isGridMistaken(A) : !Excess || *Excess > 1;
  });
}

Answer BoundsCheck::decideSurplus(const BoundAccess &A, Term Position,
                                  const GridClaim &Grid) {
  if (Case.Proofs.proves(Pool.less(Pool.wide(Position), Grid.Value), A, {},
                         Work))
    return {};
  // Beside `out[i - 1] = ...`, positions count from 1.
  int64_t Spare = Grid.HasSpare;
  for (const BoundAccess &Other : Bound.accesses()) {
    if (&Other != &A && (!Other.isStore() || Other.Guard != A.Guard))
      continue;
    Expansion Expand(Pool);
    Polynomial Rest = Expand(Other.Offset);
    if (std::optional<Polynomial> Stride =
            Expand.takeOut(Rest, Expand(Position)))
      Spare = std::max(
          Spare,
          -Expand.uniformPart(Rest).dividedBy(*Stride).first.constantTerm());
  }
  Term Count = Pool.add(Grid.Value, Pool.constant(Spare)),
       Goal = Pool.less(Pool.wide(Position), Count);
  auto Conditions = [&] {
    Needs Result;
    for (const Span &Range : Bound.spansOf(A.Guard))
      if (Range.Position == Position)
        Result.push_back(
            {Need::Capacity, atMostInLowestTerms(Pool, Range.Count, Count)});
    return Result;
  };
  if (Grid.How != Claim::Convention)
    return decide(Case, A, Goal, Conditions, Work);
  if (Case.Proofs.proves(Goal, A, {}, Work))
    return {};
  // No division is in sight, so take the grid that one would give.
  const unsigned C = llvm::countr_zero(Position->Traits & trait::BlockIdx);
  Term Covered = Pool.mul(Grid.PerBlock, Pool.wide(Bound.extents()[C]));
  std::optional<ThreadSpace> Threads = Case.reaching(
      A, SampleKind::Ragged, Work,
      Pool.both(Pool.less(Grid.Value, Covered),
                Pool.less(Covered, Pool.add(Grid.Value, Grid.PerBlock))));
  std::optional<Valuation> Thread =
      Threads ? Threads->find(A, Pool.negate(Goal)) : std::nullopt;
  if (!Thread)
    return {Case.undecided(A, Work.spent())};
  Answer Found{{}, Threads->witness(&A, *Thread)};
  Found.Excuses.add(Suppression::DataGuard, dataMayPrevent(A, Goal));
  return Found;
}

/// Whether the surplus threads are given something to do: a store or a value of
/// their own, or a slot for what they gather in a loop over the grid.
bool BoundsCheck::handlesSurplus(const BoundAccess &A, unsigned C,
                                 Term Position) {
  Term IsSurplus =
      Pool.atMost(Case.Table.itemsOf(C)->Value, Pool.wide(Position));
  auto TellsApart = [&](Term T) {
    return llvm::is_contained({Op::Less, Op::Equal, Op::Min}, T->Kind) &&
           T->has(trait::coordinate(C)) && !T->has(trait::Opaque);
  };
  return (!A.isLoad() && anyPart(Bound.bind(A.Source->Value), TellsApart)) ||
         llvm::any_of(Bound.Code.Loops,
                      [&](const Loop &L) {
                        return L.Variable && L.Step->has(trait::extent(C)) &&
                               !llvm::is_contained(A.Loops, &L);
                      }) ||
         llvm::any_of(Bound.accesses(), [&](const BoundAccess &Other) {
           return Other.isStore() && !Other.isDead() && Bound.isGlobal(Other) &&
                  Other.Guard->has(trait::coordinate(C)) &&
                  Case.Proofs.proves(IsSurplus, Other.Guard, {}, Work);
         });
}

bool BoundsCheck::mayBePadded(const Claim &Length, const GridClaim &Grid) {
  return (isRounded(Length.Value) && !isRounded(Grid.Value)) ||
         !Bound.areIndependent({Length.Value, Grid.Value});
}

/// A thread past the items that the grid is made for has no element.
void BoundsCheck::checkSurplus(const BoundAccess &A,
                               const std::optional<Claim> &Length) {
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    Term Position = Case.Table.itemPositionOf(A, C);
    if (!Position || !Case.Table.itemsOf(C)->RoundsUp ||
        hasOwnLimit(A, C, Position))
      continue;
    const GridClaim &Grid = *Case.Table.itemsOf(C);
    Answer Found = decideSurplus(A, Position, Grid);
    Found.Excuses.add(Suppression::HandlesSurplus,
                      Found.Shown && handlesSurplus(A, C, Position));
    // An allocation that is rounded, or that unread code sizes, may have room.
    Found.Excuses.add(Suppression::ComputedSize,
                      Found.Shown && Length && mayBePadded(*Length, Grid));
    if (const Argument *Passed = Bound.argumentFor(Bound.arrayOf(A));
        Found.Shown && !Length && Passed && Passed->Copied)
      Found.Excuses.add(Suppression::ComputedSize,
                        isRounded(Bound.bind(Passed->Copied)) &&
                            !isRounded(Grid.Value));
    if (record(Case, Question::InBounds, A, Found,
               Surplus{{}, C, Position, Grid}))
      return;
  }
}

/// `length(in) >= n + 1`, in elements.
Need BoundsCheck::room(const BoundAccess &A, llvm::StringRef Side, Term Bytes) {
  const Array &Target = Bound.arrayOf(A);
  const std::string Name = (Side + "(" + Target.Name + ")").str();
  Term &Symbol = Rooms[Name];
  if (!Symbol)
    Symbol = Pool.symbol({Name}, Int64);
  return {
      Need::Room,
      atMostInLowestTerms(
          Pool, Bytes, Pool.mul(Symbol, Pool.constant(Target.ElementBytes)))};
}

/// Whether \p End is a product of sizes and then some, as `n + 1` and
/// `w * h + w` are.
static bool exceedsSizes(const Polynomial &End) {
  return llvm::any_of(End.terms(), [&](const Monomial &More) {
    return More.Coefficient > 0 &&
           llvm::any_of(End.terms(), [&](const Monomial &Whole) {
             return &Whole != &More && Whole.Factors.over(More.Factors);
           });
  });
}

static bool subtracts(Term Value) {
  return anyPart(Value, [](Term T) {
    return T->Kind == Op::Sub || (T->IsConstant && T->Value < 0);
  });
}

/// The edges of a layout take positions to start at 0, as `(i - 1) % n` does
/// not, each stride to have one sign, and no unsigned difference to wrap.
static bool mayLeaveEdges(TermPool &Pool, const BoundAccess &A,
                          const AccessLayout &Shape) {
  auto MayWrap = [](Term T) {
    return !T->Type.Signed && T->Type.Bits == 32 && T->has(trait::Varying) &&
           subtracts(T);
  };
  auto MayBeNegative = [](Term T) {
    return !llvm::is_contained({Op::Add, Op::Sub, Op::Mul, Op::Cast},
                               T->Kind) &&
           T->has(trait::Varying) && subtracts(T);
  };
  return anyPart({A.Offset, A.Guard}, MayWrap) ||
         anyPart(A.Offset, MayBeNegative) ||
         llvm::any_of(Shape.Axes, [&](const Axis &Next) {
           return subtracts(Next.Position) ||
                  !Expansion(Pool)(Next.Stride).isPositive();
         });
}

/// The convention "a buffer is as long as its guards say".
Verdict BoundsCheck::implied(const BoundAccess &A) {
  Verdict Result;
  for (const Alternative &Arm :
       alternativesOf(Pool, {{A.Offset}, A.Guard}, /*OnlyVarying=*/false)) {
    BoundAccess Part = A;
    Part.Offset = Arm.Values[0];
    Part.Guard = Arm.Guard;
    Term End = Case.Layout.endOf(Part),
         First = Case.Layout.firstOf(Part.Offset, Part.Guard);
    if (!End || !First || End->has(trait::Opaque))
      return Case.undecided(A, Work.spent());
    Expansion Expand(Pool);
    auto Holds = [&](Term Low, Term High) {
      return Case.Proofs.proves(Pool.atMost(Pool.wide(Low), Pool.wide(High)),
                                Part, {}, Work);
    };
    const AccessLayout &Shape = Case.Layout.of(Part);
    const bool IsInDoubt = mayLeaveEdges(Pool, Part, Shape);
    if (IsInDoubt &&
        !Holds(Pool.add(Pool.wide(Part.Offset), Pool.constant(A.Source->Bytes)),
               End))
      return Case.undecided(A, Work.spent());
    if ((IsInDoubt || !Expand(First).isPositive()) &&
        !Holds(Pool.constant(0), Part.Offset)) {
      if (IsInDoubt && !Holds(First, Part.Offset))
        return Case.undecided(A, Work.spent());
      if (!Expand(First).isPositive())
        Result.worsen({Grade::HoldsIf,
                       "",
                       {room(A, "margin", Expand.termOf(-Expand(First)))}});
    }
    bool IsGuess = false;
    for (const Axis &Next : Shape.Axes)
      if (Next.From == Axis::Launch) {
        Case.Result.SizedByLaunch.insert(A.Index);
        IsGuess |= Bound.assumesAny(Next.Position->Traits & trait::Coordinates);
      }
    if (IsGuess || exceedsSizes(Expand(End)) ||
        !llvm::set_is_subset(Bound.sizesOf(Shape.Base), Shape.Sizes))
      Result.worsen({Grade::HoldsIf, "", {room(A, "length", End)}});
  }
  return Result;
}

void BoundsCheck::check(const BoundAccess &A) {
  const Array &Target = Bound.arrayOf(A);
  if (Target.IsSurface)
    return Case.grade(Question::InBounds, A,
                      {Grade::Unknown, "a surface's size is not modelled"});
  for (const Limit &Row : A.Source->Limits)
    if (record(Case, Question::InBounds, A,
               within(A, Bound.bind(Row.Offset), Pool.constant(0),
                      Pool.wide(Bound.bind(Row.Bytes))),
               RowOverrun{{}, Row}))
      return;
  const std::optional<Claim> Length = Case.Table.lengthOf(Target);
  if (Length && checkStated(A, *Length))
    return;
  const Verdict &SoFar = Case.Result[Question::InBounds][A.Index];
  if (Bound.isGlobal(A) &&
      (!Length || SoFar.Kind > Grade::Proved || leavesMargin(A, *Length)))
    checkSurplus(A, Length);
  if (!Length && SoFar.Kind < Grade::DataDependent)
    Case.grade(Question::InBounds, A, implied(A));
}

void checkBounds(CheckContext &Case) {
  BoundsCheck Check(Case);
  llvm::DenseMap<std::tuple<Term, Term, const Array *, unsigned>, int> Asked;
  // A store shows the harm best.
  for (bool Loads : {false, true})
    for (const BoundAccess &A : Case.Bound.allAccesses()) {
      if (A.isDead() || A.isLoad() != Loads)
        continue;
      auto [First, IsNew] =
          Asked.try_emplace({A.Offset, Case.Pool.both(A.Guard, A.OpaqueGuard),
                             &Case.Bound.arrayOf(A), A.Source->Bytes},
                            A.Index);
      if (IsNew)
        Check.check(A);
      else
        Case.grade(Question::InBounds, A,
                   Verdict(Case.Result[Question::InBounds][First->second]));
    }
}

} // namespace cuda_index
