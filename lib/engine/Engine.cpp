#include "engine/ParseErrorFilter.h"
#include "engine/State.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cuda_index {

Engine::Engine(ASTContext &Context, ArrayRef<const FunctionDecl *> Definitions,
               AnalysisOptions Options)
    : Self(std::make_unique<State>(Context, Definitions, Options)) {}

Engine::~Engine() = default;

ArrayRef<const FunctionDecl *> Engine::kernels() {
  return Self->Source.kernels();
}

BlindSpots Engine::State::blindSpotsOf(const FunctionDecl &Function) {
  BlindSpots Result;
  Result.MayHaveOtherLaunches =
      Errors.mayHaveLostLaunch(Function) || mayBeLaunchedElsewhere(Function);
  if (std::optional<Invention> Made = Errors.inventionIn(Function)) {
    Result.Invented = std::move(Made->Text);
    Result.InventsNumbers = Made->HasValues;
  }
  for (const FoundLaunch &Entry : Source.launchesOf(&Function)) {
    // What the user supplies is one launch among those that the code may get.
    if (!Entry.Root) {
      Result.MayHaveOtherLaunches = true;
      Result.UnsureLaunches.push_back(false);
      continue;
    }
    std::optional<Invention> Made = Errors.inventionIn(*Entry.Root);
    Result.UnsureLaunches.push_back(
        (Made && Made->HasValues) ||
        Errors.lostCodeBefore(
            Source.sites().stmt(Entry.Summary.Site)->getBeginLoc(),
            *Entry.Root));
  }
  return Result;
}

void Engine::State::judge(const FunctionDecl *Function, Policy &Into) {
  if (Into.mayWarnOf(Function) && !Errors.lostCodeIn(*Function))
    Into.judge(Function, blindSpotsOf(*Function));
}

void Engine::State::judge(ArrayRef<const FunctionDecl *> Kernels) {
  Decisions.emplace(Analyses);
  for (const FunctionDecl *Function : Kernels)
    Analyses.of(Function);
  for (const FunctionDecl *Function : Kernels)
    judge(Function, *Decisions);
}

const Policy &Engine::State::judged() {
  if (!Decisions)
    judge(Source.kernels());
  return *Decisions;
}

std::vector<Finding> Engine::findings() {
  std::vector<Finding> Result;
  for (const auto &[Said, Found] : Self->judged().Warnings)
    Result.push_back({Said, witnessOf(Self->Source, Said.Kernel, *Found)});
  Self->addBufferFindings(Result);
  Self->allowForSamples(Result);
  const SourceManager &Sources = Self->Source.context().getSourceManager();
  llvm::stable_sort(Result, [&](const Finding &Left, const Finding &Right) {
    return Sources.isBeforeInTranslationUnit(Sources.getFileLoc(Left.Loc),
                                             Sources.getFileLoc(Right.Loc));
  });
  return Result;
}

std::vector<const FunctionDecl *> Engine::idleKernels() {
  auto IsIdle = [&](const FunctionDecl *Function) {
    const Kernel &Code = Self->Source.summaryOf(Function);
    return !Code.Incomplete && llvm::all_of(Code.Accesses, [](const Access &A) {
      return A.Kind == Access::Load;
    }) && llvm::none_of(Code.Arrays, std::mem_fn(&Array::HasUnseenStores));
  };
  std::vector<const FunctionDecl *> Result;
  for (const FunctionDecl *Function : kernels())
    if (auto Family = Self->Analyses.familyOf(Function);
        Function == Family.front() && llvm::all_of(Family, IsIdle))
      Result.push_back(Function);
  return Result;
}

std::vector<std::pair<const FunctionDecl *, StringRef>>
Engine::unreadKernels() {
  auto IsRead = [&](const FunctionDecl *Function) {
    return Self->Analyses.of(Function) &&
           !Self->Source.summaryOf(Function).Incomplete;
  };
  std::vector<std::pair<const FunctionDecl *, StringRef>> Result;
  for (const FunctionDecl *Function : kernels())
    if (auto Family = Self->Analyses.familyOf(Function);
        Function == Family.front() && llvm::none_of(Family, IsRead)) {
      const FunctionDecl *Written = Function->getTemplateInstantiationPattern();
      Result.emplace_back(Written ? Written : Function,
                          Self->Source.summaryOf(Function).Incomplete);
    }
  return Result;
}

} // namespace cuda_index
