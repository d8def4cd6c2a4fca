#include "runtime/KernelJudge.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index::harness {

/// Without a test, the loads are counted too.
Purpose KernelJudge::purpose() const {
  return Command == CommandResult::NotRun ? Purpose::Reference : Purpose::Check;
}

/// Under made-up sizes, only the caller may know why a fault cannot happen.
/// \p AnySize is whether it should show at every size if it is real.
void KernelJudge::blame(const Run &Done, const std::string &What,
                        bool AnySize) {
  if (Done.Shape.Based >= Basis::Stated) {
    Out.object(Status::Refuted, Prefix + What);
    return;
  }
  const bool Assumed = Done.Shape.Based == Basis::Assumed;
  Out.object(Status::Inconclusive,
             Prefix + What + ", but " + (Assumed ? AskForLaunch : AskForSizes));
  if (AnySize && !Assumed && Faulty.insert(Trials).second && FirstFault.empty())
    FirstFault = Prefix + What;
}

void KernelJudge::checkFault(const Run &Done, const Fault &F) {
  if (F.Seen == Symptom::AssumedOrder)
    Out.leaveUnchecked(
        "races on '" + Done.arrayOf(F)->Name +
        "' after a handshake, or after more barriers than can be counted");
  // What cannot be seen may be the missing store.
  if (F.Kind == Family::Unwritten && Done.blindSpot())
    return;
  if (F.Kind == Family::Split || F.Kind == Family::Caveat ||
      Done.isHarmlessRepeat(F))
    return;
  const std::string Text = Done.describe(F);
  if (const std::string Why = Done.doubt(F); !Why.empty())
    Out.object(Status::Inconclusive, Prefix + Text + ", but " + Why);
  else if (F.At->DataGuarded && !Done.hasRealData())
    Out.object(Status::Inconclusive, Prefix + Text + ", but " + AskForData);
  // Code may drop such a value, set flags where the data says so, or treat a
  // struct or a tile as one array.
  else if (F.Kind == Family::Unwritten || (F.isRepeat() && F.At->DataGuarded) ||
           (F.Seen == Symptom::PastInnerArray &&
            Command != CommandResult::Failed))
    Out.object(Status::Inconclusive, Prefix + Text);
  else
    blame(Done, Text, F.Kind == Family::Stray || !F.At->SizeDependent);
}

/// A guard that lets a larger grid fill an array exactly is meant to.
void KernelJudge::checkReach(const Run &Done) {
  constexpr int64_t MostFactor = 16;
  for (const Array &A : Done.arrays()) {
    const uint64_t Touched = A.Use.Stored.Touched;
    if (Touched == 0 || !A.firm() || A.complete(Direction::Stores))
      continue;
    Out.leaveUnchecked("whether all of '" + A.Name +
                       "' is meant to be written");
    if (Out.Result != Status::Verified || TriedLargerGrid ||
        Done.Shape.Cooperative ||
        Done.anySite(A, [](const Site &At) { return At.DataDependent; }))
      continue;
    TriedLargerGrid = true;
    const Dim3 &Grid = Done.Shape.Grid;
    const Run Larger(
        From,
        widened(Done.Shape,
                std::min<int64_t>(A.Bytes / Touched + 2, MostFactor),
                {true, Grid[1] > 1, Grid[2] > 1}),
        Purpose::Check, Observe);
    if (const Array *Reach = Larger.find(A.Name);
        Reach && Reach->complete(Direction::Stores) &&
        none_of(Larger.faults(),
                [](auto &F) { return F.Kind == Family::Stray; }))
      Out.object(Status::Inconclusive,
                 Prefix + Run::describeCoverage(A, Direction::Stores) +
                     ", and a larger grid would write them");
  }
}

void KernelJudge::noteLimits(const Run &Done) {
  auto Note = [&](const std::string &What, const std::string &Why) {
    Out.leaveUnchecked(What);
    if (Doubt.empty())
      Doubt = Why;
  };
  if (const std::optional<std::string> Unseen = Done.blindSpot())
    Note("accesses that the harness cannot see", *Unseen);
  if (Done.Shape.Based == Basis::Assumed)
    Note("the real launch", AskForLaunch.str());
  for (const Array &A : Done.arrays())
    if (!A.firm() && Done.anySite(A, [](const Site &) { return true; }))
      Note("the bounds and the coverage of '" + A.Name + "'", A.askForSize());
  if (Done.Module.UsesTextures)
    Out.leaveUnchecked(MadeUpTexels.str());
  if (Done.hasRealData())
    return;
  for (auto [At, Use] : Done.sites())
    if (At.DataDependent && Use.ran())
      Note("addresses that come from the data",
           describe(At) + ": " + Done.describeMadeUpAddress());
    else if (At.DataGuarded && Done.Shape.Real)
      Note("branches that depend on the data",
           describe(At) + ": a made-up texel may decide whether this runs");
}

/// These are how a wrong index shows when it stays in bounds and collides with
/// nothing. Correct kernels have them too, so they refute nothing.
void KernelJudge::noteOddities(const Run &Done) {
  auto Note = [&](const std::string &What) {
    if (Oddity.empty())
      Oddity = What;
  };
  for (const Fault &F : Done.faults())
    if (F.Kind == Family::Split)
      Note(Done.describe(F));
  for (const Array &A : Done.arrays()) {
    if (A.Sized == Sizing::Allocation && !A.complete(Direction::Stores))
      for (const Direction Way : BothWays)
        if (A.touched(Way).Touched != 0 && !A.complete(Way))
          Note(Run::describeCoverage(A, Way));
    if (A.Use.Loaded.Touched > A.ElementBytes && Done.accumulates() &&
        Done.rereads(A))
      Note("elements of '" + A.Name +
           "' are read more than once, and may be summed more than once");
  }
}

void KernelJudge::check(const Run &Done, StringRef Trial) {
  Prefix = ("(" + Trial + ") ").str();
  ++Trials;
  if (Done.Seen.Result == Outcome::Refused)
    blame(Done, Done.describeOutcome(), /*AnySize=*/true);
  else if (!Done.completed())
    Out.object(Status::Inconclusive, Prefix + Done.describeOutcome());
  if (!Done.completed())
    return;
  for (const Fault &F : Done.faults())
    checkFault(Done, F);
  checkReach(Done);
  noteLimits(Done);
  if (Command == CommandResult::NotRun)
    noteOddities(Done);
  if (SlackHint.empty())
    SlackHint = Done.hintAtSlack();

  RealData = Done.hasRealData();
  for (auto [At, Use] : Done.sites()) {
    LineUse &Line = Lines[describe(At)];
    Line.Ran |= Use.ran();
    Line.DataGuarded |= At.DataGuarded;
  }
  Stored |= any_of(Done.arrays(), [](auto &A) { return A.Use.Stored.Touched; });
}

void KernelJudge::conclude() {
  if (Trials > 1 && Faulty.size() == Trials)
    Out.object(Status::Refuted, FirstFault);

  std::vector<std::string> Idle;
  for (const auto &[Place, Line] : Lines) {
    if (Line.Ran)
      continue;
    Idle.push_back(Place);
    if (Line.DataGuarded && Command == CommandResult::NotRun && Doubt.empty())
      Doubt = Place + ": this never runs on made-up data; pass --run 'COMMAND'";
  }
  if (!Idle.empty())
    Out.leaveUnchecked("lines that never ran: " + join(Idle, ", "));

  if (!Stored && (!RealData || Idle.size() == Lines.size()))
    Out.object(Status::Inconclusive, "no store to global memory runs");
  if (Command == CommandResult::Failed)
    Out.object(Status::Inconclusive,
               "no fault shows, but the command fails" + SlackHint);
  if (!Doubt.empty())
    Out.object(Status::Inconclusive, "no fault shows, but " + Doubt);
  if (!Oddity.empty())
    Out.object(Status::Inconclusive,
               "no fault shows, but " + Oddity +
                   "; a test that passes under --run would vouch for that");
  if (Out.Result != Status::Verified)
    return;
  if (Command == CommandResult::NotRun)
    Out.leaveUnchecked("the values; pass a test of them with --run 'COMMAND'");
  Out.Result = RealData ? Status::Verified : Status::NoFaultSeen;
  Out.Reason = formatv("no collision, race, divergent barrier or access out of "
                       "bounds in {0} launch{1} on {2} data",
                       Trials, Trials == 1 ? "" : "es",
                       RealData ? "the program's own" : "made-up");
}

} // namespace cuda_index::harness
