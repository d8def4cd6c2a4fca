// Do some threads of a block wait at a barrier while others go on without them?
// The same goes for the lanes in the mask of a shuffle.
// Threads that have left the kernel do not count.

#include "properties/Properties.h"

namespace cuda_index {

static bool waitsForBlock(const Barrier &Wait) {
  return Wait.IsCertain && Wait.Among >= Scope::Block;
}

/// What \p Thread does next that the barrier \p Skipped was there to order.
static std::optional<std::pair<SiteId, bool>>
nextStepOf(BoundKernel &Bound, const Barrier &Skipped, const BoundAccess &Event,
           const Valuation &Thread) {
  auto Reaches = [&](Term Guard, const Valuation &At) {
    return evaluate(Bound.bind(Guard), At).holds();
  };
  // Some barriers may be reached at different places.
  if (Skipped.Number &&
      llvm::any_of(Bound.Code.Barriers, [&](const Barrier &Wait) {
        return Wait.Number == Skipped.Number &&
               !contains(Skipped.Guard, Wait.Guard) &&
               Reaches(Wait.Guard, Thread);
      }))
    return std::nullopt;
  for (const Barrier &Wait : Bound.Code.Barriers)
    if (&Wait > &Skipped && waitsForBlock(Wait) && Reaches(Wait.Guard, Thread))
      return std::pair(Wait.Site, true);
  for (const BoundAccess &A : Bound.accesses().drop_front(Skipped.Position))
    if (!Bound.isGlobal(A) && Reaches(A.Source->Guard, Thread) &&
        llvm::any_of(Bound.accessesOf(A.Source->ArrayIndex),
                     [&](const BoundAccess *Earlier) {
                       return Earlier->Index <
                                  static_cast<int>(Skipped.Position) &&
                              !Earlier->isLoad() &&
                              (Earlier->Offset != A.Offset ||
                               !A.Offset->has(trait::ThreadIdx));
                     }))
      return std::pair(A.Source->Site, false);
  if (Event.Loops.empty())
    return std::nullopt;
  Valuation Again = Thread;
  ++Again[Event.Loops.back()->Counter];
  if (Reaches(Event.Loops.back()->Repeats, Thread) &&
      Reaches(Skipped.Guard, Again))
    return std::pair(Skipped.Site, true);
  return std::nullopt;
}

/// Whether \p Thread may have left the kernel in an earlier iteration.
static bool mayHaveReturned(BoundKernel &Bound, const BoundAccess &Event,
                            const Valuation &Thread, Budget &Work) {
  for (const Loop *L : Event.Loops)
    for (const EarlyReturn &Exit : L->Returns)
      for (Valuation Earlier = Thread; Earlier[L->Counter]-- > 0;)
        if (!Work.spend(10) ||
            evaluate(Bound.bind(Exit.Guard), Earlier).holds())
          return true;
  return false;
}

static void addSkipped(CheckContext &Case, Witness Shown, Term Guard,
                       const SkippedBarrier &Detail) {
  BoundKernel &Bound = Case.Bound;
  Term Test = *llvm::find_if(conjunctsOf(Case.Pool, Guard), [&](Term Part) {
    return !Part->has(trait::Opaque) &&
           !evaluate(Bound.bind(Part), Shown.Second).holds();
  });
  // With no launch in sight, a test of threadIdx alone may hold for the whole
  // block. Or a size may equal the block's.
  Suppressions Excuses;
  Excuses.add(Suppression::GuessedAxis,
              !Test->has(trait::BlockIdx | trait::Counter) &&
                  (Bound.assumesAny(Test->Traits & trait::ThreadIdx) ||
                   !Bound.sizesOf(Bound.bind(Test)).empty()));
  Case.add(std::move(Shown), Detail, Excuses).Root = Test;
}

static bool checkBarrier(CheckContext &Case, const Barrier &Wait,
                         const BoundAccess &Event, SampleKind How,
                         Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  std::optional<ThreadSpace> Threads = Case.reaching(Event, How, Work);
  // The last thread of a block is the likeliest to be left out, then the first.
  for (bool Last : {true, false}) {
    if (!Threads)
      return false;
    Rewriter AsOther(Pool, Rewriter::Simplify);
    Valuation Other;
    for (unsigned C = 0; C < BlockX; ++C) {
      Other[Pool.coordinate(C)] = Last ? Threads->extent(C) - 1 : 0;
      AsOther.replace(Pool.coordinate(C),
                      Pool.constant(Other[Pool.coordinate(C)]));
    }
    std::optional<Valuation> Waiting =
        Threads->find(Event, Pool.negate(AsOther(Event.Guard)));
    if (!Waiting)
      continue;
    Witness Shown = Threads->witness(nullptr, *Waiting);
    Shown.Second = *Waiting;
    for (auto [Coordinate, Value] : Other)
      Shown.Second[Coordinate] = Value;
    auto Next = nextStepOf(Bound, Wait, Event, Shown.Second);
    if (!Next || !Threads->replays(Event, Shown.Second) ||
        mayHaveReturned(Bound, Event, Shown.Second, Work))
      continue;
    addSkipped(Case, std::move(Shown), Wait.Guard,
               {{}, Wait.Site, Next->first, Next->second});
    return true;
  }
  return false;
}

/// A lane in the mask that waits at a later barrier never comes to the meeting.
static bool checkMeeting(CheckContext &Case, const WarpMeeting &Meeting,
                         const BoundAccess &Event, Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  Term Lane = Pool.coordinate(ThreadX), Mask = Bound.bind(Meeting.Mask);
  std::optional<ThreadSpace> Threads =
      Mask->IsConstant && Mask->Value
          ? Case.reaching(Event, SampleKind::Ragged, Work)
          : std::nullopt;
  if (!Threads || Threads->extent(ThreadX) % WarpSize)
    return false;
  Term LastLane =
      Pool.add(Pool.binary(Op::And, Lane, Pool.constant(-WarpSize, UInt32)),
               Pool.constant(llvm::Log2_32(Mask->Value), UInt32));
  Term Other = Pool.symbol({"lane"}, UInt32);
  const std::optional<Valuation> Waiting = Threads->find(
      Event,
      Pool.negate(substitute(Pool, substitute(Pool, Event.Guard, Lane, Other),
                             Other, LastLane)));
  if (!Waiting)
    return false;
  Witness Shown = Threads->witness(nullptr, *Waiting);
  Shown.Second = *Waiting;
  Shown.Second[Lane] = valueOf(LastLane, *Waiting).value_or(0);
  auto Reaches = [&](Term Guard, const Valuation &At) {
    return valueOf(Bound.bind(Guard), At);
  };
  const auto Next =
      llvm::find_if(Bound.Code.Barriers, [&](const Barrier &Wait) {
        return waitsForBlock(Wait) &&
               std::pair(Wait.Position, Wait.Site) >
                   std::pair(Meeting.Position, Meeting.Site) &&
               Reaches(Wait.Guard, Shown.Second) == 1;
      });
  // The lanes may meet at two places, one in each arm of a test.
  if (Next == Bound.Code.Barriers.end() ||
      mayHaveReturned(Bound, Event, Shown.Second, Work) ||
      llvm::any_of(Bound.Code.WarpMeetings, [&](const WarpMeeting &Like) {
        return Reaches(Like.Guard, Shown.Second) != 0 &&
               Reaches(Like.Guard, Shown.First) != 1;
      }))
    return false;
  addSkipped(Case, std::move(Shown), Meeting.Guard,
             {{}, Meeting.Site, Next->Site, true, true});
  return true;
}

void checkBarriers(CheckContext &Case) {
  Budget Work = Case.budget();
  llvm::SmallPtrSet<Term, 4> Reported;
  auto Ask = [&](Term Guard, int LoopIndex, auto Check) {
    if (!Guard->has(trait::ThreadIdx) || Reported.contains(Guard))
      return;
    const BoundAccess Event = Case.Bound.eventAt(Guard, LoopIndex);
    // A thread may have left in a loop that was not followed.
    if (Event.Guard->has(trait::ThreadIdx) &&
        !Event.OpaqueGuard->has(trait::Carried | trait::Unsure) && Check(Event))
      Reported.insert(Guard);
  };
  for (const Barrier &Wait : Case.Bound.Code.Barriers)
    if (waitsForBlock(Wait))
      Ask(Wait.Guard, Wait.LoopIndex, [&](const BoundAccess &Event) {
        return checkBarrier(Case, Wait, Event, SampleKind::Ragged, Work);
      });
  llvm::DenseSet<std::pair<Term, Term>> Asked;
  for (const WarpMeeting &Meeting : Case.Bound.Code.WarpMeetings)
    if (Asked.insert({Meeting.Guard, Meeting.Mask}).second)
      Ask(Meeting.Guard, Meeting.LoopIndex, [&](const BoundAccess &Event) {
        return checkMeeting(Case, Meeting, Event, Work);
      });
}

} // namespace cuda_index
