#include "claims/Layout.h"
#include "index/Expansion.h"
#include "llvm/Support/MathExtras.h"
#include <numeric>

namespace cuda_index {

/// For a position that no guard names.
void Layouts::boundByForm(Axis &Result, Term Guard) {
  Term T = bare(Result.Position), One = Pool.constant(1);
  if (T->Kind == Op::Symbol && T->has(trait::Coordinates)) {
    Result.Extent = Pool.wide(Bound.extents()[llvm::countr_zero(T->Traits)]);
    Result.From = Axis::Launch;
    return;
  }
  if (T->NumOperands != 2 || T->Kind == Op::Opaque)
    return;
  Term Whole = T->operand(0), Unit = T->operand(1);
  if (Unit->has(trait::Varying) &&
      llvm::is_contained({Op::Min, Op::Max, Op::And}, T->Kind))
    std::swap(Whole, Unit);
  if (Unit->has(trait::Varying))
    return;
  Term Last = nullptr;
  Result.From = Axis::Modulus;
  if (T->Kind == Op::Rem) {
    Last = Pool.sub(Pool.wide(Unit), One);
  } else if (T->Kind == Op::Min ||
             (T->Kind == Op::And && !(Unit->IsConstant && Unit->Value < 0))) {
    Last = Pool.wide(Unit);
  } else if (llvm::is_contained({Op::Div, Op::Shr, Op::Max, Op::And},
                                T->Kind) &&
             (Last = lastOf(Whole, Guard))) {
    Result.From = of(Whole, Guard).Axes.empty()
                      ? Axis::None
                      : of(Whole, Guard).Axes.back().From;
    Expansion Expand(Pool);
    // `i / w` under `i < w * h` stays below h.
    auto [Count, Uneven] = (Expand(Last) + 1).dividedBy(Expand(Unit));
    if (T->Kind == Op::Div && Uneven.isZero())
      Last = Expand.termOf(Count - 1);
    else if (T->Kind == Op::Div || T->Kind == Op::Shr)
      Last = Bound.bind(Pool.binary(T->Kind, Last, Unit));
  }
  if (Last)
    Result.Extent = multipliedOut(Pool, Pool.add(Last, One));
  else
    Result.From = Axis::None;
}

/// In `x < w` or `i < rows * cols` each input is a size. In `x < w - 2 * r` the
/// inputs are related in a way that only the caller knows.
void Layouts::collectSizes(Term Value, Term Guard, AccessLayout &Result) {
  auto Add = [&](Term Limit) {
    TermSet Own = Bound.numbersOf(Limit);
    Expansion Expand(Pool);
    if (Own.size() == 1 || Expand(Limit).terms().size() == 1)
      Result.Sizes.set_union(Own);
  };
  for (Term Part : conjunctsOf(Pool, Guard))
    if (std::optional<UpperBound> Test = asUpperBound(Part))
      Add(Test->Limit);
    else if (const Spans &Ranges = Bound.spansOf(Part); !Ranges.empty())
      Add(Ranges.back().Count);
    // `threadIdx.x < half`, in a loop that halves it.
    else if (Part->Kind == Op::Less &&
             Part->operand(0)->has(trait::ThreadIdx) &&
             !Part->operand(1)->has(trait::Coordinates))
      Add(Part->operand(1));
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Term Extent = Bound.extents()[C];
        Value->has(trait::coordinate(C)) && Bound.numbersOf(Extent).size() == 1)
      Add(Extent);
}

void Layouts::sortAxes(Term Value, llvm::MutableArrayRef<Axis> Axes,
                       const TermSet &Sizes) {
  Expansion Expand(Pool);
  // Of two unrelated strides, as in `i * s0 + j * s1`, the later is the faster.
  TermSet Written = symbolsOf(Value);
  auto Rank = [&](const Axis &Next) {
    Polynomial Stride = Expand(Next.Stride);
    size_t Degree = 0;
    int64_t Scale = 0;
    for (const Monomial &M : Stride.terms()) {
      Degree = std::max(Degree, llvm::range_size(M.Factors.atoms()));
      Scale = std::max(Scale, std::abs(M.Coefficient));
    }
    TermSet Inputs = symbolsOf(Next.Stride);
    Inputs.set_subtract(Sizes);
    ptrdiff_t Lateness = 0;
    for (Term Input : Inputs)
      Lateness = std::max(Lateness, Written.end() - llvm::find(Written, Input));
    return std::tuple(!Inputs.empty(), Degree, Lateness, Scale, !Next.Extent,
                      llvm::countr_zero(Next.Position->Traits));
  };
  llvm::SmallVector<std::pair<decltype(Rank(Axes[0])), Axis>, 4> Ranked;
  for (const Axis &Next : Axes)
    Ranked.emplace_back(Rank(Next), Next);
  llvm::stable_sort(Ranked, llvm::less_first());
  llvm::copy(llvm::make_second_range(Ranked), Axes.begin());
}

AccessLayout Layouts::infer(Term Value, Term Guard) {
  AccessLayout Result;
  collectSizes(Value, Guard, Result);
  Expansion Expand(Pool);
  const Polynomial Whole = Expand(Value);
  if (!Whole.valid())
    return Result;
  const Polynomial Base = Expand.uniformPart(Whole);
  Polynomial Rest = Whole - Base;
  auto AxisOf = [&](Term Position, const Polynomial &Stride) {
    const bool IsReversed = (-Stride).isPositive();
    return Axis{Position, Expand.termOf(IsReversed ? -Stride : Stride), nullptr,
                Axis::None, IsReversed};
  };

  // A guarded position is one axis, however many coordinates it is made of.
  Spans Ranges = Bound.spansOf(Guard);
  llvm::stable_sort(Ranges, [&](const Span &Left, const Span &Right) {
    if (Left.Position == Right.Position)
      return distanceBetween(Pool, Left.Count, Right.Count) > 0;
    return Expand(Left.Position).terms().size() >
           Expand(Right.Position).terms().size();
  });
  for (const Span &Range : Ranges)
    if (std::optional<Polynomial> Stride =
            Expand.takeOut(Rest, Expand(Range.Position))) {
      Axis &Next = Result.Axes.emplace_back(AxisOf(Range.Position, *Stride));
      Next.Extent = Range.Count;
      Next.From = Axis::Guard;
    }
  for (const Expansion::Part &Part : Expand.partsOf(Rest)) {
    Axis Next = AxisOf(Expand.termOf(Part), Part.Weight);
    boundByForm(Next, Guard);
    // `16 * k < n` also bounds k alone.
    for (const Span &Range : Next.Extent ? Spans() : Ranges)
      if (auto Parts = Expand.partsOf(Expand(Range.Position));
          Parts.size() == 1 && Parts[0].Varying == Part.Varying) {
        Term Step = Expand.termOf(Parts[0].Weight);
        Next.Extent = Bound.bind(Pool.binary(
            Op::Div, Pool.add(Range.Count, Pool.sub(Step, Pool.constant(1))),
            Step));
        Next.From = Axis::Guard;
      }
    if (!Next.Extent || !Next.Extent->is(1))
      Result.Axes.push_back(Next);
  }
  sortAxes(Value, Result.Axes, Result.Sizes);
  Result.Base = Expand.termOf(Base);
  return Result;
}

const AccessLayout &Layouts::of(Term Value, Term Guard) {
  auto [Entry, IsNew] = Known.try_emplace({Value, Guard});
  if (IsNew)
    Entry->second = infer(Value, Guard);
  return Entry->second;
}

/// For a position whose limit varies, as `j` does under `j < i`. May be null.
Term Layouts::extentUnderOther(Term Position, Term Guard) {
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, Guard);
  for (Term &Part : Parts) {
    const bool IsNegated = Part->Kind == Op::Not;
    Term Less = IsNegated ? Part->operand(0) : Part;
    if (Less->Kind != Op::Less ||
        !contains(Less->operand(IsNegated), bare(Position)))
      continue;
    Expansion Expand(Pool);
    const Polynomial Room = Expand(Less->operand(!IsNegated)) -
                            Expand(Less->operand(IsNegated)) - !IsNegated,
                     Step = -Expand.coefficientOf(Room, Position);
    if (!Room.valid() || Step.isZero() || !Step.isPositive())
      continue;
    Part = Pool.boolean(true);
    Term Last =
        lastOf(Expand.termOf(Room + Step * Expand(Position)), Pool.all(Parts));
    return Last ? Bound.bind(
                      Pool.add(Pool.binary(Op::Div, Last, Expand.termOf(Step)),
                               Pool.constant(1)))
                : nullptr;
  }
  return nullptr;
}

Term Layouts::edgeOf(Term Value, Term Guard, bool IsFirst) {
  const AccessLayout &Shape = of(Value, Guard);
  if (!Shape.Base)
    return nullptr;
  Expansion Expand(Pool);
  Polynomial Edge = Expand(Shape.Base);
  for (const Axis &Next : Shape.Axes) {
    if (Next.IsReversed != IsFirst)
      continue;
    Term Extent =
        Next.Extent ? Next.Extent : extentUnderOther(Next.Position, Guard);
    if (!Extent)
      return nullptr;
    // A position that goes in steps stops a step short of a constant limit.
    Polynomial Last = Expand(Extent) - 1;
    if (const int64_t Step = Expand(Next.Position).content();
        Step > 1 &&
        (Last - Last.constantTerm()).dividedBy(Step).second.isZero())
      Last = Last - llvm::mod(Last.constantTerm(), Step);
    Edge = Edge + Last * Expand(Next.Stride) * (IsFirst ? -1 : 1);
  }
  return Edge.valid() ? Expand.termOf(Edge) : nullptr;
}

Term Layouts::endOf(const BoundAccess &A) {
  Term Last = lastOf(A.Offset, A.Guard);
  return Last ? multipliedOut(Pool,
                              Pool.add(Last, Pool.constant(A.Source->Bytes)))
              : nullptr;
}

bool Layouts::isPitch(const BoundAccess &A, Term Stride) {
  return !llvm::set_is_subset(Bound.sizesOf(Stride), of(A).Sizes);
}

bool Layouts::vouchesForRows(const BoundAccess &A, Term Stride) {
  for (const BoundAccess *Other : Bound.accessesOf(A.Source->ArrayIndex)) {
    llvm::ArrayRef<Axis> Axes = of(*Other).Axes;
    for (auto [Faster, Slower] :
         llvm::zip(Axes, llvm::drop_begin(Axes, !Axes.empty())))
      if (Slower.Stride == Stride && Faster.Extent &&
          haveSameValue(Pool, Pool.mul(Faster.Extent, Faster.Stride), Stride))
        return true;
  }
  return false;
}

std::optional<Need> Layouts::needBetween(const BoundAccess &A,
                                         const Axis &Faster,
                                         const Axis &Slower) {
  if (!Faster.Extent)
    return std::nullopt;
  Expansion Expand(Pool);
  Polynomial Room = Expand(Slower.Stride), Step = Expand(Faster.Stride);
  if (auto [Times, Uneven] = Room.dividedBy(Step); Uneven.isZero()) {
    Room = Times;
    Step = 1;
  }
  Polynomial Span = Step * Expand(Faster.Extent);
  if (!Room.valid() || !Span.valid() || Room == Span)
    return std::nullopt;
  if (int64_t Common = std::gcd(std::gcd(Room.content(), Room.constantTerm()),
                                std::gcd(Span.content(), Span.constantTerm()));
      Common > 1) {
    Room = Room.dividedBy(Common).first;
    Span = Span.dividedBy(Common).first;
  }
  Need Result{Room.asConstant() ? Need::Capacity : Need::Pitch,
              Pool.atMost(Expand.termOf(Span), Expand.termOf(Room))};
  if (Proofs.standingOf(Result.Condition) != Standing::Open)
    return std::nullopt;
  // The code contradicts the need if the stride is missing, as in `x + y`, or
  // is the extent of another axis, as in `y * height + x`.
  bool IsContradicted = Result.Kind == Need::Capacity
                            ? Room == 1
                            : !isPitch(A, Expand.termOf(Room)) &&
                                  Faster.From != Axis::Launch &&
                                  !isPitch(A, Faster.Extent) &&
                                  Bound.isFree({Result.Condition}) &&
                                  !vouchesForRows(A, Slower.Stride);
  return IsContradicted ? std::nullopt : std::optional(Result);
}

/// The distances between accesses, such as `k * ld` in `m[k * ld + i]` for
/// several constant k, are axes too.
static void addDistances(TermPool &Pool, llvm::ArrayRef<Term> Bases,
                         llvm::SmallVectorImpl<Axis> &Axes) {
  Expansion Expand(Pool);
  Polynomial First = Expand(Bases.front());
  llvm::SmallVector<std::pair<Product, llvm::SmallVector<int64_t, 4>>, 2> Seen;
  for (Term Base : Bases.drop_front()) {
    Polynomial Distance = Expand(Base) - First;
    for (const Monomial &M : Distance.terms()) {
      auto *Entry = llvm::find_if(
          Seen, [&](const auto &Old) { return Old.first == M.Factors; });
      if (Entry == Seen.end())
        Entry = &Seen.emplace_back(M.Factors, llvm::SmallVector<int64_t, 4>{0});
      Entry->second.push_back(M.Coefficient);
    }
  }
  for (const auto &[Factors, Multiples] : Seen) {
    int64_t Unit = 0;
    for (int64_t Multiple : Multiples)
      Unit = std::gcd(Unit, Multiple);
    Term Stride = Expand.termOf(Monomial{Unit, Factors});
    int64_t More =
        (*llvm::max_element(Multiples) - *llvm::min_element(Multiples)) / Unit;
    auto *Same = llvm::find_if(
        Axes, [&](const Axis &Old) { return Old.Stride == Stride; });
    if (Same == Axes.end())
      Axes.push_back({Stride, Stride, Pool.constant(More + 1)});
  }
}

Needs Layouts::needsOf(llvm::ArrayRef<const BoundAccess *> Accesses) {
  Needs Result;
  auto Add = [&](const Need &Next) {
    if (!llvm::is_contained(Result, Next))
      Result.push_back(Next);
  };
  llvm::SmallVector<Term, 8> Bases;
  for (const BoundAccess *A : Accesses)
    Bases.push_back(of(*A).Base);
  if (llvm::is_contained(Bases, nullptr))
    return Result;
  for (const BoundAccess *A : {Accesses.front(), Accesses.back()}) {
    llvm::SmallVector<Axis, 4> Axes(llvm::ArrayRef(of(*A).Axes));
    addDistances(Pool, Bases, Axes);
    if (Axes.empty())
      continue;
    sortAxes(A->Offset, Axes, of(*A).Sizes);
    // The element itself is the fastest axis.
    if (Term Lowest = Axes[0].Stride; !Lowest->IsConstant)
      if (std::optional<Need> Found = needBetween(
              *A, {Lowest, Pool.constant(A->Source->Bytes), Pool.constant(1)},
              Axes[0]))
        Add(*Found);
    for (auto [Faster, Slower] : llvm::zip(Axes, llvm::drop_begin(Axes)))
      if (std::optional<Need> Found = needBetween(*A, Faster, Slower))
        Add(*Found);
  }
  return Result;
}

const Needs &Layouts::needsOfBlock() {
  if (OfBlock)
    return *OfBlock;
  OfBlock.emplace();
  auto Add = [&](const Need &Next) {
    if (Next.Kind == Need::Capacity && !llvm::is_contained(*OfBlock, Next) &&
        llvm::set_is_subset(
            Bound.numbersOf(Next.Condition),
            Bound.numbersOf(Bound.extents().take_front(BlockX))) &&
        Proofs.standingOf(Next.Condition) == Standing::Open)
      OfBlock->push_back(Next);
  };
  llvm::SmallPtrSet<Term, 16> Seen;
  for (const BoundAccess &A : Bound.accesses()) {
    if (A.isDead() || !Bound.assumesAny(A.Offset->Traits & trait::ThreadIdx) ||
        !Seen.insert(A.Offset).second)
      continue;
    BoundAccess Unguarded = A;
    Unguarded.Guard = Pool.boolean(true);
    llvm::ArrayRef<Axis> Axes = of(Unguarded).Axes;
    // A loop may fill the gaps between threads, but not the block's own axes.
    for (size_t I = 1; I < Axes.size(); ++I)
      if (Axes[I - 1].Position->has(trait::ThreadIdx) &&
          Axes[I].Position->has(trait::Coordinates))
        if (std::optional<Need> Found = needBetween(A, Axes[I - 1], Axes[I]))
          Add(*Found);
    if (Term Bytes = Bound.arrayOf(A).Bytes,
        End = Bytes && !Bound.isGlobal(A) ? endOf(A) : nullptr;
        End)
      Add({Need::Capacity, atMostInLowestTerms(Pool, End, Bytes)});
  }
  return *OfBlock;
}

TermSet Layouts::unseenArguments(const BoundAccess &A) {
  TermSet Related = of(A).Sizes, Result;
  // A host that launches only with too short a pitch has stated the relation.
  llvm::ArrayRef<Axis> Axes = of(A).Axes;
  for (size_t I = 1; I < Axes.size() && !Bound.conditions().empty(); ++I)
    if (const Axis &Faster = Axes[I - 1];
        Faster.Extent &&
        Proofs.standingOf(Pool.atMost(Pool.mul(Faster.Extent, Faster.Stride),
                                      Axes[I].Stride)) == Standing::Refuted)
      Related.set_union(Bound.numbersOf(Axes[I].Stride));
  for (Term Formal : symbolsOf(A.Source->Offset))
    if (Term Actual = bare(Bound.bind(Formal));
        !llvm::set_is_subset(Bound.sizesOf(Actual), Related))
      Result.insert(Actual);
  return Result;
}

} // namespace cuda_index
