// Finds the project's functions in an AST.

#ifndef CUDA_INDEX_ENGINE_DEFINITIONS_H
#define CUDA_INDEX_ENGINE_DEFINITIONS_H

#include "clang/ASTMatchers/ASTMatchers.h"
#include <map>

namespace cuda_index {

inline constexpr llvm::StringLiteral DefinitionId = "definition";

/// Kernels and launches are found in these functions and in those they use.
clang::ast_matchers::DeclarationMatcher definitionMatcher();

/// What it matches in the context's traversal scope.
std::vector<const clang::FunctionDecl *>
definitionsIn(clang::ASTContext &Context);

/// The project's functions that have a body, as they are written: templates,
/// but not their instantiations or lambdas. Loads none from a preamble.
std::vector<clang::FunctionDecl *> writtenFunctions(clang::ASTContext &Context);

/// In its own body, not in what it calls.
bool hasLaunch(const clang::FunctionDecl &Function);

/// Finds the written function at a place.
class FunctionMap {
public:
  explicit FunctionMap(clang::ASTContext &Context);

  /// The function whose text holds the file location \p Loc, and that text.
  /// Between functions, null and the text from \p Loc to the next one.
  std::pair<clang::FunctionDecl *, clang::SourceRange>
  around(clang::SourceLocation Loc) const;

private:
  const clang::SourceManager &Sources;
  /// By where they end.
  std::map<clang::SourceLocation, clang::FunctionDecl *> Functions;
};

} // namespace cuda_index

#endif
