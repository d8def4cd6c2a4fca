#include "tidy/IndexCheck.h"
#include "engine/Engine.h"
#include "engine/QuietKernels.h"
#include "tidy/PreambleNumber.h"
#include "tidy/TidyAdapter.h"

using namespace clang;
using namespace clang::tidy;

namespace cuda_index {

IndexCheck::IndexCheck(StringRef Name, ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context), Tidy(*Context),
      Kind(llvm::find_if(
               Checks,
               [&](const CheckInfo &Check) { return Check.Name == Name; })
               ->Kind),
      Settings(optionsOf(*Context)) {}

void IndexCheck::storeOptions(ClangTidyOptions::OptionMap &Stored) {
  storeOptionsOf(Kind, Settings, Stored);
}

void IndexCheck::registerMatchers(ast_matchers::MatchFinder *Finder) {
  const auto *First = llvm::find_if(Checks, [&](const CheckInfo &Check) {
    return Settings.enabled(Check.Kind);
  });
  if (First != Checks.end() && First->Kind == Kind)
    Finder->addMatcher(definitionMatcher(), this);
}

void IndexCheck::check(const ast_matchers::MatchFinder::MatchResult &Result) {
  Context = Result.Context;
  Functions.push_back(Result.Nodes.getNodeAs<FunctionDecl>(DefinitionId));
}

void IndexCheck::onEndOfTranslationUnit() {
  if (!Context)
    return;
  static QuietKernels Known;
  Engine Analyser(*Context, Functions, Settings);
  std::optional<uint64_t> Preamble = preambleNumber(*Macros);
  report(Tidy,
         Preamble ? Analyser.findings(Known, *Preamble) : Analyser.findings());
  Context = nullptr;
  Functions.clear();
}

} // namespace cuda_index
