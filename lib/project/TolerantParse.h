// Parses a file's own code, with as little of the system headers as possible
// and in spite of those that are missing.

#ifndef CUDA_INDEX_PROJECT_TOLERANTPARSE_H
#define CUDA_INDEX_PROJECT_TOLERANTPARSE_H

#include "project/AppendedFiles.h"
#include "project/Guesser.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cuda_index {

/// A parse that has just ended. The AST's traversal scope is the code outside
/// system headers.
struct Parse {
  clang::CompilerInstance &Compiler;
  /// The errors that no guess has mended, each followed by its notes.
  llvm::ArrayRef<clang::StoredDiagnostic> Diagnostics;
  std::vector<Guess> Guesses;
  /// Those outside system headers, after macro expansion.
  llvm::ArrayRef<clang::Token> Tokens;
  /// Where in the main file FrontendOptions::Appended starts.
  unsigned AppendedAt;
  /// Where each stretch of text that an `#if` left out starts.
  llvm::ArrayRef<clang::SourceLocation> Skipped;

  /// Whether \p Loc is there only because a file was appended.
  bool isAppended(clang::SourceLocation Loc) const;
};

/// Calls \p Use once, even if there are errors. Fails if Clang gives no AST.
/// It stops with no call if \p IsFutile says so, which it asks before templates
/// are instantiated and before guesses that are slow to settle.
llvm::Error
parseTolerantly(const clang::tooling::CompileCommand &Command,
                llvm::function_ref<void(const Parse &)> Use,
                const FrontendOptions &Options = {},
                llvm::function_ref<bool(const Parse &)> IsFutile = {});

} // namespace cuda_index

#endif
