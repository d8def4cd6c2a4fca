// Edits of tokens that let Clang read a statement which it would drop.

#ifndef CUDA_INDEX_PROJECT_MENDS_H
#define CUDA_INDEX_PROJECT_MENDS_H

#include "project/DiagnosticLog.h"
#include "project/TokenRewriter.h"
#include "project/TokenSyntax.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace cuda_index {

/// What the project's own code declares.
struct DeclaredNames {
  explicit DeclaredNames(clang::ASTContext &Context);

  llvm::StringSet<> All, Types, TemplateMembers;
  llvm::DenseMap<clang::SourceLocation, const clang::FunctionDecl *> Operators;
};

/// Those of all parses so far.
struct Mends : TokenEdits {
  std::set<std::pair<size_t, size_t>> Wrapped;
};

/// One parse, and the edits that its errors lead to. Each edit returns whether
/// it is new.
class MendingRound {
public:
  MendingRound(const TokenSyntax &Code, clang::ASTContext &Context,
               Mends &Edits)
      : Code(Code), Context(Context), Declared(Context), Edits(Edits) {}

  bool replace(size_t Begin, size_t End, const llvm::Twine &Text);
  bool insert(size_t At, const llvm::Twine &Text);
  /// Makes the expression in \p Range the argument of \p Callee.
  bool wrap(clang::CharSourceRange Range, const llvm::Twine &Callee);

  const TokenSyntax &Code;
  const clang::ASTContext &Context;
  const DeclaredNames Declared;
  Mends &Edits;
  bool HasLearnt = false;
};

/// Whether \p Name fits the regular expression \p Pattern, in either case.
bool nameMatches(llvm::StringRef Pattern, llvm::StringRef Name);

/// What nvcc accepts and Clang does not. \p Error is at the token \p At.
bool mendDialect(MendingRound &Round, const Complaint &Error, size_t At);

/// Unknown macros that stand for no expression, which \p At is in or beside.
bool mendMacro(MendingRound &Round, size_t At);

/// The uses of an unknown name that need no stand-in.
bool mendUse(MendingRound &Round, const QualifiedName &Use);

} // namespace cuda_index

#endif
