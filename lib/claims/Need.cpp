#include "claims/Need.h"
#include "index/Expansion.h"
#include "index/Print.h"
#include "index/Rewriter.h"
#include "llvm/ADT/StringExtras.h"

namespace cuda_index {

Need multipleOf(TermPool &Pool, Term Size, Term Unit) {
  return {Need::Multiple,
          Pool.equal(Pool.binary(Op::Rem, Size, Unit), Pool.constant(0))};
}

/// `max(n, 0)` is n, for a size.
static Term withoutClamps(TermPool &Pool, Term Size) {
  Rewriter Plain(Pool, Rewriter::Simplify);
  Plain.refineWith([](Term T) {
    return T->Kind == Op::Max && T->operand(1)->is(0) ? T->operand(0) : T;
  });
  return Plain(Size);
}

Term atMostInLowestTerms(TermPool &Pool, Term Low, Term High) {
  Low = withoutClamps(Pool, Low);
  Expansion Expand(Pool);
  const Polynomial Left = Expand(Low);
  Polynomial Room = Expand(High) - Left;
  if (!Room.valid())
    return Pool.atMost(Pool.wide(Low), High);
  // Sizes are positive, so a factor of every term cancels.
  for (bool Cancelled = !Room.asConstant(); std::exchange(Cancelled, false);)
    for (AtomId Id : Room.terms().front().Factors.atoms())
      if (auto [Fewer, Rest] = Room.dividedBy(Polynomial::atom(Id));
          Rest.isZero()) {
        Room = Fewer;
        Cancelled = !Room.asConstant();
        break;
      }
  Room = Room.tightened();
  Polynomial Large;
  for (const Monomial &M : Room.terms())
    if (M.Coefficient > 0)
      Large = Large + M;
  return Pool.atMost(Expand.termOf(Large - Room), Expand.termOf(Large));
}

Needs fewestOf(Needs Given,
               llvm::function_ref<bool(llvm::ArrayRef<Need>)> Suffices) {
  for (size_t I = Given.size(); I-- > 0 && Given.size() > 1;) {
    Needs Fewer = Given;
    Fewer.erase(Fewer.begin() + I);
    if (Suffices(Fewer))
      Given = std::move(Fewer);
  }
  return Given;
}

std::string conditionInWords(const TermPool &Pool, Term Condition) {
  const bool IsNegated = Condition->Kind == Op::Not;
  Term Test = IsNegated ? Condition->operand(0) : Condition;
  if (Test->Kind == Op::Less && Test->operand(0)->IsConstant)
    return toString(Pool, Test->operand(1)) + (IsNegated ? " <= " : " > ") +
           toString(Pool, Test->operand(0));
  return toString(Pool, Condition);
}

std::string toString(const TermPool &Pool, llvm::ArrayRef<Need> All,
                     llvm::StringRef Separator) {
  llvm::SmallVector<std::string, 2> Parts;
  for (const Need &Next : All)
    if (std::string Words = Next.Condition
                                ? conditionInWords(Pool, Next.Condition)
                                : "the loaded indices differ";
        !llvm::is_contained(Parts, Words))
      Parts.push_back(std::move(Words));
  return llvm::join(Parts, Separator);
}

} // namespace cuda_index
