// An expression with one division is a staircase in its dividend. Where the
// steps lie says how it rounds.

#include "facts/GridDivision.h"
#include "index/Evaluator.h"
#include "index/Rewriter.h"
#include "index/Walk.h"

namespace cuda_index {

static bool isTest(Term T) {
  return llvm::is_contained({Op::Less, Op::Equal, Op::Min, Op::Max}, T->Kind);
}

static bool isDivision(Term T) {
  return T->Kind == Op::Div || T->Kind == Op::Shr;
}

namespace {

class Staircase {
public:
  Staircase(TermPool &Pool, Term Whole, Term Quotient);

  /// The s for which the whole is `ceil((Size + s) / Divisor)`, for positive
  /// sizes from `LeastStair * Divisor` on.
  std::optional<int64_t> shiftFor(Term Size, int64_t LeastStair);

  Term Divisor;
  /// The divisor's value in the trials.
  int64_t Step = 0;

private:
  Term shapeOf(Term T);
  Term withVariable(Term T, Term Size, llvm::DenseMap<Term, Term> &Done);
  bool isPeriodic(Term Function) const;

  TermPool &Pool;
  const Term Whole, Variable;
  Valuation Values;
  llvm::SmallDenseMap<Term, Term, 16> Shapes;
  /// Some test is of the divisor alone, so one value cannot speak for all.
  bool TestsDivisor = false;
};

} // namespace

Staircase::Staircase(TermPool &Pool, Term Whole, Term Quotient)
    : Divisor(Pool.wide(bare(Quotient)->operand(1))), Pool(Pool), Whole(Whole),
      Variable(Pool.coordinate(ThreadX)) {
  constexpr int64_t AnySize = 12, AnyShift = 4;
  const bool Shifts = bare(Quotient)->Kind == Op::Shr;
  for (Term Input : symbolsOf(Divisor, trait::Input | trait::Extents))
    Values[Input] = Shifts ? AnyShift : AnySize;
  if (Shifts)
    Divisor = Pool.binary(Op::Shl, Pool.constant(1), Divisor);
  Step = valueOf(Divisor, Values).value_or(0);
}

/// Without marks or casts, and with constants unfolded.
Term Staircase::shapeOf(Term T) {
  T = bare(T);
  if (T->Kind == Op::Opaque || !T->NumOperands)
    return T->IsConstant ? Pool.constant(T->Value) : T;
  if (Term Known = Shapes.lookup(T))
    return Known;
  llvm::SmallVector<Term, 3> Operands;
  for (Term Operand : T->operands())
    Operands.push_back(Operand->Type == Bool ? Pool.cast(shapeOf(Operand), Bool)
                                             : Pool.wide(shapeOf(Operand)));
  return Shapes[T] = Pool.rebuild(T, Operands);
}

Term Staircase::withVariable(Term T, Term Size,
                             llvm::DenseMap<Term, Term> &Done) {
  // The divisor may follow the size, as `min(n, 256)` does.
  if (T == shapeOf(Divisor))
    return Pool.constant(Step, T->Type);
  if (T == Size)
    return Pool.cast(Variable, T->Type);
  if (T->Kind == Op::Opaque || !T->NumOperands)
    return T;
  if (Term Known = Done.lookup(T))
    return Known;
  TestsDivisor |= isTest(T) && !T->IsConstant && !contains(T, Size);
  llvm::SmallVector<Term, 3> Operands;
  for (Term Operand : T->operands())
    Operands.push_back(withVariable(Operand, Size, Done));
  return Done[T] = Pool.rebuild(T, Operands);
}

/// Whether a few trials speak for all sizes: nothing else has a say, and no
/// test singles a size out.
bool Staircase::isPeriodic(Term Function) const {
  return !anyPart(Function, [&](Term T) {
    if (T->Kind == Op::Symbol)
      return T != Variable && !Values.contains(T);
    if (!isTest(T) || !T->has(Variable->Traits))
      return T->Kind == Op::Opaque;
    return llvm::any_of(T->operands(), [&](Term Side) {
      return !Side->has(Variable->Traits) && !Side->is(0) && !Side->is(1);
    });
  });
}

std::optional<int64_t> Staircase::shiftFor(Term Size, int64_t LeastStair) {
  constexpr int64_t Stair = 3, Far = 1 << 30;
  TestsDivisor = false;
  llvm::DenseMap<Term, Term> Done;
  Term Function = withVariable(shapeOf(Whole), shapeOf(Size), Done);
  if (Step < 1 || Step > Far / 8 || TestsDivisor || !isPeriodic(Function))
    return std::nullopt;
  Evaluator Run(Function);
  Valuation Point = Values;
  auto At = [&](int64_t Value) {
    Point[Variable] = Value;
    Run.run(Point);
    return Run[0].known() ? Run[0].Bits : -1;
  };
  // The largest size that still gives Stair.
  int64_t Low = Step, High = (Stair + 2) * Step;
  while (Low + 1 < High) {
    const int64_t Middle = (Low + High) / 2;
    (At(Middle) > Stair ? High : Low) = Middle;
  }
  const int64_t Shift = Stair * Step - Low;
  for (int64_t Start : {LeastStair * Step, (LeastStair + 1) * Step, 7 * Step,
                        Far / Step * Step})
    for (int64_t Rest : {int64_t{0}, int64_t{1}, Step / 2, Step - 1})
      if (Start + Rest > 0 &&
          At(Start + Rest) != (Start + Rest + Shift + Step - 1) / Step)
        return std::nullopt;
  return Shift;
}

/// A grid may treat the smallest sizes apart, as `blocks ? blocks : 1` does,
/// and still be a division. With \p IsExact it may not.
static std::optional<GridDivision> quotient(TermPool &Pool, Term Extent,
                                            bool IsExact = false) {
  constexpr size_t MaxSizes = 8;
  Term Quotient = nullptr;
  walk(Extent, [&](Term T) {
    if (!Quotient && isDivision(bare(T)))
      Quotient = T;
    return !Quotient && T->Kind != Op::Opaque && T->Kind != Op::Mul;
  });
  if (!Quotient || Extent->has(trait::Varying))
    return std::nullopt;
  Staircase Stairs(Pool, Extent, Quotient);
  llvm::SmallVector<Term, MaxSizes> Sizes{bare(Quotient)->operand(0)};
  // From worst to best. `(n + 255) / 256` also rounds `n + 255` down.
  enum Reading : uint8_t { None, Down, Shifted, Spare, Up } Best = None;
  std::optional<GridDivision> Result;
  for (size_t I = 0; I < std::min(Sizes.size(), MaxSizes) && Best < Up; ++I) {
    Term Size = Sizes[I], Inner = bare(Size);
    const bool IsSum = Inner->Kind == Op::Add || Inner->Kind == Op::Sub;
    if (IsSum || Inner->Kind == Op::And)
      llvm::append_range(Sizes, Inner->operands());
    // `(n + 255) / 256 * 256 / 256`
    if (Inner->Kind == Op::Mul && isDivision(bare(Inner->operand(0))))
      Sizes.push_back(bare(Inner->operand(0))->operand(0));
    const std::optional<int64_t> Shift = Stairs.shiftFor(Size, IsExact ? 0 : 2);
    const Reading Own =
        !Shift                      ? None
        : *Shift == 0               ? Up
        : *Shift == 1 - Stairs.Step ? Down
        : *Shift == 1               ? Spare
        : Stairs.Divisor->IsConstant && 4 * std::abs(*Shift) < Stairs.Step
            ? Shifted
            : None;
    if (Own <= Best)
      continue;
    Best = Own;
    Size = Pool.wide(Size);
    Result = {Quotient,
              Own == Shifted ? Pool.add(Size, Pool.constant(*Shift)) : Size,
              Stairs.Divisor, Own != Down, Own == Spare};
  }
  return Result;
}

/// The smaller or larger of a division and something else.
static std::optional<GridDivision> clamped(TermPool &Pool, Term First,
                                           Term Second) {
  if (First->IsConstant && !Second->IsConstant)
    std::swap(First, Second);
  for (auto [Count, Other] : {std::pair(First, Second), {Second, First}})
    if (std::optional<GridDivision> Inner = gridDivisionOf(Pool, Count)) {
      if (!Other->is(1))
        Inner->Cap = Other;
      return Inner;
    }
  return std::nullopt;
}

std::optional<GridDivision> gridDivisionOf(TermPool &Pool, Term Extent) {
  Term T = bare(Extent);
  const bool IsSelect = T->Kind == Op::Select;
  const Op Meant =
      IsSelect ? bare(Rewriter(Pool, Rewriter::Simplify)(T))->Kind : T->Kind;
  if (Meant != Op::Min && Meant != Op::Max)
    return quotient(Pool, Extent);
  Term First = T->operand(IsSelect), Second = T->operand(IsSelect + 1);
  if (Meant == Op::Max && !First->is(1) && !Second->is(1))
    return std::nullopt;
  return clamped(Pool, First, Second);
}

Term plainQuotientOf(TermPool &Pool, Term T) {
  auto Leaves = [](Term Part) {
    return llvm::any_of(bare(Part)->operands(), [](Term Operand) {
      return bare(Operand)->Kind == Op::Rem;
    });
  };
  const bool MayBeOne = isDivision(T)
                            ? Leaves(T->operand(0))
                            : (T->Kind == Op::Add || T->Kind == Op::Select) &&
                                  llvm::any_of(T->operands(), [](Term Side) {
                                    return isDivision(bare(Side));
                                  });
  const std::optional<GridDivision> Split =
      MayBeOne ? quotient(Pool, T, /*IsExact=*/true) : std::nullopt;
  if (!Split || Split->HasSpare)
    return T;
  Rewriter Simplify(Pool, Rewriter::Simplify);
  // The sum must not wrap where the original does not.
  Term Size = Pool.wide(Split->Size), Divisor = Pool.wide(Split->Divisor);
  if (Split->RoundsUp)
    Size = Pool.add(Size, Pool.sub(Divisor, Pool.constant(1)));
  return Simplify(Pool.cast(Pool.binary(Op::Div, Size, Divisor), T->Type));
}

} // namespace cuda_index
