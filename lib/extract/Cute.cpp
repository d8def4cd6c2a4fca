// CuTe's source is followed like the project's own, as that gives exact
// indices. But most of its calls only compute types, and would use up the
// budget.

#include "extract/Library.h"

using namespace clang;

namespace cuda_index {

static Term print(Interpreter &M, const Call &C) {
  return C.type()->isVoidType() ? M.nothing() : nullptr;
}

/// A layout whose numbers are all in its type has no bytes to compute.
static bool givesOnlyType(const Call &C) {
  return C.Callee->isConstexpr() && !isa<CXXConstructorDecl>(C.Callee) &&
         C.Whole->isPRValue() && isEmptyClass(C.type()) &&
         llvm::none_of(C.Sources, [](const Expr *Source) {
           const CXXRecordDecl *Class = Source->getType()->getAsCXXRecordDecl();
           return Class && Class->isLambda();
         });
}

Term modelCuteCall(Interpreter &M, const Call &C) {
  static const CallTable<Interpreter> Table{
      {"cute::print{,_tensor,_layout,_latex,_svg} cute::pretty_print", print}};
  if (!C.Names.AsDeclared.starts_with("cute::"))
    return nullptr;
  if (C.Callee->isConstexpr() && isa<CXXConstructorDecl>(C.Callee) &&
      isEmptyClass(C.ThisType))
    return M.nothing();
  return givesOnlyType(C) ? M.temporary(C.type()) : Table.run(M, C);
}

} // namespace cuda_index
