#include "source/SourceOrigins.h"

using namespace clang;

namespace cuda_index {

static void append(const Sites &Places, Term T, std::vector<Origin> &Steps) {
  if (const Expr *Source = T->Kind == Op::Mark ? Places.expr(T->Tag) : nullptr)
    Steps.push_back({Source, Places.function(T->Tag), T});
}

std::vector<Origin> originsOf(const Sites &Places, ArrayRef<Term> Roots) {
  std::vector<Origin> Steps;
  walk(Roots, [&](Term T) {
    append(Places, T, Steps);
    return T->Kind != Op::Opaque;
  });
  return Steps;
}

std::vector<Origin> chainOf(const Sites &Places, Term T) {
  std::vector<Origin> Steps;
  for (; T->Kind == Op::Mark || T->Kind == Op::Cast; T = T->operand(0))
    append(Places, T, Steps);
  return Steps;
}

SiteId placeOf(const Sites &Places, const Access &A) {
  if (A.Calls.empty())
    return A.Site;
  llvm::SmallPtrSet<const FunctionDecl *, 4> Indexing;
  for (const Origin &At : originsOf(Places, A.Offset))
    if (At.Value->has(trait::Varying))
      Indexing.insert(At.Function);
  if (Indexing.contains(Places.function(A.Site)) && Places.stmt(A.Site))
    return A.Site;
  for (SiteId Call : llvm::reverse(A.Calls))
    if (Indexing.contains(Places.function(Call)))
      return Call;
  return A.Calls.front();
}

llvm::SmallVector<const Expr *, 4>
operandsOf(const Expr *E, BinaryOperatorKind Operator, bool Nested) {
  llvm::SmallVector<const Expr *, 4> Operands,
      Pending{E->IgnoreParenImpCasts()};
  while (!Pending.empty()) {
    const Expr *Next = Pending.pop_back_val();
    const auto *Link = dyn_cast<BinaryOperator>(
        Nested ? Next->IgnoreParenImpCasts() : Next->IgnoreImpCasts());
    if (Link && Link->getOpcode() == Operator)
      Pending.append({Link->getRHS(), Link->getLHS()});
    else
      Operands.push_back(Next->IgnoreParenImpCasts());
  }
  return Operands;
}

} // namespace cuda_index
