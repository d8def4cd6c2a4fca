// Notes the kernels and launchers that may run where the interpreter does not
// follow. The launches that it has seen of them are then not all.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

void HostModel::lose(const FunctionDecl *Function) {
  const FunctionDecl *Definition =
      Function ? Function->getDefinition() : nullptr;
  if (Definition &&
      (isKernel(Definition) || Shared.Index.leadsToLaunch(Definition)))
    Trace.Unfollowed.insert(Definition);
}

/// \p Function goes on in a way that is not followed.
void HostModel::loseRestOf(const FunctionDecl *Function) {
  if (const Functions::Facts *Known = Shared.Index.factsOf(Function))
    for (const FunctionDecl *Used : Known->Uses)
      lose(Used);
}

/// A pointer that is not understood is launched, or else called.
void HostModel::losePointees(bool AreKernels) {
  for (const FunctionDecl *Function : Shared.Index.pointedTo())
    if (isKernel(Function) == AreKernels)
      lose(Function);
}

void HostModel::loseCall(const Stmt *Where, const FunctionDecl *Callee) {
  if (isa<LabelStmt>(Where)) {
    for (const Frame *Open : Stack)
      loseRestOf(Open->Function);
    return;
  }
  const auto *Invocation = dyn_cast<CallExpr>(Where);
  if (Callee || !Invocation)
    return lose(Callee);
  const FunctionDecl *Declared = Invocation->getDirectCallee();
  if (!Declared)
    return losePointees(/*AreKernels=*/false);
  for (const FunctionDecl *Launcher : Shared.Index.launchers())
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Launcher);
        Method && Method->isVirtual() &&
        Method->getDeclName() == Declared->getDeclName())
      lose(Method);
}

/// Code that gets a function, a closure or a structure with one may call it.
void HostModel::noteEscape(const Object &Owner) {
  if (OnlyInspects)
    return;
  Buffers.escape(Owner);
  noteLentTensor(*this, Owner);
  llvm::SmallSetVector<const Object *, 8> Reached;
  Reached.insert(&Owner);
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const Object &Held = *Reached[Next];
    lose(dyn_cast_or_null<FunctionDecl>(Held.Declaration));
    if (const CXXRecordDecl *Class =
            Held.Type.isNull() ? nullptr : Held.Type->getAsCXXRecordDecl())
      for (const FunctionDecl *Launcher : Shared.Index.launchers())
        if (Launcher->getParent() == Class &&
            Launcher->getOverloadedOperator() == OO_Call)
          lose(Launcher);
    for (const Cell &Part : Held.Cells)
      if (Part.Value->IsPointer)
        for (const Target &Place : Objects.locate(Part.Value))
          if (Place.Owner)
            Reached.insert(Place.Owner);
  }
}

} // namespace cuda_index
