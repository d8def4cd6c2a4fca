// Whether the source contradicts a need, by providing for sizes that the need
// rules out.

#include "claims/Claims.h"
#include "index/Expansion.h"

namespace cuda_index {

Needs Claims::multiplesOf(const TermSet &Inputs) {
  Needs Result;
  for (const Granule &Taken : roles().Whole)
    if (intersect(Bound.numbersOf(Taken.Size), Inputs))
      Result.push_back(multipleOf(Pool, Taken.Size, Taken.Unit));
  if (Term Threads = bare(Bound.extents()[ThreadX]); Inputs.contains(Threads))
    Result.push_back(multipleOf(Pool, Threads, Pool.constant(WarpSize)));
  return Result;
}

static Provision provisionOf(TermPool &Pool, const Granule &Rest) {
  return {Rest.By == Granule::RoundingUp ? Provision::RoundingUp
          : Rest.By == Granule::Guard    ? Provision::Guard
                                         : Provision::Remainder,
          Pool.negate(multipleOf(Pool, Rest.Size, Rest.Unit).Condition)};
}

llvm::ArrayRef<Provision> Claims::provisions() {
  constexpr int64_t FarApart = 4096, RangeOfType = 1 << 20;
  if (Provisions)
    return *Provisions;
  Provisions.emplace();
  auto Add = [&](Provision::Form By, Term Condition) {
    if (!Condition->IsConstant && llvm::none_of(*Provisions, [&](auto &Old) {
          return Old.Condition == Condition;
        }))
      Provisions->push_back({By, Condition});
  };
  auto Exceeds = [&](Term Size, Term Least) {
    return Pool.less(Pool.wide(Least), Size);
  };
  // Sizes of different axes, and the two extents of one, are chosen apart.
  auto AddUnrelated = [&](Term One, Term Other) {
    if (intersect(Bound.numbersOf(One), Bound.numbersOf(Other)) ||
        One->IsConstant || Other->IsConstant)
      return;
    for (auto [Large, Small] : {std::pair(One, Other), {Other, One}})
      Add(Provision::Unrelated,
          Exceeds(Large, Pool.add(Pool.mul(Pool.wide(Small), Pool.constant(2)),
                                  Pool.constant(FarApart))));
  };
  for (const Granule &Rest : roles().Ragged)
    Add(provisionOf(Pool, Rest).By, provisionOf(Pool, Rest).Condition);
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    if (const std::optional<GridClaim> &Grid = itemsOf(C);
        Grid && Grid->How != Claim::Convention) {
      Add(Provision::Several, Exceeds(Grid->Value, Grid->PerBlock));
      for (unsigned Other = BlockX; Other < C; ++Other)
        if (Bound.division(Other))
          AddUnrelated(Grid->Value, itemsOf(Other)->Value);
      if (Grid->Cap)
        Add(Provision::Cap,
            Exceeds(Grid->Value,
                    Pool.mul(Pool.wide(Grid->PerBlock), Grid->Cap)));
    } else if (Bound.Code.Reads & trait::coordinate(C)) {
      AddUnrelated(Bound.extents()[C], Bound.extents()[C - BlockX]);
    }
  }
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Bound.Code.Reads & trait::coordinate(C))
      Add(Provision::Several, Exceeds(Bound.extents()[C], Pool.constant(1)));
  llvm::SmallVector<const RangeClaim *, 3> OfGrid;
  for (const RangeClaim &Range : ranges()) {
    Add(Provision::Several, Exceeds(Range.Count, Pool.constant(1)));
    if (!llvm::has_single_bit(Range.Position->Traits & trait::BlockIdx) ||
        Range.Users.empty())
      continue;
    // The grid provides for this count, but on another axis.
    const unsigned Own =
        llvm::countr_zero(Range.Position->Traits & trait::BlockIdx);
    for (unsigned C = BlockX; C <= BlockZ; ++C)
      if (Term Blocks = Bound.extents()[Own];
          C != Own && Bound.division(C) && !Bound.isAssumed(Own) &&
          haveSameValue(Pool, itemsOf(C)->Value, Range.Count) &&
          !intersect(Bound.numbersOf(Blocks), Bound.numbersOf(Range.Count)) &&
          llvm::none_of(ranges(), [&](const RangeClaim &Other) {
            return Other.Position->has(trait::coordinate(C));
          }))
        Add(Provision::Unrelated,
            Exceeds(Range.Count,
                    Pool.mul(Pool.wide(Blocks), Pool.constant(FarApart))));
    for (const RangeClaim *Other : OfGrid)
      if (!Other->Position->has(Range.Position->Traits & trait::BlockIdx) &&
          llvm::is_contained(Other->Users, Range.Users[0]))
        AddUnrelated(Range.Count, Other->Count);
    OfGrid.push_back(&Range);
  }
  // After `if (n <= 2048)`, n may be 2048.
  for (Term Check : Bound.conditions()) {
    const bool IsNegated = Check->Kind == Op::Not;
    Term Less = IsNegated ? Check->operand(0) : Check;
    if (Less->Kind != Op::Less)
      continue;
    Term Size = bare(Less->operand(IsNegated)),
         Most = Less->operand(!IsNegated);
    if (Size->Kind == Op::Symbol && Most->IsConstant && Most->Value > 1 &&
        Most->Value < RangeOfType)
      Add(Provision::Named,
          Pool.equal(Size, Pool.constant(Most->Value - !IsNegated)));
  }
  return *Provisions;
}

/// Tries sizes of every order, and those beside the condition's own constants.
/// With more inputs than that can cover, some choice is taken to do.
bool Claims::maySatisfy(Term Condition) {
  constexpr size_t MaxInputs = 3, MaxValues = 24;
  const TermSet Inputs = Bound.numbersOf(Condition);
  if (Inputs.size() > MaxInputs)
    return true;
  constexpr std::array<int64_t, 14> Usual{1 << 24,
                                          1,
                                          2,
                                          0,
                                          3,
                                          8,
                                          32,
                                          64,
                                          128,
                                          256,
                                          1024,
                                          1 << 14,
                                          (1 << 16) + 1,
                                          (1 << 20) + 128};
  llvm::SmallSetVector<int64_t, 32> Values(Usual.begin(), Usual.end());
  walk(Condition, [&](Term T) {
    if (T->IsConstant && T->Value > 1 && Values.size() < MaxValues)
      for (int64_t Near : {T->Value, T->Value + 1, T->Value / 2})
        Values.insert(Near);
    return !T->IsConstant;
  });
  Evaluator Run(Rewriter(Pool, Rewriter::Widen)(Condition));
  Valuation Point;
  auto Holds = [&](auto &Self, size_t Next) {
    if (Next == Inputs.size())
      return Run.run(Point), Run[0].holds();
    return llvm::any_of(Values, [&](int64_t Value) {
      Point[Inputs[Next]] = Value;
      // Nobody means a size of 0.
      return (Value || !roles().Counts.contains(Inputs[Next])) &&
             Self(Self, Next + 1);
    });
  };
  return Holds(Holds, 0);
}

std::optional<Objection> Claims::objectionOfDefaults(Term Condition) {
  llvm::SmallVector<Term, 2> Named;
  for (Term Input : Bound.numbersOf(Condition)) {
    if (!Bound.defaults().contains(Input))
      return std::nullopt;
    Named.push_back(
        Pool.equal(Input, Pool.constant(Bound.defaults().lookup(Input))));
  }
  if (valueOf(Condition, Bound.defaults()) != 0)
    return std::nullopt;
  return Objection{Provision{Provision::Named, Pool.all(Named)}};
}

std::optional<Objection> Claims::objectionToBound(Term Condition) {
  constexpr int64_t Large = 1 << 19;
  if (!maySatisfy(Condition))
    return Objection{};
  const TermSet Inputs = Bound.numbersOf(Condition);
  if (std::optional<Objection> Named = objectionOfDefaults(Condition))
    return Named;
  // The caller can raise a size that only the larger side has.
  Term Less = Condition->Kind == Op::Not ? Condition->operand(0) : Condition;
  const TermSet OfSmaller = Bound.numbersOf(Less->operand(1)),
                OfLarger = Bound.numbersOf(Less->operand(0));
  const bool HasRemedy = !llvm::set_is_subset(OfLarger, OfSmaller);
  for (Provision Next : provisions()) {
    const TermSet Own = Bound.numbersOf(Next.Condition);
    // That two sizes are unrelated does not say that either is large.
    if (!intersect(Own, Inputs) ||
        (HasRemedy && !llvm::set_is_subset(Inputs, Own)) ||
        (Next.By == Provision::Unrelated && !llvm::set_is_subset(Own, Inputs)))
      continue;
    if (!maySatisfy(Pool.both(Condition, Next.Condition)) &&
        maySatisfy(Next.Condition))
      return Objection{Next};
    // If both sides grow with a size, the code is meant for any.
    if (Next.By == Provision::Several && intersect(Own, OfLarger) &&
        intersect(Own, OfSmaller) &&
        !maySatisfy(
            Pool.both(Condition, Pool.less(Pool.constant(Large),
                                           Next.Condition->operand(1)))))
      return Objection{Next};
  }
  return std::nullopt;
}

std::optional<Objection> Claims::objectionTo(const Need &Wanted) {
  Term Condition = Wanted.Condition;
  if (auto Known = Objections.find(Condition); Known != Objections.end())
    return Known->second;
  std::optional<Objection> Result;
  if (Proofs.standingOf(Condition) == Standing::Refuted) {
    Result = Objection{};
  } else if (Wanted.Kind == Need::Capacity) {
    Result = objectionToBound(Condition);
  } else if (Wanted.Kind == Need::Multiple && !Condition->IsConstant) {
    Term Rest = Condition->operand(0);
    // Blocks are whole warps, however the code counts those.
    const bool IsWarps =
        bare(Rest->operand(0)) == bare(Bound.extents()[ThreadX]) &&
        Rest->operand(1)->is(WarpSize);
    if (const Granule *By =
            IsWarps ? nullptr
                    : roles().restOf({Rest->operand(0), Rest->operand(1)}))
      Result = Objection{provisionOf(Pool, *By)};
    else
      Result = objectionOfDefaults(Condition);
  }
  return Objections[Condition] = Result;
}

Needs Claims::admitted(Needs Wanted) {
  llvm::erase_if(Wanted, [&](const Need &Next) {
    return Proofs.standingOf(Next.Condition) == Standing::Confirmed ||
           objectionTo(Next);
  });
  return Wanted;
}

} // namespace cuda_index
