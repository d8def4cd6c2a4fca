// Does one thread read what another writes, or an atomic meet a plain access,
// with no barrier between?

#include "analysis/OverlapSearch.h"
#include "analysis/Separation.h"
#include "analysis/ValueFlow.h"
#include "properties/Properties.h"

namespace cuda_index {

namespace {

class RaceCheck {
public:
  explicit RaceCheck(CheckContext &Case)
      : Case(Case), Bound(Case.Bound), Proving(Case.budget()),
        Seeking(Case.budget()) {}
  void checkArray(unsigned Index);

private:
  Suppressions judge(const Witness &Shown);
  bool repeatsOwnStore(const Witness &Shown);
  void checkGroups(AccessGroup Plain, AccessGroup Writes);
  std::optional<Overlap> seek(const BoundAccess &Reader,
                              const BoundAccess &Writer);
  void grade(AccessGroup Plain, AccessGroup Writes, const Verdict &Result) {
    for (const BoundAccess *A :
         llvm::concat<const BoundAccess *const>(Plain, Writes))
      Case.grade(Question::Unraced, *A, Result);
  }

  CheckContext &Case;
  BoundKernel &Bound;
  Budget Proving, Seeking;
};

} // namespace

/// Whether the reader has itself stored there what the other thread stores.
bool RaceCheck::repeatsOwnStore(const Witness &Shown) {
  const BoundAccess &Write = Bound.accesses()[Shown.OtherAccess];
  if (!Write.isStore() || Write.Source->Updates ||
      Write.Index > Shown.AccessIndex ||
      llvm::any_of(Write.Loops, [&](const Loop *L) {
        return llvm::is_contained(Bound.accesses()[Shown.AccessIndex].Loops,
                                  L) &&
               Shown.First.lookup(L->Counter) !=
                   Shown.Second.lookup(L->Counter);
      }))
    return false;
  Valuation Reader = Shown.Second;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Reader[Case.Pool.coordinate(C)] =
        Shown.First.lookup(Case.Pool.coordinate(C));
  Term Value = Bound.bind(Write.Source->Value);
  return evaluate(Write.Guard, Reader).holds() &&
         evaluate(Write.Offset, Reader) ==
             evaluate(Write.Offset, Shown.Second) &&
         (Value->has(trait::Collective) ||
          evaluate(Value, Reader) == evaluate(Value, Shown.Second));
}

/// Whether some data lets both threads of \p Shown run. What an atomic or a
/// vote gives a thread may be the very thing that orders them.
static bool dataMayAllowBoth(BoundKernel &Bound, const Witness &Shown) {
  Term Mine = Bound.accesses()[Shown.AccessIndex].OpaqueGuard,
       Theirs = Bound.accesses()[Shown.OtherAccess].OpaqueGuard;
  if ((Mine->Traits | Theirs->Traits) & (trait::Unsure | trait::Hardware))
    return false;
  for (Term Part : conjunctsOf(Bound.Pool, Mine))
    for (Term Other : conjunctsOf(Bound.Pool, Theirs))
      if (evaluate(Bound.Pool.negate(Part), Shown.First) ==
          evaluate(Other, Shown.Second))
        return false;
  return valueOf(Mine, Shown.First) != 0 && valueOf(Theirs, Shown.Second) != 0;
}

/// Whether what \p Thread loads may reach memory, an address or a test.
static bool mayPassOn(BoundKernel &Bound, const BoundAccess &Load,
                      const Valuation &Thread) {
  auto MayRun = [&](Term Guard) {
    return llvm::none_of(conjunctsOf(Bound.Pool, Guard), [&](Term Part) {
      return !Part->has(trait::Counter) && valueOf(Part, Thread) == 0;
    });
  };
  // In a loop, all that comes earlier may come again.
  const unsigned From = Load.Loops.empty() ? Load.Index + 1 : 0;
  auto MayUse = [&](Term T) {
    return T && (T->has(trait::Carried | trait::Unsure | trait::Collective) ||
                 contains(T, Load.Source->Value));
  };
  return llvm::any_of(Bound.Code.Barriers,
                      [&](const Barrier &Wait) {
                        return Wait.Position >= From &&
                               (MayUse(Wait.Guard) || !Wait.IsCertain ||
                                Wait.Among == Scope::Tile);
                      }) ||
         llvm::any_of(
             Bound.accesses().drop_front(From), [&](const BoundAccess &A) {
               return MayRun(A.Guard) &&
                      (MayUse(A.Source->Offset) || MayUse(A.Source->Guard) ||
                       (!A.isLoad() && MayUse(A.Source->Value)));
             });
}

Suppressions RaceCheck::judge(const Witness &Shown) {
  const BoundAccess &Plain = Bound.accesses()[Shown.AccessIndex],
                    &Write = Bound.accesses()[Shown.OtherAccess];
  Suppressions Excuses;
  // In global memory, data often gives each element to one thread or the other.
  bool DataPicksThreads =
      Bound.isGlobal(Plain) &&
      ((Plain.OpaqueGuard->Traits | Write.OpaqueGuard->Traits) &
       trait::Coordinates);
  Excuses.add(Suppression::DataGuard, DataPicksThreads
                                          ? !dataDecidesAlike(Bound, Shown)
                                          : !dataMayAllowBoth(Bound, Shown));
  if (!Plain.isLoad())
    return Excuses;
  Excuses.add(Suppression::EqualValues, repeatsOwnStore(Shown));
  Excuses.add(Suppression::UnusedValue, !mayPassOn(Bound, Plain, Shown.First));
  // `if (v < *least) atomicMin(least, v)`, `if (*found) return;`, a wait, or
  // the first guess of a loop round `atomicCAS`.
  Term Value = Plain.Source->Value;
  bool IsTested =
      contains(Write.Source->Guard, Value) &&
      (!Write.isStore() || !Write.Source->Value->has(trait::Varying));
  bool Waits = Plain.Source->IsVolatile && !Plain.Loops.empty() &&
               contains(Plain.Loops.back()->Repeats, Value);
  bool Retries = !Write.isStore() && Write.Offset == Plain.Offset &&
                 (contains(Write.Source->Value, Value) ||
                  (!Write.Loops.empty() &&
                   Write.Loops.back()->Repeats->has(trait::Unsure)));
  Excuses.add(Suppression::SharedFlag, IsTested || Waits || Retries);
  return Excuses;
}

/// An index that a loop merely carries round, as in a bit reversal, is unknown
/// but not free.
static bool isPlacedByData(const BoundAccess &A) {
  return A.Offset->has(trait::Loaded) ||
         (A.Offset->has(trait::Opaque) && !A.Offset->has(trait::Carried));
}

std::optional<Overlap> RaceCheck::seek(const BoundAccess &Reader,
                                       const BoundAccess &Writer) {
  // Data that picks an element of a block's own array may pick any.
  bool IsOneByData =
      (isPlacedByData(Reader) && !Writer.Offset->has(trait::Opaque)) ||
      (isPlacedByData(Writer) && !Reader.Offset->has(trait::Opaque));
  auto Placed = [&](const BoundAccess &A) {
    return IsOneByData && !Bound.isGlobal(A) ? withChosenData(Case.Pool, A, 1)
                                             : A;
  };
  const BoundAccess Plain = Placed(Reader), Write = Placed(Writer);
  std::optional<Overlap> Found = findOverlap(
      Case, Plain, Write, Seeking, [&](const Witness &W) { return judge(W); });
  // A write that fewer threads or iterations make is easier to start from.
  if (Found ||
      (Write.Offset->has(trait::Varying) &&
       Write.Loops.size() >= Plain.Loops.size() &&
       (Write.Guard == Plain.Guard || !Write.Guard->has(trait::ThreadIdx))))
    return Found;
  Found = findOverlap(Case, Write, Plain, Seeking,
                      [&](const Witness &W) { return judge(W.swapped()); });
  if (Found)
    Found->Shown = Found->Shown.swapped();
  return Found;
}

void RaceCheck::checkGroups(AccessGroup Plain, AccessGroup Writes) {
  constexpr size_t MaxPairs = 6;
  const BoundAccess &First = *Plain[0], &Write = *Writes[0];
  // Atomics meet safely within the narrower of their scopes.
  auto IsSafe = [&](const BoundAccess *A) {
    return A->Source->AtomicAmong &&
           (A->Source->AtomicAmong > Scope::Block || !Bound.isGlobal(*A) ||
            llvm::all_of(Bound.extents().drop_front(BlockX),
                         [](Term Extent) { return Extent->is(1); }));
  };
  if (llvm::all_of(Plain, IsSafe) && llvm::all_of(Writes, IsSafe))
    return;
  // A thread that reads only where it stores is as unique as that store.
  if (Write.isStore() && Plain.size() == 1 && Writes.size() == 1 &&
      First.Offset == Write.Offset && First.Guard == Write.Guard &&
      First.Loops == Write.Loops &&
      First.Source->Bytes <= Write.Source->Bytes &&
      First.OpaqueGuard == Write.OpaqueGuard &&
      Case.Order.barriersBefore(First) == Case.Order.barriersBefore(Write))
    return grade(Plain, Writes,
                 Verdict(Case.Result[Question::Unique][Write.Index]));
  if (std::optional<Verdict> Apart = separate(Case, Plain, Writes, Proving))
    return grade(Plain, Writes, *Apart);

  std::optional<Overlap> Excused;
  size_t Tried = 0;
  for (const BoundAccess *Written : {Writes.front(), Writes.back()}) {
    for (const BoundAccess *Read : Plain) {
      if (++Tried > MaxPairs || Seeking.spent() ||
          Case.Result[Question::Unique][Written->Index].Kind == Grade::Faulty)
        break;
      std::optional<Overlap> Found = seek(*Read, *Written);
      if (Found && Case.counts(Found->Excuses)) {
        grade(Plain, Writes, {Grade::Faulty});
        Case.add(std::move(Found->Shown), Race{}).ByWrapping =
            Found->ByWrapping;
        return;
      }
      if (Found)
        Excused = std::move(Found);
    }
    if (Writes.size() == 1)
      break;
  }
  grade(Plain, Writes,
        Excused
            ? Case.verdictFor(Excused->Excuses)
            : Case.undecided(First.Offset->has(trait::Opaque) ? First : Write,
                             Proving.spent()));
  if (Excused)
    Case.add(std::move(Excused->Shown), Race{}, Excused->Excuses);
}

void RaceCheck::checkArray(unsigned Index) {
  constexpr size_t ManyGroups = 64;
  std::array<llvm::SmallVector<const BoundAccess *, 8>, 3> ByAction;
  llvm::DenseSet<std::tuple<Term, Term, Term, unsigned, int>> Seen;
  for (const BoundAccess *A : Bound.accessesOf(Index))
    if (!A->isLoad() ||
        Seen.insert({A->Offset, A->Guard, A->OpaqueGuard,
                     Case.Order.barriersBefore(*A), A->Source->LoopIndex})
            .second)
      ByAction[A->Source->Kind].push_back(A);
  for (auto [Plain, Write] : {std::pair(Access::Load, Access::Store),
                              {Access::Load, Access::Atomic},
                              {Access::Store, Access::Atomic},
                              {Access::Atomic, Access::Atomic}}) {
    if (Bound.Code.Arrays[Index].Escapes)
      grade(
          ByAction[Plain], ByAction[Write],
          {Grade::Unknown, "code that was not followed may access the array"});
    if (ByAction[Plain].empty() || ByAction[Write].empty())
      continue;
    auto PlainGroups = groupAccesses(Case, ByAction[Plain]);
    bool IsCutShort = false;
    for (AccessGroup Writes : groupAccesses(Case, ByAction[Write]))
      for (AccessGroup Others : mayMeet(Case, Writes, PlainGroups)) {
        if (!Seeking.spend(10) ||
            (Proving.spent() && PlainGroups.size() > ManyGroups)) {
          grade(std::exchange(IsCutShort, true) ? AccessGroup()
                                                : ByAction[Plain],
                Writes, Case.undecided(*Writes[0], true));
          break;
        }
        checkGroups(Others, Writes);
      }
  }
  // The collision check leaves out stores whose place depends on data.
  if (Bound.Code.Arrays[Index].Where == Space::Shared)
    for (const BoundAccess *ByData : ByAction[Access::Store])
      for (const BoundAccess *Fill : ByAction[Access::Store])
        if (ByData->Offset->has(trait::Opaque) &&
            !Fill->Offset->has(trait::Opaque) && Seeking.spend(10))
          checkGroups(ByData, Fill);
}

void checkRaces(CheckContext &Case) {
  RaceCheck Check(Case);
  for (Space Where : {Space::Shared, Space::Global})
    for (auto [Index, Target] : llvm::enumerate(Case.Bound.Code.Arrays))
      if (Target.Where == Where &&
          !llvm::all_of(Case.Bound.accessesOf(Index),
                        std::mem_fn(&BoundAccess::isLoad)))
        Check.checkArray(Index);
}

} // namespace cuda_index
