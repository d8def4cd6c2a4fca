#include "policy/FixValidator.h"
#include "checks/Wordings.h"
#include "policy/NameCheck.h"
#include "policy/PatchReach.h"
#include "policy/PatchTrial.h"
#include "source/Edits.h"

using namespace clang;

namespace cuda_index {

namespace {

struct Candidate : Repair {
  Trial Result = Trial::Proved;
  /// Equal for edits that only spell one change in different ways.
  std::string Effect;

  bool isBetterThan(const Candidate &Other) const {
    return std::pair(Result, Removes.size()) >
           std::pair(Other.Result, Other.Removes.size());
  }
};

} // namespace

static std::optional<Candidate> tryOut(AnalysisCache &Analyses,
                                       const FunctionDecl *Function,
                                       const Fault &Found,
                                       const Proposal &Next) {
  constexpr size_t MaxKernels = 32;
  Extractor &Source = Analyses.Source;
  std::optional<std::vector<FixItHint>> Edits =
      editsOf(Next.Edits, Source.pool(), Source.context());
  if (!Edits || Edits->empty() || !namesResolve(Next.Edits) ||
      changesOtherUses(Source, Next.Edits, Function))
    return std::nullopt;
  Candidate Tried;
  Tried.Description =
      Next.Description + (Next.Assumes.empty() ? "" : ", " + Next.Assumes);
  Tried.Edits = std::move(*Edits);
  const std::vector<const FunctionDecl *> Affected =
      affectedBy(Analyses, Next.Edits, Function);
  // Other files may use a header's macro in ways that were not tried.
  const SourceManager &Sources = Source.context().getSourceManager();
  if (!Next.Assumes.empty() || Affected.size() > MaxKernels ||
      llvm::any_of(
          Next.Edits.Replacements, [&](const Patch::Replacement &Edit) {
            return isInMacroBody(Edit.Target, Source.context()) &&
                   !Sources.isWrittenInMainFile(
                       Sources.getSpellingLoc(Edit.Target->getBeginLoc()));
          }))
    Tried.Result = Trial::Plausible;
  for (const FunctionDecl *Other : ArrayRef(Affected).take_front(
           Affected.size() > MaxKernels ? 1 : MaxKernels)) {
    TrialReport Report = tryPatch(Analyses, Other, Next.Edits,
                                  Other == Function ? &Found : nullptr);
    Tried.Result = std::min(Tried.Result, Report.Result);
    if (Tried.Result == Trial::Fails)
      return std::nullopt;
    llvm::append_range(Tried.Removes, Report.Removes);
    Tried.Effect += Report.Effect;
  }
  return Tried;
}

Repairs repairsOf(AnalysisCache &Analyses, const FunctionDecl *Function,
                  const Fault &Found) {
  FixContext Fixes(Analyses.Source, Function, Found);
  propose(Fixes);
  std::vector<Candidate> All;
  for (const Proposal &Next : Fixes.Proposals) {
    std::optional<Candidate> Tried = tryOut(Analyses, Function, Found, Next);
    if (!Tried)
      continue;
    auto Same = llvm::find_if(
        All, [&](const Candidate &Old) { return Old.Effect == Tried->Effect; });
    if (Same == All.end())
      All.push_back(std::move(*Tried));
    else if (Tried->isBetterThan(*Same))
      *Same = std::move(*Tried);
  }
  llvm::stable_sort(All, [](const Candidate &Left, const Candidate &Right) {
    return Left.Result > Right.Result;
  });
  // An edit that leaves its own accesses faulty is no rival to a proved one.
  const bool IsSettled = !All.empty() && All[0].Result == Trial::Proved &&
                         (All.size() == 1 || All[1].Result == Trial::Partial);
  return {{All.begin(), All.end()}, IsSettled};
}

} // namespace cuda_index
