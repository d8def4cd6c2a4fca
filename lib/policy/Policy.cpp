#include "policy/Policy.h"
#include "policy/FixValidator.h"
#include "source/Edits.h"
#include "source/Narrator.h"

using namespace clang;

namespace cuda_index {

/// A fault that rests on a need is reported only where an option asks for it.
bool Policy::isAskedFor(const Fault &Found, FaultKind Kind) const {
  return Options.isStrict(Kind) ||
         llvm::all_of(Found.Breaks, [&](const Need &Broken) {
           return (Broken.Kind == Need::GridAxis &&
                   Options.UnboundedGridAxis) ||
                  (Broken.Kind == Need::NarrowOffset && Options.IntProducts);
         });
}

/// Whether the formula is wrong whatever the launch and the sizes are.
static bool isInFormula(const TermPool &Pool, const Kernel &Code,
                        const Fault &Found) {
  if (Found.Effect != Harm::Collision && Found.Effect != Harm::Repetition)
    return Found.Effect == Harm::Race || Found.Effect == Harm::WrongElement;
  uint32_t Differing = Found.differingCoordinates(Pool);
  const Access &A = Code.Accesses[Found.AccessIndex];
  return (Differing & (A.Offset->Traits | A.Guard->Traits |
                       (Code.Reads >> NumCoordinates))) == Differing;
}

/// Whether it shows with any tile or block: between neighbouring threads, or
/// for want of a barrier.
static bool needsNoSize(const Fault &Found) {
  auto IsNear = [](const auto &Entry) {
    return !Entry.first->has(trait::Varying) || Entry.second <= 1;
  };
  return (Found.Effect == Harm::Collision || Found.Effect == Harm::Repetition)
             ? llvm::all_of(Found.First, IsNear) &&
                   llvm::all_of(Found.Second, IsNear)
             : Found.Effect == Harm::Race || Found.Effect == Harm::Surplus ||
                   Found.Effect == Harm::WrongShape || Found.Root;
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
static std::tuple<bool, FaultKind, bool> rankOf(const Fault &Found,
                                                FaultKind Kind) {
  bool CausesCollisions =
      Found.Effect == Harm::Surplus || Found.Effect == Harm::RowOverrun;
  return {!Found.Breaks.empty(),
          Found.ByWrapping   ? FaultKind::LatentCollision
          : CausesCollisions ? FaultKind::NonUnique
                             : Kind,
          !CausesCollisions};
}

std::vector<Policy::Candidate> Policy::select(const FunctionDecl *Function,
                                              const BlindSpots &Missing) {
  const Kernel &Code = Source.summaryOf(Function);
  std::vector<Candidate> Result;
  for (const Fault &Found : Analyses.of(Function)->Faults) {
    const auto *Kind = llvm::find_if(
        Found.Kinds, [&](FaultKind Next) { return Options.enabled(Next); });
    if (Kind == Found.Kinds.end() || !isAskedFor(Found, *Kind))
      continue;
    bool IsLaunched = Found.LaunchIndex != NoIndex;
    Suppressions Excuses = Found.Excuses;
    Excuses.add(Suppression::UnseenLaunch,
                !IsLaunched && Missing.MayHaveOtherLaunches &&
                    Found.Effect != Harm::Unconfirmed && !Found.Root &&
                    !isInFormula(Source.pool(), Code, Found));
    Excuses.add(Suppression::InventedNumber,
                ((Missing.InventsNumbers ||
                  (IsLaunched && Missing.UnsureLaunches[Found.LaunchIndex])) &&
                 !needsNoSize(Found)) ||
                    (!Missing.Invented.empty() &&
                     wrapsInTemplateArgument(Source.sites(), Found)));
    Excuses = Excuses.without(Options.Lifted);
    if (Excuses.empty() ||
        (Options.isStrict(*Kind) && !Excuses.hasAny(SuppressionInfo::Intent)))
      Result.push_back({&Found, *Kind, Excuses});
    else
      Suppressed.insert({Excuses.first().Name, keyOf(Function, Found).first});
  }
  llvm::stable_sort(Result, [](const Candidate &Left, const Candidate &Right) {
    return std::pair(!Left.Doubts.empty(), rankOf(*Left.Found, Left.Kind)) <
           std::pair(!Right.Doubts.empty(), rankOf(*Right.Found, Right.Kind));
  });
  return Result;
}

/// The access or launch, and the index expression that feeds it. A fault that
/// is written in a macro's definition is one, wherever the macro is used.
Policy::Key Policy::keyOf(const FunctionDecl *Function,
                          const Fault &Found) const {
  const Sites &Places = Source.sites();
  if (Found.AccessIndex == NoIndex)
    return {Narrator(Source, Function, Found, Found.Kinds[0]).tell().Loc, {}};
  if (std::vector<Origin> Root =
          Found.Root ? chainOf(Places, Found.Root) : std::vector<Origin>();
      !Root.empty() && isInMacroBody(Root.back().Source, Source.context()))
    return {Source.context().getSourceManager().getSpellingLoc(
                Root.back().Source->getBeginLoc()),
            {}};
  // One product wraps, however many accesses or kernels use it.
  if (std::vector<Origin> Root = Found.Effect == Harm::Wrapping
                                     ? originsOf(Places, Found.Root)
                                     : std::vector<Origin>();
      !Root.empty())
    return {Root[0].Source->getBeginLoc(), Root[0].Source->getEndLoc()};
  const Access &A = Source.summaryOf(Function).Accesses[Found.AccessIndex];
  SourceLocation Innermost;
  for (const Origin &At : originsOf(Places, A.Offset))
    if (At.Value->has(trait::Varying))
      Innermost = At.Source->getBeginLoc();
  const Stmt *Place = Places.stmt(placeOf(Places, A));
  return {Place ? Place->getBeginLoc() : Function->getLocation(), Innermost};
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
    const Access &A = Code.Accesses[Index];
    const Array &Target = Code.Arrays[A.ArrayIndex];
    Parts.insert(Places.stmt(placeOf(Places, A)));
    if (Found.Effect != Harm::Race && Found.Effect != Harm::Unconfirmed)
      Roots.push_back(A.Offset);
    if (Found.Effect == Harm::Race)
      Parts.insert(stretchOf(Code, Index));
    else if (Found.Effect == Harm::Unconfirmed ||
             Target.Where == Space::Shared ||
             (Found.Effect == Harm::Overrun && Target.Bytes))
      Parts.insert(&Target);
  }
  for (const Origin &At : originsOf(Places, Roots))
    if (At.Value->has(trait::Varying))
      Parts.insert(At.Source);
  return Parts;
}

/// A fix is applied only if the fault is certain, the fix is safe, and the
/// source vouches for no other.
void Policy::attach(std::vector<Repair> Repairs, bool IsCertain,
                    Warning &Result) {
  auto IsVouchedFor = [](const Repair &Next) { return Next.IsVouchedFor; };
  std::stable_partition(Repairs.begin(), Repairs.end(), IsVouchedFor);
  Result.FixIsEvident = IsCertain &&
                        llvm::count_if(Repairs, IsVouchedFor) == 1 &&
                        Repairs[0].IsSafe;
  // Two fixes to one piece of text could not both be applied.
  if (Result.FixIsEvident)
    for (const FixItHint &Edit : Repairs[0].Edits)
      Result.FixIsEvident &= Edited.insert(Edit.RemoveRange.getBegin()).second;
  if (Result.FixIsEvident)
    Repairs.resize(1);
  for (Repair &Next : Repairs) {
    Explained.insert(Next.Removes.begin(), Next.Removes.end());
    SourceLocation Loc = Next.Edits[0].RemoveRange.getBegin();
    Result.Fixes.push_back(
        {Loc, std::move(Next.Description), std::move(Next.Edits)});
  }
}

static void addRelated(const FaultInSource &Seen, Warning &Result) {
  llvm::SmallVector<Term, 4> Formula{Seen.Found.Root}, Rest;
  llvm::SmallVector<SiteId, 4> Statements;
  for (int Index : {Seen.Found.AccessIndex, Seen.Found.OtherAccess})
    if (Index != NoIndex) {
      const Access &A = Seen.Code.Accesses[Index];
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

void Policy::judge(const FunctionDecl *Function, const BlindSpots &Missing) {
  // Each repair analyses the kernel again, so their number is limited.
  constexpr unsigned MaxRepairs = 8;
  if (!Analyses.of(Function))
    return;
  const Kernel &Code = Source.summaryOf(Function);
  // That an offset fits 32 bits is a need of its own, whatever else is wrong.
  llvm::SmallPtrSet<const void *, 16> Faulty, Narrow;
  unsigned Repaired = 0;
  // While a likelier cause stands, a fix may only treat its symptom.
  bool HasOpenFault = false;
  for (auto [Found, Kind, Doubts] : select(Function, Missing)) {
    llvm::SmallPtrSet<const void *, 8> Formula = formulaOf(Code, *Found);
    auto &Blamed = Found->Effect == Harm::Wrapping && !Found->Breaks.empty()
                       ? Narrow
                       : Faulty;
    bool IsNew = Reported.insert(keyOf(Function, *Found)).second;
    // In an array that is indexed wrongly, a race is only a symptom.
    const bool IsSymptom =
        Found->Effect == Harm::Race &&
        Blamed.contains(
            &Code.Arrays[Code.Accesses[Found->AccessIndex].ArrayIndex]);
    if (Explained.contains(Found) || IsSymptom ||
        llvm::any_of(Formula,
                     [&](const void *Part) { return Blamed.contains(Part); }))
      continue;
    bool IsMended = false;
    if (IsNew) {
      Warning Result;
      Narrator Tell(Source, Function, *Found, Kind);
      addRelated(Tell, Result);
      if (Found->AccessIndex != NoIndex)
        Result.AccessLoc = Tell.locationOf(Tell.access().Site);
      static_cast<Account &>(Result) = std::move(Tell).tell();
      Result.Kind = Kind;
      Result.Kernel = Function;
      if (!Doubts.empty())
        Result.Notes.push_back(
            {Result.Loc,
             ("only strict mode reports this, because " + Doubts.first().Reason)
                 .str()});
      if (!Missing.Invented.empty())
        Result.Notes.push_back(
            {Function->getLocation(), "assuming " + Missing.Invented});
      if (++Repaired <= MaxRepairs) {
        bool IsUnsure = Found->LaunchIndex != NoIndex &&
                        Missing.UnsureLaunches[Found->LaunchIndex];
        bool IsCertain =
            !(HasOpenFault && (Found->Effect == Harm::Wrapping ||
                               Found->Effect == Harm::Race)) &&
            !Found->IsInferred && Doubts.empty() && !Missing.InventsNumbers &&
            !IsUnsure &&
            (Found->Breaks.empty() || Found->Effect == Harm::Wrapping) &&
            (!Missing.MayHaveOtherLaunches ||
             isInFormula(Source.pool(), Code, *Found));
        std::vector<Repair> Repairs = repairsOf(Analyses, Function, *Found);
        // Only a standard formula is right whatever the guessed names stand
        // for.
        for (Repair &Next : Repairs)
          Next.IsSafe &= Missing.Invented.empty() || Next.IsStandardFormula;
        attach(std::move(Repairs), IsCertain, Result);
      }
      IsMended = Result.FixIsEvident;
      HasOpenFault |= !IsMended && Found->Effect != Harm::Race;
      Warnings.emplace_back(std::move(Result), Found);
    }
    // With no repair to tell, faults of one formula are taken to be one.
    if (!IsMended)
      Blamed.insert(Formula.begin(), Formula.end());
    // Under a shape that was not meant, anything may go wrong.
    if (!IsMended && Found->Effect == Harm::WrongShape)
      break;
  }
}

} // namespace cuda_index
