// Gives a quotient and a remainder one dividend and one divisor.

#include "checks/fixes/Fixes.h"
#include "source/Edits.h"

using namespace clang;

namespace cuda_index {

static const BinaryOperator *operationOf(const Origin &At,
                                         BinaryOperatorKind Kind) {
  const auto *Operation = dyn_cast<BinaryOperator>(At.Source);
  return Operation && Operation->getOpcode() == Kind ? Operation : nullptr;
}

/// Whether a position is scaled by \p Divisor in some address.
static bool isStride(FixContext &Fixes, Term Divisor) {
  auto Scales = [&](Term T) {
    return T->Kind == Op::Mul && T->has(trait::Varying) &&
           llvm::any_of(T->operands(), [&](Term Factor) {
             return Factor->Kind != Op::Constant &&
                    Fixes.plain(Factor) == Fixes.plain(Divisor);
           });
  };
  return llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
    return anyPart(A.Offset, Scales);
  });
}

static void proposeMatching(FixContext &Fixes, const Origin &Rest,
                            const Origin &Part) {
  const BinaryOperator *Remainder = operationOf(Rest, BO_Rem),
                       *Quotient = operationOf(Part, BO_Div);
  if (!Remainder || !Quotient || Rest.Function != Part.Function)
    return;
  auto Propose = [&](const Expr *Target, const Expr *With, bool IsKept) {
    Patch Edits;
    Edits.replace(Rest.Function, Target, With);
    Fixes.propose(
        {std::move(Edits),
         "use '" + spellingOf(With, Fixes.Context) + "' for both '/' and '%'",
         IsKept ? Voucher::Sibling : Voucher::None});
  };
  Term Mine = bare(Rest.Value), Theirs = bare(Part.Value);
  if (Fixes.plain(Mine->operand(1)) == Fixes.plain(Theirs->operand(1))) {
    if (Fixes.plain(Mine->operand(0)) == Fixes.plain(Theirs->operand(0)))
      return;
    Propose(Remainder->getLHS(), Quotient->getLHS()->IgnoreParenImpCasts(),
            true);
    return Propose(Quotient->getLHS(),
                   Remainder->getLHS()->IgnoreParenImpCasts(), true);
  }
  bool KeepMine = isStride(Fixes, Mine->operand(1)),
       KeepTheirs = isStride(Fixes, Theirs->operand(1));
  for (const Expr *Factor : operandsOf(Quotient->getRHS(), BO_Mul, true)) {
    Propose(Remainder->getRHS(), Factor, KeepTheirs || !KeepMine);
    Propose(Factor, Remainder->getRHS()->IgnoreParenImpCasts(),
            KeepMine || !KeepTheirs);
  }
}

void proposeDivisors(FixContext &Fixes, ArrayRef<Origin> Operations) {
  constexpr size_t MaxProposals = 12;
  for (const Origin &Rest : Operations)
    for (const Origin &Part : Operations)
      if (Fixes.Proposals.size() < MaxProposals &&
          Rest.Value->has(trait::Varying) &&
          (Rest.Value->Traits & trait::Varying) ==
              (Part.Value->Traits & trait::Varying))
        proposeMatching(Fixes, Rest, Part);
}

} // namespace cuda_index
