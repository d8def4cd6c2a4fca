#include "policy/Policy.h"
#include "checks/Wordings.h"
#include "policy/FixValidator.h"
#include "policy/SizeCheck.h"
#include "source/Edits.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

bool Policy::isAskedFor(const Fault &Found, FaultKind Kind) const {
  if (Found.Given.empty())
    return true;
  // How large a grid must be is no news until there is one.
  const Need &Given = Found.Given[0];
  if (Given.Condition &&
      llvm::any_of(symbolsOf(Given.Condition), [&](Term Input) {
        const Symbol &Info = Source.pool().info(Input);
        return Info.Kind == InputKind::Shape &&
               (Given.Kind != Need::Capacity ||
                StringRef(Info.Name).starts_with("gridDim"));
      }))
    return false;
  return Options.isStrict(Kind) ||
         (Given.Kind == Need::GridAxis && Options.UnboundedGridAxis) ||
         (Given.Kind == Need::NarrowOffset && Options.IntProducts);
}

bool Policy::reportsUndecided() const {
  return Options.isStrict(FaultKind::Undecided) &&
         Options.enabled(FaultKind::Undecided);
}

bool Policy::mayWarnOf(const FunctionDecl *Function) {
  const Analysis *Judged = Analyses.of(Function);
  return Judged && (Options.Strict.any() || Options.UnboundedGridAxis ||
                    Options.IntProducts ||
                    llvm::any_of(Judged->Faults, [](const Fault &Found) {
                      return Found.Given.empty();
                    }));
}

/// Into PropertyNames, or nothing for the launch and the barriers.
static std::optional<unsigned> propertyOf(const Fault &Found) {
  if (const auto *Limit = std::get_if<Conditional>(&Found.Detail))
    return Limit->Asked ? std::optional(propertyOf(*Limit->Asked))
                        : std::nullopt;
  if (const auto *Open = std::get_if<Undecided>(&Found.Detail))
    return propertyOf(Open->Asked);
  switch (Found.Effect) {
  case Harm::Surplus:
  case Harm::RowOverrun:
  case Harm::Overrun:
    return propertyOf(Question::InBounds);
  case Harm::Gap:
  case Harm::Garbage:
  case Harm::WrongElement:
    return propertyOf(Question::Covered);
  case Harm::Collision:
  case Harm::Repetition:
  case Harm::Race:
    return propertyOf(Question::Unique);
  case Harm::Wrapping:
    return propertyOf(Question::NoWrap);
  default:
    return std::nullopt;
  }
}

/// Whether the formula is wrong whatever the launch and the sizes are.
static bool isInFormula(const TermPool &Pool, const Kernel &Code,
                        const Fault &Found) {
  if (Found.Effect != Harm::Collision && Found.Effect != Harm::Repetition)
    return Found.Effect == Harm::Race || Found.Effect == Harm::WrongElement;
  uint32_t Differing = Found.differingCoordinates(Pool);
  const Access &A = Code.accessAt(Found.AccessIndex);
  return (Differing & (A.Offset->Traits | A.Guard->Traits |
                       (Code.Reads >> NumCoordinates))) == Differing;
}

/// Whether it shows with any tile or block: between neighbouring threads, or
/// for want of a barrier.
static bool needsNoSize(const Kernel &Code, const Fault &Found) {
  // A number that is too small for its divisor takes a position out.
  if (Found.AccessIndex != NoIndex &&
      anyPart(Code.accessAt(Found.AccessIndex).Offset,
              [](Term T) { return T->Kind == Op::Div && T->is(0); }))
    return false;
  auto IsNear = [](const auto &Entry) {
    return !Entry.first->has(trait::Varying) || Entry.second <= 1;
  };
  return (Found.Effect == Harm::Collision || Found.Effect == Harm::Repetition)
             ? llvm::all_of(Found.First, IsNear) &&
                   llvm::all_of(Found.Second, IsNear)
             : Found.Effect == Harm::Race || Found.Effect == Harm::Surplus ||
                   Found.Effect == Harm::WrongShape ||
                   (Found.Root && Found.Effect != Harm::Gap);
}

/// A guessed type is a template's argument, and may really be 64 bits wide.
static bool wrapsInTemplateArgument(const Sites &Places, const Fault &Found) {
  return Found.Effect == Harm::Wrapping &&
         llvm::any_of(originsOf(Places, Found.Root), [](const Origin &At) {
           return At.Source->getType()->getAs<SubstTemplateTypeParmType>();
         });
}

/// Causes come before their effects: a bad guard or row before the collision
/// that follows from it, and an overflow before all that it breaks.
static std::tuple<Grade, FaultKind, bool> rankOf(const Fault &Found,
                                                 FaultKind Kind) {
  const auto *Outside = std::get_if<Overrun>(&Found.Detail);
  const bool CausesCollisions =
      Found.Effect == Harm::Surplus || (Outside && Outside->Past) ||
      (Found.Effect == Harm::RowOverrun &&
       !(std::holds_alternative<RowSpill>(Found.Detail) &&
         std::get<RowSpill>(Found.Detail).Extent));
  return {Found.Given.empty() ? Grade::Proved : Grade::HoldsIf,
          Found.ByWrapping   ? FaultKind::LatentCollision
          : CausesCollisions ? FaultKind::NonUnique
                             : Kind,
          !CausesCollisions};
}

/// For each property, the first access with no answer and no witness.
void Policy::addUndecided(const FunctionDecl *Function,
                          std::vector<Candidate> &Into) {
  std::bitset<PropertyNames.size()> IsTold;
  for (const Candidate &Next : Into)
    if (std::optional<unsigned> Property = propertyOf(*Next.Found);
        Property && Next.Found->Given.empty())
      IsTold.set(*Property);
  // A loaded index leaves them all open, for one reason.
  llvm::StringSet<> Reasons;
  for (const Candidate &Next : Into)
    if (!Next.Found->Given.empty() && Next.Found->Given[0].Kind == Need::Data)
      Reasons.insert(
          (*Analyses.of(Function))[Question::Unique][Next.Found->AccessIndex]
              .Reason);
  for (Question Asked : AllQuestions)
    for (auto [Index, Own] : llvm::enumerate((*Analyses.of(Function))[Asked]))
      if ((Own.Kind == Grade::Unknown || Own.Kind == Grade::DataDependent) &&
          !IsTold[propertyOf(Asked)] && Reasons.insert(Own.Reason).second) {
        IsTold.set(propertyOf(Asked));
        OpenQuestions.push_back(
            {{static_cast<int>(Index)}, Undecided{{}, Asked, Own.Reason}});
        Into.push_back({&OpenQuestions.back(), FaultKind::Undecided});
      }
}

std::vector<Policy::Candidate> Policy::select(const FunctionDecl *Function,
                                              const BlindSpots &Missing) {
  const Kernel &Code = Source.summaryOf(Function);
  std::vector<Candidate> Result;
  for (const Fault &Found : Analyses.of(Function)->Faults) {
    const auto Kinds = kindsOf(Source.pool(), Code, Found);
    const auto *Kind = llvm::find_if(
        Kinds, [&](FaultKind Next) { return Options.enabled(Next); });
    if (Kind == Kinds.end() || !isAskedFor(Found, *Kind))
      continue;
    const bool IsLaunched = Found.LaunchIndex != NoIndex;
    Suppressions Excuses = Found.Excuses;
    Excuses.add(Suppression::UnseenLaunch,
                !IsLaunched && Missing.MayHaveOtherLaunches &&
                    Found.Effect != Harm::Unconfirmed && !Found.Root &&
                    Found.Effect != Harm::Surplus &&
                    Found.Effect != Harm::RowOverrun &&
                    Found.Effect != Harm::Overrun &&
                    !isInFormula(Source.pool(), Code, Found));
    Excuses.add(Suppression::InventedNumber,
                ((Missing.InventsNumbers ||
                  (IsLaunched && Missing.UnsureLaunches[Found.LaunchIndex])) &&
                 !needsNoSize(Code, Found)) ||
                    (!Missing.Invented.empty() &&
                     wrapsInTemplateArgument(Source.sites(), Found)));
    Excuses = Excuses.without(Options.Lifted);
    if (Excuses.empty() || (reportsUndecided() && Found.Given.empty() &&
                            !Excuses.hasAny(SuppressionInfo::Intent)))
      Result.push_back({&Found, *Kind, Excuses});
    else if (Found.Given.empty())
      Suppressed.insert(
          {Excuses.first().Name, std::get<0>(keyOf(Function, Found))});
  }
  llvm::stable_sort(Result, [](const Candidate &Left, const Candidate &Right) {
    return std::pair(!Left.Doubts.empty(), rankOf(*Left.Found, Left.Kind)) <
           std::pair(!Right.Doubts.empty(), rankOf(*Right.Found, Right.Kind));
  });
  if (reportsUndecided())
    addUndecided(Function, Result);
  return Result;
}

static const FunctionDecl *launcherOf(Extractor &Source,
                                      const FunctionDecl *Function,
                                      const Fault &Found) {
  const FunctionDecl *Root =
      Found.LaunchIndex == NoIndex
          ? nullptr
          : Source.launchesOf(Function)[Found.LaunchIndex].Root;
  return Root ? Root : Function;
}

/// The access or launch, and the index expression that feeds it. A fault that
/// is written in a macro's definition is one, wherever the macro is used.
Policy::Key Policy::keyOf(const FunctionDecl *Function,
                          const Fault &Found) const {
  const Sites &Places = Source.sites();
  if (!Found.Given.empty() && Found.Given[0].Condition)
    return {launcherOf(Source, Function, Found)->getLocation(),
            {},
            toString(Source.pool(), Found.Given)};
  if (const auto *Open = std::get_if<Undecided>(&Found.Detail))
    return {
        Function->getLocation(), {}, PropertyNames[propertyOf(Open->Asked)]};
  if (const auto *Short = std::get_if<Gap>(&Found.Detail);
      Found.AccessIndex == NoIndex || (Short && !Short->IsInner))
    return {describe({Source, Function, Found, FaultKind::SkippedElements}).Loc,
            {},
            ""};
  if (std::vector<Origin> Root =
          Found.Root ? chainOf(Places, Found.Root) : std::vector<Origin>();
      !Root.empty() && isInMacroBody(Root.back().Source, Source.context()))
    return {Source.context().getSourceManager().getSpellingLoc(
                Root.back().Source->getBeginLoc()),
            {},
            ""};
  // One grid has too many threads, and one array is too short, in however many
  // instantiations.
  const auto *Outside = std::get_if<Overrun>(&Found.Detail);
  if (const Surplus *Past = Outside && Outside->Past
                                ? &*Outside->Past
                                : std::get_if<Surplus>(&Found.Detail))
    return {Function->getLocation(), {}, std::to_string(Past->Axis)};
  if (const Array &Target =
          Source.summaryOf(Function).arrayAt(Found.AccessIndex);
      Outside && (Target.Bytes || Target.IsDynamic))
    return {Function->getLocation(), {}, Target.Name + "[]"};
  // One product wraps, however many accesses or kernels use it.
  if (std::vector<Origin> Root = Found.Effect == Harm::Wrapping
                                     ? originsOf(Places, Found.Root)
                                     : std::vector<Origin>();
      !Root.empty())
    return {Root[0].Source->getBeginLoc(), Root[0].Source->getEndLoc(), ""};
  const Access &A = Source.summaryOf(Function).accessAt(Found.AccessIndex);
  SourceLocation Innermost;
  for (const Origin &At : originsOf(Places, A.Offset))
    if (At.Value->has(trait::Varying))
      Innermost = At.Source->getBeginLoc();
  const Stmt *Place = Places.stmt(placeOf(Places, A));
  return {Place ? Place->getBeginLoc() : Function->getLocation(), Innermost,
          ""};
}

/// Stands for the accesses to one array between two barriers of the block, all
/// of which may race for want of one more.
static const Access *stretchOf(const Kernel &Code, unsigned Index) {
  unsigned First = 0;
  for (const Barrier &Wait : Code.Barriers)
    if (Wait.IsCertain && Wait.Among >= Scope::Block && Wait.Position <= Index)
      First = Wait.Position;
  while (Code.Accesses[First].ArrayIndex != Code.Accesses[Index].ArrayIndex)
    ++First;
  return &Code.Accesses[First];
}

/// What two faults have in common if they are taken for one: an access, the
/// arithmetic on positions behind it, or an array of the wrong size or with no
/// barrier.
llvm::SmallPtrSet<const void *, 8> Policy::formulaOf(const Kernel &Code,
                                                     const Fault &Found) const {
  const Sites &Places = Source.sites();
  llvm::SmallPtrSet<const void *, 8> Parts;
  llvm::SmallVector<Term, 3> Roots{Found.Root};
  for (int Index : {Found.AccessIndex, Found.OtherAccess}) {
    if (Index == NoIndex)
      continue;
    const Access &A = Code.accessAt(Index);
    const Array &Target = Code.arrayAt(Index);
    Parts.insert(Places.stmt(placeOf(Places, A)));
    if (Found.Effect != Harm::Race)
      Roots.push_back(A.Offset);
    if (Found.Effect == Harm::Race)
      Parts.insert(stretchOf(Code, Index));
    else if (Target.Where == Space::Shared ||
             (Found.Effect == Harm::Overrun && Target.Bytes))
      Parts.insert(&Target);
  }
  for (const Origin &At : originsOf(Places, Roots))
    if (At.Value->has(trait::Varying))
      Parts.insert(At.Source);
  return Parts;
}

/// Each repair analyses the kernel again, and may run its launcher again, so
/// their number is limited.
bool Policy::mayRepair(const FunctionDecl *Function, const Fault &Found) {
  constexpr unsigned PerKernel = 8, PerLauncher = 32;
  const FunctionDecl *Launcher = launcherOf(Source, Function, Found);
  return ++Repaired[Function] <= PerKernel &&
         (Launcher == Function || ++Repaired[Launcher] <= PerLauncher);
}

void Policy::attach(Repairs Found, bool IsCertain, Warning &Result) {
  Result.FixIsEvident = IsCertain && Found.IsSettled;
  // Two fixes to one piece of text could not both be applied.
  if (Result.FixIsEvident)
    for (const FixItHint &Edit : Found.Offered[0].Edits)
      Result.FixIsEvident &= Edited.insert(Edit.RemoveRange.getBegin()).second;
  if (Result.FixIsEvident)
    Found.Offered.resize(1);
  for (Repair &Next : Found.Offered) {
    for (const Fault *Gone : Next.Removes)
      Explained.try_emplace(Gone, Warnings.size());
    SourceLocation Loc = Next.Edits[0].RemoveRange.getBegin();
    Result.Fixes.push_back(
        {Loc, std::move(Next.Description), std::move(Next.Edits)});
  }
}

/// A warning that stands for another fault too takes in its places, so that a
/// baseline does not hide a new one behind an old one.
static void addPlaces(Extractor &Source, const FunctionDecl *Function,
                      const Fault &Found, Warning &Result) {
  const Sites &Places = Source.sites();
  llvm::SmallVector<SiteId, 3> All;
  for (int Index : {Found.AccessIndex, Found.OtherAccess})
    if (Index != NoIndex)
      All.push_back(
          placeOf(Places, Source.summaryOf(Function).accessAt(Index)));
  if (Found.LaunchIndex != NoIndex)
    All.push_back(Source.launchesOf(Function)[Found.LaunchIndex].Summary.Site);
  for (SiteId Site : All)
    if (const Stmt *Node = Places.stmt(Site);
        Node && !llvm::is_contained(Result.Places, Node->getBeginLoc())) {
      Result.Places.push_back(Node->getBeginLoc());
      Result.Related.push_back(Node->getSourceRange());
    }
}

static void addRelated(const FaultInSource &Seen, Warning &Result) {
  llvm::SmallVector<Term, 4> Formula{Seen.Found.Root}, Rest;
  llvm::SmallVector<SiteId, 4> Statements;
  for (int Index : {Seen.Found.AccessIndex, Seen.Found.OtherAccess})
    if (Index != NoIndex) {
      const Access &A = Seen.Code.accessAt(Index);
      Formula.push_back(A.Offset);
      Rest.push_back(A.Guard);
      Statements.append({A.Site, placeOf(Seen.Places, A)});
    }
  if (const Launch *Host = Seen.Bound.Host) {
    llvm::append_range(Rest, Host->Extents);
    Statements.push_back(Host->Site);
  }
  for (const Origin &At : originsOf(Seen.Places, Formula))
    if (At.Value->has(trait::Varying))
      Result.Related.push_back(At.Source->getSourceRange());
  Result.FormulaRanges = Result.Related.size();
  for (const Origin &At : originsOf(
           Seen.Places, llvm::to_vector(llvm::concat<Term>(Formula, Rest))))
    Result.Related.push_back(At.Source->getSourceRange());
  for (SiteId Site : Statements)
    if (const Stmt *Node = Seen.Places.stmt(Site))
      Result.Related.push_back(Node->getSourceRange());
}

/// Whether loaded data decides if the write of a race runs. No real data may
/// let it.
static bool restsOnData(const Kernel &Code, const Fault &Found) {
  return Found.Effect == Harm::Race &&
         Code.accessAt(Found.OtherAccess).Guard->has(trait::Loaded);
}

Warning Policy::word(const FunctionDecl *Function, const Candidate &Next,
                     const BlindSpots &Missing) {
  const Fault &Found = *Next.Found;
  Warning Result;
  Narrator Tell(Source, Function, Found, Next.Kind);
  addRelated(Tell, Result);
  if (Found.AccessIndex != NoIndex)
    Result.AccessLoc = Tell.locationOf(Tell.access().Site);
  static_cast<Account &>(Result) = describe(std::move(Tell));
  Result.Kind = Next.Doubts.empty() ? Next.Kind : FaultKind::Undecided;
  Result.Kernel = Function;
  const std::optional<unsigned> Property = propertyOf(Found);
  Result.Property = Property ? PropertyNames[*Property]
                    : Found.Effect == Harm::Divergence ? "barriers agree"
                                                       : "valid launch";
  Result.Places = {Result.Loc};
  addPlaces(Source, Function, Found, Result);
  if (!Next.Doubts.empty())
    Result.Notes.push_back(
        {Result.Loc,
         ("this may not happen, because " + Next.Doubts.first().Reason).str()});
  if (!Missing.Invented.empty())
    Result.Notes.push_back(
        {Function->getLocation(), "assuming " + Missing.Invented});
  return Result;
}

void Policy::judge(const FunctionDecl *Function, const BlindSpots &Missing) {
  const Kernel &Code = Source.summaryOf(Function);
  // By each part of a faulty formula, the warning that stands for it.
  llvm::SmallDenseMap<const void *, size_t, 16> Blamed;
  // While a likelier cause stands, a fix may only treat its symptom.
  bool HasOpenFault = false;
  for (const Candidate &Next : select(Function, Missing)) {
    const Fault &Found = *Next.Found;
    const bool IsFault = Found.Effect != Harm::Unconfirmed;
    const llvm::SmallPtrSet<const void *, 8> Formula = formulaOf(Code, Found);
    const Key Place = keyOf(Function, Found);
    size_t Cause = Warnings.size();
    auto Blame = [&](const auto &Causes, const auto *Subject) {
      if (auto Known = Causes.find(Subject); Known != Causes.end())
        Cause = std::min(Cause, Known->second);
    };
    Blame(Explained, &Found);
    for (const void *Part : Formula)
      Blame(Blamed, Part);
    // In an array that is indexed wrongly, a race is only a symptom.
    if (Found.Effect == Harm::Race)
      Blame(Blamed, &Code.arrayAt(Found.AccessIndex));
    const bool IsSymptom = Cause < Warnings.size();
    if (!IsSymptom)
      Cause = Reported.try_emplace(Place, Cause).first->second;
    if (Cause == Warnings.size()) {
      Warning Result = word(Function, Next, Missing);
      const bool IsCertain =
          !(HasOpenFault &&
            (Found.Effect == Harm::Wrapping || Found.Effect == Harm::Race)) &&
          Next.Doubts.empty() && !Found.isLatent() &&
          !restsOnData(Code, Found) && !Missing.InventsNumbers &&
          (Found.LaunchIndex == NoIndex ||
           !Missing.UnsureLaunches[Found.LaunchIndex]) &&
          (!Missing.MayHaveOtherLaunches ||
           isInFormula(Source.pool(), Code, Found));
      if (Next.Kind != FaultKind::Undecided && mayRepair(Function, Found))
        attach(repairsOf(Analyses, Function, Found), IsCertain, Result);
      if (!Result.FixIsEvident && Next.Doubts.empty())
        Result.SizeCheck = sizeCheckFor(Analyses, Function, Found);
      HasOpenFault |=
          IsFault && !Result.FixIsEvident && Found.Effect != Harm::Race;
      Warnings.emplace_back(std::move(Result), &Found);
    } else if (IsFault && Next.Doubts.empty()) {
      addPlaces(Source, Function, Found, Warnings[Cause].first);
    }
    if (!IsFault || IsSymptom || Warnings[Cause].first.FixIsEvident)
      continue;
    // With no repair to tell, faults of one formula are taken to be one.
    for (const void *Part : Formula)
      Blamed.try_emplace(Part, Cause);
    // Under a shape that was not meant, anything may go wrong.
    if (Found.Effect == Harm::WrongShape)
      break;
  }
}

} // namespace cuda_index
