// The clang-tidy check. It is registered once for each kind of fault.

#ifndef CUDA_INDEX_TIDY_INDEXCHECK_H
#define CUDA_INDEX_TIDY_INDEXCHECK_H

#include "analysis/FaultKind.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "engine/Definitions.h"

namespace cuda_index {

/// Checks that see one root cause must agree on who reports it, and they have
/// nowhere to share a result. So the first enabled one runs the engine and
/// reports under each check's name; the others only make their name known.
class IndexCheck : public clang::tidy::ClangTidyCheck {
public:
  IndexCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Context);

  bool isLanguageVersionSupported(
      const clang::LangOptions &Language) const override {
    return Language.CUDA;
  }
  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Stored) override;
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) override;
  void registerPPCallbacks(const clang::SourceManager &,
                           clang::Preprocessor *PP,
                           clang::Preprocessor *) override {
    Macros = PP;
  }
  void
  check(const clang::ast_matchers::MatchFinder::MatchResult &Result) override;
  void onEndOfTranslationUnit() override;

private:
  clang::tidy::ClangTidyContext &Tidy;
  const FaultKind Kind;
  AnalysisOptions Settings;
  clang::Preprocessor *Macros = nullptr;
  clang::ASTContext *Context = nullptr;
  std::vector<const clang::FunctionDecl *> Functions;
};

} // namespace cuda_index

#endif
