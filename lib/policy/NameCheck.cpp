#include "policy/NameCheck.h"
#include "extract/Syntax.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ParentMap.h"
#include "clang/Analysis/Analyses/ExprMutationAnalyzer.h"

using namespace clang;

namespace cuda_index {

namespace {

/// The names in one function, as seen from one place in it.
class Viewpoint {
public:
  Viewpoint(const FunctionDecl &Function, const Stmt *Place,
            const ParentMap &Parents);
  bool accepts(const Formula &With) const;

private:
  bool finds(const ValueDecl *Meant) const;

  const FunctionDecl &Function;
  const Stmt *Place;
  /// Innermost and latest first.
  llvm::SmallVector<const NamedDecl *, 16> InScope;
};

} // namespace

Viewpoint::Viewpoint(const FunctionDecl &Function, const Stmt *Place,
                     const ParentMap &Parents)
    : Function(Function), Place(Place) {
  const SourceManager &Sources = Function.getASTContext().getSourceManager();
  for (const Stmt *Node = Place, *Parent = nullptr;
       (Parent = Parents.getParent(Node)); Node = Parent) {
    const size_t Before = InScope.size();
    for (const Stmt *Child : Parent->children()) {
      if (const auto *Group = dyn_cast_or_null<DeclStmt>(Child))
        for (const Decl *Declared : Group->decls())
          if (isa<NamedDecl>(Declared) &&
              (Child != Node || Child == Place ||
               !Sources.isBeforeInTranslationUnit(Place->getBeginLoc(),
                                                  Declared->getLocation())))
            InScope.push_back(cast<NamedDecl>(Declared));
      if (Child == Node)
        break;
    }
    std::reverse(InScope.begin() + Before, InScope.end());
  }
  llvm::append_range(InScope, Function.parameters());
}

bool Viewpoint::finds(const ValueDecl *Meant) const {
  const auto *Found = llvm::find_if(InScope, [&](const NamedDecl *Next) {
    return Next->getDeclName() == Meant->getDeclName();
  });
  const auto *Variable = dyn_cast<VarDecl>(Meant);
  if (Found == InScope.end())
    return !Variable || Meant->getDeclContext() != &Function;
  if (*Found != Meant || !Variable)
    return *Found == Meant;
  // A loop's variable is meant to change.
  bool IsOfLoop = false;
  forEachStmt(Function.getBody(), [&](const Stmt *Node) {
    if (const auto *For = dyn_cast<ForStmt>(Node))
      if (const auto *Init = dyn_cast_or_null<DeclStmt>(For->getInit()))
        IsOfLoop |= llvm::is_contained(Init->decls(), Variable);
    return !IsOfLoop;
  });
  return IsOfLoop ||
         !ExprMutationAnalyzer(*Function.getBody(), Function.getASTContext())
              .isMutated(Variable);
}

bool Viewpoint::accepts(const Formula &With) const {
  bool AllFound = llvm::all_of(
      With.Parts, [&](const Formula &Part) { return accepts(Part); });
  if (With.Kind == Formula::Name && With.Parts.empty())
    return finds(With.Named);
  // What is copied from the replaced text itself stays where it was.
  bool IsFromHere = false;
  forEachStmt(Place, [&](const Stmt *Node) {
    return !(IsFromHere |= Node == With.Source);
  });
  forEachStmt(IsFromHere ? nullptr : With.Source, [&](const Stmt *Node) {
    if (const auto *Use = dyn_cast<DeclRefExpr>(Node);
        Use && !Use->hasQualifier())
      AllFound &= finds(Use->getDecl());
    return AllFound;
  });
  return AllFound;
}

bool namesResolve(const Patch &Edits) {
  return llvm::all_of(Edits.Functions, [&](const FunctionDecl *Function) {
    const ParentMap Parents(Function->getBody());
    bool AllFound =
        llvm::all_of(Edits.Replacements, [&](const Patch::Replacement &Edit) {
          return !Parents.hasParent(Edit.Target) ||
                 Viewpoint(*Function, Edit.Target, Parents).accepts(Edit.With);
        });
    forEachStmt(
        Edits.Guards.empty() ? nullptr : Function->getBody(),
        [&](const Stmt *Node) {
          for (const Patch::Guard &Added : Edits.Guards)
            if (const auto *Group = dyn_cast<DeclStmt>(Node);
                Group && llvm::is_contained(Group->decls(), Added.Position))
              AllFound &=
                  Viewpoint(*Function, Group, Parents).accepts(Added.Limit);
          return AllFound;
        });
    return AllFound;
  });
}

} // namespace cuda_index
