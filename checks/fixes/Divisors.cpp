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

/// Whether \p Index scales a position by \p Stride, as `y * w + x` does by `w`.
static bool hasStride(Term Index, Term Stride) {
  return anyPart(Index, [&](Term T) {
    return T->Kind == Op::Mul && T->has(trait::Varying) &&
           Stride->has(trait::Input) &&
           llvm::any_of(T->operands(), [&](Term Factor) {
             return bare(Factor) == bare(Stride);
           });
  });
}

/// Whether some address multiplies \p Digit by the divisor of \p Operation.
static bool isScaled(FixContext &Fixes, Term Digit, Term Operation) {
  auto Scales = [&](Term T) {
    return T->Kind == Op::Mul && contains(T, Digit) &&
           llvm::any_of(T->operands(), [&](Term Factor) {
             return Factor->Kind != Op::Constant &&
                    Fixes.plain(Factor) == Fixes.plain(Operation->operand(1));
           });
  };
  return llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
    return anyPart(A.Offset, Scales);
  });
}

/// Whether the limit of the whole index, such as `w * h`, has the divisor of
/// \p Own and not that of \p Other.
static bool isInLimit(FixContext &Fixes, Term Own, Term Other) {
  return llvm::any_of(upperBoundsOf(Fixes.Pool, Fixes.access().Guard),
                      [&](const UpperBound &Test) {
                        auto Has = [&](Term Operation) {
                          return contains(Fixes.plain(Test.Limit),
                                          Fixes.plain(Operation->operand(1)));
                        };
                        return Fixes.plain(Test.Position) ==
                                   Fixes.plain(Own->operand(0)) &&
                               Has(Own) && !Has(Other);
                      });
}

static void proposeMatching(FixContext &Fixes, const Origin &Rest,
                            const Origin &Part) {
  const BinaryOperator *Remainder = operationOf(Rest, BO_Rem),
                       *Quotient = operationOf(Part, BO_Div);
  if (!Remainder || !Quotient || Rest.Function != Part.Function)
    return;
  auto Propose = [&](const Expr *Target, const Expr *With) {
    Patch Edits;
    Edits.replace(Rest.Function, Target, With);
    Fixes.propose({std::move(Edits), "use '" + spellingOf(With, Fixes.Context) +
                                         "' for both '/' and '%'"});
  };
  Term Mine = bare(Rest.Value), Theirs = bare(Part.Value);
  if (Fixes.plain(Mine->operand(1)) == Fixes.plain(Theirs->operand(1))) {
    if (Fixes.plain(Mine->operand(0)) == Fixes.plain(Theirs->operand(0)))
      return;
    Propose(Remainder->getLHS(), Quotient->getLHS()->IgnoreParenImpCasts());
    return Propose(Quotient->getLHS(),
                   Remainder->getLHS()->IgnoreParenImpCasts());
  }
  // The quotient's stride is the divisor. The remainder's stride is the
  // quotient's extent, and so speaks for the other one.
  auto IsKept = [&](Term Own, Term Other) {
    return isScaled(Fixes, Theirs, Own) || isScaled(Fixes, Mine, Other) ||
           isInLimit(Fixes, Own, Other) ||
           hasStride(Own->operand(0), Own->operand(1));
  };
  const bool KeepMine = IsKept(Mine, Theirs), KeepTheirs = IsKept(Theirs, Mine);
  for (const Expr *Factor : operandsOf(Quotient->getRHS(), BO_Mul, true)) {
    if (KeepTheirs || !KeepMine)
      Propose(Remainder->getRHS(), Factor);
    if (KeepMine || !KeepTheirs)
      Propose(Factor, Remainder->getRHS()->IgnoreParenImpCasts());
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
