#include "tidy/NoLint.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

using namespace clang;

namespace cuda_index {

/// Whether clang-tidy would drop a warning of \p Check at \p Loc.
static bool silences(tidy::NoLintDirectiveHandler &Comments,
                     DiagnosticsEngine &Engine, SourceLocation Loc,
                     StringRef Check) {
#if LLVM_VERSION_MAJOR >= 20
  const DiagnosticStorage NoArguments{};
  const Diagnostic Imagined(&Engine, Loc, /*DiagID=*/0, NoArguments, "");
#else
  const DiagnosticBuilder InFlight = Engine.Report(
      Loc, Engine.getCustomDiagID(DiagnosticsEngine::Ignored, ""));
  const Diagnostic Imagined(&Engine);
#endif
  // clang-tidy reports an unmatched NOLINTBEGIN on its own.
  llvm::SmallVector<tooling::Diagnostic, 0> Unmatched;
  return Comments.shouldSuppress(DiagnosticsEngine::Warning, Imagined, Check,
                                 Unmatched, /*AllowIO=*/true,
                                 /*EnableNoLintBlocks=*/true);
}

bool isSilencedAtFormula(const Finding &Found,
                         tidy::NoLintDirectiveHandler &Comments) {
  const SourceManager &Sources =
      Found.Kernel->getASTContext().getSourceManager();
  auto LineOf = [&](SourceLocation Loc) {
    FullSourceLoc At(Sources.getFileLoc(Loc), Sources);
    return std::pair(At.getFileID(), At.getSpellingLineNumber());
  };
  auto IsShown = [&](SourceLocation Loc) {
    auto IsThere = [&](const auto &Part) {
      return Part.Loc.isValid() && LineOf(Part.Loc) == LineOf(Loc);
    };
    return llvm::any_of(Found.Notes, IsThere) ||
           (Found.FixIsEvident && IsThere(Found.Fixes[0]));
  };
  auto Silences = [&](SourceLocation Loc, StringRef Check) {
    return silences(Comments, Sources.getDiagnostics(), Loc, Check);
  };
  for (SourceRange Part :
       ArrayRef(Found.Related).take_front(Found.FormulaRanges))
    for (SourceLocation Loc : {Part.getBegin(), Part.getEnd()})
      if (Silences(Loc, checkName(Found.Kind)) &&
          (IsShown(Loc) || !Silences(Loc, "any-other-check")))
        return true;
  return false;
}

} // namespace cuda_index
