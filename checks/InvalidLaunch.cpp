// invalid-launch: the device refuses the launch.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"

using namespace clang;

namespace cuda_index {

static constexpr int64_t DefaultSharedBytes = 48 << 10;
static constexpr int64_t PortableClusterBlocks = 8;

/// `k<<<1, n>>>` becomes `k<<<(n + 255) / 256, 256>>>`.
static void proposeMoreBlocks(FixContext &Fixes) {
  constexpr int64_t UsualBlock = 256;
  const Launch &Host = *Fixes.Bound.Host;
  const Expr *Block = Fixes.Places.expr(Host.ShapeSites[0]),
             *Grid = Fixes.Places.expr(Host.ShapeSites[1]);
  const Expr *Count = Block ? Block->IgnoreUnlessSpelledInSource() : nullptr;
  if (!Grid || !Count || !Count->getType()->isIntegerType() ||
      Fixes.Code.Cooperates || !limitOn(Fixes, BlockX) ||
      !llvm::all_of(ArrayRef(Host.Extents).drop_front(),
                    [](Term T) { return T->is(1); }))
    return;
  // The kernel must see its thread only through the guarded position.
  for (const Access &A : Fixes.Code.Accesses) {
    Rewriter Hide(Fixes.Pool, Rewriter::Simplify);
    for (const UpperBound &Test : upperBoundsOf(Fixes.Pool, A.Guard))
      Hide.replace(bare(Test.Position), Fixes.Pool.constant(0));
    for (Term Part : {A.Offset, A.Guard, A.Value})
      if (Part && Hide(Part)->has(trait::Coordinates | trait::Extents))
        return;
  }
  const FunctionDecl *Launcher = Fixes.Places.function(Host.Site);
  Term Threads = Fixes.Pool.constant(UsualBlock, Int32);
  Patch Edits;
  Edits.replace(Launcher, Grid, roundedUp(Fixes, Count, Threads));
  Edits.replace(Launcher, Block, Threads);
  Fixes.propose({std::move(Edits), "spread the threads over several blocks",
                 Voucher::Guard});
}

namespace {

struct PastLimit {
  static constexpr Harm Effect = Harm::Refusal;
  /// A Coordinate, or NoIndex for the threads of the whole block.
  int Axis;
  int64_t Extent, Limit;

  std::string describe(Narrator &Tell) const {
    if (Axis == NoIndex)
      return formatv(
          "the launch fails: {0} threads in a block is past the limit of {1}",
          Extent, Limit);
    return formatv(Extent
                       ? "the launch fails: {0} is {1}, past the limit of {2}"
                       : "the launch fails: {0} is {1}",
                   Tell.Pool.info(Tell.Pool.extent(Axis)).Name, Extent, Limit);
  }
  void propose(FixContext &Fixes) const {
    Extent ? proposeMoreBlocks(Fixes) : proposeGridSizes(Fixes, Axis % 3);
  }
};

struct SwappedShape {
  static constexpr Harm Effect = Harm::Refusal;
  int64_t Threads, Limit;

  std::string describe(Narrator &) const {
    return formatv("grid and block are swapped, so the launch fails: {0} "
                   "threads in a block is past the limit of {1}",
                   Threads, Limit);
  }
  void propose(FixContext &Fixes) const {
    const Launch &Host = *Fixes.Bound.Host;
    const Expr *Block = Fixes.Places.expr(Host.ShapeSites[0]),
               *Grid = Fixes.Places.expr(Host.ShapeSites[1]);
    if (!Block || !Grid)
      return;
    Patch Edits;
    Edits.replace(Fixes.Places.function(Host.Site), Grid, Block);
    Edits.replace(Fixes.Places.function(Host.Site), Block, Grid);
    Fixes.propose({std::move(Edits), "pass the grid first and the block second",
                   Voucher::Launch});
  }
};

struct PartialCluster {
  static constexpr Harm Effect = Harm::Refusal;
  unsigned Axis;
  int64_t Cluster;

  std::string describe(Narrator &Tell) const {
    return formatv("the launch fails: {0} is {1}, which is no multiple of the "
                   "cluster's {2}",
                   Tell.Pool.info(Tell.Pool.extent(BlockX + Axis)).Name,
                   Tell.Found.Extents[BlockX + Axis], Cluster);
  }
  void propose(FixContext &) const {}
};

struct TooMuchSharedMemory {
  static constexpr Harm Effect = Harm::Refusal;
  int64_t Dynamic, Static, OptIn;

  std::string describe(Narrator &) const {
    if (OptIn)
      return formatv("the launch fails: {0} bytes of dynamic shared memory is "
                     "past the {1} that cudaFuncSetAttribute allows",
                     Dynamic, OptIn);
    return formatv("the launch fails: {0} bytes of dynamic shared memory{1} is "
                   "past the {2} that a kernel gets without "
                   "cudaFuncAttributeMaxDynamicSharedMemorySize",
                   Dynamic,
                   Static ? formatv(" plus {0} of static", Static).str() : "",
                   DefaultSharedBytes);
  }
  void propose(FixContext &) const {}
};

struct LargeCluster {
  static constexpr Harm Effect = Harm::Refusal;
  int64_t Blocks;

  std::string describe(Narrator &) const {
    return formatv("the launch fails: {0} blocks in a cluster is past the {1} "
                   "that a kernel gets without "
                   "cudaFuncAttributeNonPortableClusterSizeAllowed",
                   Blocks, PortableClusterBlocks);
  }
  void propose(FixContext &) const {}
};

struct NotCooperative {
  static constexpr Harm Effect = Harm::Refusal;
  SiteId Wait;

  std::string describe(Narrator &Tell) const {
    Tell.note(Tell.locationOf(Wait), "the kernel waits for the grid here");
    return "the kernel aborts: a barrier over the whole grid needs a "
           "cooperative launch";
  }
  void propose(FixContext &) const {}
};

class LaunchCheck {
public:
  explicit LaunchCheck(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {}
  void run();

private:
  bool spansWholeProblem(unsigned C);
  bool looksSwapped();
  int64_t clusterExtent(unsigned Axis) const;
  Fault *checkShape(const Valuation &Values, uint32_t Axes);
  Fault *checkSharedBytes(const Valuation &Values);
  Fault *checkWithLargeSizes(uint32_t Axes);
  bool checkHostsOwnLimits();
  bool checkEmptyGrid();
  bool checkGridBarriers();
  void checkUnconfirmed();
  Valuation usualSizes() {
    return Case.samples().guess(SampleKind::Round, WarpSize);
  }

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
  uint32_t Fixed = 0;
  bool IsSwapped = false;
};

} // namespace

/// Whether the block's extent is the very size that the kernel compares its
/// grid-wide position with, so that the kernel is meant for any size.
bool LaunchCheck::spansWholeProblem(unsigned C) {
  Term Extent = bare(Bound.extents()[C]), Blocks = Bound.extents()[BlockX + C];
  // After `if (n <= limit)`, the limit may well be the device's.
  if (llvm::any_of(Bound.conditions(), [&](Term Test) {
        const bool IsNegated = Test->Kind == Op::Not;
        Term Less = IsNegated ? Test->operand(0) : Test;
        return Less->Kind == Op::Less &&
               bare(Less->operand(IsNegated)) == Extent &&
               !Less->operand(!IsNegated)->IsConstant;
      }))
    return false;
  for (const BoundAccess &A : Bound.accesses())
    for (const UpperBound &Test : upperBoundsOf(Pool, A.Guard))
      if (bare(Test.Limit) == Extent &&
          Test.Position->has(trait::coordinate(C)) &&
          Test.Position->has(trait::coordinate(BlockX + C)) &&
          !Test.Position->has(trait::Counter))
        return Blocks->is(1) ||
               (Bound.division(BlockX + C) &&
                Bound.bind(Bound.division(BlockX + C)->Divisor)->IsConstant &&
                contains(Blocks, Extent));
  return false;
}

/// A count of blocks of the grid's size, passed as the block.
bool LaunchCheck::looksSwapped() {
  constexpr int64_t SmallestBlock = 8;
  const std::optional<GridDivision> &Division = Bound.division(ThreadX);
  if (!Division || Division->Cap || Bound.division(BlockX))
    return false;
  Term Grid = Bound.bind(Pool.wide(Bound.Host->Extents[BlockX]));
  return bare(Bound.bind(Division->Divisor)) == bare(Grid) &&
         (!Grid->IsConstant || Grid->Value >= SmallestBlock) &&
         (Division->RoundsUp || Bound.extents()[ThreadX]->IsConstant);
}

/// In blocks. 1 if it is not a constant.
int64_t LaunchCheck::clusterExtent(unsigned Axis) const {
  Term Given = Bound.Host->ClusterShape[Axis];
  return std::max<int64_t>(
      Given && Given->IsConstant ? Given->Value : Bound.Code.ClusterShape[Axis],
      1);
}

/// Reports the first limit that \p Values break on \p Axes.
Fault *LaunchCheck::checkShape(const Valuation &Values, uint32_t Axes) {
  ThreadSpace Threads(Bound, Values, Work);
  auto Report = [&](auto Detail) {
    return &Case.add(FaultKind::InvalidLaunch, Threads.witness(nullptr, Values),
                     Detail);
  };
  auto TooLarge = [&](int Axis, int64_t Extent, int64_t Limit) {
    return IsSwapped && Extent && Axis < BlockX
               ? Report(SwappedShape{Extent, Limit})
               : Report(PastLimit{Axis, Extent, Limit});
  };
  int64_t Block = 1, ClusterBlocks = 1;
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    if (!(Axes & trait::coordinate(C)))
      continue;
    int64_t Extent = Threads.extent(C);
    bool IsFixed = Fixed & trait::coordinate(C);
    if ((!Extent && IsFixed) || Extent > MaxExtents[C])
      return TooLarge(static_cast<int>(C), Extent, MaxExtents[C]);
    if (C >= BlockX && IsFixed)
      if (int64_t Cluster = clusterExtent(C - BlockX); Extent % Cluster)
        return Report(PartialCluster{C - BlockX, Cluster});
    Block *= C < BlockX ? Extent : 1;
  }
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    ClusterBlocks *= std::min<int64_t>(clusterExtent(Axis), UINT16_MAX);
  if (ClusterBlocks > PortableClusterBlocks &&
      !Bound.Host->MayHaveLargeClusters)
    return Report(LargeCluster{ClusterBlocks});
  int64_t Limit = threadLimitOf(Bound.Code);
  return Block > Limit ? TooLarge(NoIndex, Block, Limit) : nullptr;
}

/// At least. The compiler drops an array that nothing reads.
static int64_t staticSharedBytesOf(const BoundKernel &Bound) {
  int64_t Bytes = 0;
  for (auto [Index, Each] : llvm::enumerate(Bound.Code.Arrays))
    if (Each.Where == Space::Shared && !Each.IsDynamic &&
        llvm::any_of(Bound.accessesOf(Index),
                     [](const BoundAccess *A) { return A->isLoad(); }))
      Bytes += Each.Bytes && Each.Bytes->IsConstant ? Each.Bytes->Value
                                                    : Each.ElementBytes;
  return Bytes;
}

Fault *LaunchCheck::checkSharedBytes(const Valuation &Values) {
  Term Asked = Bound.Host->SharedBytes, Allowed = Bound.Host->SharedOptIn;
  if (!Allowed || Asked->is(0))
    return nullptr;
  // A witness may not pick a limit that is independent of the launch's bytes.
  const TermSet Sizes = Bound.numbersOf(Bound.bind(Asked));
  if (!llvm::all_of(Bound.numbersOf(Bound.bind(Allowed)),
                    [&](Term Input) { return Sizes.contains(Input); }))
    return nullptr;
  ThreadSpace Threads(Bound, Values, Work);
  const std::optional<int64_t> Bytes = Threads.valueOf(Asked),
                               OptIn = Threads.valueOf(Allowed);
  const int64_t Static = staticSharedBytesOf(Bound);
  if (!Bytes || !OptIn ||
      *Bytes <= std::max(*OptIn, DefaultSharedBytes - Static))
    return nullptr;
  return &Case.add(FaultKind::InvalidLaunch, Threads.witness(nullptr, Values),
                   TooMuchSharedMemory{*Bytes, Static, *OptIn});
}

Fault *LaunchCheck::checkWithLargeSizes(uint32_t Axes) {
  for (int64_t Size : {2000, 100'000, 2'000'000, 100'000'000}) {
    Valuation Guess = usualSizes();
    for (Term Input : Bound.sizesOf(Bound.extentsOf(Axes)))
      if ((!IsSwapped || Input != bare(Bound.extents()[BlockX])) &&
          !Case.samples().roles().Reducers.contains(Input))
        Guess[Input] = Size;
    if (std::optional<Valuation> Values =
            Case.samples().mend(Guess, {}, {}, false);
        Values && Case.samples().hostAccepts(*Values))
      if (Fault *Found = checkShape(*Values, Fixed | Axes))
        return Found;
  }
  return nullptr;
}

/// A host that tests `n <= 2048` before the launch expects n to reach 2048.
bool LaunchCheck::checkHostsOwnLimits() {
  constexpr int64_t RangeOfType = 1 << 20;
  Term Shared = Bound.bind(Bound.Host->SharedBytes);
  for (bool IsShape : {true, false}) {
    llvm::SmallVector<Term, 3> Sized{Shared};
    if (IsShape)
      Sized.assign(Bound.extents().begin(), Bound.extents().begin() + BlockX);
    TermSet Sizes = Bound.numbersOf(Sized);
    if (Sizes.size() != 1 || !Bound.isFree(Sized) ||
        !intersect(Sizes, Bound.numbersOf(Bound.conditions())))
      continue;
    for (const Valuation &Values :
         Case.samples().edgesOf(usualSizes(), Sizes, false)) {
      Valuation Beyond = Values;
      bool IsLargest =
          (++Beyond[Sizes[0]], !Case.samples().hostAccepts(Beyond));
      if (IsLargest && Values.lookup(Sizes[0]) < RangeOfType &&
          Case.samples().hostAccepts(Values) &&
          (IsShape ? checkShape(Values, Fixed | trait::ThreadIdx)
                   : checkSharedBytes(Values)))
        return true;
    }
  }
  return false;
}

/// A loop over the grid copes with a grid that is rounded down, but not with
/// one that is rounded down to nothing.
bool LaunchCheck::checkEmptyGrid() {
  const std::optional<GridDivision> &Grid = Bound.division(BlockX);
  Term Size = Grid ? bare(Bound.bind(Grid->Size)) : nullptr;
  if (!Size || Grid->RoundsUp || Size->IsConstant ||
      !Bound.areIndependent(Size) || Bound.Host->RestIsComputed ||
      llvm::none_of(Bound.Code.Loops, [&](const Loop &L) {
        std::optional<UpperBound> Test = asUpperBound(Bound.bind(L.Enters));
        return L.Variable && L.Step->has(trait::extent(BlockX)) && Test &&
               haveSameValue(Pool, Test->Limit, Size);
      }))
    return false;
  std::optional<Valuation> Values = Case.samples().mend(
      Case.samples().guess(SampleKind::Spilling, 1),
      {Pool.less(Pool.constant(0), Pool.wide(Size)),
       Pool.equal(Bound.extents()[BlockX], Pool.constant(0, UInt32))},
      {}, false);
  if (!Values)
    return false;
  Case.add(FaultKind::InvalidLaunch,
           ThreadSpace(Bound, *Values, Work).witness(nullptr, *Values),
           PastLimit{BlockX, 0, 0});
  return true;
}

/// `grid.sync()` aborts unless the launch is cooperative.
bool LaunchCheck::checkGridBarriers() {
  if (Bound.Host->Cooperative || Bound.Host->HasUnreadAttributes)
    return false;
  for (const Barrier &Wait : Bound.Code.Barriers) {
    if (Wait.Among != Scope::Grid || !Wait.IsCertain)
      continue;
    // An unread test may be `grid.is_valid()`.
    const BoundAccess Event = Bound.eventAt(Wait.Guard, Wait.LoopIndex);
    std::optional<ThreadSpace> Threads =
        Event.OpaqueGuard->is(1) && Bound.areIndependent(Event.Guard)
            ? Case.reaching(Event, SampleKind::Round, Work)
            : std::nullopt;
    if (std::optional<Valuation> Thread =
            Threads ? Threads->find(Event, Pool.boolean(true)) : std::nullopt) {
      Case.add(FaultKind::InvalidLaunch, Threads->witness(nullptr, *Thread),
               NotCooperative{Wait.Site});
      return true;
    }
  }
  return false;
}

/// Run-time extents that nothing bounds.
void LaunchCheck::checkUnconfirmed() {
  for (unsigned C : {BlockY, BlockZ})
    if (Term Extent = Bound.extents()[C];
        !Extent->IsConstant && !Bound.isAssumed(C))
      if (Fault *Found = checkWithLargeSizes(trait::coordinate(C))) {
        Found->Breaks = {{Need::GridAxis,
                          Pool.atMost(Extent, Pool.constant(MaxExtents[C]))}};
        return;
      }
  if (!Case.Options.isStrict(FaultKind::InvalidLaunch) ||
      Bound.assumesAny(trait::ThreadIdx) || !(trait::ThreadIdx & ~Fixed))
    return;
  if (Fault *Found = checkWithLargeSizes(trait::ThreadIdx & ~Fixed)) {
    Term Threads = Pool.constant(1);
    for (Term Extent : Bound.extents().take_front(BlockX))
      Threads = Bound.bind(Pool.mul(Threads, Extent));
    Found->Breaks = {
        {Need::Capacity,
         Found->Extents[ThreadZ] > MaxExtents[ThreadZ]
             ? Pool.atMost(Bound.extents()[ThreadZ],
                           Pool.constant(MaxExtents[ThreadZ]))
             : Pool.atMost(Threads, Pool.constant(threadLimitOf(Bound.Code)))}};
  }
}

void LaunchCheck::run() {
  IsSwapped = looksSwapped();
  uint32_t MeantLarge = 0;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (Term Extent = Bound.extents()[C]; Extent->IsConstant)
      Fixed |= trait::coordinate(C);
    else if ((C == ThreadX && IsSwapped) ||
             (C < BlockX && spansWholeProblem(C) &&
              Bound.areIndependent(Extent)))
      MeantLarge |= trait::coordinate(C);

  // Whatever the other inputs are, they must take the host to this launch.
  if (checkShape({}, Fixed) ||
      (Bound.bind(Bound.Host->SharedBytes)->IsConstant &&
       checkSharedBytes({}))) {
    Case.Result.Faults.pop_back();
    if (std::optional<Valuation> Values =
            Case.samples().mend(usualSizes(), {}, {}, false);
        Values && !checkShape(*Values, Fixed))
      checkSharedBytes(*Values);
    return;
  }
  if ((MeantLarge && checkWithLargeSizes(MeantLarge)) ||
      checkHostsOwnLimits() || checkEmptyGrid() || checkGridBarriers())
    return;
  if (Case.Options.isStrict(FaultKind::InvalidLaunch) ||
      Case.Options.UnboundedGridAxis)
    checkUnconfirmed();
}

void findInvalidLaunch(CheckContext &Case) {
  if (Case.Bound.Host)
    LaunchCheck(Case).run();
}

} // namespace cuda_index
