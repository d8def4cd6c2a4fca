// Hashes a piece of code so that it is known again after it has been moved or
// reformatted, or after its local variables have been renamed. Stored baselines
// hold these hashes, so a change to what is hashed needs a new format.

#ifndef CUDA_INDEX_LINT_CODEDIGEST_H
#define CUDA_INDEX_LINT_CODEDIGEST_H

#include "engine/Definitions.h"

namespace cuda_index {

/// A local variable stands for the code that sets it, and a function for what
/// it returns. So after `int i = x + y`, the store `out[i]` is hashed as
///
///     out[$0]; $0=$1+$2; $1=threadIdx.x; $2=threadIdx.y
class CodeDigest {
public:
  CodeDigest(const clang::ASTContext &Context, const FunctionMap &Functions)
      : Context(Context), Functions(Functions) {}

  /// Of the access or call that starts at the file location \p Loc, or else of
  /// the rest of the statement. The function's name is a part of it.
  std::string at(clang::SourceLocation Loc);
  std::string of(clang::SourceRange Tokens);

private:
  /// Code that gives a value to a variable, or to a call of a function.
  struct Origin {
    clang::SourceRange Tokens;
    /// It has no effect before this: its own start, or that of its loop.
    clang::SourceLocation From;
  };
  class Indexer;

  void index(clang::FunctionDecl &Function);
  clang::CharSourceRange inFile(clang::SourceRange Tokens) const;
  std::string ofText(clang::CharSourceRange Text);

  const clang::ASTContext &Context;
  const FunctionMap &Functions;
  llvm::DenseSet<const clang::FunctionDecl *> Indexed;
  /// The local variables and the functions, by where their names are spelled.
  std::map<clang::SourceLocation, clang::NamedDecl *> Names;
  llvm::DenseMap<const clang::Decl *, std::vector<Origin>> Origins;
  /// Nothing else tells apart two arrays of one type.
  llvm::DenseMap<const clang::Decl *, unsigned> ArrayNumbers;
  /// The widest access or call that starts at each file location.
  llvm::DenseMap<clang::SourceLocation, clang::SourceRange> Operations;
};

} // namespace cuda_index

#endif
