// out-of-bounds: a grid that is rounded up from a size has surplus threads, and
// no guard stops them.

#include "checks/Padding.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"

namespace cuda_index {

namespace {

struct UnstoppedSurplus {
  static constexpr Harm Effect = Harm::Surplus;
  enum Flaw : uint8_t { Missing, OtherAxis } Why;
  /// The coordinate of the grid.
  unsigned Axis;
  /// The guard at fault, if there is one.
  Term Test;
  int64_t Position, Size;

  std::string describe(Narrator &Tell) const {
    std::string Reason =
        "no guard stops the surplus threads of the rounded-up grid";
    if (Test) {
      Reason = Tell.quote(Test) + " tests another axis's size";
      Tell.note(Tell.locationOf(Test),
                formatv("this guard lets position {0} through", Position));
    }
    return formatv("{0} {1} '{2}' at position {3}, past the size {4}: {5}",
                   Tell.firstThread(),
                   Tell.access().Kind == Access::Load ? "reads" : "writes",
                   Tell.array().Name, Position, Size, Reason);
  }
  void propose(FixContext &Fixes) const {
    Why == Missing ? proposeEarlyReturns(Fixes, Size)
                   : proposeOwnLimits(Fixes, Axis, Test, Size);
  }
};

/// One axis of the grid, in one launch.
class SurplusCheck {
public:
  SurplusCheck(CheckContext &Case, unsigned C, const GridDivision &Grid,
               ThreadSpace &Threads, int64_t Size, int64_t PerBlock)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), C(C), Grid(Grid),
        Threads(Threads), Size(Size), PerBlock(PerBlock) {}
  /// Returns whether it found a fault that counts.
  bool check(const BoundAccess &A);

private:
  bool countsItems(Term T);
  Term positionIn(const BoundAccess &A);
  Term positionByAddress(const BoundAccess &A);
  bool isOfOtherAxis(const BoundAccess &A, int64_t Limit);
  bool blameGuard(const BoundAccess &A, UnstoppedSurplus &Found);
  bool mayBePadded(const BoundAccess &A, const UnstoppedSurplus &Found);
  bool givesSurplusWork(const BoundAccess &A, const UnstoppedSurplus &Found);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const unsigned C;
  const GridDivision &Grid;
  ThreadSpace &Threads;
  const int64_t Size, PerBlock;
};

} // namespace

/// Whether \p T counts from 0 through the items that the grid was divided into.
bool SurplusCheck::countsItems(Term T) {
  if (!T->has(trait::coordinate(C)) || !T->has(trait::ThreadIdx) ||
      T->has(trait::Opaque | (trait::BlockIdx & ~trait::coordinate(C))) ||
      Threads.valueAt(T, C, 0) != 0 || Threads.slopeOf(T, C) != PerBlock)
    return false;
  Valuation Last = Threads.inputs();
  for (unsigned Axis = 0; Axis < BlockX; ++Axis)
    Last[Pool.coordinate(Axis)] = Threads.extent(Axis) - 1;
  std::optional<int64_t> End = valueOf(T, Last);
  // A clamped or wrapped index does not go on to the grid's end.
  return End > 0 && End < PerBlock &&
         Threads.valueAt(T, C, Threads.extent(C)) ==
             Threads.extent(C) * PerBlock;
}

/// A position that the address grows with: not one that is clamped or wrapped.
Term SurplusCheck::positionIn(const BoundAccess &A) {
  Term Found = nullptr;
  walk(A.Offset, [&](Term T) {
    if (Found || !T->has(trait::coordinate(C)))
      return false;
    if (countsItems(T))
      Found = T;
    return llvm::is_contained({Op::Add, Op::Mul, Op::Shl, Op::Div, Op::Cast},
                              T->Kind);
  });
  return Found ? Found : positionByAddress(A);
}

/// The first item of each thread, if \p A lays threads and blocks end to end.
Term SurplusCheck::positionByAddress(const BoundAccess &A) {
  std::optional<int64_t> Origin = Threads.valueAt(A.Offset, C, 0),
                         BlockStep = Threads.slopeOf(A.Offset, C);
  if (!Origin || BlockStep <= 0)
    return nullptr;
  int64_t Blocks = Threads.extent(C);
  for (unsigned T = 0; T < BlockX; ++T) {
    for (int64_t Team : {int64_t{1}, WarpSize}) {
      int64_t Teams = Threads.extent(T) / Team;
      if (Teams < 2 || PerBlock % Teams || *BlockStep % Teams ||
          Threads.valueAt(A.Offset, T, Team) != *Origin + *BlockStep / Teams)
        continue;
      Valuation Last = Threads.inputs();
      Last[Pool.coordinate(C)] = Blocks - 1;
      Last[Pool.coordinate(T)] = (Teams - 1) * Team;
      if (valueOf(A.Offset, Last) !=
          Wide(*Origin) + Wide(*BlockStep) * Blocks - *BlockStep / Teams)
        continue;
      Term InBlock = Pool.binary(Op::Div, Pool.wide(Pool.coordinate(T)),
                                 Pool.constant(Team));
      return Pool.add(Pool.mul(Pool.constant(PerBlock), Pool.coordinate(C)),
                      Pool.mul(InBlock, Pool.constant(PerBlock / Teams)));
    }
  }
  return nullptr;
}

/// Whether \p Limit is the size of another axis of the grid, and the row length
/// in the address sides with the grid.
bool SurplusCheck::isOfOtherAxis(const BoundAccess &A, int64_t Limit) {
  for (unsigned Other = BlockX; Other <= BlockZ; ++Other) {
    const std::optional<GridDivision> &Grid = Bound.division(Other);
    if (Other == C || !Grid || Threads.valueOf(Grid->Size) != Limit)
      continue;
    Wide Mine = Threads.slopeOf(A.Offset, C).value_or(0) / PerBlock,
         Theirs =
             Threads.slopeOf(A.Offset, Other).value_or(0) /
             std::max<int64_t>(Threads.valueOf(Grid->Divisor).value_or(1), 1);
    if (Mine < Theirs ? Mine * Size == Theirs : Theirs * Limit == Mine)
      return true;
  }
  return false;
}

/// False if a guard lets the surplus through by a test against another size.
bool SurplusCheck::blameGuard(const BoundAccess &A, UnstoppedSurplus &Found) {
  for (Term Condition : conjunctsOf(Pool, A.Source->Guard)) {
    Term Test = Bound.bind(Condition);
    if (!Test->has(trait::coordinate(C)) || Test->has(trait::Opaque))
      continue;
    std::optional<UpperBound> Written = asUpperBound(Condition);
    if (!Written) {
      // `i > 0` guards the other end, while `i >= n` is the else of a guard.
      if (!Condition->has(trait::Input) || Threads.valueAt(Test, C, 0) == 1)
        continue;
      return false;
    }
    Term Position = Pool.wide(Bound.bind(Written->Position));
    std::optional<int64_t> Limit = Threads.valueOf(Written->Limit);
    // `y * w + x < w * h` lets surplus columns into the next row.
    if (Position->has(trait::BlockIdx & ~trait::coordinate(C)) &&
        !Written->Inclusive && A.isStore() &&
        (A.Source->Updates || substitute(Pool, Bound.bind(A.Source->Value),
                                         bare(Position), Pool.constant(0))
                                  ->has(trait::coordinate(C))))
      continue;
    if (!Limit || Test->has(trait::Counter) || !isOfOtherAxis(A, *Limit))
      return false;
    Found.Why = UnstoppedSurplus::OtherAxis;
    Found.Test = Condition;
  }
  return true;
}

bool SurplusCheck::mayBePadded(const BoundAccess &A,
                               const UnstoppedSurplus &Found) {
  Term Bytes = Bound.sizeOf(Bound.arrayOf(A));
  if (!Bytes) {
    // A load from beside the thread's own place suggests a halo, and room for
    // it.
    if (Term Base = Case.Layout.of(A).Base;
        A.isLoad() && Base && Expansion(Pool)(Base).constantTerm())
      return true;
    // Rows with a pitch of their own may have room for whole blocks.
    llvm::ArrayRef<Axis> Axes = Case.Layout.of(A).Axes;
    return Found.Why == UnstoppedSurplus::Missing && !Axes.empty() &&
           !Axes.back().Position->has(trait::coordinate(C)) &&
           Case.Layout.isPitch(A, Axes.back().Stride) &&
           !llvm::set_is_subset(Bound.sizesOf(Axes.back().Stride),
                                Bound.sizesOf(Bound.extents()));
  }
  std::optional<int64_t> Room = Threads.valueOf(Bytes);
  if (!Room || !llvm::set_is_subset(Bound.numbersOf(Bound.bind(Grid.Size)),
                                    Bound.numbersOf(Bytes)))
    return true;
  return !Threads.find(
             A, Pool.less(Pool.constant(*Room - A.Source->Bytes), A.Offset)) &&
         mayBeMeantPadding(Bound, A, Threads);
}

/// Whether the kernel shows that it means these threads to go on: it computes a
/// value for them, as in `mask[i] = i < n`.
bool SurplusCheck::givesSurplusWork(const BoundAccess &A,
                                    const UnstoppedSurplus &Found) {
  auto Tests = [&](Term T, Op Kind) {
    return T->Kind == Kind && T->has(trait::coordinate(C)) &&
           T->has(trait::Input) && !T->has(trait::Opaque);
  };
  if (Found.Why != UnstoppedSurplus::Missing)
    return false;
  // A slot for each thread of a loop over the grid is not one for each item.
  if (llvm::any_of(Bound.Code.Loops, [&](const Loop &L) {
        return L.Variable && L.Step->has(trait::extent(C));
      }))
    return true;
  // Nor is a state that each thread updates while other accesses are guarded.
  bool GuardsOthers =
      llvm::any_of(Bound.Code.Accesses, [&](const Access &Other) {
        return Other.Guard != A.Source->Guard &&
               anyPart(Other.Guard, [&](Term T) { return Tests(T, Op::Less); });
      });
  return llvm::any_of(
      Bound.accessesOf(A.Source->ArrayIndex), [&](const BoundAccess *Other) {
        return !Other->isLoad() && Other->Guard == A.Guard &&
               ((GuardsOthers && Other->Source->Updates) ||
                anyPart(Other->Source->Value, [&](Term T) {
                  return Tests(T, Op::Less) || Tests(T, Op::Min);
                }));
      });
}

bool SurplusCheck::check(const BoundAccess &A) {
  Term Position = positionIn(A);
  if (!Position)
    return false;
  Position = Pool.wide(Position);
  Box LastBlock = Threads.boxOf(A);
  if (!Position->has(trait::Counter))
    LastBlock[Pool.coordinate(C)].Low = Threads.extent(C) - 1;
  std::optional<Valuation> Extra =
      Threads.find(A, LastBlock, Pool.atMost(Pool.constant(Size), Position))
          .Point;
  if (!Extra)
    return false;
  UnstoppedSurplus Detail{UnstoppedSurplus::Missing, C, nullptr,
                          evaluate(Position, *Extra).Bits, Size};
  if (!blameGuard(A, Detail))
    return false;
  if (Detail.Why == UnstoppedSurplus::Missing)
    Detail.Size -= Grid.HasSpare;
  bool IsSized = Bound.sizeOf(Bound.arrayOf(A));
  Suppressions Excuses;
  Excuses.add(Suppression::PaddedArray, mayBePadded(A, Detail));
  Excuses.add(Suppression::HandlesSurplus,
              !IsSized && givesSurplusWork(A, Detail));
  Excuses.add(Suppression::ComputedSize,
              Detail.Why == UnstoppedSurplus::Missing &&
                  !Bound.areIndependent(
                      {Bound.bind(Grid.Size), Bound.bind(Grid.Divisor)}));
  Fault &Found =
      Case.add(FaultKind::OutOfBounds, Threads.witness(&A, *Extra), Detail);
  Found.Excuses = Excuses;
  Found.Root = Detail.Test;
  Found.IsInferred = !Grid.Quotient || (!IsSized && A.Source->Limits.empty());
  return Case.counts(Excuses);
}

/// Where the source does not say how large the grid is, a guard on the
/// position says that it is rounded up from that guard's limit.
static std::optional<GridDivision> impliedGrid(CheckContext &Case, unsigned C) {
  TermPool &Pool = Case.Pool;
  if (!Case.Bound.isAssumed(C))
    return std::nullopt;
  Term Block = Case.Bound.extents()[C - BlockX],
       Dense = Pool.add(Pool.mul(Pool.coordinate(C), Block),
                        Pool.coordinate(C - BlockX));
  const RangeGuard *Only = nullptr;
  for (const RangeGuard &Guard : Case.guards()) {
    if (!Guard.Test.Position->has(trait::coordinate(C)))
      continue;
    if (Guard.Test.Inclusive || Guard.Test.Limit->IsConstant ||
        !haveSameValue(Pool, Guard.Test.Position, Dense) ||
        (Only && Only->Test.Limit != Guard.Test.Limit))
      return std::nullopt;
    Only = &Guard;
  }
  if (!Only)
    return std::nullopt;
  return GridDivision{nullptr, Only->Written.Limit, Pool.extent(C - BlockX),
                      /*RoundsUp=*/true};
}

void findSurplusThreads(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    const std::optional<GridDivision> Grid =
        Bound.division(C) ? Bound.division(C) : impliedGrid(Case, C);
    if (!Grid || !Grid->RoundsUp)
      continue;
    auto Check = [&](const BoundAccess &A, SampleKind How) {
      std::optional<ThreadSpace> Threads = Case.reaching(A, How, Work);
      int64_t Size = Threads ? Threads->valueOf(Grid->Size).value_or(0) : 0,
              PerBlock =
                  Threads ? Threads->valueOf(Grid->Divisor).value_or(0) : 0;
      return Size > 0 && PerBlock > 1 && Size % PerBlock != 0 &&
             SurplusCheck(Case, C, *Grid, *Threads, Size, PerBlock).check(A);
    };
    llvm::DenseSet<std::pair<Term, unsigned>> Seen;
    llvm::SmallPtrSet<Term, 4> Stopped;
    for (const BoundAccess *A : Bound.certainAccesses()) {
      if (!Bound.isGlobal(*A) || Bound.arrayOf(*A).IsSurface ||
          !A->Offset->has(trait::coordinate(C)) ||
          !A->Offset->has(trait::ThreadIdx) || Stopped.contains(A->Guard) ||
          !Seen.insert({A->Guard, A->Source->ArrayIndex}).second)
        continue;
      // Most guards plainly test the very size that the grid was made for.
      if (llvm::any_of(upperBoundsOf(Case.Pool, A->Guard),
                       [&](const UpperBound &Test) {
                         return Test.Position->has(trait::coordinate(C)) &&
                                haveSameValue(Case.Pool, Test.Limit,
                                              Bound.bind(Grid->Size));
                       }))
        Stopped.insert(A->Guard);
      else if (Check(*A, SampleKind::Ragged) ||
               (Bound.numbersOf(Bound.extents()).size() > 1 &&
                Check(*A, SampleKind::RaggedReversed)))
        break;
    }
  }
}

} // namespace cuda_index
