#include "facts/Need.h"
#include "index/NormalForm.h"
#include "index/Print.h"
#include "llvm/ADT/StringExtras.h"

namespace cuda_index {

Need multipleOf(TermPool &Pool, Term Size, int64_t Unit) {
  return {Need::Multiple,
          Pool.equal(Pool.binary(Op::Rem, Size, Pool.constant(Unit)),
                     Pool.constant(0))};
}

/// `128 >= n` reads better as `n <= 128`.
static std::string conditionInWords(const TermPool &Pool, Term Condition) {
  Term Test = Condition->Kind == Op::Not ? Condition->operand(0) : nullptr;
  if (Test && Test->Kind == Op::Less && Test->operand(0)->IsConstant)
    return toString(Pool, Test->operand(1)) +
           " <= " + toString(Pool, Test->operand(0));
  return toString(Pool, Condition);
}

std::string toString(const TermPool &Pool, llvm::ArrayRef<Need> All,
                     llvm::StringRef Separator) {
  llvm::SmallVector<std::string, 2> Parts;
  for (const Need &Next : All)
    if (Next.Condition)
      if (std::string Words = conditionInWords(Pool, Next.Condition);
          !llvm::is_contained(Parts, Words))
        Parts.push_back(std::move(Words));
  return llvm::join(Parts, Separator);
}

Standing standingOf(BoundKernel &Bound, Term Condition) {
  constexpr int64_t MaxSteps = 4000;
  if (Condition->IsConstant)
    return Condition->Value ? Standing::Confirmed : Standing::Refuted;
  Budget Work(MaxSteps);
  Algebra Facts(Work);
  NormalForm Value(Facts, Bound.extents());
  TermSet Inputs = symbolsOf(Condition);
  llvm::SmallVector<Term, 8> Known = conjunctsOf(
      Bound.Pool, Bound.bind(Bound.Pool.all(Bound.Code.Preconditions)));
  llvm::append_range(Known, Bound.conditions());
  llvm::erase_if(
      Known, [&](Term Fact) { return !intersect(symbolsOf(Fact), Inputs); });
  for (Term Fact : Known)
    Value.define(Fact);
  for (Term Fact : Known)
    Value.assume(Fact, 0);

  bool Negated = Condition->Kind == Op::Not;
  Term Test = Negated ? Condition->operand(0) : Condition;
  if (Test->Kind != Op::Less && Test->Kind != Op::Equal)
    return Standing::Open;
  Polynomial Left = Value(Test->operand(0), 0);
  Polynomial Excess = Value(Test->operand(1), 0) - Left;
  bool Holds =
      Test->Kind == Op::Less ? Facts.provesPositive(Excess) : Excess.isZero();
  bool Fails = Test->Kind == Op::Less ? Facts.provesNonNegative(-Excess)
                                      : Facts.provesPositive(Excess) ||
                                            Facts.provesPositive(-Excess);
  if (Holds == Fails)
    return Standing::Open;
  return Holds != Negated ? Standing::Confirmed : Standing::Refuted;
}

} // namespace cuda_index
