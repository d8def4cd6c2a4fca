// What a token's neighbours say of it, where Clang has no declaration to go by.

#ifndef CUDA_INDEX_PROJECT_TOKENSYNTAX_H
#define CUDA_INDEX_PROJECT_TOKENSYNTAX_H

#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>

namespace cuda_index {

/// `TILE_DIM`, as macros are usually named.
bool isUpperCase(llvm::StringRef Name);

/// A name with its qualifiers and template arguments: `cv::Ptr<float>::type`.
struct QualifiedName {
  size_t Begin = 0, End = 0;
  /// Without the arguments.
  std::string Text;
  bool HasArguments = false;
  /// How many brackets of its last token, a `>>`, close something else.
  unsigned ExtraBrackets = 0;
};

/// A position out of range holds no token of any kind.
class TokenSyntax {
public:
  explicit TokenSyntax(llvm::ArrayRef<clang::Token> Tokens);

  size_t size() const { return Tokens.size(); }
  const clang::Token &token(size_t At) const { return Tokens[At]; }
  clang::SourceLocation location(size_t At) const {
    return Tokens[At].getLocation();
  }
  template <typename... Kinds> bool is(size_t At, Kinds... Wanted) const {
    return At < Tokens.size() && (Tokens[At].is(Wanted) || ...);
  }
  /// An identifier or a keyword.
  bool isWord(size_t At) const {
    return At < size() && Tokens[At].getIdentifierInfo();
  }
  /// Empty unless it is an identifier.
  llvm::StringRef name(size_t At) const;

  /// The token at \p Loc, or the one that ends there.
  std::optional<size_t> find(clang::SourceLocation Loc) const;
  /// Where the identifier at \p At stands, here and elsewhere.
  llvm::ArrayRef<size_t> occurrences(size_t At) const;
  /// The other bracket of a pair of `()`, `[]` or `{}`.
  size_t partner(size_t At) const { return Partners[At]; }
  bool isInFunction(size_t At) const { return InFunction[At]; }
  bool isMember(size_t At) const {
    return is(At - 1, clang::tok::period, clang::tok::arrow) ||
           (is(At - 1, clang::tok::kw_template) && isMember(At - 1));
  }
  bool startsStatement(size_t At) const;
  size_t statementStart(size_t At) const;
  /// The first and last position of the top-level declaration around \p At.
  std::pair<size_t, size_t> declarationAround(size_t At) const;

  /// The whole name that the unknown identifier at \p At is a part of.
  QualifiedName nameAround(size_t At) const;
  /// The start of the `a.b[i]` whose last token is at \p Last.
  size_t operandStart(size_t Last) const;

  bool isBuiltinType(size_t At) const;
  bool isUsedAsType(const QualifiedName &Name) const;
  /// As in `HOST_DEVICE float f()` and `class EXPORT Image {`.
  bool isUsedAsQualifier(size_t At) const;
  /// As the `KERNEL_LOOP` of `KERNEL_LOOP(i, n) {`.
  bool isUsedAsLoop(size_t At) const;
  /// As the `img` of `cv::Mat img;`.
  bool mayBeDeclared(size_t At) const;

private:
  bool skipArguments(QualifiedName &Name) const;
  size_t argumentsStart(size_t Last) const;

  llvm::ArrayRef<clang::Token> Tokens;
  std::vector<size_t> Partners, DeclarationEnds;
  std::vector<bool> InFunction;
  llvm::DenseMap<clang::SourceLocation, size_t> ByLocation;
  llvm::DenseMap<const clang::IdentifierInfo *, std::vector<size_t>> ByName;
};

} // namespace cuda_index

#endif
