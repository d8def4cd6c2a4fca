// non-unique, thread-only, hardware-id and latent-collision: two threads store
// to one element, or do the work of one.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"
#include "source/Edits.h"

using namespace clang;

namespace cuda_index {

/// The innermost expression that reads what the two threads differ in, and
/// still has one value for both.
static Term meetingPoint(Narrator &Tell, uint32_t Differing) {
  TermPool &Pool = Tell.Pool;
  Term Offset = Tell.access().Offset, Best = nullptr;
  for (const Origin &At : originsOf(Tell.Places, Offset))
    if (At.Value->has(Differing) && (!Best || At.Value->Depth < Best->Depth) &&
        Tell.valueAt(At.Value, Tell.Found.First) ==
            Tell.valueAt(At.Value, Tell.Found.Second) &&
        !(substitute(Pool, Offset, At.Value, Pool.constant(0))->Traits &
          At.Value->Traits & Differing))
      Best = At.Value;
  return Best;
}

std::string describe(const Collision &Detail, Narrator &Tell) {
  if (Tell.Kind == FaultKind::HardwareId)
    return describeHardwareSlot(Tell);
  const Fault &Found = Tell.Found;
  uint32_t Differing = Found.differingCoordinates(Tell.Pool);
  std::string Place = Tell.element(Found.Byte);
  Term Offset = Tell.access().Offset;
  bool IsOneStore = Found.OtherAccess == Found.AccessIndex;
  Term Meeting = IsOneStore ? meetingPoint(Tell, Differing) : nullptr;
  std::string Index = Offset->has(trait::Varying)
                          ? Tell.quote(Meeting ? Meeting : Offset)
                          : "the index";
  if (Meeting)
    Tell.note(Tell.locationOf(Meeting),
              formatv("{0} both compute {1}", Tell.twoThreads(),
                      Tell.valueAt(Meeting, Found.First).value_or(0)));
  else
    Tell.note(Tell.locationOf(Tell.otherAccess()),
              Tell.twoThreads() + (IsOneStore
                                       ? " both store there"
                                       : " store there, the second one here"));

  if (Detail.ClosedAxis != NoIndex)
    return formatv("{0} is unique only while {1} is 0: with a second value, "
                   "two threads store to {2}",
                   Index, Tell.nameOfCoordinate(Detail.ClosedAxis), Place);
  if (Tell.Kind == FaultKind::ThreadOnly)
    return formatv(Tell.Bound.Host
                       ? "several blocks store to {0}: {1} does not depend on "
                         "blockIdx"
                       : "several blocks store to {0}: {1} is unique only if "
                         "launched with one block",
                   Place, Index);
  std::string Why = Index + " is not unique";
  if (!IsOneStore)
    Why = "this store overlaps another";
  else if (!Meeting && Offset->has(Differing))
    Why = "the ranges that they write overlap";
  else if (!Offset->has(Differing))
    Why = Index + " does not depend on " +
          Tell.nameOfCoordinate(llvm::countr_zero(Differing));
  return formatv("two threads store to {0}: {1}", Place, Why);
}

void proposeAtomics(FixContext &Fixes, StringRef Assumes) {
  Patch Edits;
  int UnpairedLoads = 0;
  for (const Access &A : Fixes.Code.Accesses) {
    if (A.ArrayIndex != Fixes.access().ArrayIndex || A.Kind == Access::Atomic)
      continue;
    UnpairedLoads += A.Kind == Access::Load ? 1 : -1;
    if (A.Kind == Access::Load)
      continue;
    const Expr *Store = Fixes.Places.expr(A.Site);
    std::optional<Addition> Parts =
        Store ? asAddition(Store, Fixes.Context) : std::nullopt;
    if (!Parts ||
        (Parts->Amount && Parts->Place->getType()->isIntegerType() &&
         !Parts->Amount->IgnoreImpCasts()->getType()->isIntegerType()))
      return;
    Edits.Atomics.push_back(Store);
    Edits.Functions.insert(Fixes.Places.function(A.Site));
  }
  if (!UnpairedLoads)
    Fixes.propose({std::move(Edits), "add atomically", Assumes.str()});
}

void propose(const Collision &, FixContext &Fixes) {
  if (Fixes.access().Offset->has(trait::Hardware))
    return proposeOwnSlots(Fixes);
  const Access &Store = Fixes.access();
  uint32_t Differing = Fixes.Found.differingCoordinates(Fixes.Pool);
  proposeStrictTests(Fixes);
  proposeEarlyReturns(Fixes);
  proposeStrides(Fixes);
  proposeGridPositions(Fixes);
  proposeVectorWidth(Fixes);
  proposeDivisors(Fixes, originsOf(Fixes.Places, Store.Offset));
  if (Fixes.Found.OtherAccess != Fixes.Found.AccessIndex)
    proposeBarriers(Fixes);
  // Threads that do the very same work would add it twice. An index that no
  // thread's position moves is a total; any other may be what is wrong.
  if (!((Store.Value->Traits | Store.Guard->Traits) & Differing))
    return;
  // After a reduction, only one thread of each block may be meant to add. An
  // array or a row with an element for each position is no total.
  // Nor is a diagonal, whose index names one position twice.
  uint32_t Named = 0, Twice = 0;
  for (Addend Part : addendsOf(Fixes.plain(Store.Offset)))
    for (Addend Inner :
         addendsOf(bare(Part.Value)->Kind == Op::Mul &&
                           bare(Part.Value)->operand(1)->IsConstant
                       ? bare(bare(Part.Value)->operand(0))
                       : Part.Value)) {
      Twice |= Named & Inner.Value->Traits;
      Named |= Inner.Value->Traits & trait::Coordinates;
    }
  const bool IsTotal =
      !Twice && !Store.Offset->has(trait::ThreadIdx | Differing) &&
      !(Fixes.Code.Cooperates && (Differing & trait::ThreadIdx)) &&
      llvm::none_of(
          upperBoundsOf(Fixes.Pool, Store.Guard), [&](const UpperBound &Test) {
            return (Test.Position->has(Differing) &&
                    intersect(symbolsOf(Test.Limit),
                              symbolsOf(Store.Offset))) ||
                   Fixes.allocatedBytes() ==
                       Fixes.valueOf(Test.Limit).value_or(0) * Store.Bytes;
          });
  proposeAtomics(Fixes,
                 IsTotal ? "" : "if the threads are meant to share one sum");
}

std::string describe(const Crowding &Detail, Narrator &Tell) {
  return formatv("updates of '{0}' are lost: its loaded index has only {1} "
                 "values, and more threads than that update it",
                 Tell.array().Name, Detail.Indices);
}

void propose(const Crowding &, FixContext &Fixes) { proposeAtomics(Fixes, ""); }

std::string describe(const Repetition &Detail, Narrator &Tell) {
  if (Detail.LoopIndex != NoLoop) {
    const Loop &Subject = Tell.Code.Loops[Detail.LoopIndex];
    return describeTiling(
        Tell, Subject,
        Tell.valueAt(Subject.Variable, Tell.Found.First).value_or(0));
  }
  Term Position =
      meetingPoint(Tell, Tell.Found.differingCoordinates(Tell.Pool));
  if (!Position)
    Position = Detail.Position;
  Tell.note(Tell.locationOf(Position),
            formatv("{0} both compute {1}", Tell.twoThreads(),
                    Tell.valueAt(Position, Tell.Found.First).value_or(0)));
  return formatv("two threads do the same work on '{0}': {1} is not unique",
                 Tell.array().Name, Tell.quote(Position));
}

void propose(const Repetition &Detail, FixContext &Fixes) {
  proposeStrides(Fixes, /*OnlyBlocks=*/true);
  if (Detail.LoopIndex != NoLoop)
    proposeSteps(Fixes, Fixes.Code.Loops[Detail.LoopIndex]);
}

std::string describeHardwareSlot(Narrator &Tell) {
  const Fault &Found = Tell.Found;
  Term Offset = Tell.access().Offset;
  bool PerSm = Offset->has(trait::SmId);
  Term Id = symbolsOf(Offset, PerSm ? trait::SmId : trait::WarpId)[0];
  if (Found.OtherAccess != NoIndex)
    Tell.note(Tell.locationOf(Offset),
              formatv("{0} both store to {1} if their ids are {2} and {3}",
                      Tell.twoThreads(), Tell.element(Found.Byte),
                      Found.First.lookup(Id), Found.Second.lookup(Id)));
  else
    Tell.note(Tell.locationOf(Offset),
              formatv("with id {0} the access is past the end of '{1}'",
                      Found.First.lookup(Id), Tell.array().Name));
  return formatv(
      PerSm ? "%smid is not an exclusive slot in '{0}': several blocks share "
              "an SM, and ids need not be dense; use blockIdx, or an atomic"
            : "%warpid is not the warp's number in its block, so it is no slot "
              "in '{0}': blocks that share an SM share its ids, which need not "
              "be dense; use threadIdx.x / 32",
      Tell.array().Name);
}

void proposeOwnSlots(FixContext &Fixes) {
  TermPool &Pool = Fixes.Pool;
  Patch Edits;
  bool PerSm = Fixes.access().Offset->has(trait::SmId);
  for (const Access &A : Fixes.Code.Accesses)
    walk(A.ArrayIndex == Fixes.access().ArrayIndex ? A.Offset : nullptr,
         [&](Term T) {
           if (bare(T)->Kind != Op::Symbol || !T->has(trait::Hardware))
             return T->has(trait::Hardware);
           Fixes.replaceValue(T,
                              T->has(trait::SmId)
                                  ? Formula(Pool.coordinate(BlockX))
                                  : Formula(Pool.coordinate(ThreadX), Op::Div,
                                            Pool.constant(WarpSize, Int32)),
                              Edits);
           return false;
         });
  Fixes.propose(
      {std::move(Edits),
       PerSm ? "give each block a slot" : "number the warps within the block",
       "if the code that reads the slots counts them so too"});
}

} // namespace cuda_index
