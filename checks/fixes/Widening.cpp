// Makes index arithmetic 64 bits wide.

#include "checks/fixes/Fixes.h"
#include "extract/Syntax.h"
#include "clang/AST/ParentMap.h"

using namespace clang;

namespace cuda_index {

llvm::SmallVector<const DeclRefExpr *, 4> usesOf(const ValueDecl *Variable,
                                                 const Stmt *In) {
  llvm::SmallVector<const DeclRefExpr *, 4> Uses;
  forEachStmt(In, [&](const Stmt *Node) {
    if (const auto *Use = dyn_cast<DeclRefExpr>(Node);
        Use && Use->getDecl() == Variable)
      Uses.push_back(Use);
    return true;
  });
  return Uses;
}

/// Whether a wider type for \p Variable cannot change which function is called.
static bool isOnlyComputedWith(const VarDecl *Variable,
                               const FunctionDecl *In) {
  ParentMap Parents(In->getBody());
  return llvm::all_of(usesOf(Variable, In->getBody()), [&](const DeclRefExpr
                                                               *Use) {
    const Stmt *Node = Use;
    while (isa_and_nonnull<DeclRefExpr, ParenExpr, ImplicitCastExpr,
                           BinaryOperator, ConditionalOperator, UnaryOperator>(
        Node)) {
      if (const auto *Unary = dyn_cast<UnaryOperator>(Node);
          Unary && Unary->getOpcode() == UO_AddrOf)
        return false;
      if (!cast<Expr>(Node)->getType()->isIntegerType() ||
          cast<Expr>(Node)->getType()->isBooleanType())
        return true;
      Node = Parents.getParent(Node);
    }
    return !isa_and_nonnull<CallExpr, CXXConstructExpr, InitListExpr,
                            GCCAsmStmt, MaterializeTemporaryExpr, LambdaExpr>(
        Node);
  });
}

/// Makes the first factor of each product in \p Sum 64 bits wide.
static void widenProducts(FixContext &Fixes, Term Culprit, Patch &Edits) {
  std::vector<Origin> Chain = chainOf(Fixes.Places, Culprit);
  if (Chain.empty())
    Chain = originsOf(Fixes.Places, Culprit);
  const auto *Sum = llvm::find_if(ArrayRef(Chain), [](const Origin &At) {
    return isa<BinaryOperator>(At.Source);
  });
  if (Sum == ArrayRef(Chain).end() ||
      Fixes.Context.getTypeSize(Sum->Source->getType()) != 32)
    return;
  llvm::SmallVector<const Expr *, 4> Parts =
                                         operandsOf(Sum->Source, BO_Add, true),
                                     Firsts;
  for (const Expr *Part : Parts)
    if (const auto *Shift = dyn_cast<BinaryOperator>(Part);
        Shift && Shift->getOpcode() == BO_Shl)
      Firsts.push_back(Shift->getLHS());
    else if (auto Factors = operandsOf(Part, BO_Mul, true); Factors.size() > 1)
      Firsts.push_back(Factors[0]);
  if (Firsts.empty())
    Firsts.push_back(Parts[0]);
  for (const Expr *First : Firsts)
    Edits.replace(Sum->Function, First, Formula(Formula::Widened, {First}));
}

void proposeWidening(FixContext &Fixes, Term Culprit) {
  Patch Casts;
  widenProducts(Fixes, Culprit, Casts);
  // The same formula, where it is written out again.
  for (const Access &A : Fixes.Code.Accesses)
    for (const Origin &At : originsOf(Fixes.Places, A.Offset))
      if (isa<BinaryOperator>(At.Source) &&
          Fixes.plain(At.Value) == Fixes.plain(Culprit))
        widenProducts(Fixes, At.Value, Casts);
  // A step over the whole grid wraps where the position does.
  for (int Index = Fixes.access().LoopIndex; Index != NoLoop;
       Index = Fixes.Code.Loops[Index].Parent)
    if (Term Stride = Fixes.Code.Loops[Index].Step;
        Stride && Stride->has(trait::GridDim) &&
        !Fixes.Bound.bind(Stride)->IsConstant)
      widenProducts(Fixes, Stride, Casts);
  // The variables that carry the result on to the address.
  Patch Both = Casts;
  bool IsSafe = true;
  for (const Origin &At : originsOf(Fixes.Places, Fixes.access().Offset)) {
    const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
    const auto *Variable = Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
    if (!Variable || !Variable->isLocalVarDecl() || At.Value->Type.Bits != 32 ||
        !contains(At.Value, unmarked(Culprit)) ||
        llvm::is_contained(Both.Widenings, Variable))
      continue;
    IsSafe &= isOnlyComputedWith(Variable, At.Function);
    Both.Functions.insert(At.Function);
    if (!Variable->getType()->getContainedAutoType())
      Both.Widenings.push_back(Variable);
  }
  // Unsigned arithmetic may wrap on purpose, and a huge factor suggests that.
  constexpr int64_t HugeFactor = 1 << 16;
  const bool MayBeModular =
      !Culprit->Type.Signed && anyPart(Culprit, [](Term T) {
        return T->Kind == Op::Mul &&
               llvm::any_of(T->operands(), [](Term Factor) {
                 return Factor->IsConstant && Factor->Value >= HugeFactor;
               });
      });
  const char *Assumes = MayBeModular ? "if it is not meant to wrap" : "";
  Fixes.propose({std::move(Casts), "compute in 64 bits", Assumes});
  if (!Both.Widenings.empty())
    Fixes.propose({std::move(Both), "compute and keep the index in 64 bits",
                   IsSafe ? Assumes : "if the calls that get it take 64 bits"});
}

} // namespace cuda_index
