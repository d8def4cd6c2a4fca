#include "project/Mends.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cuda_index {

DeclaredNames::DeclaredNames(ASTContext &Context) {
  struct Collector : DynamicRecursiveASTVisitor {
    explicit Collector(DeclaredNames &Into) : Into(Into) {}

    bool VisitNamedDecl(NamedDecl *Declared) override {
      if (const auto *Function = dyn_cast<FunctionDecl>(Declared);
          Function && Function->isOverloadedOperator())
        Into.Operators[Function->getLocation()] = Function;
      if (!Declared->getIdentifier())
        return true;
      Into.All.insert(Declared->getName());
      if (isa<TypeDecl>(Declared))
        Into.Types.insert(Declared->getName());
      if (Declared->isCXXInstanceMember() && Declared->isTemplated())
        Into.TemplateMembers.insert(Declared->getName());
      return true;
    }

    DeclaredNames &Into;
  };
  Collector(*this).TraverseAST(Context);
}

bool MendingRound::replace(size_t Begin, size_t End, const Twine &Text) {
  bool IsNew =
      Edits.Replacements
          .try_emplace(Begin, TokenEdits::Edit{End - Begin, Text.str()})
          .second;
  HasLearnt |= IsNew;
  return IsNew;
}

bool MendingRound::insert(size_t At, const Twine &Text) {
  bool IsNew = Edits.Insertions.try_emplace(At, Text.str()).second;
  HasLearnt |= IsNew;
  return IsNew;
}

bool MendingRound::wrap(CharSourceRange Range, const Twine &Callee) {
  std::optional<size_t> First = Code.find(Range.getBegin()),
                        Last = Code.find(Range.getEnd());
  if (!First || !Last || !Edits.Wrapped.emplace(*First, *Last).second)
    return false;
  // An error hides those in the expressions around it, so these come later.
  Edits.Insertions[*First].insert(0, (Callee + "(").str());
  Edits.Insertions[*Last + 1].insert(0, ")");
  return HasLearnt = true;
}

bool nameMatches(StringRef Pattern, StringRef Name) {
  return llvm::Regex(Pattern, llvm::Regex::IgnoreCase).match(Name);
}

} // namespace cuda_index
