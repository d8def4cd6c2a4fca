#include "claims/Claims.h"
#include "index/Expansion.h"

namespace cuda_index {

bool isRounded(Term Size) {
  return anyPart(Size, [](Term T) {
    return llvm::is_contained({Op::Div, Op::And, Op::Shr, Op::Rem}, T->Kind);
  });
}

std::optional<Claim> Claims::lengthOf(const Array &Target) {
  Term Bytes = Bound.sizeOf(Target);
  if (!Bytes || Bytes->has(trait::Opaque | trait::Varying))
    return std::nullopt;
  const Argument *Passed = Bound.argumentFor(Target);
  return Claim{Claim::Length, Claim::Stated, Bytes,
               Target.IsDynamic ? Bound.Host->SharedBytes
               : Passed         ? Passed->Allocated
                                : nullptr};
}

llvm::ArrayRef<RangeClaim> Claims::ranges() {
  if (Ranges)
    return *Ranges;
  Ranges.emplace();
  llvm::DenseMap<std::pair<Term, Term>, size_t> BySpan;
  llvm::DenseMap<Term, llvm::SmallVector<size_t, 4>> ByGuard;
  std::vector<TermSet> Digits;
  auto ClaimsOf = [&](Term Guard) {
    llvm::SmallVector<size_t, 4> Own;
    for (Term Test : conjunctsOf(Pool, Guard))
      if (Test->has(trait::Varying) && !Test->has(trait::Opaque))
        for (const Span &Range : Bound.spansOf(Bound.bind(Test))) {
          auto [Entry, IsNew] =
              BySpan.try_emplace({Range.Position, Range.Count}, Ranges->size());
          if (IsNew) {
            Ranges->push_back({Range, Test});
            Digits.push_back(symbolsOf(Range.Position, trait::Varying));
          }
          Own.push_back(Entry->second);
        }
    return Own;
  };
  for (bool Loads : {false, true})
    for (const BoundAccess &A : Bound.accesses()) {
      if (A.isDead() || A.isLoad() != Loads)
        continue;
      auto [Entry, IsNew] = ByGuard.try_emplace(A.Source->Guard);
      if (IsNew)
        Entry->second = ClaimsOf(A.Source->Guard);
      const TermSet Used = Entry->second.empty()
                               ? TermSet()
                               : symbolsOf(A.Offset, trait::Varying);
      for (size_t Index : Entry->second)
        if (llvm::set_is_subset(Digits[Index], Used))
          (*Ranges)[Index].Users.push_back(&A);
    }
  return *Ranges;
}

/// For a grid that no division shows.
std::optional<GridClaim> Claims::conventionalItems(unsigned C) {
  Term Block = Pool.wide(Bound.extents()[C - BlockX]),
       Dense = Pool.add(Pool.mul(Block, Pool.coordinate(C)),
                        Pool.coordinate(C - BlockX));
  std::optional<GridClaim> Result;
  for (const RangeClaim &Range : ranges()) {
    if (!Range.Position->has(trait::coordinate(C)))
      continue;
    const std::optional<UpperBound> Written = asUpperBound(Range.Test);
    if (!Written || !Written->Limit->has(trait::Input) ||
        !haveSameValue(Pool, Bound.bind(Written->Position), Dense) ||
        (Result && !distanceBetween(Pool, Result->Value, Range.Count)))
      return std::nullopt;
    // The convention "sizes count from 0", unless rows are as long as the
    // count.
    Term Limit = Bound.bind(Written->Limit);
    const bool IsSize = !anyPart(Written->Limit, [](Term T) {
      return !llvm::is_contained({Op::Symbol, Op::Mul, Op::Cast, Op::Mark},
                                 T->Kind);
    }) && llvm::none_of(Range.Users, [&](const BoundAccess *A) {
      return llvm::any_of(Layout.of(*A).Axes, [&](const Axis &Next) {
        return haveSameValue(
            Pool, Next.Stride,
            Pool.mul(Range.Count, Pool.constant(A->Source->Bytes)));
      });
    });
    // The convention "a guard's size is the grid's".
    if (!Result || distanceBetween(Pool, Result->Value, Range.Count) > 0)
      Result = GridClaim{{Claim::Items, Claim::Convention,
                          IsSize ? Pool.wide(Limit) : Range.Count, Range.Test},
                         Block};
  }
  // The convention "an unused size is the grid's".
  const Kernel &Code = Bound.Code;
  if (!Result && C == BlockX && Code.IdleSizes.size() == 1 &&
      (Code.Reads & trait::Coordinates) ==
          (Dense->Traits & trait::Coordinates) &&
      (Bound.isAssumed(C) || Bound.extents()[C]->IsConstant) &&
      llvm::none_of(Code.Barriers, std::mem_fn(&Barrier::IsCertain)) &&
      llvm::all_of(Bound.accesses(), [&](const BoundAccess &A) {
        Expansion Expand(Pool);
        Polynomial Rest = Expand(A.Offset);
        Expand.takeOut(Rest, Expand(Dense));
        return Expand.coefficientOf(Rest, Pool.coordinate(C)).isZero();
      }))
    Result = GridClaim{{Claim::Items, Claim::Convention,
                        Pool.wide(Bound.bind(Code.IdleSizes[0].Symbol))},
                       Block};
  // A fixed grid shows whether it is made for that size.
  if (Term Blocks = Bound.extents()[C]; Result && !Bound.isAssumed(C)) {
    Term Surplus =
        Bound.bind(Pool.sub(Pool.mul(Block, Pool.wide(Blocks)), Result->Value));
    if (!Surplus->IsConstant || !Block->IsConstant || Surplus->Value < 0 ||
        (!Result->Where && (Surplus->Value >= Block->Value || Blocks->is(1))))
      return std::nullopt;
  }
  return Result;
}

const std::optional<GridClaim> &Claims::itemsOf(unsigned C) {
  assert(C >= BlockX && "only a grid has items");
  if (!Grids) {
    Grids.emplace();
    for (unsigned Axis = BlockX; Axis <= BlockZ; ++Axis)
      if (const std::optional<GridDivision> &Grid = Bound.division(Axis))
        (*Grids)[Axis - BlockX] =
            GridClaim{{Claim::Items, Claim::Implied, Bound.bind(Grid->Size),
                       Grid->Quotient},
                      Bound.bind(Grid->Divisor),
                      Grid->RoundsUp,
                      Grid->HasSpare,
                      Bound.bind(Grid->Cap)};
      else if (Bound.Code.Reads & trait::coordinate(Axis))
        (*Grids)[Axis - BlockX] = conventionalItems(Axis);
  }
  return (*Grids)[C - BlockX];
}

/// The block's part of \p Value must count PerBlock items. What else lies below
/// that, in whole items, belongs to the position.
Term Claims::itemPositionIn(Term Value, unsigned C, const GridClaim &Grid) {
  Expansion Expand(Pool);
  const auto Parts = Expand.partsOf(Expand(Value));
  const Polynomial PerBlock = Expand(Grid.PerBlock);
  const Polynomial BlockStep =
      Expand.coefficientOf(Expand(Value), Pool.coordinate(C));
  if (BlockStep.isZero()) {
    for (const Expansion::Part &Next : Parts)
      if (Term Digit = bare(Expand.termOf(Next));
          (Digit->Kind == Op::Div || Digit->Kind == Op::Shr) &&
          Digit->operand(0)->has(trait::coordinate(C))) {
        if (Term Inner = itemPositionIn(Digit->operand(0), C, Grid))
          return Inner;
        // A warp for each item: `i / 32` in a grid that is made for the items.
        if (Digit->Kind == Op::Div && Digit->operand(1)->IsConstant &&
            !Digit->has(trait::BlockIdx & ~trait::coordinate(C)) &&
            Expand.coefficientOf(Expand(Digit->operand(0)),
                                 Pool.coordinate(C)) ==
                PerBlock * Digit->operand(1)->Value)
          return Pool.wide(Digit);
      }
    return nullptr;
  }
  auto [Item, Uneven] = BlockStep.dividedBy(PerBlock);
  if (!Uneven.isZero() || !Item.isPositive())
    return nullptr;
  Polynomial Position = PerBlock * Expand(Pool.coordinate(C));
  for (const Expansion::Part &Next : Parts) {
    Term Digit = Expand.termOf(Next);
    auto [Weight, Rest] = Next.Weight.dividedBy(Item);
    const std::optional<int64_t> Items = Weight.asConstant();
    // A thread coordinate of another axis is a part of that axis's position.
    const unsigned Own = llvm::countr_zero(Digit->Traits & trait::ThreadIdx);
    const bool IsOfOtherAxis = bare(Digit)->Kind == Op::Symbol &&
                               Own < BlockX && Own != C - BlockX &&
                               Value->has(trait::coordinate(BlockX + Own));
    if (Rest.isZero() && Items > 0 && !IsOfOtherAxis &&
        !Digit->has(trait::BlockIdx | trait::Opaque) &&
        (!PerBlock.asConstant() || Items < PerBlock.asConstant()))
      Position = Position + Weight * Monomial{1, Next.Varying};
  }
  return Position.valid() && Position.terms().size() > 1
             ? Expand.termOf(Position)
             : nullptr;
}

/// Whether \p InBlock may reach past a block's items, as only a halo of threads
/// may. Where blocks lie too close, a thread merely seems to have several.
static bool leavesBlock(Layouts &Layout, TermPool &Pool, Term InBlock,
                        Term Guard, Term PerBlock) {
  InBlock = multipliedOut(Pool, InBlock);
  if (bare(InBlock)->Kind == Op::Symbol)
    return false;
  Term Last = Layout.lastOf(InBlock, Guard);
  const std::optional<int64_t> Room =
      Last ? distanceBetween(Pool, Last, PerBlock) : std::nullopt;
  return Room ? *Room <= 0 : bare(InBlock)->Kind == Op::Add;
}

Term Claims::itemPositionOf(const BoundAccess &A, unsigned C) {
  const std::optional<GridClaim> &Grid = itemsOf(C);
  if (!Grid || !A.Offset->has(trait::coordinate(C)))
    return nullptr;
  auto [Entry, IsNew] = ItemPositions.try_emplace({A.Offset, C});
  if (!IsNew)
    return Entry->second;
  Term Position = itemPositionIn(A.Offset, C, *Grid);
  // A loop that takes a thread past its block's items walks from the position,
  // as over a window, and is no part of it.
  if (Position && Position->has(trait::Counter)) {
    Term Last = Layout.lastOf(
        substitute(Pool, Position, Pool.coordinate(C), Pool.constant(0)),
        A.Guard);
    if (!Last || !(distanceBetween(Pool, Last, Grid->PerBlock) > 0)) {
      Rewriter AtStart(Pool, Rewriter::Simplify);
      for (Term Counter : symbolsOf(Position, trait::Counter))
        AtStart.replace(Counter, Pool.constant(0));
      Expansion Expand(Pool);
      const Polynomial Start = Expand(AtStart(Position));
      Position = Expand.termOf(Start - Expand.uniformPart(Start));
    }
  }
  if (Position && leavesBlock(Layout, Pool,
                              substitute(Pool, Position, Pool.coordinate(C),
                                         Pool.constant(0)),
                              A.Guard, Grid->PerBlock))
    Position = nullptr;
  return ItemPositions[{A.Offset, C}] = Position;
}

} // namespace cuda_index
