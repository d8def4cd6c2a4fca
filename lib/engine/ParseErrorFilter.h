// Says what compile errors took from the AST, and what was made up in its
// place.

#ifndef CUDA_INDEX_ENGINE_PARSEERRORFILTER_H
#define CUDA_INDEX_ENGINE_PARSEERRORFILTER_H

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

namespace cuda_index {

/// Something that the analysis needs and the source does not give: arguments
/// for a template that nothing instantiates, or a name from a missing header.
/// No applied fix may rest on it.
struct Invention {
  /// "T = float, TILE = 32", or "'BLOCK' from a missing header".
  std::string Text;
  /// It includes a number, so no warning about sizes may rest on it either.
  bool HasValues = false;
};

/// Clang drops a statement that has an error, so what is left of its function
/// may look faulty. An error costs only the results that depend on it.
class ParseErrorFilter {
public:
  explicit ParseErrorFilter(const clang::ASTContext &Context);

  /// \p Kernel or a function that it calls, if that lost code. Nothing can be
  /// said of such a kernel.
  const clang::FunctionDecl *lostCodeIn(const clang::FunctionDecl &Kernel);

  /// Whether a launch of \p Kernel may be in code that did not parse. If the
  /// AST has none, no launch may be assumed in its place.
  bool mayHaveLostLaunch(const clang::FunctionDecl &Kernel);

  /// Whether host code that may run before the launch at \p Site was lost, on
  /// the way from \p Root. It may have changed or checked the launch's sizes.
  bool lostCodeBefore(clang::SourceLocation Site,
                      const clang::FunctionDecl &Root);

  /// What was made up for \p Function or for one that it calls. Ask it of a
  /// kernel, and of the root of each of its launches.
  std::optional<Invention> inventionIn(const clang::FunctionDecl &Function);

  /// \p Root and the project's functions that it may call, kernels aside.
  llvm::SetVector<const clang::FunctionDecl *>
  reachedFrom(const clang::FunctionDecl &Root);

private:
  struct Body {
    std::vector<const clang::FunctionDecl *> Callees;
    bool IsBroken = false;
  };
  const Body &read(const clang::FunctionDecl &Function);

  const clang::ASTContext &Context;
  llvm::DenseMap<const clang::FunctionDecl *, Body> Bodies;
  std::optional<llvm::DenseSet<llvm::StringRef>> NamesInLostCode;
};

/// Whether a file other than those in this parse may launch \p Kernel. Then a
/// launch must not be assumed for it, and the launches in sight cannot vouch
/// for a fix. `check` searches the project; elsewhere, a kernel that a header
/// declares may be.
bool mayBeLaunchedElsewhere(const clang::FunctionDecl &Kernel);

} // namespace cuda_index

#endif
