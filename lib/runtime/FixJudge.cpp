#include "runtime/FixJudge.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {

/// The fault in \p In that is the same as \p F in \p Other, the worst if
/// several. A race shows at whichever of its accesses comes second, so it goes
/// by its array and not by its line.
static const Fault *counterpart(const Run &In, const Run &Other,
                                const Fault &F) {
  const auto *Found = find_if(In.faults(), [&](const Fault &Own) {
    if (Own.Kind != F.Kind)
      return false;
    if (F.Kind == Family::Race || F.Kind == Family::Unwritten)
      return In.arrayOf(Own)->Name == Other.arrayOf(F)->Name;
    return F.Kind == Family::Barrier || samePlace(*F.At, *Own.At);
  });
  return Found == In.faults().end() ? nullptr : Found;
}

static bool ranAt(const Run &In, const Site &Place) {
  for (auto [At, Use] : In.sites())
    if (Use.Counts.Inside != 0 && samePlace(At, Place))
      return true;
  return false;
}

/// A barrier or an atomic can silence a collision and leave the index as wrong
/// as it was. One sum, in a buffer of unknown size, is taken to be meant.
static bool onlyTakesTurns(const Run &After, const Array &Is,
                           const Array &Was) {
  const uint64_t Touched = Is.Use.Stored.Touched;
  if (Touched > Was.Use.Stored.Touched)
    return false;
  for (auto [At, Use] : After.sites())
    if (goes(At, Direction::Stores) && addresses(Use, Is) &&
        Use.Counts.Inside * At.Bytes > Touched &&
        (At.Kind == Access::Store || Is.firm() || Touched > At.Bytes))
      return true;
  return false;
}

FixJudge::FixJudge(const Bundle &From, const Job &Task, const Trial &First,
                   CommandResult Command, Observer Observe, Verdict &Out)
    : From(From), Task(Task), Command(Command), Observe(Observe), Out(Out),
      Focus(Task.Focus) {
  // A warning about a launch or a barrier is at a line with no access.
  if (none_of(From.Modules[First.Before.Module].Sites, [&](const Site &At) {
        return At.Kind != Access::Split && At.Kind != Access::Barrier &&
               At.Kind != Access::Wrap && inFocus(At);
      }))
    Focus = {};
}

void FixJudge::noteEvidence(Comparison &C, const Twine &What) {
  C.ShowsFault = true;
  if (Evidence.empty())
    Evidence = ("only before the fix (" + C.Name + "), " + What).str();
}

void FixJudge::noteDoubt(const Comparison &C, const Twine &What,
                         const Twine &Why) {
  if (Doubt.empty())
    Doubt = ("before the fix (" + C.Name + "), " + What + ", but " + Why).str();
}

bool FixJudge::inFocus(const Site &At) const {
  return Focus.empty() || At.isOn(Focus);
}

bool FixJudge::focusTouches(const Run &In, const Array &Of,
                            Direction Way) const {
  return !Of.Shared && In.anySite(Of, [&](const Site &At) {
    return inFocus(At) && goes(At, Way);
  });
}

bool FixJudge::claimed(const Fault &F) const {
  const Claim &Claims = Task.Claims;
  switch (F.Kind) {
  case Family::Collision:
    return Claims.Collisions || (Claims.Barriers && !F.isRepeat());
  case Family::Race:
    return Claims.Collisions || Claims.Barriers;
  case Family::Stray:
    return Claims.Bounds;
  case Family::Split:
    return Claims.Splits;
  case Family::Unwritten:
    return Claims.Coverage || Claims.Barriers;
  case Family::Barrier:
    return Claims.Barriers;
  case Family::Wrap:
  case Family::Caveat:
    break;
  }
  return false;
}

bool FixJudge::targeted(const Run &In, const Fault &F) const {
  if (!claimed(F))
    return false;
  if (inFocus(*F.At) || F.Kind == Family::Barrier || F.Kind == Family::Split)
    return true;
  return F.Kind != Family::Stray &&
         (F.Kind != Family::Collision || Task.Claims.Barriers) &&
         In.anySite(*In.arrayOf(F), [&](auto &At) { return inFocus(At); });
}

/// Whether there is a completed run after the fix to examine.
bool FixJudge::compareOutcomes(const Comparison &C) {
  const Outcome Was = C.Before.Seen.Result, Is = C.After.Seen.Result;
  const bool Real = C.Before.Shape.Real.has_value();
  if (Real && Was != Outcome::Completed && Was != Outcome::Refused)
    Out.object(Status::Inconclusive, "before the fix (" + C.Name + "), " +
                                         C.Before.describeOutcome());
  if (Is == Outcome::Completed)
    return true;
  // A fix that runs out of time may only have more to do.
  if (Is != Was && (Is == Outcome::Refused || Is == Outcome::Trapped))
    C.object(Status::Refuted, C.After.describeOutcome());
  // Where a made-up launch cannot be run, the other trials decide.
  else if (Real || (Is != Was && Command == CommandResult::NotRun))
    C.object(Status::Inconclusive, C.After.describeOutcome());
  return false;
}

void FixJudge::findRefusalEvidence(Comparison &C) {
  const Array *Unsized = nullptr;
  for (const Array &A : C.After.arrays())
    if (focusTouches(C.After, A, Direction::Stores) &&
        !C.After.dependsOnData(A, Direction::Stores)) {
      MustCover.emplace(A.Name, Direction::Stores);
      Unsized = A.firm() ? Unsized : &A;
    }
  MendsRefusal = true;
  if (C.Before.Shape.Based >= Basis::Stated ||
      (C.Before.Shape.Based == Basis::Chosen && !Unsized))
    noteEvidence(C, C.Before.describeOutcome());
  else
    noteDoubt(C, C.Before.describeOutcome(), AskForSizes);
}

/// Returns whether the original has the fault here, shown or only suspected.
bool FixJudge::findSiteEvidence(Comparison &C) {
  bool Found = false;
  for (const Fault &F : C.Before.faults()) {
    if (!targeted(C.Before, F) ||
        (F.Kind == Family::Split && !ranAt(C.After, *F.At)))
      continue;
    const Array *In = C.Before.arrayOf(F);
    std::string Why = C.Before.doubt(F);
    // Which size is the row length, only the buffer's own size can tell.
    if (Why.empty() && F.At->SizeDependent && In && !In->firm() &&
        F.Kind != Family::Stray)
      Why = In->askForSize();
    if (Why.empty() && F.Kind == Family::Split &&
        C.Before.Shape.Based == Basis::Chosen &&
        none_of(C.Before.arrays(), [](auto &A) { return A.firm(); }))
      Why = AskForSizes;
    // A fault that remains is no evidence, even where it is tolerated.
    if (const Fault *Remains = counterpart(C.After, C.Before, F);
        Remains && Remains->Seen <= F.Seen) {
      C.ShowsFault |= Why.empty() && F.Kind != Family::Split && !F.isRepeat();
      continue;
    }
    if (Why.empty())
      noteEvidence(C, C.Before.describe(F));
    else
      noteDoubt(C, C.Before.describe(F), Why);
    C.Collided |= F.Kind == Family::Collision && Task.Claims.Collisions;
    Found = true;
  }
  return Found;
}

/// Likewise, for elements that are skipped or visited twice.
bool FixJudge::findCoverageEvidence(Comparison &C) {
  for (const Direction Way : BothWays) {
    bool Found = false;
    for (const Array &Is : C.After.arrays()) {
      const Array *Was = C.Before.find(Is.Name);
      if (!Was || !focusTouches(C.After, Is, Way) ||
          C.After.dependsOnData(Is, Way))
        continue;
      const TallyChange &Change = Is.change(Way);
      const bool Gained = Is.touched(Way).Touched > Was->touched(Way).Touched;
      const bool NowOnce = Way == Direction::Loads
                               ? C.Before.rereads(*Was) && !C.After.rereads(Is)
                               : Change.TwiceBefore && !Change.TwiceAfter;
      if (!Gained && !NowOnce)
        continue;
      Found = true;
      MustCover.emplace(Is.Name, Way);
      const std::string What =
          !Gained     ? Is.elementAt(Change.TwiceBefore.First) +
                            " is visited more than once"
          : Is.firm() ? Run::describeCoverage(*Was, Way)
                      : "the kernel skips " + Is.elementAt(Change.Gained.First);
      const std::vector<uint64_t> Handovers =
          C.Before.Shape.Real ? C.Before.Shape.Real->Copies[Was->Id].Handovers
                              : std::vector<uint64_t>();
      if (Gained && is_contained(Handovers, Change.Gained.First))
        C.object(Status::Inconclusive,
                 "the kernel also handles " +
                     Is.elementAt(Change.Gained.First) +
                     ", where the program starts a later copy or kernel");
      if (C.Before.Shape.Based == Basis::Assumed)
        noteDoubt(C, What, AskForLaunch);
      else if (!Is.firm())
        noteDoubt(C, What, Is.askForSize());
      // Threads may be meant to read the same inputs for outputs of their own.
      else if (!Gained && Way == Direction::Loads && !C.After.accumulates() &&
               Command != CommandResult::Failed)
        noteDoubt(C, What,
                  "only a command that fails can show that to be "
                  "wrong; pass one with --run");
      else
        noteEvidence(C, What);
    }
    if (Found)
      return true;
  }
  return false;
}

/// Equal stores can be harmless, but they also are what repeated work and
/// lost updates look like.
void FixJudge::checkRemainingRepeat(const Comparison &C, const Fault &F) {
  const Fault *Earlier = counterpart(C.Before, C.After, F);
  const Array &In = *C.After.arrayOf(F);
  if (!Earlier) {
    if (!In.Shared && !F.At->DataDependent &&
        In.Use.Stored.Touched > F.At->Bytes && C.Before.completed())
      C.object(ranAt(C.Before, *F.At) && C.After.repeatsWork(F)
                   ? Status::Refuted
                   : Status::Inconclusive,
               C.After.describe(F));
    else if (!C.Before.completed() && F.Seen == Symptom::RepeatAcrossBlocks &&
             C.After.repeatsWork(F))
      C.object(Status::Refuted, C.After.describe(F));
    return;
  }
  if (!targeted(C.After, F) || (In.Shared && Earlier->isRepeat()))
    return;
  // Such as a block's result, stored by all its threads to its own slot.
  if (F.Seen == Symptom::RepeatInBlock && Earlier->Seen != F.Seen &&
      In.complete(Direction::Stores))
    return;
  if (Earlier->isRepeat() && F.At->Bytes == In.Bytes)
    return; // A flag.
  C.object(Status::Refuted, C.After.describe(F));
}

void FixJudge::checkRemainingFault(const Comparison &C, const Fault &F) {
  if (F.Kind == Family::Split)
    return; // Quotients and remainders need not be meant as a pair.
  if (F.isRepeat()) {
    checkRemainingRepeat(C, F);
    return;
  }
  const Fault *Earlier = counterpart(C.Before, C.After, F);
  const std::string Text = C.After.describe(F), Why = C.After.doubt(F);
  const bool Own = !Earlier || targeted(C.After, F) ||
                   (Earlier->isRepeat() && !inFocus(*F.At));
  const bool MadeUp =
      !C.After.hasRealData() && (F.At->DataDependent || F.At->DataGuarded);
  if (MadeUp && Command != CommandResult::NotRun && !C.After.Shape.Real)
    return; // The real data has had its say.
  if (F.Kind == Family::Caveat || F.Kind == Family::Unwritten) {
    if (Own || F.Seen == Symptom::Foreign)
      C.object(Status::Inconclusive, Text);
  } else if (!Why.empty() && F.At->DataDependent) {
    if (Own && goes(*F.At, Direction::Stores))
      C.object(Status::Inconclusive, Text + ", but " + Why);
  } else if (!Own) {
    // Elsewhere, a fault that only awkward sizes show is not this warning's.
    if (!Task.OtherWarnings && (inFocus(*F.At) || C.After.Shape.Real ||
                                (claimed(F) && &C == &Trials.front())))
      C.object(Status::Inconclusive, "as before it, " + Text);
  } else if (!Why.empty()) {
    C.object(Status::Inconclusive, Text + ", but " + Why);
  } else if (Earlier && Task.OtherWarnings && F.Kind == Family::Race) {
    C.object(Status::Inconclusive,
             Text + "; that may be another warning's race, so mend both and "
                    "pass the file with --candidate");
  } else {
    C.object(MadeUp ? Status::Inconclusive : Status::Refuted, Text);
  }
}

void FixJudge::checkAccessesStillRun(const Comparison &C) {
  auto Matters = [&](const Site &At, const SiteUse &Use, Direction Way) {
    return Use.Counts.Inside != 0 && inFocus(At) && goes(At, Way);
  };
  for (auto [At, Use] : C.After.sites())
    FixedAccessRan |= Matters(At, Use, Direction::Stores) ||
                      Matters(At, Use, Direction::Loads);
  // Loads matter only without stores: an atomic replaces a load and a store.
  for (const Direction Way : BothWays) {
    bool Any = false;
    for (auto [At, Use] : C.Before.sites()) {
      if (!Matters(At, Use, Way))
        continue;
      Any = true;
      if (!ranAt(C.After, At))
        C.object(Status::Refuted,
                 "the access that was at " + describe(At) + " never runs");
    }
    if (Any)
      return;
  }
}

/// One thread may have to do the work of the whole grid.
static bool isSmall(const Run &Done) {
  constexpr uint64_t MostAccesses = 1 << 20;
  uint64_t Accesses = 0;
  for (auto [At, Use] : Done.sites())
    Accesses += Use.Counts.Inside;
  return Accesses <= MostAccesses;
}

/// Most faults between blocks are gone when one block runs alone, and a lost
/// update when one thread does. That shows which values the original is meant
/// to store.
void FixJudge::checkAlone(Trial Planned, bool OneThread) {
  Planned.Name +=
      OneThread ? ", its first thread alone" : ", its first block alone";
  for (Launch *Shape : {&Planned.Before, &*Planned.After}) {
    Shape->Grid = {1, 1, 1};
    if (OneThread)
      Shape->Block = {1, 1, 1};
    Shape->Based = Basis::Stated;
  }
  const Comparison C(From, Planned, Observe, Out);
  auto KeepsAccesses = [&](const Array &A) {
    return C.becomesAtomic(A) || none_of(BothWays, [&](Direction Way) {
             const TallyChange &Change = A.change(Way);
             return Change.Missed || Change.Gained ||
                    (Change.TwiceBefore && !Change.TwiceAfter);
           });
  };
  if (C.Before.completed() && C.After.completed() &&
      C.Before.faults().empty() && all_of(C.After.arrays(), KeepsAccesses))
    C.checkSameResults(/*Sound=*/false);
}

const Comparison &FixJudge::compare(const Trial &Planned) {
  Comparison &C = Trials.emplace_back(From, Planned, Observe, Out);
  if (!compareOutcomes(C))
    return C;
  // The fix may have moved what cannot be seen, too.
  if (const std::optional<std::string> Unseen = C.blindSpot())
    C.object(Status::Inconclusive, *Unseen);
  if (C.After.Module.UsesTextures)
    Out.leaveUnchecked(MadeUpTexels.str());
  const bool Refused = C.Before.Seen.Result == Outcome::Refused;
  if (Refused && Task.Claims.Coverage)
    findRefusalEvidence(C);
  const bool Faulty =
      !C.Before.completed() || findSiteEvidence(C) ||
      (Task.Claims.Coverage && findCoverageEvidence(C)) ||
      any_of(C.Before.faults(), [](const Fault &F) {
        return F.Seen == Symptom::Collision || F.Kind == Family::Race ||
               F.Kind == Family::Stray || F.Kind == Family::Barrier;
      });

  for (const Fault &F : C.After.faults())
    checkRemainingFault(C, F);
  checkAccessesStillRun(C);
  if (!Faulty) {
    // A failing command may have a fault that the harness does not see.
    C.checkSameResults(/*Sound=*/Command != CommandResult::Failed);
    return C;
  }
  C.checkNothingMissed();
  C.checkNothingDoubled();
  C.checkNoBlockSilenced();
  checkLoadsSpread(C);
  const bool Promising = C.ShowsFault && Out.Result == Status::Verified;
  if (Promising)
    C.checkAnyOrder();
  if (Out.Result == Status::Verified)
    C.checkValuesKept();
  if (!Promising || C.launchChanged() || !C.After.Module.Reversible)
    return C;
  if (C.After.Shape.Grid != Dim3{1, 1, 1})
    checkAlone(Planned, /*OneThread=*/false);
  if (isSmall(C.After) &&
      any_of(C.After.arrays(), [&](auto &A) { return C.becomesAtomic(A); }))
    checkAlone(Planned, /*OneThread=*/true);
  return C;
}

/// Stores that collided must spread out, not vanish. Gaps are taken for
/// deliberate once a trial leaves them although it stores as much as before.
void FixJudge::checkWorkIsKept() {
  std::map<std::string, bool> Deliberate;
  std::vector<std::pair<const Comparison *, const Array *>> Shortfalls;
  constexpr Direction Way = Direction::Stores;
  for (const Comparison &C : Trials)
    for (const Array &Is : C.After.arrays()) {
      const Array *Was = C.Before.find(Is.Name);
      if (!Was || !focusTouches(C.After, Is, Way) || Is.complete(Way) ||
          (!Is.firm() && Command != CommandResult::NotRun))
        continue;
      const std::string Gaps = Run::describeCoverage(Is, Way);
      if (C.Collided && !Is.complete(Way) && onlyTakesTurns(C.After, Is, *Was))
        C.object(Status::Inconclusive,
                 "the same elements are still stored to again and again, and " +
                     Gaps);
      else if (C.Collided && !Is.firm() && Is.touched(Way).holes() != 0)
        C.object(Status::Inconclusive, Gaps + ", but " + Is.askForSize());
      else if (C.Collided && Is.firm() && !spans(Is, Way) &&
               isSizedByArguments(C.After, Is))
        C.object(Status::Inconclusive,
                 Gaps + ", although the arguments give its whole size");
      else if (C.After.traffic(Is, Way).Inside <
               C.Before.traffic(*Was, Way).Inside)
        Shortfalls.emplace_back(&C, &Is);
      else
        Deliberate[Is.Name] |= C.Collided && !Is.complete(Way);
    }
  for (auto [C, Is] : Shortfalls)
    if (!Deliberate[Is->Name])
      C->object(Status::Inconclusive, "fewer stores run than before and " +
                                          Run::describeCoverage(*Is, Way));
}

/// Stores that spread out over their array need inputs that do so too.
void FixJudge::checkLoadsSpread(const Comparison &C) {
  constexpr Direction Way = Direction::Loads;
  for (const Array &A : C.After.arrays())
    if (C.Collided && A.firm() && A.change(Way).TwiceAfter &&
        !A.change(Way).Gained && !spans(A, Way) &&
        !C.After.dependsOnData(A, Way) &&
        A.touched(Way).Touched > A.ElementBytes &&
        isSizedByArguments(C.After, A))
      C.object(Status::Inconclusive,
               "the same elements are still read again and again, and " +
                   Run::describeCoverage(A, Way));
}

/// Where gaps remain, a larger grid shows whether the guards want more.
void FixJudge::checkReachesAll(const Comparison &C, const Array &Of,
                               Direction Way) {
  if (Of.complete(Way))
    return;
  const std::string Gaps = Run::describeCoverage(Of, Way);
  const Run Saturated(From, widened(C.After.Shape, 2, {true, true, true}),
                      Purpose::Reference, Observe);
  const Array *Reach = Saturated.find(Of.Name);
  const Coverage &Touched = Of.touched(Way);
  if (Reach && Reach->touched(Way).Touched > Touched.Touched) {
    const bool Guarded = Saturated.traffic(*Reach, Way).Outside == 0;
    // Without a size and a guard, any grid reaches more than a smaller one.
    if (Of.Sized != Sizing::Measured || Command == CommandResult::NotRun ||
        Reach->touched(Way).Touched < 2 * Touched.Touched)
      C.object(Guarded && Of.firm() ? Status::Refuted : Status::Inconclusive,
               "a larger grid reaches more of '" + Of.Name + "', and " + Gaps);
    return;
  }
  // If only the launch changes, the guards are the author's own. A loop that
  // still skips leaves gaps too, whatever the grid.
  const bool SameKernel =
      C.Before.Module.Ptx == C.After.Module.Ptx &&
      any_of(Trials, [](auto &T) { return T.launchChanged(); });
  const bool Excused =
      Of.firm()
          ? SameKernel && (spans(Of, Way) || (Touched.holes() == 0 &&
                                              !isSizedByArguments(C.After, Of)))
          : SameKernel || Touched.holes() == 0 ||
                Command != CommandResult::NotRun;
  if (!Reach || !Excused)
    C.object(Status::Inconclusive, Gaps);
}

void FixJudge::conclude() {
  if (any_of(Trials, [](const Comparison &C) { return C.Collided; }))
    checkWorkIsKept();
  for (const Comparison &C : Trials) {
    // A fix for one refused launch must not leave another refused.
    if (C.After.Seen.Result == Outcome::Refused &&
        (MendsRefusal || (Evidence.empty() && Task.Claims.Coverage)))
      C.object(Status::Refuted, C.After.describeOutcome());
    for (const auto &[Name, Way] : MustCover)
      if (const Array *Of = C.After.find(Name);
          Of && Out.Result != Status::Refuted) {
        // A sum must take each of its terms once.
        if (Way == Direction::Loads && C.After.rereads(*Of) &&
            Of->change(Way).TwiceAfter && C.After.accumulates())
          C.object(Status::Inconclusive,
                   Of->elementAt(Of->change(Way).TwiceAfter.First) +
                       " is visited more than once");
        checkReachesAll(C, *Of, Way);
      }
  }

  const Comparison &First = Trials.front();
  if (Evidence.empty() && !Doubt.empty())
    Out.object(Status::Inconclusive, Doubt);
  if (Evidence.empty() && !First.Before.completed())
    Out.object(Status::Inconclusive, "before the fix (" + First.Name + "), " +
                                         First.Before.describeOutcome());
  if (Evidence.empty())
    Out.object(Status::Inconclusive,
               "no fault shows before the fix that is gone after it");
  if (!FixedAccessRan)
    Out.object(Status::Inconclusive, "the fixed access never runs");
  // The fault that the fix removes may be why the command fails, if it is
  // there.
  if (Command == CommandResult::Failed && none_of(Trials, [](auto &C) {
        return C.ShowsFault && C.Before.Shape.Real;
      }))
    Out.object(Status::Inconclusive,
               "the command fails, and its own launches do not show the fault");
  if (Out.Result != Status::Verified)
    return;
  Out.Reason = Evidence;
  Out.leaveUnchecked("the values that the fault had spoilt; run your test on "
                     "the fixed code");
}

} // namespace cuda_index::harness
