// Do two threads store to one element?

#include "analysis/OverlapSearch.h"
#include "analysis/Separation.h"
#include "index/Expansion.h"
#include "properties/Properties.h"
#include "properties/Tiling.h"
#include "llvm/ADT/SmallSet.h"

namespace cuda_index {

namespace {

class Grader {
public:
  explicit Grader(CheckContext &Case)
      : Case(Case), Bound(Case.Bound), Pool(Case.Pool), Proving(Case.budget()),
        Seeking(Case.budget()) {}

  void gradeArray(llvm::ArrayRef<const BoundAccess *> Stores);

private:
  void gradeGroups(AccessGroup Left, AccessGroup Right);
  bool gradePair(const BoundAccess &Left, const BoundAccess &Right);
  bool restsOnArguments(const Witness &Shown);
  void grade(AccessGroup Left, AccessGroup Right, const Verdict &Result) {
    for (const BoundAccess *A :
         llvm::concat<const BoundAccess *const>(Left, Right))
      Case.grade(Question::Unique, *A, Result);
  }
  void giveUp(AccessGroup Left, AccessGroup Right, Suppressions Excuses = {}) {
    for (const BoundAccess *A :
         llvm::concat<const BoundAccess *const>(Left, Right))
      grade(A, {},
            Excuses.empty()
                ? Case.undecided(*A, Proving.spent() || Seeking.spent())
                : Case.verdictFor(Excuses));
  }

  CheckContext &Case;
  BoundKernel &Bound;
  TermPool &Pool;
  Budget Proving, Seeking;
};

} // namespace

/// Whether the order of the two stores decides what the element holds.
static bool valuesClash(BoundKernel &Bound, const Witness &Shown) {
  const BoundAccess &Left = Bound.accesses()[Shown.AccessIndex],
                    &Right = Bound.accesses()[Shown.OtherAccess];
  Term Mine = Bound.bind(Left.Source->Value),
       Theirs = Bound.bind(Right.Source->Value);
  // A sum changes when it is repeated; a minimum or maximum does not.
  if ((Left.Source->Updates || Right.Source->Updates) &&
      !llvm::is_contained({Op::Min, Op::Max, Op::Select}, bare(Mine)->Kind))
    return true;
  // `m[i][j] = m[j][i] = f(i, j)` fills a matrix that is meant to be symmetric.
  if (&Left != &Right && bare(Mine) == bare(Theirs) &&
      evaluate(Left.Offset, Shown.Second) ==
          evaluate(Right.Offset, Shown.First))
    return false;
  // The threads of a block may agree on what a shuffle or a vote gives them.
  if (!(Shown.differingCoordinates(Bound.Pool) & trait::BlockIdx) &&
      (Mine->has(trait::Unsure) || Theirs->has(trait::Unsure)))
    return false;
  return evaluate(Mine, Shown.First) != evaluate(Theirs, Shown.Second);
}

/// Whether equal values show a broken formula rather than a flag, a clamped
/// edge or a halo.
static bool repeatsWork(BoundKernel &Bound, const Witness &Shown) {
  const BoundAccess &A = Bound.accesses()[Shown.AccessIndex];
  if (!Bound.isGlobal(A) || Shown.OtherAccess != A.Index ||
      !A.Offset->has(trait::ThreadIdx) ||
      (A.OpaqueGuard->has(trait::Varying) &&
       Bound.bind(A.Source->Value)->IsConstant))
    return false;
  uint32_t Differing = Shown.differingCoordinates(Bound.Pool);
  if (!(Differing & (trait::ThreadIdx | Bound.Code.MayRead)))
    return true;
  auto Gap = [&](Term Variable) {
    return std::abs(Shown.First.lookup(Variable) -
                    Shown.Second.lookup(Variable));
  };
  if (llvm::any_of(A.Loops, [&](const Loop *L) { return Gap(L->Counter); }))
    return false;
  // A halo is the few threads at a block's end that meet the next block's
  // first.
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (int64_t Apart = Gap(Bound.Pool.coordinate(Axis));
        Apart > 2 && 2 * Apart > Shown.Extents[Axis] &&
        Gap(Bound.Pool.coordinate(BlockX + Axis)) <= 1 &&
        !A.Source->Offset->has(trait::GridDim))
      return false;
  auto Moves = [&](Term T) {
    return evaluate(T, Shown.First) != evaluate(T, Shown.Second);
  };
  return anyPart(A.Offset, [&](Term T) {
    if (!T->has(Differing) || T->NumOperands != 2)
      return false;
    Term Left = T->operand(0), Right = T->operand(1);
    // Two positions are added, and what one gains the other loses.
    if (T->Kind == Op::Add || T->Kind == Op::Or)
      return !(Left->Traits & Right->Traits & Differing) && Moves(Left) &&
             Moves(Right) && !Moves(T);
    // Or a thread's position is multiplied by its block's.
    if (bare(Left)->Kind != Op::Symbol || !Left->has(trait::ThreadIdx))
      std::swap(Left, Right);
    return T->Kind == Op::Mul && bare(Left)->Kind == Op::Symbol &&
           Left->has(trait::ThreadIdx) && Right->has(trait::BlockIdx) &&
           !Right->has(trait::Varying & ~trait::BlockIdx);
  });
}

/// Whether one thread always sets a slot, and another may for some data, as
/// when the first block clears a flag that all blocks raise.
static bool resetsFlag(const BoundKernel &Bound, const Witness &Shown) {
  const BoundAccess *Always = &Bound.accesses()[Shown.AccessIndex],
                    *Sometimes = &Bound.accesses()[Shown.OtherAccess];
  if (!Always->isCertain())
    std::swap(Always, Sometimes);
  return Always->isCertain() && Always->Index < Sometimes->Index &&
         !Always->Offset->has(trait::Varying) &&
         !Sometimes->OpaqueGuard->has(trait::Unsure | trait::Hardware);
}

/// Whether the stores are in the two arms of a test that both threads decide
/// alike, so that they make the same one.
static bool takeOneArm(BoundKernel &Bound, const Witness &Shown) {
  Term Theirs = Bound.Code.Accesses[Shown.OtherAccess].Guard;
  return llvm::any_of(
      conjunctsOf(Bound.Pool, Bound.Code.Accesses[Shown.AccessIndex].Guard),
      [&](Term Test) {
        return Test->has(trait::Opaque) &&
               !Test->has(trait::Unsure | trait::Carried) &&
               llvm::is_contained(conjunctsOf(Bound.Pool, Theirs),
                                  Bound.Pool.negate(Test)) &&
               evaluate(Bound.bind(Test), Shown.First) ==
                   evaluate(Bound.bind(Test), Shown.Second);
      });
}

/// Whether a witness may choose the loaded data that lets both threads through:
/// no test of it can pick one thread out, and the address, which sets out to
/// tell the two apart, has nothing to do with it.
static bool dataMayBeChosen(BoundKernel &Bound, const Witness &Shown) {
  const BoundAccess &A = Bound.accesses()[Shown.AccessIndex];
  auto AxesOf = [](uint32_t Traits) {
    return (Traits | Traits >> BlockX) & trait::ThreadIdx;
  };
  auto PicksOut = [](Term Test) {
    bool NamesThread = false;
    walk(Test, [&](Term T) {
      NamesThread |= T->Kind == Op::Symbol && T->has(trait::Varying);
      return T->Kind != Op::Opaque || T->Tag != LoadTag;
    });
    return NamesThread || Test->Kind == Op::Equal ||
           Test->has(trait::Unsure | trait::Carried | trait::Collective);
  };
  return Shown.AccessIndex == Shown.OtherAccess && Bound.isGlobal(A) &&
         A.Offset->has(trait::ThreadIdx) && !isRounded(A.Offset) &&
         !Shown.differingIterations() &&
         !(AxesOf(Shown.differingCoordinates(Bound.Pool)) &
           ~AxesOf(A.Offset->Traits & trait::Coordinates)) &&
         llvm::none_of(conjunctsOf(Bound.Pool, A.OpaqueGuard), PicksOut);
}

/// Whether the digits of the address overlap and then leave a gap. Equal values
/// excuse a collision, but not the elements that are left out because of it.
static bool leavesGap(CheckContext &Case, const Witness &Shown) {
  const BoundAccess &A = Case.Bound.accesses()[Shown.AccessIndex];
  const std::optional<Tiling> Digits =
      Case.Bound.isGlobal(A) ? tilingOf(Case, A.Offset, A.Guard) : std::nullopt;
  if (!Digits)
    return false;
  // Each store that a thread makes would fill its share if none overlapped.
  auto Value = [&](Term T) { return valueOf(T, Shown.First).value_or(0); };
  Wide Stored = A.Source->Bytes;
  if (Shown.OtherAccess != A.Index)
    Stored *= llvm::count_if(Case.Bound.accessesOf(A.Source->ArrayIndex),
                             [&](const BoundAccess *Other) {
                               return Other->isStore() &&
                                      distanceBetween(Case.Pool, A.Offset,
                                                      Other->Offset);
                             });
  for (const Tiling::Step &Next : Digits->Steps) {
    if (Value(Next.Weight) > Value(Next.Below) &&
        Value(Next.Weight) == Stored && Next.Digit->has(trait::BlockIdx))
      return true;
    Stored *= Next.Extent ? Value(Next.Extent) : 0;
  }
  return false;
}

static std::optional<Overlap> findCollision(CheckContext &Case, int Left,
                                            int Right, Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  Term Offset = Bound.accesses()[Left].Offset;
  return findOverlap(
      Case, Bound.accesses()[Left], Bound.accesses()[Right], Work,
      [&](const Witness &Shown) {
        Suppressions Excuses;
        Excuses.add(Suppression::DataGuard,
                    takeOneArm(Bound, Shown) ||
                        (!dataDecidesAlike(Bound, Shown) &&
                         !resetsFlag(Bound, Shown) &&
                         !dataMayBeChosen(Bound, Shown)));
        Excuses.add(Suppression::EqualValues, !valuesClash(Bound, Shown) &&
                                                  !repeatsWork(Bound, Shown) &&
                                                  !leavesGap(Case, Shown));
        Excuses.add(Suppression::SmAndWarp,
                    Offset->has(trait::SmId) && Offset->has(trait::WarpId));
        return Excuses;
      });
}

/// Whether the collision also shows with no launch, and so for any arguments.
static bool showsWithNoLaunch(CheckContext &Case, const Witness &Shown,
                              Budget &Work) {
  Analysis Unused(Case.Bound.Code);
  CheckContext Open(Case, nullptr, Unused);
  std::optional<Overlap> Again =
      findCollision(Open, Shown.AccessIndex, Shown.OtherAccess, Work);
  return Again && Case.counts(Again->Excuses);
}

/// Arguments go with their launch: a stride of 1 may come with an extent of 1.
bool Grader::restsOnArguments(const Witness &Shown) {
  return Bound.Host &&
         Bound.Code.Accesses[Shown.AccessIndex].Offset->has(trait::Input) &&
         Bound.assumesAny(Shown.differingCoordinates(Pool) &
                          Bound.Code.Reads) &&
         !showsWithNoLaunch(Case, Shown, Seeking);
}

/// Returns whether two threads were seen to meet, rightly or not.
bool Grader::gradePair(const BoundAccess &Left, const BoundAccess &Right) {
  // One witness for a store is enough, and it would clash with any other.
  if (Case.Result[Question::Unique][Left.Index].Kind == Grade::Faulty ||
      Case.Result[Question::Unique][Right.Index].Kind == Grade::Faulty) {
    grade(&Left, &Right,
          {Grade::Unknown, "another store to the array collides"});
    return true;
  }
  std::optional<Overlap> Found =
      findCollision(Case, Left.Index, Right.Index, Seeking);
  if (!Found) {
    giveUp(&Left, &Right);
    return false;
  }
  if (Case.counts(Found->Excuses))
    Found->Excuses.add(Suppression::GuessedAxis,
                       restsOnArguments(Found->Shown));
  if (Case.counts(Found->Excuses))
    grade(&Left, &Right, {Grade::Faulty});
  else
    giveUp(&Left, &Right, Found->Excuses);
  Case.add(Found->Shown, Collision{}, Found->Excuses).ByWrapping =
      Found->ByWrapping;
  return true;
}

void Grader::gradeGroups(AccessGroup Left, AccessGroup Right) {
  if (std::optional<Verdict> Apart = separate(Case, Left, Right, Proving))
    return grade(Left, Right, *Apart);
  bool IsOnePair = Left.size() == 1 && Right.size() == 1;
  // Pairs that lie equally far apart are equally hard.
  llvm::SmallSet<int64_t, 8> Hopeless;
  const Valuation *Sample =
      IsOnePair ? nullptr : Case.samples().in(SampleKind::Round);
  for (size_t I = 0; I < Left.size(); ++I) {
    for (size_t J = Left[0] == Right[0] ? I : 0; J < Right.size(); ++J) {
      if (!Seeking.spend(20) && Proving.spent())
        return giveUp(Left, Right);
      const BoundAccess *Mine = Left[I], *Theirs = Right[J];
      std::optional<int64_t> Distance =
          Sample ? valueOf(Pool.sub(Theirs->Offset, Mine->Offset), *Sample)
                 : std::nullopt;
      if (Distance && Hopeless.contains(*Distance))
        giveUp(Mine, Theirs);
      else if ((IsOnePair || !provesApart(Case, Mine, Theirs, Proving)) &&
               !gradePair(*Mine, *Theirs) && Distance)
        Hopeless.insert(*Distance);
    }
  }
}

void Grader::gradeArray(llvm::ArrayRef<const BoundAccess *> Stores) {
  if (Bound.arrayOf(*Stores[0]).HasUnseenStores)
    for (const BoundAccess *A : Stores)
      grade(A, {},
            A->Offset->has(trait::Loaded)
                ? Case.undecided(*A, false)
                : Verdict{Grade::Unknown,
                          "code that was not followed may store to the array"});
  auto Groups = groupAccesses(Case, Stores);
  for (AccessGroup Group : Groups)
    gradeGroups(Group, Group);
  for (size_t I = 0; I < Groups.size(); ++I) {
    if (Proving.spent() && Groups.size() > 1) {
      giveUp(Groups[I], {});
      continue;
    }
    for (AccessGroup Later :
         mayMeet(Case, Groups[I], llvm::ArrayRef(Groups).drop_front(I + 1)))
      gradeGroups(Groups[I], Later);
  }
}

/// `counts[keys[i]]++` loses updates if there are more threads than keys, and
/// otherwise is right only for data in which no key repeats.
static void checkLoadedIndex(CheckContext &Case, const BoundAccess &A,
                             Budget &Work) {
  constexpr int64_t MaxIndices = 1 << 16;
  TermPool &Pool = Case.Pool;
  BoundKernel &Bound = Case.Bound;
  const Range Places = Case.Proofs.rangeOf(A.Offset);
  Wide Bytes = Places.High - Places.Low + A.Source->Bytes;
  if (Term Length = Bound.sizeOf(Bound.arrayOf(A));
      Length && Length->IsConstant)
    Bytes = std::min<Wide>(Bytes, Length->Value);
  const Wide Indices = Bytes / A.Source->Bytes;
  Term Rank = Pool.coordinate(ThreadX);
  if (Bound.isGlobal(A))
    Rank = Pool.add(Pool.mul(Pool.wide(Pool.coordinate(BlockX)),
                             Pool.wide(Bound.extents()[ThreadX])),
                    Pool.wide(Rank));
  // Thread 0, and all up to one past the indices, must make the update.
  const bool IsForAll =
      A.OpaqueGuard->is(1) && !A.Offset->has(trait::Unsure | trait::Carried) &&
      A.Offset->has(trait::coordinate(ThreadX)) &&
      llvm::all_of(conjunctsOf(Pool, A.Guard), [&](Term Part) {
        return !Part->has(trait::Varying) || !Bound.spansOf(Part).empty();
      });
  std::optional<ThreadSpace> Threads =
      IsForAll && Indices <= MaxIndices
          ? Case.reaching(A, SampleKind::Large, Work)
          : std::nullopt;
  if (std::optional<Valuation> Thread =
          Threads
              ? Threads->find(
                    A, Pool.atMost(Pool.constant(static_cast<int64_t>(Indices)),
                                   Pool.wide(Rank)))
              : std::nullopt) {
    Case.grade(Question::Unique, A, {Grade::Faulty});
    Case.add(Threads->witness(&A, *Thread),
             Crowding{{}, static_cast<int64_t>(Indices)});
    return;
  }
  Case.add({A.Index}, Conditional{{}, Question::Unique}).Given = {{Need::Data}};
}

void checkStores(CheckContext &Case) {
  Grader Judge(Case);
  // Global memory first: it matters most if the budget runs out.
  for (Space Where : {Space::Global, Space::Shared})
    for (auto [Index, Target] : llvm::enumerate(Case.Bound.Code.Arrays))
      if (auto Stores = llvm::to_vector<8>(
              llvm::make_filter_range(Case.Bound.accessesOf(Index),
                                      std::mem_fn(&BoundAccess::isStore)));
          !Stores.empty() && Target.Where == Where)
        Judge.gradeArray(Stores);
  Budget Work = Case.budget();
  for (const BoundAccess &A : Case.Bound.accesses())
    if (A.isStore() && A.Source->Updates && !A.isDead() &&
        Case.Result[Question::Unique][A.Index].Kind == Grade::DataDependent)
      checkLoadedIndex(Case, A, Work);
}

/// The thread coordinates whose extent a constant stands for, as `Rows` does in
/// `blockIdx.y * Rows + threadIdx.y`. Another launch would change both.
static uint32_t tiedToConstants(Term Offset) {
  uint32_t Tied = 0;
  walk(Offset, [&](Term T) {
    for (unsigned Side = 0; T->Kind == Op::Add && Side < 2; ++Side)
      if (Term Thread = bare(T->operand(Side)), Start = bare(T->operand(!Side));
          Thread->Kind == Op::Symbol &&
          (Start->Kind == Op::Mul || Start->Kind == Op::Shl) &&
          Start->has(trait::BlockIdx) &&
          (Start->operand(0)->IsConstant || Start->operand(1)->IsConstant))
        Tied |= Thread->Traits & trait::ThreadIdx;
    return T->has(trait::ThreadIdx);
  });
  return Tied;
}

/// Opens, one letter at a time, the axes that stores read and that every launch
/// pins to 1.
void checkClosedAxes(CheckContext &Case, uint32_t Pinned) {
  TermPool &Pool = Case.Pool;
  const Kernel &Code = Case.Bound.Code;
  uint32_t Indexed = 0;
  for (const BoundAccess &A : Case.Bound.accesses())
    if (A.isStore() && Case.Bound.isGlobal(A))
      Indexed |= A.Source->Offset->Traits & ~tiedToConstants(A.Source->Offset);
  Budget Work = Case.budget();
  for (unsigned Axis = 0; Axis < 3; ++Axis) {
    uint32_t Opened =
        Pinned & Indexed & Code.Reads &
        (trait::coordinate(Axis) | trait::coordinate(BlockX + Axis));
    if (!Opened)
      continue;
    Launch Wider = *Case.Bound.Host;
    for (unsigned C : {Axis, BlockX + Axis})
      if (Opened & trait::coordinate(C))
        Wider.Extents[C] = Pool.constant(2, UInt32);
    if ((Opened & trait::ThreadIdx) && Wider.Extents[ThreadX]->IsConstant &&
        Wider.Extents[ThreadX]->Value > MaxBlockThreads / 2)
      Wider.Extents[ThreadX] = Pool.constant(MaxBlockThreads / 2, UInt32);
    Analysis Widened(Code);
    CheckContext WiderCase(Case, &Wider, Widened);
    checkStores(WiderCase);
    for (const Fault &Found : Widened.Faults) {
      const Access &A = Code.Accesses[Found.AccessIndex];
      uint32_t Needed =
          Opened & A.Offset->Traits & Found.differingCoordinates(Pool);
      // Other arguments would come with the other launch, so the formula itself
      // must be at fault.
      if (Found.isReal() && Needed && Found.OtherAccess != NoIndex &&
          Code.Arrays[A.ArrayIndex].Where == Space::Global &&
          showsWithNoLaunch(Case, Found, Work))
        Case.add(Found, Collision{{}, llvm::countr_zero(Needed)}).LaunchIndex =
            0;
    }
  }
}

} // namespace cuda_index
