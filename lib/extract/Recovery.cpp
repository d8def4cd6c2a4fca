// Code that does not compile. Clang keeps what it could parse of it, which
// shows the variables that it may read and change.

#include "extract/Interpreter.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

/// The variable that \p E is, or is a member of.
static const DeclRefExpr *variableBehind(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return variableBehind(Member->getBase());
  return dyn_cast<DeclRefExpr>(E);
}

Term Interpreter::recover(const Expr *E, QualType Type) {
  // A number is taken to change only if it is assigned or its address is taken.
  llvm::SmallPtrSet<const Expr *, 4> Changed;
  llvm::SmallVector<Term, 4> Numbers, Others;
  llvm::SmallVector<std::pair<Term, QualType>, 4> Reached;
  forEachStmt(E, [&](const Stmt *Node) {
    if (const auto *Set = dyn_cast<BinaryOperator>(Node);
        Set && Set->isAssignmentOp())
      Changed.insert(variableBehind(Set->getLHS()));
    if (const auto *Step = dyn_cast<UnaryOperator>(Node);
        Step &&
        (Step->isIncrementDecrementOp() || Step->getOpcode() == UO_AddrOf))
      Changed.insert(variableBehind(Step->getSubExpr()));
    const auto *Name = dyn_cast<DeclRefExpr>(Node);
    const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    QualType Held =
        Variable ? Variable->getType().getNonReferenceType() : QualType();
    if (!Variable || Variable->isInvalidDecl() || firstBuiltinOf(Held))
      return true;
    Term Address = addressOf(Variable);
    const bool IsNumber = Held->isIntegralOrEnumerationType();
    if (IsNumber)
      Numbers.push_back(load(Address, Held, Name));
    else
      Others.push_back(contentsOf(Address, Held));
    if (Held->isPointerType())
      Reached.emplace_back(load(Address, Held, Name), Held->getPointeeType());
    if (Changed.contains(Name) || isAggregate(Held))
      Reached.emplace_back(Address, Held);
    return true;
  });
  llvm::append_range(Others, Numbers);
  Term Effect = Pool.opaque(Pool.freshTag(), Int64, Others, trait::Unsure);
  for (auto [Pointer, Pointee] : Reached)
    escape(Pointer, Pointee, {Effect});
  noteUnfollowed(E, nullptr);

  if (Type.isNull() || Type->isDependentType())
    Type = Context.IntTy;
  if (isAggregate(Type))
    return temporary(Type, Effect);
  return Type->isReferenceType() ? unknown(Type, nullptr, {Effect})
                                 : opaqueResult(E, Type, Numbers, Effect);
}

} // namespace cuda_index
