#include "facts/GridDivision.h"
#include "index/Rewriter.h"
#include "index/Walk.h"

namespace cuda_index {

static bool testsRemainder(Term T) {
  return anyPart(T, [](Term Part) { return Part->Kind == Op::Rem; });
}

/// `n / d + 1`, `n / d + (n % d != 0)` or `n % d ? n / d + 1 : n / d`.
static std::optional<GridDivision> withLastBlock(TermPool &Pool, Term T) {
  bool IsSum = T->Kind == Op::Add;
  for (unsigned Side : {0, 1}) {
    Term Other = T->operand(!IsSum + !Side);
    bool IsExact = testsRemainder(IsSum ? Other : T->operand(0));
    if (!IsExact &&
        !(IsSum && bare(Other)->Kind == Op::Constant && Other->is(1)))
      continue;
    std::optional<GridDivision> Inner =
        gridDivisionOf(Pool, T->operand(!IsSum + Side));
    if (!Inner || Inner->RoundsUp)
      continue;
    if (!IsExact)
      Inner->Size = Pool.add(Inner->Size, Pool.constant(1));
    Inner->HasSpare =
        !IsExact && llvm::none_of(addendsOf(Inner->Size), [](Addend Part) {
          return Part.Negative && Part.Value->is(1);
        });
    Inner->RoundsUp = true;
    return Inner;
  }
  return std::nullopt;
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

static std::optional<GridDivision> quotient(TermPool &Pool, Term Extent) {
  Rewriter Simplify(Pool, Rewriter::Simplify);
  Term T = bare(Extent);
  Term Dividend = Pool.wide(T->operand(0)), Divisor = Pool.wide(T->operand(1));
  if (T->Kind == Op::Shr)
    Divisor = Pool.binary(Op::Shl, Pool.constant(1), Divisor);
  Term Plain = bare(Simplify(Divisor));
  bool AddsDivisor = false, TakesOne = false, AddsRest = false;
  llvm::SmallVector<Addend, 4> Parts = addendsOf(Dividend);
  for (Addend Part : Parts) {
    Term Value = bare(Simplify(Part.Value));
    bool Comparable = Value->IsConstant && Plain->IsConstant && !Part.Negative;
    AddsDivisor |= Comparable ? Value->Value == Plain->Value
                              : Value == Plain && !Part.Negative;
    AddsRest |= Comparable && Value->Value == Plain->Value - 1;
    TakesOne |= Part.Negative && Value->is(1);
  }
  bool IsExact = (AddsRest && Parts.size() > 1) ||
                 (AddsDivisor && TakesOne && Parts.size() > 2);
  bool HasSpare = !IsExact && AddsDivisor && Parts.size() == 2;
  if (IsExact || HasSpare)
    Dividend = Pool.add(Pool.sub(Dividend, Divisor), Pool.constant(1));
  return GridDivision{Extent, Dividend, Divisor, IsExact || HasSpare, HasSpare};
}

std::optional<GridDivision> gridDivisionOf(TermPool &Pool, Term Extent) {
  Term T = bare(Extent);
  switch (T->Kind) {
  case Op::Max:
    if (!T->operand(0)->is(1) && !T->operand(1)->is(1))
      return std::nullopt;
    [[fallthrough]];
  case Op::Min:
    return clamped(Pool, T->operand(0), T->operand(1));
  case Op::Select:
    if (Op Meant = bare(Rewriter(Pool, Rewriter::Simplify)(T))->Kind;
        Meant == Op::Min ||
        (Meant == Op::Max && (T->operand(1)->is(1) || T->operand(2)->is(1))))
      return clamped(Pool, T->operand(1), T->operand(2));
    [[fallthrough]];
  case Op::Add:
    return withLastBlock(Pool, T);
  case Op::Div:
  case Op::Shr:
    return quotient(Pool, Extent);
  default:
    return std::nullopt;
  }
}

} // namespace cuda_index
