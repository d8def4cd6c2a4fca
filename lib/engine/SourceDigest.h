// Hashes the text that a kernel's code may depend on.

#ifndef CUDA_INDEX_ENGINE_SOURCEDIGEST_H
#define CUDA_INDEX_ENGINE_SOURCEDIGEST_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace cuda_index {

/// All tokens outside the preamble count, with two exceptions. A free function
/// counts only for code that names it. And as device code cannot call a kernel
/// or a host function, their bodies count for no other.
class SourceDigest {
public:
  explicit SourceDigest(clang::ASTContext &Context);

  llvm::hash_code of(const clang::FunctionDecl &Kernel) const;

private:
  /// A function, its signature or its body; or all the other text.
  struct Piece {
    clang::SourceLocation Begin;
    llvm::hash_code Hash = 0;
    /// The pieces that it names.
    llvm::SmallVector<unsigned, 4> Named;
  };
  static constexpr unsigned Rest = 0;

  void divide(const clang::FunctionDecl &Function);
  void addPiece(clang::SourceLocation Begin, clang::SourceLocation Last,
                const clang::IdentifierInfo *Name);
  unsigned pieceAt(clang::SourceLocation Loc) const;
  void addToken(unsigned Index, llvm::StringRef Spelling);
  void readFile(clang::FileID File);
  void readText();

  clang::ASTContext &Context;
  const clang::SourceManager &Sources;
  std::vector<Piece> Pieces{1};
  /// By their last place.
  std::map<clang::SourceLocation, unsigned> Places;
  llvm::StringMap<llvm::SmallVector<unsigned, 1>> ByName;
};

} // namespace cuda_index

#endif
