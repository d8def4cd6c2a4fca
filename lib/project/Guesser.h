// Guesses what the names of missing headers are, from how the code uses them.

#ifndef CUDA_INDEX_PROJECT_GUESSER_H
#define CUDA_INDEX_PROJECT_GUESSER_H

#include "project/TokenRewriter.h"
#include "project/TokenSyntax.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/StringMap.h"
#include <set>

namespace clang {
class ASTContext;
} // namespace clang

namespace cuda_index {

/// A place where a stand-in took the place of an unknown name.
struct Guess {
  clang::SourceLocation Loc;
  std::string Name;
  /// It is a number that the guess chose.
  bool IsValue = false;
};

/// Clang drops a statement that has an unknown name in it. So each parse's
/// errors become edits that put a stand-in from cuda_index_unknown.h in the
/// name's place, and the file is parsed again. What nvcc accepts and Clang does
/// not is mended in the same way.
class Guesser {
public:
  /// Returns whether another parse may have fewer errors. The files that are
  /// included at or past \p AppendedAt in the main file are each a translation
  /// unit of their own.
  bool learn(const TokenSyntax &Code, clang::ASTContext &Context,
             llvm::ArrayRef<clang::StoredDiagnostic> Diagnostics,
             unsigned AppendedAt);

  const TokenEdits &edits() const { return Edits; }
  std::vector<Guess> guesses(llvm::ArrayRef<clang::Token> Tokens) const;

private:
  enum class Kind : uint8_t { Variable, Constant, Object, Number, Class };
  struct Name {
    std::string Text;
    Kind Is;
  };
  struct Site {
    QualifiedName Where;
    unsigned Id;
  };
  class Round;

  std::vector<Name> Names;
  llvm::StringMap<unsigned> Ids;
  /// By where they begin.
  std::map<size_t, Site> Sites, Members;
  /// The operators on vector types that nothing declares.
  std::set<size_t> Operators;
  /// Edits whose text does not depend on a name's kind.
  TokenEdits Mends;
  TokenEdits Edits;
};

} // namespace cuda_index

#endif
