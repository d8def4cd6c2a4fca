#include "engine/Marks.h"
#include "engine/State.h"
#include "source/SourceOrigins.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace cuda_index {

static Statistics::Place placeAt(SourceLocation Loc,
                                 const SourceManager &Sources) {
  FullSourceLoc At(Sources.getFileLoc(Loc), Sources);
  OptionalFileEntryRef File = At.getFileEntryRef();
  return {File ? Sources.getFileManager().getCanonicalName(*File).str() : "",
          At.getLineNumber(), At.getColumnNumber()};
}

/// With no launch in sight, the contract is the kernel's own.
static void addContracts(Extractor &Source, const FunctionDecl *Function,
                         const Analysis *Judged, const char *Doubt,
                         Statistics &Result) {
  ArrayRef<FoundLaunch> Launches = Source.launchesOf(Function);
  for (size_t Index = 0; Index < std::max<size_t>(Launches.size(), 1);
       ++Index) {
    const FunctionDecl *Root = Launches.empty() || !Launches[Index].Root
                                   ? Function
                                   : Launches[Index].Root;
    Statistics::Contract Terms{Root->getQualifiedNameAsString()};
    if (Doubt || Index >= Judged->OfLaunch.size()) {
      Terms.Kind = Grade::Unknown;
      Terms.Reasons.insert(Doubt ? Doubt : AllowanceSpent);
    } else {
      const Verdict &Overall = Judged->OfLaunch[Index];
      Terms.Kind = Overall.Kind;
      if (findMark(*Function, MarkKind::Sampled)) {
        Terms.Kind = std::max(Terms.Kind, Grade::Unknown);
        Terms.Reasons.insert(AllowanceSpent);
      }
      if (*Overall.Reason)
        Terms.Reasons.insert(Overall.Reason);
      for (const Fault &Found : Judged->Faults)
        if (!Found.Given.empty() &&
            std::max(Found.LaunchIndex, 0) == static_cast<int>(Index))
          Terms.Conditions.insert(toString(Source.pool(), Found.Given));
    }
    Result
        .Contracts[placeAt(Root->getLocation(),
                           Source.context().getSourceManager())]
        .add(Terms);
  }
}

/// For a kernel with an instantiation that was not judged.
static void
withdrawProofs(std::map<Statistics::Place, Statistics::Verdicts> &Accesses) {
  for (Statistics::Verdicts &All : llvm::make_second_range(Accesses))
    for (Statistics::Judgement &Known : All)
      if (Known.Kind < Grade::DataDependent)
        Known = {Grade::Unknown, AllowanceSpent};
}

Statistics Engine::statistics() {
  Extractor &Source = Self->Source;
  const SourceManager &Sources = Source.context().getSourceManager();
  Statistics Result;
  for (auto [Name, Loc] : Self->judged().Suppressed)
    Result.Suppressed[Name.str()].insert(placeAt(Loc, Sources));
  for (const FunctionDecl *Function : kernels()) {
    auto &Worst = Result.Kernels[placeAt(Function->getLocation(), Sources)];
    const Analysis *Judged = Self->Analyses.of(Function);
    const char *Doubt = !Judged ? AllowanceSpent
                        : Self->Errors.lostCodeIn(*Function)
                            ? "some of the code does not compile"
                            : Source.summaryOf(Function).Incomplete;
    addContracts(Source, Function, Judged, Doubt, Result);
    if (!Judged) {
      withdrawProofs(Worst);
      continue;
    }
    const Kernel &Code = Source.summaryOf(Function);
    for (size_t Index = 0; Index < Code.accessCount(); ++Index) {
      const Stmt *Node =
          Source.sites().stmt(placeOf(Source.sites(), Code.accessAt(Index)));
      if (!Node)
        continue;
      Statistics::Verdicts &Known =
          Worst[placeAt(Node->getBeginLoc(), Sources)];
      for (Question Asked : AllQuestions) {
        const Verdict &Own = (*Judged)[Asked][Index];
        Known[propertyOf(Asked)].worsen(
            Doubt ? Statistics::Judgement{Grade::Unknown, Doubt}
                  : Statistics::Judgement{
                        Own.Kind, Own.Kind == Grade::HoldsIf
                                      ? toString(Source.pool(), Own.Given)
                                      : Own.Reason});
      }
    }
    if (findMark(*Function, MarkKind::Sampled))
      withdrawProofs(Worst);
  }
  return Result;
}

} // namespace cuda_index
