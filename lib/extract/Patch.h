// Edits to the source that can be interpreted without parsing it again.

#ifndef CUDA_INDEX_EXTRACT_PATCH_H
#define CUDA_INDEX_EXTRACT_PATCH_H

#include "facts/Summary.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"
#include <vector>

namespace cuda_index {

/// A new expression, built from pieces of the source.
struct Formula {
  enum Form : uint8_t {
    /// The expression Source, as written.
    Copy,
    /// The comparison Source, with `<=` for `<` or the reverse.
    Toggled,
    /// The constant or built-in variable Value.
    Leaf,
    /// The variable Named, or if there is a part, that member of it.
    Name,
    Binary,
    /// Parts[0] as a 64-bit integer of the same signedness.
    Widened,
    /// A `dim3` with the extents Parts.
    Shape,
  };
  Form Kind = Copy;
  const clang::Expr *Source = nullptr;
  const clang::ValueDecl *Named = nullptr;
  Term Value = nullptr;
  /// How to write a constant, if not in digits.
  std::string Spelling;
  Op Operator = Op::Add;
  std::vector<Formula> Parts;

  Formula(const clang::Expr *Source, Form Kind = Copy)
      : Kind(Kind), Source(Source->IgnoreParenImpCasts()) {}
  Formula(Term Value) : Kind(Leaf), Value(Value) {}
  Formula(const clang::ValueDecl *Named, std::vector<Formula> Owner = {})
      : Kind(Name), Named(Named), Parts(std::move(Owner)) {}
  Formula(Formula Left, Op Operator, Formula Right)
      : Kind(Binary), Operator(Operator),
        Parts{std::move(Left), std::move(Right)} {}
  Formula(Form Kind, std::vector<Formula> Parts)
      : Kind(Kind), Parts(std::move(Parts)) {}
};

/// It applies to every instantiation of the text that it names.
struct Patch {
  struct Replacement {
    const clang::Expr *Target;
    Formula With;
  };
  /// `if (Position >= Limit) return;` after the declaration of Position.
  struct Guard {
    const clang::VarDecl *Position;
    Formula Limit;
  };
  /// `__syncthreads();`, or `__syncwarp();` for Scope::Tile, next to a
  /// statement that stands directly within braces.
  struct NewBarrier {
    const clang::Stmt *Anchor;
    bool After = false;
    Scope Among = Scope::Block;
  };
  std::vector<Replacement> Replacements;
  std::vector<Guard> Guards;
  std::vector<NewBarrier> Barriers;
  /// Statements within a loop that become `continue;`.
  std::vector<const clang::ReturnStmt *> Continues;
  /// Additions to memory that become `atomicAdd`.
  std::vector<const clang::Expr *> Atomics;
  /// Variables that become 64 bits wide.
  std::vector<const clang::VarDecl *> Widenings;
  /// The functions that hold what it changes.
  llvm::SmallSetVector<const clang::FunctionDecl *, 2> Functions;

  void replace(const clang::FunctionDecl *In, const clang::Expr *Target,
               Formula With) {
    Target = Target->IgnoreParenImpCasts();
    Functions.insert(In);
    if (llvm::none_of(Replacements, [&](const Replacement &Old) {
          return Old.Target == Target;
        }))
      Replacements.push_back({Target, std::move(With)});
  }
  bool empty() const { return Functions.empty(); }
};

inline clang::BinaryOperatorKind toggled(clang::BinaryOperatorKind Comparison) {
  return clang::BinaryOperator::reverseComparisonOp(
      clang::BinaryOperator::negateComparisonOp(Comparison));
}

} // namespace cuda_index

#endif
