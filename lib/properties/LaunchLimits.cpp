// Does the device accept the launch, and has it the shape that was meant?

#include "index/Expansion.h"
#include "properties/Properties.h"

namespace cuda_index {

namespace {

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
  bool checkDefaults();
  void limitEmptyGrid();

  bool checkGridBarriers();
  void checkUnconfirmed();
  void checkIntendedShape();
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
    return &Case.add(Threads.witness(nullptr, Values), Detail);
  };
  auto TooLarge = [&](int Axis, int64_t Extent, int64_t Limit) {
    return Report(PastLimit{
        {}, Axis, Extent, Limit, IsSwapped && Extent && Axis < BlockX});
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
        return Report(PartialCluster{{}, C - BlockX, Cluster});
    Block *= C < BlockX ? Extent : 1;
  }
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    ClusterBlocks *= std::min<int64_t>(clusterExtent(Axis), UINT16_MAX);
  if (ClusterBlocks > PortableClusterBlocks &&
      !Bound.Host->MayHaveLargeClusters)
    return Report(LargeCluster{{}, ClusterBlocks});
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
  return &Case.add(Threads.witness(nullptr, Values),
                   TooMuchSharedMemory{{}, *Bytes, Static, *OptIn});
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

/// The launch that the program makes when it is given no arguments.
bool LaunchCheck::checkDefaults() {
  const TermSet Sizes = Bound.numbersOf(Bound.extents());
  if (Sizes.empty() || !llvm::all_of(Sizes, [&](Term Input) {
        return Bound.defaults().contains(Input);
      }))
    return false;
  Valuation Guess = usualSizes();
  for (Term Input : Sizes)
    Guess[Input] = Bound.defaults().lookup(Input);
  const std::optional<Valuation> Values =
      Case.samples().mend(Guess, {}, Sizes, false);
  return Values && Case.samples().hostAccepts(*Values) &&
         checkShape(*Values, trait::Coordinates);
}

/// A loop over the grid copes with a grid that is rounded down, but not with
/// one that is rounded down to nothing.
void LaunchCheck::limitEmptyGrid() {
  const std::optional<GridDivision> &Grid = Bound.division(BlockX);
  Term Size = Grid ? bare(Bound.bind(Grid->Size)) : nullptr;
  if (!Size || Grid->RoundsUp || Size->IsConstant ||
      Bound.Host->RestIsComputed ||
      llvm::none_of(Bound.Code.Loops, [&](const Loop &L) {
        std::optional<UpperBound> Test = asUpperBound(Bound.bind(L.Enters));
        return L.Variable && L.Step->has(trait::extent(BlockX)) && Test &&
               haveSameValue(Pool, Test->Limit, Size);
      }))
    return;
  if (Term HasBlock =
          Pool.atMost(Pool.wide(Bound.bind(Grid->Divisor)), Pool.wide(Size));
      Case.Proofs.standingOf(HasBlock) == Standing::Open)
    Case.limitLaunch({Need::Capacity, HasBlock});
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
      Case.add(Threads->witness(nullptr, *Thread),
               NotCooperative{{}, Wait.Site});
      return true;
    }
  }
  return false;
}

/// Run-time extents that nothing bounds.
void LaunchCheck::checkUnconfirmed() {
  auto Limit = [&](Need::Form Kind, Term Size, int64_t Most) {
    if (Term Fits = Pool.atMost(Pool.wide(Size), Pool.constant(Most));
        !Size->IsConstant && Case.Proofs.rangeOf(Size).High > Most &&
        Case.Proofs.standingOf(Fits) == Standing::Open)
      Case.limitLaunch({Kind, Fits});
  };
  for (unsigned C : {BlockY, BlockZ})
    if (!Bound.isAssumed(C))
      Limit(Need::GridAxis, Bound.extents()[C], MaxExtents[C]);
  if (Bound.assumesAny(trait::ThreadIdx))
    return;
  Term Threads = Pool.constant(1);
  for (Term Extent : Bound.extents().take_front(BlockX))
    Threads = Bound.bind(Pool.mul(Threads, Pool.wide(Extent)));
  Limit(Need::Capacity, Bound.extents()[ThreadZ], MaxExtents[ThreadZ]);
  Limit(Need::Capacity, Threads, threadLimitOf(Bound.Code));
}

void LaunchCheck::checkIntendedShape() {
  auto Report = [&](Counterexample Detail) {
    if (const Valuation *Values = Case.samples().in(SampleKind::Ragged))
      Case.add(ThreadSpace(Bound, *Values, Work).witness(nullptr, *Values),
               Detail);
  };
  for (bool IsGrid : {false, true})
    if (Bound.Host->CommaSites[IsGrid])
      Report(CommaShape{{}, IsGrid});
  if (trait::ThreadIdx & ~Fixed)
    return;
  const int64_t Threads = Bound.extents()[ThreadX]->Value *
                          Bound.extents()[ThreadY]->Value *
                          Bound.extents()[ThreadZ]->Value;
  for (const BlockDemand &Demand : Bound.Code.BlockDemands)
    if (Term Guard = Bound.bind(Demand.Guard); Demand.Threads != Threads &&
                                               !Guard->is(0) &&
                                               !Guard->has(trait::ThreadIdx))
      return Report(WrongBlockSize{{}, Demand.Site, Threads, Demand.Threads});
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

  checkIntendedShape();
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
  if (checkDefaults() || (MeantLarge && checkWithLargeSizes(MeantLarge)) ||
      checkHostsOwnLimits() || checkGridBarriers())
    return;
  limitEmptyGrid();
  checkUnconfirmed();
}

void checkLaunchLimits(CheckContext &Case) {
  if (Case.Bound.Host)
    LaunchCheck(Case).run();
}

} // namespace cuda_index
