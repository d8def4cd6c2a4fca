#include "properties/Tiling.h"
#include "index/Expansion.h"

namespace cuda_index {

int loopOf(const Kernel &Code, Term Digit) {
  const auto Found = llvm::find_if(
      Code.Loops, [&](const Loop &L) { return L.Counter == bare(Digit); });
  return Found == Code.Loops.end()
             ? NoLoop
             : static_cast<int>(Found - Code.Loops.begin());
}

/// Sets the extent of \p Next to the values that it surely takes, and not just
/// may. Returns whether that can be told.
static bool settle(CheckContext &Case, Axis &Next, Term Guard, Tiling &Result) {
  TermPool &Pool = Case.Pool;
  Term T = bare(Next.Position);
  // A value that a loop doubles or halves skips most numbers.
  if (Next.IsReversed || anyPart(T, [](Term Part) {
        return (Part->Kind == Op::Shl || Part->Kind == Op::Shr) &&
               Part->operand(1)->has(trait::Counter);
      }))
    return false;
  if (T->Kind == Op::Symbol && T->has(trait::Coordinates)) {
    Term Launched =
        Pool.wide(Case.Bound.extents()[llvm::countr_zero(T->Traits)]);
    if (Launched->IsConstant && Next.Extent->IsConstant)
      Next.Extent =
          Pool.constant(std::min(Launched->Value, Next.Extent->Value));
    return true;
  }
  // A guarded part has a claim of its own.
  if (Next.From == Axis::Guard || T->Kind == Op::Symbol)
    return true;
  if (!llvm::is_contained({Op::Div, Op::Shr, Op::Rem, Op::And}, T->Kind) ||
      T->operand(1)->has(trait::Varying))
    return false;
  Term Unit = Pool.wide(T->operand(1)), One = Pool.constant(1);
  if (T->Kind == Op::And &&
      !(Unit->IsConstant && llvm::isPowerOf2_64(Unit->Value + 1)))
    return false;
  Unit = Case.Bound.bind(T->Kind == Op::Shr   ? Pool.binary(Op::Shl, One, Unit)
                         : T->Kind == Op::And ? Pool.add(Unit, One)
                                              : Unit);
  const std::optional<Tiling> Whole = tilingOf(Case, T->operand(0), Guard);
  if (!Whole || !Whole->Steps[0].Weight->is(1))
    return false;
  llvm::append_range(Result.Conditions, Whole->Conditions);
  for (const Tiling::Step &Inner : Whole->Steps)
    if (Inner.Weight != Inner.Below)
      Result.Conditions.push_back(Pool.atMost(Inner.Weight, Inner.Below));
  if (T->Kind == Op::Rem || T->Kind == Op::And) {
    Next.Extent = Unit;
    if (Whole->Reach)
      Result.Conditions.push_back(
          T->has(trait::BlockIdx)
              ? Pool.atMost(Unit, Whole->Reach)
              : multipleOf(Pool, Whole->Reach, Unit).Condition);
  } else if (Whole->Reach) {
    Expansion Expand(Pool);
    auto [Even, Rest] = Expand(Whole->Reach).dividedBy(Expand(Unit));
    Next.Extent =
        Rest.isZero()
            ? Expand.termOf(Even)
            : Case.Bound.bind(Pool.binary(
                  Op::Div, Pool.add(Whole->Reach, Pool.sub(Unit, One)), Unit));
  } else {
    Next.Extent = nullptr;
  }
  return true;
}

std::optional<Tiling> tilingOf(CheckContext &Case, Term Position, Term Guard,
                               llvm::function_ref<int64_t(Term)> Copies) {
  TermPool &Pool = Case.Pool;
  if (Position->has(trait::Opaque | trait::Hardware))
    return std::nullopt;
  llvm::SmallVector<Term, 8> Others = conjunctsOf(Pool, Guard);
  llvm::erase_if(Others, [&](Term Part) {
    const Spans &Ranges = Case.Bound.spansOf(Part);
    return Ranges.empty() || llvm::all_of(Ranges, [&](const Span &Range) {
             return Range.Position == Position;
           });
  });
  Guard = Pool.all(Others);
  llvm::SmallVector<Axis, 4> Digits(
      llvm::ArrayRef(Case.Layout.of(Position, Guard).Axes));
  // A limit on the whole, beside one on a part, as in `i < min(start + 64, n)`.
  if (Digits.size() == 1 && Digits[0].Position == Position &&
      Digits[0].From == Axis::Guard) {
    llvm::SmallVector<Term, 4> Parts;
    for (const Span &Range : Case.Bound.spansOf(Guard))
      if (Range.Position != Position)
        Parts.push_back(Pool.less(Range.Position, Range.Count));
    Guard = Pool.all(Parts);
    Digits.assign(Case.Layout.of(Position, Guard).Axes);
  }
  Tiling Result;
  // The launch may keep every digit at 0.
  if (Term One = Pool.constant(1); Digits.empty()) {
    if (!Case.Layout.of(Position, Guard).Base)
      return std::nullopt;
    Result.Steps.push_back({Position, One, One, One});
    Result.Reach = One;
    return Result;
  }
  if (!llvm::all_of(Digits, [&](Axis &Next) {
        return settle(Case, Next, Guard, Result);
      }))
    return std::nullopt;
  Expansion Expand(Pool);
  Polynomial Reach = Expand(Digits[0].Stride);
  // The finest digit may be one that the launch keeps at 0.
  if (llvm::any_of(Expand.partsOf(Expand(Position)),
                   [](const Expansion::Part &Next) {
                     return Next.Weight.asConstant().has_value();
                   }) ||
      Reach.asConstant())
    Reach = Expand(Position).content();
  for (bool IsEndless = false; !IsEndless;) {
    Term Below = Expand.termOf(Reach);
    auto *Next = llvm::find_if(Digits, [&](const Axis &Digit) {
      return Expand(Digit.Stride) == Reach;
    });
    if (const int64_t Count =
            Next == Digits.end() && Copies ? Copies(Below) : 1;
        Count > 1) {
      Reach = Reach * Count;
      // Copies that lie no distance apart would go on for ever.
      if (!Reach.valid() || Reach.isZero())
        return std::nullopt;
      continue;
    }
    if (Digits.empty()) {
      Result.Reach = Below;
      break;
    }
    if (Next == Digits.end())
      Next = Digits.begin();
    const Polynomial Weight = Expand(Next->Stride);
    Result.Steps.push_back(
        {Next->Position, Expand.termOf(Weight), Below, Next->Extent});
    IsEndless = !Next->Extent;
    if (!IsEndless)
      Reach = Reach + Weight * (Expand(Next->Extent) - 1);
    if (!Reach.valid())
      return std::nullopt;
    Digits.erase(Next);
  }
  for (const Axis &Above : Digits)
    Result.Overrun.push_back(Above.Position);
  return Result;
}

} // namespace cuda_index
