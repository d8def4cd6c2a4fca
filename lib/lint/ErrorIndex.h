// Finds the compile error to blame for a piece of code.

#ifndef CUDA_INDEX_LINT_ERRORINDEX_H
#define CUDA_INDEX_LINT_ERRORINDEX_H

#include "clang/Basic/Diagnostic.h"

namespace cuda_index {

/// Leaves out the errors that lose no code. An error in a macro counts where
/// the macro is used.
class ErrorIndex {
public:
  ErrorIndex(const clang::SourceManager &Sources,
             llvm::ArrayRef<clang::StoredDiagnostic> Diagnostics);

  /// The first in \p Range, or null.
  const clang::StoredDiagnostic *in(clang::SourceRange Range) const;
  /// The last before \p Loc, or null.
  const clang::StoredDiagnostic *before(clang::SourceLocation Loc) const;

private:
  bool isBefore(clang::SourceLocation A, clang::SourceLocation B) const;
  size_t countBefore(clang::SourceLocation Loc) const;

  const clang::SourceManager &Sources;
  /// In the order of the text.
  std::vector<const clang::StoredDiagnostic *> Errors;
};

} // namespace cuda_index

#endif
