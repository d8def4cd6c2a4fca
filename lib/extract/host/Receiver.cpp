// A run that starts in a method has no object to go by. The members that only
// the constructor sets, such as a buffer and its size, are taken from there.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

/// Null unless all objects of \p Class are made by one constructor, and all
/// that could change them later is in sight.
static const CXXConstructorDecl *soleConstructorOf(const CXXRecordDecl *Class) {
  const CXXConstructorDecl *Found = nullptr;
  for (const CXXMethodDecl *Method : Class->methods()) {
    if (!Method->isUserProvided() && !Method->isExplicitlyDefaulted())
      continue;
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
    if (Constructor && !Constructor->isCopyOrMoveConstructor() &&
        std::exchange(Found, Constructor))
      return nullptr;
    if (Method->isUserProvided() && !Method->hasBody() && !Method->isConst() &&
        !Method->isStatic() && !Method->isPureVirtual() &&
        !Method->getInstantiatedFromMemberFunction() &&
        !isa<CXXDestructorDecl>(Method))
      return nullptr;
  }
  return Found && !isLibrary(Found)
             ? cast<CXXConstructorDecl>(Found->getDefinition())
             : nullptr;
}

void HostModel::enterRoot(const CXXMethodDecl *Method) {
  const CXXRecordDecl *Class = Method->getParent();
  const CXXConstructorDecl *Constructor =
      isa<CXXConstructorDecl>(Method) || Class->isLambda()
          ? nullptr
          : soleConstructorOf(Class);
  if (!Constructor || !mayInline(Constructor))
    return;
  // A call needs an expression for its site. No site within it is reported.
  CXXThisExpr *Site = CXXThisExpr::Create(Context, Constructor->getLocation(),
                                          Method->getThisType(), true);
  Call C{Site, Constructor, Top->This};
  for (const ParmVarDecl *Parameter : Constructor->parameters()) {
    QualType Type = Parameter->getType();
    Term Address =
        createLasting(nameOf(Parameter).str(), Type.getNonReferenceType()).Base;
    C.Arguments.push_back(Type->isReferenceType() || isAggregate(Type)
                              ? Address
                              : load(Address, Type, nullptr));
  }
  const Records::Sizes Before = Recorded.sizes();
  const bool IsRead = inlineCall(C, Constructor) && !Here.dead();
  Recorded.cutBackTo(Before);
  if (!IsRead)
    Here.resume(0);

  Object &Self = *Objects.locate(Top->This)[0].Owner;
  llvm::SmallVector<Cell, 8> Kept;
  for (const FieldDecl *Field : Class->fields()) {
    const int64_t Start = Types.offsetOf(Field),
                  Bytes = Types.sizeOf(Field->getType());
    for (const Cell &Part : Memory::cellsIn(Self, Start, Bytes))
      if (IsRead && !Part.Blurred && Shared.Index.keepsInitialValue(Field))
        Kept.push_back({Part.Offset, Part.Bytes, settle(Part.Value)});
  }
  Self.Cells.assign({{-Unbounded, 2 * Unbounded, Self.Base, true}});
  for (const Cell &Part : Kept)
    Objects.write(Self, Part);
}

} // namespace cuda_index
