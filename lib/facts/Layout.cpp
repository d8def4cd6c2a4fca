#include "facts/Layout.h"
#include "index/Expansion.h"
#include <numeric>

namespace cuda_index {

static Polynomial magnitudeOf(const Polynomial &P) {
  return llvm::all_of(P.terms(),
                      [](const Monomial &M) { return M.Coefficient < 0; })
             ? -P
             : P;
}

/// Takes a multiple of \p Position out of \p Rest, if all of it is there.
static std::optional<Polynomial>
takeOut(const Expansion &Expand, Polynomial &Rest, const Polynomial &Position) {
  if (!Position.valid() || Position.isZero())
    return std::nullopt;
  Product Lead = Expand.varyingFactors(Position.terms().front());
  auto [Stride, Uneven] = Expand.coefficientOf(Rest, Lead)
                              .dividedBy(Expand.coefficientOf(Position, Lead));
  Polynomial Without = Rest - Stride * Position;
  if (!Uneven.isZero() || Stride.isZero() || !Without.valid() ||
      llvm::any_of(Position.terms(), [&](const Monomial &M) {
        return !Expand.coefficientOf(Without, Expand.varyingFactors(M))
                    .isZero();
      }))
    return std::nullopt;
  Rest = Without;
  return Stride;
}

/// For a position that no guard names.
static void boundByForm(BoundKernel &Bound, Axis &Result) {
  TermPool &Pool = Bound.Pool;
  Term T = bare(Result.Position);
  if (T->Kind == Op::Symbol && T->has(trait::Coordinates)) {
    Result.Extent = Pool.wide(Bound.extents()[llvm::countr_zero(T->Traits)]);
    Result.From = Axis::Launch;
    return;
  }
  Term Unit = T->NumOperands == 2 ? T->operand(1) : nullptr;
  if (!Unit || Unit->has(trait::Varying))
    return;
  if (T->Kind == Op::Rem || (T->Kind == Op::And && Unit->IsConstant)) {
    Result.Extent =
        T->Kind == Op::Rem ? Pool.wide(Unit) : Pool.constant(Unit->Value + 1);
    Result.From = Axis::Modulus;
  } else if ((T->Kind == Op::Div || T->Kind == Op::Shr) && Unit->IsConstant &&
             Unit->Value > 0 && Unit->Value <= MaxBlockThreads) {
    Axis Whole{T->operand(0), nullptr};
    boundByForm(Bound, Whole);
    if (!Whole.Extent)
      return;
    Term Last = Pool.sub(Whole.Extent, Pool.constant(1));
    Result.Extent = Bound.bind(
        Pool.add(Pool.binary(T->Kind, Last, Unit), Pool.constant(1)));
    Result.From = Whole.From;
  }
}

/// In `x < w` or `i < rows * cols` each input is a size. In `x < w - 2 * r` the
/// inputs are related in a way that only the caller knows.
void Layouts::collectSizes(const BoundAccess &A, AccessLayout &Result) {
  auto Add = [&](Term Limit) {
    TermSet Own = Bound.numbersOf(Limit);
    Expansion Expand(Pool);
    if (Own.size() == 1 || Expand(Limit).terms().size() == 1)
      Result.Sizes.set_union(Own);
  };
  for (Term Part : conjunctsOf(Pool, A.Guard))
    if (std::optional<UpperBound> Test = asUpperBound(Part))
      Add(Test->Limit);
    // `threadIdx.x < half`, in a loop that halves it.
    else if (Part->Kind == Op::Less &&
             Part->operand(0)->has(trait::ThreadIdx) &&
             !Part->operand(1)->has(trait::Coordinates))
      Add(Part->operand(1));
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Term Extent = Bound.extents()[C]; A.Offset->has(trait::coordinate(C)) &&
                                          Bound.numbersOf(Extent).size() == 1)
      Add(Extent);
}

void Layouts::sortAxes(const BoundAccess &A, llvm::MutableArrayRef<Axis> Axes,
                       const TermSet &Sizes) {
  Expansion Expand(Pool);
  // Of two unrelated strides, as in `i * s0 + j * s1`, the later is the faster.
  TermSet Written = symbolsOf(A.Offset);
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

AccessLayout Layouts::infer(const BoundAccess &A) {
  AccessLayout Result;
  collectSizes(A, Result);
  Expansion Expand(Pool);
  Polynomial Whole = Expand(A.Offset);
  if (!Whole.valid())
    return Result;
  Polynomial Base = Expand.uniformPart(Whole), Rest = Whole - Base;

  // A guarded position is one axis, however many coordinates it is made of.
  struct Guarded {
    Polynomial Position, Extent;
  };
  llvm::SmallVector<Guarded, 4> Tests;
  for (const UpperBound &Test : upperBoundsOf(Pool, A.Guard)) {
    Polynomial Position = Expand(Test.Position);
    Polynomial Start = Expand.uniformPart(Position);
    Tests.push_back(
        {Position - Start, Expand(Test.Limit) + Test.Inclusive - Start});
  }
  llvm::stable_sort(Tests, [](const Guarded &Left, const Guarded &Right) {
    return Left.Position.terms().size() > Right.Position.terms().size();
  });
  for (const Guarded &Test : Tests)
    if (std::optional<Polynomial> Stride =
            Test.Extent.valid() ? takeOut(Expand, Rest, Test.Position)
                                : std::nullopt)
      Result.Axes.push_back({Expand.termOf(Test.Position),
                             Expand.termOf(magnitudeOf(*Stride)),
                             Expand.termOf(Test.Extent), Axis::Guard});

  while (Rest.valid() && !Rest.isZero()) {
    Product Varying = Expand.varyingFactors(Rest.terms().front());
    Polynomial Stride = Expand.coefficientOf(Rest, Varying);
    Rest = Rest - Stride * Monomial{1, Varying};
    Axis Next{Expand.termOf(Monomial{1, Varying}),
              Expand.termOf(magnitudeOf(Stride))};
    boundByForm(Bound, Next);
    if (!Next.Extent || !Next.Extent->is(1))
      Result.Axes.push_back(Next);
  }
  sortAxes(A, Result.Axes, Result.Sizes);
  Result.Base = Expand.termOf(Base);
  return Result;
}

const AccessLayout &Layouts::of(const BoundAccess &A) {
  auto [Entry, IsNew] = Known.try_emplace({A.Offset, A.Guard});
  if (IsNew)
    Entry->second = infer(A);
  return Entry->second;
}

Term Layouts::endOf(const BoundAccess &A) {
  const AccessLayout &Shape = of(A);
  if (!Shape.Base)
    return nullptr;
  Expansion Expand(Pool);
  Polynomial End = Expand(Shape.Base) + A.Source->Bytes;
  for (const Axis &Next : Shape.Axes) {
    if (!Next.Extent)
      return nullptr;
    End = End + (Expand(Next.Extent) - 1) * Expand(Next.Stride);
  }
  return End.valid() ? Expand.termOf(End) : nullptr;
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

/// Whether the host launches more blocks as \p Extent grows past \p Room, which
/// shows that it expects such sizes.
bool Layouts::growsWithGrid(Term Extent, int64_t Room) {
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    if (const std::optional<GridDivision> &Grid = Bound.division(C);
        Grid && Grid->Divisor->IsConstant && Grid->Divisor->Value >= Room &&
        haveSameValue(Pool, Bound.bind(Grid->Size), Extent))
      return true;
  return false;
}

Standing Layouts::standing(Term Condition) {
  auto [Entry, IsNew] = Standings.try_emplace(Condition);
  if (IsNew)
    Entry->second = standingOf(Bound, Condition);
  return Entry->second;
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
  if (standing(Result.Condition) != Standing::Open)
    return std::nullopt;
  // The code contradicts the need if the stride is missing, as in `x + y`, or
  // is the extent of another axis, as in `y * height + x`.
  bool IsContradicted =
      Result.Kind == Need::Capacity
          ? Room == 1 || growsWithGrid(Faster.Extent, Room.constantTerm())
          : !isPitch(A, Expand.termOf(Room)) && Faster.From != Axis::Launch &&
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
    sortAxes(*A, Axes, of(*A).Sizes);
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
        standing(Next.Condition) == Standing::Open)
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
      Add({Need::Capacity, Pool.atMost(End, Bytes)});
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
        standing(Pool.atMost(Pool.mul(Faster.Extent, Faster.Stride),
                             Axes[I].Stride)) == Standing::Refuted)
      Related.set_union(Bound.numbersOf(Axes[I].Stride));
  for (Term Formal : symbolsOf(A.Source->Offset))
    if (Term Actual = bare(Bound.bind(Formal));
        !llvm::set_is_subset(Bound.sizesOf(Actual), Related))
      Result.insert(Actual);
  return Result;
}

} // namespace cuda_index
