// Facts about a parse that are kept on its AST. A clang-tidy check gets the AST
// alone, so this is how they reach the engine in every front end.

#ifndef CUDA_INDEX_ENGINE_MARKS_H
#define CUDA_INDEX_ENGINE_MARKS_H

#include "clang/AST/DeclBase.h"

namespace cuda_index {

enum class MarkKind : uint8_t {
  /// On a function: Clang reported an error in it, at the mark's location.
  ParseError,
  /// On the translation unit: the identifiers in host code with errors.
  NamesInLostCode,
  /// On a function, or on the translation unit for all of them: a type or a
  /// function that the source does not give.
  InventedType,
  /// Likewise, a number.
  InventedValue,
  /// On a kernel: the project was searched for its launches, and this parse
  /// has all of them, or does not.
  AllLaunchesSeen,
  LaunchedElsewhere,
  /// On a kernel's template: how many instantiations were left with no body.
  Sampled,
};

struct Mark {
  llvm::StringRef Text;
  clang::SourceLocation Loc;
};

void addMark(clang::Decl &Subject, MarkKind Kind, llvm::StringRef Text = "",
             clang::SourceLocation Loc = {});

/// The first of its kind on \p Subject. A function also has the marks of the
/// template that it comes from and of the function that it is written in.
std::optional<Mark> findMark(const clang::Decl &Subject, MarkKind Kind);

} // namespace cuda_index

#endif
