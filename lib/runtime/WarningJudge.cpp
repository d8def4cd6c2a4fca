#include "runtime/WarningJudge.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index::harness {

/// Launches that wrap or leave gaps can be too large for the shadows of races.
Purpose WarningJudge::purpose() const {
  return Predicted.What == Trouble::Gap || Predicted.What == Trouble::Wrap
             ? Purpose::Reach
         : Predicted.What == Trouble::Repetition ? Purpose::Reference
                                                 : Purpose::Check;
}

std::string WarningJudge::doubtOfLaunch(const Launch &Shape) const {
  if (Shape.Based == Basis::Chosen && Predicted.HasUnreadSizes)
    return "a size is a guess at the result of code that was not read; pass "
           "--run 'COMMAND'";
  return Shape.Based == Basis::Assumed ? AskForLaunch.str() : "";
}

/// \p What counts unless there is a reason \p Why not.
void WarningJudge::offer(const Run &Done, const std::string &What,
                         const std::string &Why) {
  const std::string Reason = Why.empty() ? doubtOfLaunch(Done.Shape) : Why;
  if (Reason.empty() && Evidence.empty())
    Evidence = What;
  if (!Reason.empty() && Doubt.empty())
    Doubt = What + ", but " + Reason;
}

/// Right code can also leave gaps, repeat work or wrap. Where it does so in a
/// launch of a command that passes, that is taken to be meant.
void WarningJudge::offerOddity(const Run &Done, const std::string &What,
                               const std::string &Why) {
  Vouched |= Done.Shape.Real && Command == CommandResult::Passed;
  offer(Done, What, Vouched ? "the command passes, so that may be meant" : Why);
}

/// A warning that points only at host code is about the whole kernel.
bool WarningJudge::isBlamed(const Run &Done, const Site &At) const {
  return At.isOn(Predicted.Lines) ||
         none_of(Done.Module.Sites,
                 [&](const Site &Any) { return Any.isOn(Predicted.Lines); });
}

bool WarningJudge::isBlamed(const Run &Done, const Array &Of,
                            Direction Way) const {
  return !Of.Shared && Done.anySite(Of, [&](const Site &At) {
    return goes(At, Way) && isBlamed(Done, At);
  });
}

/// Whether \p At may be the other access of the collision or race \p F.
static bool mayBeOtherSide(const Fault &F, const Site &At) {
  const auto Other = static_cast<Access>(F.first().Detail);
  return At.Kind == Other || (isAtomic(At.Kind) && isAtomic(Other));
}

static bool hasTwoSides(const Fault &F) {
  return F.Kind == Family::Collision || F.Kind == Family::Race;
}

/// A race shows at whichever of its accesses comes second.
bool WarningJudge::isBlamed(const Run &Done, const Fault &F) const {
  return isBlamed(Done, *F.At) ||
         (hasTwoSides(F) && Done.anySite(*Done.arrayOf(F), [&](const Site &At) {
           return mayBeOtherSide(F, At) && isBlamed(Done, At);
         }));
}

static bool followsMadeUpData(const Run &Done, const Site &At) {
  return !Done.hasRealData() && (At.DataDependent || At.DataGuarded);
}

/// Why an element of \p Of may only seem to be left out, or empty.
static std::string doubtOfAbsence(const Run &Done, const Array &Of,
                                  Direction Way) {
  if (const std::optional<std::string> Unseen = Done.blindSpot())
    return *Unseen;
  // The access that is missing may be one that never ran.
  for (auto [At, Use] : Done.sites())
    if (goes(At, Way) && (addresses(Use, Of) || !Use.ran()) &&
        followsMadeUpData(Done, At))
      return AskForData.str();
  return "";
}

static std::string doubtOf(const Run &Done, const Fault &F) {
  if (std::string Why = Done.doubt(F); !Why.empty())
    return Why;
  if (followsMadeUpData(Done, *F.At) ||
      (hasTwoSides(F) && Done.anySite(*Done.arrayOf(F), [&](const Site &At) {
        return mayBeOtherSide(F, At) && followsMadeUpData(Done, At);
      })))
    return AskForData.str();
  if (F.Kind == Family::Unwritten)
    return doubtOfAbsence(Done, *Done.arrayOf(F), Direction::Stores);
  return Done.isHarmlessRepeat(F) ? "that may do no harm" : "";
}

void WarningJudge::findFault(const Run &Done, ArrayRef<Family> Kinds) {
  for (const Fault &F : Done.faults()) {
    if (!is_contained(Kinds, F.Kind) || !isBlamed(Done, F))
      continue;
    if (F.isRepeat() || F.Kind == Family::Split ||
        F.Kind == Family::Unwritten || F.Seen == Symptom::PastInnerArray)
      offerOddity(Done, Done.describe(F), doubtOf(Done, F));
    else
      offer(Done, Done.describe(F), doubtOf(Done, F));
  }
}

/// Only arithmetic at the warning's lines is watched for this.
void WarningJudge::findWrap(const Run &Done) {
  for (const Fault &F : Done.wraps())
    offerOddity(Done, Done.describe(F), doubtOf(Done, F));
}

/// An allocation may have slack, so a gap alone shows nothing. But a guard that
/// admits more than the grid provides, and still keeps a far larger grid within
/// the array, shows that the elements are wanted.
void WarningJudge::findShortGrid(const Run &Done, const Array &Of,
                                 Direction Way) {
  const Coverage &Touched = Of.touched(Way);
  if (Touched.Touched == 0 || Of.complete(Way) || Of.Sized == Sizing::Measured)
    return;
  // A size that comes from the guards already says that they stop any grid.
  const int64_t Factor = Of.firm() ? Of.Bytes / Touched.Touched + 2 : 2;
  for (const unsigned Axis : {0, 1, 2}) {
    if (!Evidence.empty() || Done.Module.ignores(FirstGridAxis + Axis))
      continue;
    const Run Larger(
        From, widened(Done.Shape, Factor, {Axis == 0, Axis == 1, Axis == 2}),
        Purpose::Reach, Observe);
    const Array *Reach = Larger.find(Of.Name);
    if (!Reach || Reach->touched(Way).Touched <= Touched.Touched ||
        Larger.traffic(*Reach, Way).Outside != 0)
      continue;
    const bool HandedOver =
        Done.Shape.Real &&
        is_contained(Done.Shape.Real->Copies[Of.Id].Handovers,
                     Touched.FirstGap);
    offerOddity(Done,
                Run::describeCoverage(Of, Way) +
                    ", and a larger grid reaches more",
                HandedOver ? "the program starts a later copy or kernel there"
                           : doubtOfAbsence(Done, Of, Way));
  }
}

static uint8_t onceFor(Direction Way) {
  return Way == Direction::Loads ? LoadedOnce : StoredOnce;
}

/// An element within the size that the guards give is one that they call for.
void WarningJudge::findNamedGap(const Run &Done) {
  for (const Array &A : Done.arrays()) {
    if (!A.Named)
      continue;
    const Direction Way = A.Named->Way;
    if (A.Sized == Sizing::Measured || A.Named->Offset >= A.Bytes) {
      if (!A.firm() && SizeHint.empty())
        SizeHint = ", but " + A.askForSize();
    } else if ((A.Use.NamedTally & onceFor(Way)) == 0) {
      offerOddity(Done,
                  formatv("{0} is never {1} ({2} of the {3} elements are not)",
                          A.elementAt(A.Named->Offset), participle(Way),
                          A.elements(A.Bytes - A.touched(Way).Touched),
                          A.elements(A.Bytes)),
                  doubtOfAbsence(Done, A, Way));
    }
  }
}

void WarningJudge::findGap(const Run &Done) {
  findNamedGap(Done);
  for (const Direction Way : BothWays)
    for (const Array &A : Done.arrays())
      if (isBlamed(Done, A, Way))
        findShortGrid(Done, A, Way);
}

/// Threads that the code cannot tell apart all make the same updates.
void WarningJudge::findIdleAxis(const Run &Done) {
  for (auto [Axis, Extent] :
       enumerate(concat<const int64_t>(Done.Shape.Block, Done.Shape.Grid))) {
    if (Extent < 2 || !Done.Module.ignores(Axis) || Done.Module.SeesOrder)
      continue;
    for (const Array &A : Done.arrays())
      if (isBlamed(Done, A, Direction::Stores) && A.Use.Stored.Touched != 0)
        offerOddity(
            Done,
            formatv("each write to '{0}' is made {1} times, once for each "
                    "value of {2}.{3}, which the kernel never reads",
                    A.Name, Extent,
                    Axis < FirstGridAxis ? "threadIdx" : "blockIdx",
                    "xyz"[Axis % 3]),
            "");
  }
}

/// Threads may share their inputs, but a sum must take each term once.
void WarningJudge::findRepeatedTerm(const Run &Done) {
  constexpr Direction Way = Direction::Loads;
  for (const Array &A : Done.arrays())
    if (A.Named && A.Named->Way == Way &&
        (A.Use.NamedTally & LoadedTwice) != 0 && Done.accumulates() &&
        Done.rereads(A))
      offerOddity(
          Done,
          A.elementAt(A.Named->Offset) +
              " is read more than once by a kernel that adds up its results",
          doubtOfAbsence(Done, A, Way));
}

/// CUDA accepts such a launch, and the kernel then traps at `grid.sync()`. A
/// trap with another cause would come in a cooperative launch too.
void WarningJudge::findLoneGridBarrier(const Run &Done) {
  if (Done.Seen.Result != Outcome::Trapped || Done.Shape.Cooperative)
    return;
  Launch Together = Done.Shape;
  Together.Cooperative = true;
  if (Run(From, Together, Purpose::Check, Observe).completed())
    offer(Done, "the kernel traps, and does not in a cooperative launch", "");
}

std::string WarningJudge::evidenceIn(const Run &Done) {
  if (Predicted.What == Trouble::Refusal)
    findLoneGridBarrier(Done);
  // A grid that is rounded down to nothing leaves out every element.
  if (Done.Seen.Result == Outcome::Refused &&
      (Predicted.What == Trouble::Refusal ||
       (Predicted.What == Trouble::Gap && is_contained(Done.Shape.Grid, 0))))
    offer(Done, Done.describeOutcome(), "");
  else if (!Done.completed() && Doubt.empty())
    Doubt = Done.describeOutcome();
  if (!Done.completed())
    return Evidence;

  switch (Predicted.What) {
  case Trouble::Refusal:
  case Trouble::Hidden:
    break;
  case Trouble::Conflict:
    findFault(Done, {Family::Collision, Family::Race});
    break;
  case Trouble::Divergence:
    findFault(Done, Family::Barrier);
    break;
  case Trouble::Overrun:
    findFault(Done, Family::Stray);
    break;
  case Trouble::Misplacement:
    findFault(Done, {Family::Stray, Family::Collision, Family::Race,
                     Family::Split, Family::Unwritten});
    findNamedGap(Done);
    if (SizeHint.empty())
      SizeHint = Done.hintAtSlack();
    break;
  case Trouble::Garbage:
    findFault(Done, Family::Unwritten);
    break;
  case Trouble::Gap:
    findGap(Done);
    break;
  case Trouble::Repetition:
    findFault(Done, {Family::Collision, Family::Race});
    findIdleAxis(Done);
    findRepeatedTerm(Done);
    break;
  case Trouble::Wrap:
    findWrap(Done);
    break;
  }
  return Evidence;
}

std::string WarningJudge::obstacle() const {
  if (Predicted.What == Trouble::Hidden)
    return "only the results can show this fault, so test them";
  return Doubt.empty() ? "the GPU shows no such fault" + SizeHint : Doubt;
}

} // namespace cuda_index::harness
