// One root cause, ready to show.

#ifndef CUDA_INDEX_POLICY_WARNING_H
#define CUDA_INDEX_POLICY_WARNING_H

#include "analysis/FaultKind.h"
#include "source/Account.h"
#include "clang/Basic/Diagnostic.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace cuda_index {

struct Fix {
  clang::SourceLocation Loc;
  std::string Description;
  /// Character ranges in files.
  std::vector<clang::FixItHint> Edits;
};

struct Warning : Account {
  FaultKind Kind{};
  std::vector<Fix> Fixes;
  /// Fixes holds the one repair that `--fix` applies. Otherwise each is a
  /// suggestion, shown as a note.
  bool FixIsEvident = false;
  /// States the sizes that the kernel is right for. It has no edits if the
  /// launcher cannot name them.
  std::optional<Fix> SizeCheck;

  /// Its identity: what must hold, and the accesses and launches that break it.
  std::string Property;
  std::vector<clang::SourceLocation> Places;

  /// The instantiation that the witness holds for.
  const clang::FunctionDecl *Kernel = nullptr;
  /// An access that shows the fault; invalid if none does.
  clang::SourceLocation AccessLoc;
  /// The token ranges that the fault depends on: first those of its formula,
  /// then its guards, accesses and launch.
  std::vector<clang::SourceRange> Related;
  size_t FormulaRanges = 0;
};

} // namespace cuda_index

#endif
