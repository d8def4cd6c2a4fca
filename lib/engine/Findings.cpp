// Reduces faults to one finding for each root cause.

#include "engine/ParseErrorFilter.h"
#include "engine/State.h"
#include "engine/Wording.h"
#include "repair/Trail.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;

namespace cuda_index {

namespace {

class RootCauses {
public:
  RootCauses(Extractor &Source, Examiner &Judge, const AnalysisOptions &Options)
      : Source(Source), Judge(Judge), Options(Options) {}

  void add(const FunctionDecl *Function);
  std::vector<Finding> Findings;

private:
  /// The same in every instantiation, and for every launch.
  using Key = std::pair<SourceLocation, SourceLocation>;

  Key keyOf(const FunctionDecl *Function, const Fault &Found) const;
  llvm::SmallPtrSet<const Expr *, 8> formulaOf(const Kernel &Code,
                                               const Fault &Found) const;
  void attach(std::vector<Repair> Repairs, Finding &Result);

  Extractor &Source;
  Examiner &Judge;
  const AnalysisOptions &Options;
  ParseErrorFilter Errors{Source.context()};
  llvm::DenseSet<const Fault *> Explained;
  std::set<Key> Reported;
  std::set<SourceLocation> Edited;
};

} // namespace

/// A bad guard or row, or an overflow, comes before the collision it causes.
static std::pair<FaultKind, bool> rankOf(const Fault *Found) {
  if (Found->ByWrapping)
    return {FaultKind::LatentCollision, false};
  bool CausesCollisions = Found->Kind == FaultKind::OutOfBounds &&
                          Found->Why != Cause::PastArray &&
                          Found->Why != Cause::PastAllocation;
  return {CausesCollisions ? FaultKind::NonUnique : Found->Kind,
          !CausesCollisions};
}

/// The access or launch, and the index expression that feeds it.
RootCauses::Key RootCauses::keyOf(const FunctionDecl *Function,
                                  const Fault &Found) const {
  const Sites &Places = Source.sites();
  auto LocationOf = [&](SiteId Site) {
    return Places.stmt(Site) ? Places.stmt(Site)->getBeginLoc()
                             : Function->getLocation();
  };
  if (Found.AccessIndex == NoIndex) {
    const Launch &Start =
        Source.launchesOf(Function)[Found.LaunchIndex].Summary;
    return {LocationOf(Found.Why == Cause::CommaShape
                           ? Start.CommaSites[Found.Axis == BlockX]
                           : Start.Site),
            {}};
  }
  const Access &A = Source.summaryOf(Function).Accesses[Found.AccessIndex];
  SourceLocation Origin;
  for (const Step &At : trailOf(Places, A.Offset))
    if (At.Value->has(trait::Varying))
      Origin = At.Source->getBeginLoc();
  return {LocationOf(placeOf(Places, A)), Origin};
}

/// The arithmetic on positions that the faulty address comes from.
llvm::SmallPtrSet<const Expr *, 8>
RootCauses::formulaOf(const Kernel &Code, const Fault &Found) const {
  llvm::SmallPtrSet<const Expr *, 8> Parts;
  for (int Index : {Found.AccessIndex, Found.OtherAccess}) {
    if (Index == NoIndex)
      continue;
    Parts.insert(
        Source.sites().expr(placeOf(Source.sites(), Code.Accesses[Index])));
    for (const Step &At : trailOf(Source.sites(), Code.Accesses[Index].Offset))
      if (At.Value->has(trait::Varying))
        Parts.insert(At.Source);
  }
  return Parts;
}

void RootCauses::attach(std::vector<Repair> Repairs, Finding &Result) {
  auto IsConfident = [](const Repair &Next) { return Next.IsConfident; };
  Result.FixIsEvident = llvm::count_if(Repairs, IsConfident) == 1;
  if (Result.FixIsEvident)
    llvm::erase_if(Repairs, std::not_fn(IsConfident));
  for (Repair &Next : Repairs) {
    // Two fixes to one piece of text could not both be applied.
    for (const FixItHint &Edit : Next.Edits)
      if (Result.FixIsEvident &&
          !Edited.insert(Edit.RemoveRange.getBegin()).second)
        Result.FixIsEvident = false;
    Explained.insert(Next.Removes.begin(), Next.Removes.end());
    SourceLocation Loc = Next.Edits[0].RemoveRange.getBegin();
    Result.Fixes.push_back(
        {Loc, std::move(Next.Description), std::move(Next.Edits)});
  }
}

void RootCauses::add(const FunctionDecl *Function) {
  // Each repair analyses the kernel again, so their number is limited.
  constexpr unsigned MaxRepairs = 8;
  const Analysis *Judged = Judge.analysisOf(Function);
  if (!Judged || Errors.lostCodeIn(*Function))
    return;
  const Kernel &Code = Source.summaryOf(Function);
  bool LostLaunch = Errors.mayHaveLostLaunch(*Function);
  std::vector<const Fault *> Faults;
  for (const Fault &Found : Judged->Faults)
    if (Options.enabled(Found.Kind) &&
        (Found.LaunchIndex != NoIndex || !LostLaunch))
      Faults.push_back(&Found);
  llvm::stable_sort(Faults, [](const Fault *Left, const Fault *Right) {
    return rankOf(Left) < rankOf(Right);
  });

  llvm::SmallPtrSet<const Expr *, 16> Blamed;

  llvm::SmallDenseSet<unsigned> Overrun;
  unsigned Repaired = 0;
  for (const Fault *Found : Faults) {
    llvm::SmallPtrSet<const Expr *, 8> Formula = formulaOf(Code, *Found);
    bool IsNew = Reported.insert(keyOf(Function, *Found)).second;
    if (Explained.contains(Found) ||
        llvm::any_of(Formula,
                     [&](const Expr *Part) { return Blamed.contains(Part); }))
      continue;
    // An array of the wrong size is one fault, however often it is accessed.
    if ((Found->Why == Cause::PastRow || Found->Why == Cause::PastArray) &&
        !Overrun.insert(Code.Accesses[Found->AccessIndex].ArrayIndex).second)
      continue;
    bool Mended = false;
    if (IsNew) {
      Finding Result = describe(Source, Function, *Found);
      Result.Witness = witnessOf(Source.pool(), *Found);
      if (++Repaired <= MaxRepairs)
        attach(Judge.repairsOf(Function, *Found), Result);
      Mended = Result.FixIsEvident;
      Findings.push_back(std::move(Result));
    }
    // With no repair to tell, faults of one formula are taken to be one.
    if (!Mended)
      Blamed.insert(Formula.begin(), Formula.end());
    if (!Mended && Found->Why == Cause::CommaShape)
      break;
  }
}

std::vector<Finding> Engine::findings() {
  RootCauses Causes(Self->Source, Self->Judge, Self->Options);
  for (const FunctionDecl *Function : kernels())
    Self->Judge.analysisOf(Function);
  for (const FunctionDecl *Function : kernels())
    Causes.add(Function);
  const SourceManager &Sources = Self->Source.context().getSourceManager();
  llvm::stable_sort(
      Causes.Findings, [&](const Finding &Left, const Finding &Right) {
        return Sources.isBeforeInTranslationUnit(Sources.getFileLoc(Left.Loc),
                                                 Sources.getFileLoc(Right.Loc));
      });
  return std::move(Causes.Findings);
}

} // namespace cuda_index
