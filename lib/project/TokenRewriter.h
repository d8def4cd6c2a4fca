// Changes tokens on their way from the preprocessor to the parser. The text of
// the files, and so every location, stays as it is.

#ifndef CUDA_INDEX_PROJECT_TOKENREWRITER_H
#define CUDA_INDEX_PROJECT_TOKENREWRITER_H

#include "clang/Lex/Token.h"
#include "llvm/Support/StringSaver.h"
#include <functional>
#include <map>

namespace clang {
class Preprocessor;
} // namespace clang

namespace cuda_index {

/// Positions count the tokens outside system headers, after macro expansion.
/// They are the same in each parse of one command.
struct TokenEdits {
  struct Edit {
    /// How many tokens it replaces.
    size_t Length = 0;
    std::string Text;
  };
  std::map<size_t, Edit> Replacements;
  /// Text that goes before a position.
  std::map<size_t, std::string> Insertions;
  /// The first and last position of each top-level declaration.
  std::map<size_t, size_t> Declarations;
};

class TokenRewriter {
public:
  /// \p Next sees each token first, and may change it.
  TokenRewriter(clang::Preprocessor &PP, TokenEdits Edits,
                std::function<void(const clang::Token &)> Next);

  /// As they were before the edits.
  llvm::ArrayRef<clang::Token> tokens() const { return Seen; }
  /// Whether the parser has been given its last token.
  bool isAtEnd() const { return IsAtEnd; }

private:
  void watch(clang::Token &Current);
  bool isCounted(const clang::Token &Word) const;
  void append(llvm::StringRef Text, clang::SourceRange Place,
              std::vector<clang::Token> &Output);

  clang::Preprocessor &PP;
  TokenEdits Edits;
  std::function<void(const clang::Token &)> Next;
  std::vector<clang::Token> Seen;
  bool IsReadingAhead = false, IsAtEnd = false;
  llvm::BumpPtrAllocator Storage;
};

} // namespace cuda_index

#endif
