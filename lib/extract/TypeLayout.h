// Sizes and members of C++ types. Incomplete or invalid types have none.

#ifndef CUDA_INDEX_EXTRACT_TYPELAYOUT_H
#define CUDA_INDEX_EXTRACT_TYPELAYOUT_H

#include "index/Term.h"
#include "clang/AST/ASTContext.h"
#include <map>

namespace cuda_index {

/// A scalar within an object.
struct Leaf {
  int64_t Offset;
  clang::QualType Type;
};

/// How the source would name the scalar at some offset within an object.
struct MemberPath {
  /// Such as ".shape[2]".
  std::string Text;
  /// The innermost class around it, or else the object's type.
  clang::QualType Owner;
  /// It is private to a library's class, so Text stops at that class.
  bool IsHidden = false;
};

class TypeLayout {
public:
  explicit TypeLayout(const clang::ASTContext &Context) : Context(Context) {}

  /// At least 1.
  int64_t sizeOf(clang::QualType Type) const;
  /// Pointers, references and all that is not an integer are Int64.
  IntType intTypeOf(clang::QualType Type) const;
  int64_t offsetOf(const clang::FieldDecl *Field) const;
  int64_t offsetOf(const clang::CXXRecordDecl *Base,
                   const clang::CXXRecordDecl *Derived) const;

  /// Leaves out long arrays, and stops at a few hundred.
  llvm::ArrayRef<Leaf> leavesOf(clang::QualType Type);
  MemberPath pathTo(clang::QualType Type, int64_t Offset) const;

private:
  struct Part {
    int64_t Offset;
    clang::QualType Type;
    llvm::StringRef Name;
    /// Null for a base class.
    const clang::FieldDecl *Field = nullptr;
  };
  llvm::SmallVector<Part, 8> partsOf(clang::QualType Record) const;
  void collect(clang::QualType Type, int64_t Offset, std::vector<Leaf> &Leaves);

  const clang::ASTContext &Context;
  std::map<const clang::Type *, std::vector<Leaf>> Known;
};

inline bool isAggregate(clang::QualType Type) {
  return Type->isRecordType() || Type->isArrayType();
}
inline bool isAddress(clang::QualType Type) {
  return Type->isPointerType() || Type->isReferenceType();
}

} // namespace cuda_index

#endif
