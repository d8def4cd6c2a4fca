#include "policy/FixValidator.h"
#include "facts/Layout.h"
#include "policy/PatchReach.h"
#include "source/Edits.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

namespace {

/// From worst to best.
enum class Trial : uint8_t { Fails, Plausible, Passes };

/// One kernel before and after one proposal.
class Comparison {
public:
  Comparison(AnalysisCache &Analyses, const FunctionDecl *Function,
             const Proposal &Tried, const Fault *Target)
      : Analyses(Analyses), Source(Analyses.Source), Pool(Source.pool()),
        Function(Function), Tried(Tried), Target(Target),
        Original(Source.summaryOf(Function)) {}

  Trial run(std::vector<const Fault *> &Removed);

private:
  bool isSame(const Fault &Old, const Fault &New) const;
  Trial compareFaults();
  bool isProvedAfterwards();
  bool addsNeed(const Verdict &Result);
  bool barriersAreReachedByAll();
  BoundKernel bind(bool Patched);

  AnalysisCache &Analyses;
  Extractor &Source;
  TermPool &Pool;
  const FunctionDecl *Function;
  const Proposal &Tried;
  /// The fault that must go, if it is in this kernel.
  const Fault *Target;
  const Kernel &Original;
  const Analysis *Before = nullptr;
  std::optional<Kernel> Code;
  std::optional<std::vector<Launch>> Launches;
  Analysis After;
};

} // namespace

static SiteId siteOf(const Kernel &In, int AccessIndex) {
  return AccessIndex == NoIndex ? 0 : In.Accesses[AccessIndex].Site;
}

bool Comparison::isSame(const Fault &Old, const Fault &New) const {
  return Old.Effect == New.Effect &&
         siteOf(Original, Old.AccessIndex) == siteOf(*Code, New.AccessIndex) &&
         (Old.Effect != Harm::Race ||
          siteOf(Original, Old.OtherAccess) == siteOf(*Code, New.OtherAccess));
}

BoundKernel Comparison::bind(bool Patched) {
  size_t Index =
      Target && Target->LaunchIndex != NoIndex ? Target->LaunchIndex : 0;
  const Launch *Host = Index >= Launches->size() ? nullptr
                       : Patched ? &(*Launches)[Index]
                                 : &Source.launchesOf(Function)[Index].Summary;
  return BoundKernel(Pool, Patched ? *Code : Original, Host);
}

Trial Comparison::compareFaults() {
  Trial Outcome = Trial::Passes;
  for (const Fault &New : After.Faults) {
    // An excuse that the patch makes up does not mend the fault.
    if (Target && isSame(*Target, New) &&
        (New.Breaks.empty() || !Target->Breaks.empty())) {
      if (New.Excuses.empty())
        return Trial::Fails;
      Outcome = Trial::Plausible;
    }
    if (!New.isReal())
      continue;
    if (llvm::any_of(Before->Faults,
                     [&](const Fault &Old) { return isSame(Old, New); })) {
      // An address that stays wrong may have been mended at the wrong place.
      if (Target &&
          (New.Effect == Harm::Collision || New.Effect == Harm::Overrun) &&
          siteOf(Original, Target->AccessIndex) ==
              siteOf(*Code, New.AccessIndex))
        Outcome = Trial::Plausible;
      continue;
    }
    // A fault that the old one hid is no reason to keep quiet about the repair.
    if (!llvm::is_contained(
            {Harm::Wrapping, Harm::Surplus, Harm::Race, Harm::Garbage},
            New.Effect))
      return Trial::Fails;
    Outcome = Trial::Plausible;
  }
  return Outcome;
}

/// Whether the proof needs something that no access of the kernel did before.
bool Comparison::addsNeed(const Verdict &Result) {
  if (Result.Given.empty() || Tried.IsStandardFormula ||
      !Tried.Edits.Barriers.empty())
    return false;
  BoundKernel Old = bind(false);
  Layouts Layout(Old);
  llvm::StringSet<> Known;
  for (const BoundAccess &A : Old.accesses())
    for (const Need &Next : Layout.needsOf(&A))
      Known.insert(toString(Pool, Next));
  for (const Verdict &Earlier : Before->Stores)
    for (const Need &Next : Earlier.Given)
      Known.insert(toString(Pool, Next));
  return llvm::any_of(Result.Given, [&](const Need &Next) {
    return !Known.contains(toString(Pool, Next));
  });
}

bool Comparison::isProvedAfterwards() {
  for (auto [Old, New] : llvm::zip_equal(Before->Stores, After.Stores))
    if (Old.Kind <= Grade::HoldsIf && New.Kind > Grade::HoldsIf &&
        !Tried.IsStandardFormula)
      return false;
  if (!Target || Tried.IsStandardFormula)
    return true;
  auto Holds = [&](const Verdict &Result) {
    return Result.Kind <= Grade::HoldsIf && !addsNeed(Result);
  };
  // The read may still meet another write, which a barrier elsewhere would
  // have ordered too.
  if (Target->Effect == Harm::Race)
    return After.Races[Target->AccessIndex].Kind <= Grade::HoldsIf &&
           Holds(After.Races[Target->OtherAccess]);
  return Target->Effect != Harm::Collision ||
         Holds(After.Stores[Target->AccessIndex]);
}

/// Whether \p Test holds for all lanes of a warp or for none.
static bool keepsWarpsWhole(Term Test) {
  std::optional<UpperBound> Limit = asUpperBound(Test);
  return Limit && bare(Limit->Position)->Kind == Op::Symbol &&
         Limit->Position->has(trait::coordinate(ThreadX)) &&
         Limit->Limit->IsConstant &&
         (Limit->Limit->Value + Limit->Inclusive) % WarpSize == 0;
}

bool Comparison::barriersAreReachedByAll() {
  BoundKernel Bound = bind(true);
  for (const Patch::NewBarrier &Added : Tried.Edits.Barriers)
    for (const Barrier &Wait : Code->Barriers) {
      const Stmt *Site = Source.sites().stmt(Wait.Site);
      if (!Site || Site->getSourceRange() != Added.Anchor->getSourceRange())
        continue;
      for (Term Test : conjunctsOf(Pool, Bound.bind(Wait.Guard)))
        if (Test->has(trait::ThreadIdx | trait::Unsure) &&
            !(Added.Among == Scope::Tile && keepsWarpsWhole(Test)))
          return false;
    }
  return true;
}

Trial Comparison::run(std::vector<const Fault *> &Removed) {
  Before = Analyses.of(Function);
  if (!Before)
    return Trial::Plausible;
  ArrayRef<FoundLaunch> Known = Source.launchesOf(Function);
  Code = Source.patched(Function, Tried.Edits);
  Launches = Source.patched(Known.take_front(Before->Examined), Tried.Edits);
  if (!Code || !Launches)
    return Trial::Fails;
  bool AllPass = Tried.Edits.Barriers.empty() || barriersAreReachedByAll();
  After = analyze(
      Pool, *Code,
      llvm::to_vector(llvm::make_pointer_range(std::as_const(*Launches))),
      Analyses.Options);
  Trial Outcome = compareFaults();
  if (Outcome == Trial::Fails)
    return Outcome;

  size_t Earlier = Removed.size();
  for (const Fault &Old : Before->Faults)
    if (llvm::none_of(After.Faults, [&](const Fault &New) {
          return isSame(Old, New) && (New.isReal() || !Old.isReal());
        }))
      Removed.push_back(&Old);
  // Code that another kernel uses rightly must stay as it is.
  if (Removed.size() == Earlier && !isEdited(Tried.Edits, Function))
    return llvm::any_of(Source.functionsOf(Function),
                        [&](const FunctionDecl *Used) {
                          return isEdited(Tried.Edits, Used);
                        })
               ? Trial::Fails
               : Trial::Plausible;
  if (!AllPass || Before->Examined < Known.size() ||
      Code->Accesses.size() != Original.Accesses.size() ||
      !isProvedAfterwards())
    return Trial::Plausible;
  if (!Tried.Edits.Barriers.empty())
    return Outcome;
  BoundKernel Old = bind(false), New = bind(true);
  return changesStoredValues(Old, New) ? Trial::Plausible : Outcome;
}

static std::optional<Repair> tryOut(AnalysisCache &Analyses,
                                    const FunctionDecl *Function,
                                    const Fault &Found, const Proposal &Next) {
  constexpr size_t MaxKernels = 32;
  Extractor &Source = Analyses.Source;
  std::optional<std::vector<FixItHint>> Edits =
      editsOf(Next.Edits, Source.pool(), Source.context());
  if (!Edits || Edits->empty() ||
      changesOtherUses(Source, Next.Edits, Function))
    return std::nullopt;
  Repair Result{Next.Description, std::move(*Edits), Next.For != Voucher::None};
  Result.IsStandardFormula = Next.IsStandardFormula;
  std::vector<const FunctionDecl *> Affected =
      affectedBy(Analyses, Next.Edits, Function);
  Trial Worst = Affected.size() > MaxKernels ? Trial::Plausible : Trial::Passes;
  for (const FunctionDecl *Other :
       ArrayRef(Affected).take_front(Worst == Trial::Passes ? MaxKernels : 1)) {
    Worst = std::min(Worst, Comparison(Analyses, Other, Next,
                                       Other == Function ? &Found : nullptr)
                                .run(Result.Removes));
    if (Worst == Trial::Fails)
      return std::nullopt;
  }
  // Other files may use a macro in ways that were not tried.
  bool EditsMacro = llvm::any_of(
      Next.Edits.Replacements, [&](const Patch::Replacement &Edit) {
        return isInMacroBody(Edit.Target, Source.context());
      });
  Result.IsSafe =
      Result.IsVouchedFor && Next.Against == Voucher::None &&
      Worst == Trial::Passes &&
      (!EditsMacro || (Next.IsStandardFormula && Next.For == Voucher::Loop));
  return Result;
}

static bool haveSameEdits(const Repair &Left, const Repair &Right) {
  return llvm::equal(
      Left.Edits, Right.Edits, [](const FixItHint &A, const FixItHint &B) {
        return A.RemoveRange.getAsRange() == B.RemoveRange.getAsRange() &&
               A.CodeToInsert == B.CodeToInsert;
      });
}

std::vector<Repair> repairsOf(AnalysisCache &Analyses,
                              const FunctionDecl *Function,
                              const Fault &Found) {
  FixContext Fixes(Analyses.Source, Function, Found);
  Found.Why->propose(Fixes);
  std::vector<Repair> Repairs;
  bool LastWorked = false;
  for (const Proposal &Next : Fixes.Proposals) {
    bool IsAlternative = Next.IsFallback && LastWorked;
    // Of several places for a barrier, the best mends most.
    if (IsAlternative && Next.Edits.Barriers.empty())
      continue;
    std::optional<Repair> Result = tryOut(Analyses, Function, Found, Next);
    LastWorked = IsAlternative || Result;
    if (!Result || llvm::any_of(Repairs, [&](const Repair &Old) {
          return haveSameEdits(Old, *Result);
        }))
      continue;
    if (!IsAlternative)
      Repairs.push_back(std::move(*Result));
    else if (std::pair(Result->IsSafe, Result->Removes.size()) >
             std::pair(Repairs.back().IsSafe, Repairs.back().Removes.size()))
      Repairs.back() = std::move(*Result);
  }
  return Repairs;
}

} // namespace cuda_index
