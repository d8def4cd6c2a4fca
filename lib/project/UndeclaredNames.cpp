#include "project/UndeclaredNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;
using namespace clang::tok;

namespace cuda_index {

using Identifiers = llvm::DenseSet<const IdentifierInfo *>;

/// Leaves out the prelude, whose identifiers know where they come from.
static void addDeclared(const DeclContext &Scope, Identifiers &Into) {
  for (const Decl *Member : Scope.noload_decls()) {
    if (const auto *Friend = dyn_cast<FriendDecl>(Member))
      Member = Friend->getFriendDecl();
    if (!Member || Member->isFromASTFile())
      continue;
    if (const auto *Named = dyn_cast<NamedDecl>(Member))
      Into.insert(Named->getIdentifier());
    if (const auto *Template = dyn_cast<ClassTemplateDecl>(Member))
      Member = Template->getTemplatedDecl();
    if (const auto *Inner = dyn_cast<DeclContext>(Member);
        Inner && !Inner->isFunctionOrMethod())
      addDeclared(*Inner, Into);
  }
}

static bool isPlainUse(const TokenSyntax &Code, size_t At) {
  const QualifiedName Callee = Code.nameAround(At);
  const bool IsUnqualified = Callee.Text == Code.name(At) && Callee.Begin == At;
  if (IsUnqualified && Callee.HasArguments && !Code.isMember(At))
    return true;
  if (!Code.isInFunction(At))
    return false;
  // Not the `.x` of `{.x = 1}`.
  if (Code.isMember(At))
    return !Code.is(At - 2, l_brace, comma) && !Code.is(At + 1, coloncolon);
  // Not the `image` of `Image image(w, h)`, nor a macro, which may be anything.
  return IsUnqualified && Code.is(Callee.End, l_paren) &&
         !isUpperCase(Callee.Text) &&
         (Code.is(At - 1, comma) || !Code.mayBeDeclared(At)) &&
         !Code.startsStatement(At) && !Code.is(At - 1, kw_new, colon);
}

/// As the `_` of `tile(_, 0)`, where it first stands. An unknown macro, unlike
/// the project's function or object, could declare its argument.
static bool isFirstAnArgument(const MendingRound &Round, size_t At) {
  const TokenSyntax &Code = Round.Code;
  return Code.isInFunction(At) && Code.is(At - 1, l_paren) &&
         Code.is(At + 1, comma) && !isUpperCase(Code.name(At)) &&
         Round.Declared.All.contains(Code.name(At - 2)) &&
         !Code.mayBeDeclared(At - 2);
}

std::vector<size_t> undeclaredNames(const MendingRound &Round) {
  const TokenSyntax &Code = Round.Code;
  Identifiers Declared;
  addDeclared(*Round.Context.getTranslationUnitDecl(), Declared);
  std::vector<size_t> Found;
  for (size_t At = 0; At < Code.size(); ++At) {
    if (!Code.is(At, identifier) || Code.occurrences(At).front() != At)
      continue;
    const IdentifierInfo *Name = Code.token(At).getIdentifierInfo();
    if (!Name->isFromAST() && !Declared.contains(Name) &&
        !Name->getName().starts_with("__") && !Name->getBuiltinID() &&
        !Round.Declared.All.contains(Name->getName()) &&
        (isFirstAnArgument(Round, At) ||
         llvm::all_of(Code.occurrences(At),
                      [&](size_t Use) { return isPlainUse(Code, Use); })))
      llvm::append_range(Found, Code.occurrences(At));
  }
  return Found;
}

} // namespace cuda_index
