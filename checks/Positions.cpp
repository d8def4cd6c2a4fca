// non-unique and skipped-elements: a thread's position in the grid is computed
// wrongly. It matters even if no store shows it, as when the position selects
// an input that is added atomically, or an index that is loaded.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"

namespace cuda_index {

namespace {

struct RepeatedPosition {
  static constexpr Harm Effect = Harm::Repetition;

  std::string describe(Narrator &Tell) const {
    Term Position = Tell.Found.Root;
    Tell.note(Tell.locationOf(Position),
              formatv("{0} both compute {1}", Tell.twoThreads(),
                      Tell.valueAt(Position, Tell.Found.First).value_or(0)));
    return formatv("two threads do the same work on '{0}': {1} is not unique",
                   Tell.array().Name, Tell.quote(Position));
  }
  void propose(FixContext &Fixes) const { proposeStrides(Fixes); }
};

struct SkippedPosition {
  static constexpr Harm Effect = Harm::Gap;
  int64_t Missed;

  std::string describe(Narrator &Tell) const {
    Tell.at(Tell.locationOf(Tell.Found.Root));
    return formatv("{0} is never {1}: it falls in a gap between blocks",
                   Tell.quote(Tell.Found.Root), Missed);
  }
  void propose(FixContext &Fixes) const { proposeStrides(Fixes); }
};

struct BlocklessPosition {
  static constexpr Harm Effect = Harm::Gap;
  unsigned Axis;
  UpperBound Test;
  /// The guarded position of another axis.
  Term Sibling;

  std::string describe(Narrator &Tell) const {

    Tell.note(Tell.locationOf(Sibling),
              formatv("{0} spans the grid", Tell.quote(Sibling)));
    return formatv("{0} is {1} alone and the kernel never reads {2}, so '{3}' "
                   "is covered only while {4} is at most {5}",
                   Tell.quote(Test.Position), Tell.nameOfCoordinate(Axis),
                   Tell.nameOfCoordinate(BlockX + Axis), Tell.array().Name,
                   Tell.quote(Test.Limit), Tell.Found.Extents[Axis]);
  }
  void propose(FixContext &Fixes) const { proposeGridPositions(Fixes, Axis); }
};

/// Judges the sums of threadIdx and blockIdx on one axis.
class PositionCheck {
public:
  PositionCheck(CheckContext &Case, unsigned Axis)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Thread(Axis),
        Block(BlockX + Axis), Work(Case.budget()) {}
  void run();

private:
  bool hasSuspectStep(Term Sum);
  bool isMeantDense(Term Sum);
  bool isOnlyUseOfBlock(Term Sum);
  bool check(const BoundAccess &A, Term Sum, SampleKind How, Term Also);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const unsigned Thread, Block;
  Budget Work;
  Rewriter Simplify{Pool, Rewriter::Simplify};
};

} // namespace

/// Whether blocks lie one thread apart, or as far as another extent of the
/// launch says. A constant or a size may be a tile with a halo or with several
/// items for a thread.
bool PositionCheck::hasSuspectStep(Term Sum) {
  Expansion Expand(Pool);
  Polynomial Whole = Expand(Simplify(Sum));
  Polynomial PerThread = Expand.coefficientOf(Whole, Pool.coordinate(Thread)),
             PerBlock = Expand.coefficientOf(Whole, Pool.coordinate(Block));
  if (!PerThread.asConstant() || PerThread.isZero())
    return false;
  return PerBlock == PerThread ||
         llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
           return C != Thread && PerBlock == PerThread * Expand(Pool.extent(C));
         });
}

/// Whether the grid, or a loop's step, counts one position for each thread.
bool PositionCheck::isMeantDense(Term Sum) {
  if (const std::optional<GridDivision> &Grid = Bound.division(Block);
      Grid &&
      haveSameValue(Pool, Bound.bind(Grid->Divisor), Bound.extents()[Thread]))
    return true;
  return llvm::any_of(Bound.Code.Loops, [&](const Loop &L) {
    return L.Variable && bare(Simplify(L.Start)) == bare(Simplify(Sum)) &&
           haveSameValue(Pool, Simplify(L.Step),
                         Pool.mul(Pool.extent(Block), Pool.extent(Thread)));
  });
}

/// A convolution reads `in[blockIdx.x + threadIdx.x]` too, but then stores to
/// `out[blockIdx.x]`.
bool PositionCheck::isOnlyUseOfBlock(Term Sum) {
  llvm::SmallVector<Term, 16> Uses;
  for (const BoundAccess &A : Bound.accesses())
    if (Bound.isGlobal(A))
      Uses.append({A.Source->Offset, A.Source->Guard});
  bool Elsewhere = false;
  Term Plain = bare(Simplify(Sum));
  walk(Uses, [&](Term T) {
    if (!T->has(trait::coordinate(Block)) || bare(Simplify(T)) == Plain)
      return false;
    Elsewhere |= T->Kind == Op::Symbol;
    // What is loaded from shared memory belongs to the block in any case.
    return T->Kind != Op::Opaque;
  });
  return !Elsewhere;
}

bool PositionCheck::check(const BoundAccess &A, Term Sum, SampleKind How,
                          Term Also) {
  std::optional<ThreadSpace> Threads = Case.reaching(A, How, Work, Also);
  Term Position = Bound.bind(Sum);
  if (!Threads || Threads->extent(Block) < 2 || Threads->extent(Thread) < 2)
    return false;
  std::optional<int64_t> PerThread = Threads->slopeOf(Position, Thread),
                         PerBlock = Threads->slopeOf(Position, Block);
  if (PerThread <= 0 || PerBlock <= 0)
    return false;
  int64_t Step = *PerBlock / *PerThread, Size = Threads->extent(Thread);
  if (Step == Size)
    return false;
  // The thread that gets as far as the next block starts, or would have to.
  Box Within = Threads->boxOf(A);
  Within[Pool.coordinate(Block)] = {};
  Within[Pool.coordinate(Thread)] = {std::min(Step, Size),
                                     std::min(Step, Size)};
  std::optional<Valuation> First =
      Threads->find(A, Within, Pool.boolean(true)).Point;
  if (!First)
    return false;
  Witness Shown = Threads->witness(&A, *First);
  if (Step > Size) {
    Case.add(FaultKind::SkippedElements, std::move(Shown),
             SkippedPosition{evaluate(Position, *First).Bits})
        .Root = Sum;
    return true;
  }
  Shown.OtherAccess = A.Index;
  Shown.Second = *First;
  Shown.Second[Pool.coordinate(Thread)] = 0;
  Shown.Second[Pool.coordinate(Block)] = 1;
  if (!evaluate(A.Guard, Shown.Second).holds())
    return false;
  if (A.isStore() && !A.Offset->has(trait::Opaque) &&
      evaluate(A.Offset, Shown.First) == evaluate(A.Offset, Shown.Second))
    Case.Result.Stores[A.Index].worsen(
        {Grade::Unknown, "two threads compute one position"});
  Fault &Found =
      Case.add(FaultKind::NonUnique, std::move(Shown), RepeatedPosition{});
  Found.Root = Sum;
  // Blocks that only read or add up may be meant as windows that overlap.
  Found.IsInferred = !A.isStore() && !isMeantDense(Sum);
  return true;
}

void PositionCheck::run() {
  const uint32_t Both = trait::coordinate(Thread) | trait::coordinate(Block);
  llvm::SmallPtrSet<Term, 16> Seen;
  // A store or an atomic shows the harm best.
  for (bool Loads : {false, true})
    for (const BoundAccess &A : Bound.accesses()) {
      if (A.isDead() || !Bound.isGlobal(A) || A.isLoad() != Loads)
        continue;
      walk({A.Source->Offset, A.Source->Guard}, [&](Term T) {
        if ((T->Traits & Both) != Both || !Seen.insert(T).second)
          return false;
        if (T->Kind != Op::Mark || T->operand(0)->Kind != Op::Add ||
            T->has((trait::Varying | trait::Opaque) & ~Both) ||
            llvm::any_of(T->operand(0)->operands(), [&](Term Part) {
              return (Part->Traits & Both) == Both;
            }))
          return true;
        if (!hasSuspectStep(T) || !(isMeantDense(T) || isOnlyUseOfBlock(T)))
          return false;
        Term Blocks = Bound.extents()[Block], Size = Bound.extents()[Thread];
        // With few blocks, `blockIdx.x * gridDim.x` makes them overlap.
        if (!check(A, T, SampleKind::Spilling, nullptr))
          check(A, T, SampleKind::Round,
                Pool.both(Pool.less(Pool.constant(1, UInt32), Blocks),
                          Pool.negate(Pool.equal(Blocks, Size))));
        return false;
      });
    }
}

/// `x < w && y < h`, where one position spans the grid and the other is
/// threadIdx alone, although nothing ties the block to that size.
void findBlocklessPositions(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  Budget Work = Case.budget();
  for (const RangeGuard &Guard : Case.guards()) {
    Term Position = bare(Guard.Test.Position), Limit = Guard.Test.Limit;
    const unsigned Axis = llvm::countr_zero(Position->Traits);
    if (Position->Kind != Op::Symbol || Axis >= BlockX || Limit->IsConstant ||
        (Bound.Code.MayRead & trait::coordinate(BlockX + Axis)) ||
        Bound.Code.Cooperates || Guard.Written.Limit->has(trait::Extents))
      continue;
    // A launch may show that the block is made for this size.
    if (const Launch *Host = Bound.Host;
        Host && (Host->Extents[BlockX + Axis]->is(1) ||
                 !Bound.areIndependent({Limit, Bound.extents()[Axis]}) ||
                 intersect(Bound.numbersOf(Limit),
                           Bound.numbersOf(Bound.extents()[Axis]))))
      continue;
    const BoundAccess &A = *Guard.Users[0];
    const auto *Sibling =
        llvm::find_if(Case.guards(), [&](const RangeGuard &Other) {
          return llvm::is_contained(Other.Users, &A) &&
                 (Other.spansGrid((Axis + 1) % 3) ||
                  Other.spansGrid((Axis + 2) % 3));
        });
    if (Sibling == Case.guards().end() || !A.Offset->has(Position->Traits))
      continue;
    std::optional<ThreadSpace> Threads = Case.reaching(
        A, SampleKind::Ragged, Work,
        Case.Pool.less(Case.Pool.wide(Bound.extents()[Axis]), Limit));
    if (!Threads)
      continue;
    Valuation Phantom = Threads->inputs();
    Phantom[Position] = Threads->extent(Axis);
    Fault &Found = Case.add(
        FaultKind::ThreadOnly, Threads->witness(&A, Phantom),
        BlocklessPosition{Axis, Guard.Written, Sibling->Written.Position});
    Found.Root = Guard.Condition;
    Found.IsInferred = true;
  }
}

void findBrokenPositions(CheckContext &Case) {
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (Case.Bound.Code.Reads & trait::coordinate(BlockX + Axis))
      PositionCheck(Case, Axis).run();
}

} // namespace cuda_index
