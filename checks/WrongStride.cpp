// wrong-stride: threads share a loop out by its start and step, and the two do
// not tile its range.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"
#include "llvm/ADT/Sequence.h"

namespace cuda_index {

namespace {

template <Harm Outcome> struct BadTiling {
  static constexpr Harm Effect = Outcome;
  /// Into Kernel::Loops.
  size_t LoopIndex;
  /// The value of the loop's variable that is missed, or visited twice.
  int64_t Value;

  std::string describe(Narrator &Tell) const {
    const Loop &Subject = Tell.Code.Loops[LoopIndex];
    Tell.at(Tell.locationOf(Subject.Site));
    bool IsGap = Effect == Harm::Gap;
    Tell.note(
        Tell.locationOf(Tell.access()),
        IsGap ? formatv("'{0}' is never accessed at {1}", Tell.array().Name,
                        Value)
                    .str()
              : formatv("{0} both get here at {1}", Tell.twoThreads(), Value)
                    .str());
    return formatv(
        "start {0} and step {1} do not tile the loop's range: {2} {3}",
        Tell.quote(Subject.Start), Tell.quote(Subject.Step),
        IsGap ? "no thread visits" : "two threads visit", Value);
  }
  void propose(FixContext &Fixes) const {
    proposeStrides(Fixes);
    proposeSteps(Fixes, Fixes.Code.Loops[LoopIndex]);
  }
};

class Tiling {
public:
  Tiling(CheckContext &Case, const Loop &Subject, Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Subject(Subject),
        Work(Work), Start(Pool.wide(Bound.bind(Subject.Start))),
        Step(Bound.bind(Subject.Step)),
        Variable(Pool.wide(Bound.bind(Subject.Variable))) {}

  void run();

private:
  bool isSharedOut();
  bool restsOnGuessedExtent();
  Fault *check(ThreadSpace &Threads);
  bool mayFillGaps();
  Fault *findGap(ThreadSpace &Threads, int64_t Missed, bool IsPlain);
  Fault *findOverlap(ThreadSpace &Threads);
  size_t index() const { return &Subject - Bound.Code.Loops.data(); }

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const Loop &Subject;
  Budget &Work;
  const Term Start, Step, Variable;
  /// The coordinates of the threads that share the loop.
  uint32_t Sharers = 0;
  bool Tiles = false;
  llvm::SmallVector<const BoundAccess *, 4> Users;
};

} // namespace

/// Whether \p Root only adds and scales what varies.
static bool isLinear(Term Root) {
  bool Result = true;
  walk(Root, [&](Term T) {
    Result &= !T->has(trait::Varying) ||
              llvm::is_contained({Op::Symbol, Op::Add, Op::Sub, Op::Mul,
                                  Op::Cast, Op::Shl, Op::Or},
                                 T->Kind);
    return T->has(trait::Varying);
  });
  return Result;
}

bool Tiling::isSharedOut() {
  if (Step->has(trait::Varying | trait::Opaque) ||
      Start->has(trait::Opaque | trait::Hardware))
    return false;
  Sharers = Start->Traits & trait::Coordinates;
  for (Term Test : conjunctsOf(Pool, Bound.bind(Subject.Repeats))) {
    Term Comparison = Test->Kind == Op::Not ? Test->operand(0) : Test;
    if (Comparison->Kind == Op::Less && contains(Comparison, Subject.Counter))
      for (Term Side : Comparison->operands())
        if (!contains(Side, Subject.Counter))
          Sharers &= ~Side->Traits;
  }
  // A step that is a size, such as a row's length, walks one thread's own data.
  if (!Sharers ||
      (!Subject.Step->has(trait::Extents) && Subject.Step->has(trait::Input)))
    return false;
  for (const BoundAccess &A : Bound.accesses())
    if (llvm::is_contained(A.Loops, &Subject) && !A.isDead() &&
        contains(A.Offset, Subject.Counter))
      Users.push_back(&A);
  std::stable_partition(Users.begin(), Users.end(), [](const BoundAccess *A) {
    return !A->OpaqueGuard->has(trait::Varying);
  });
  // Data may decide that the loop runs, but not how far.
  return !Users.empty() &&
         (!Users[0]->OpaqueGuard->has(trait::Varying) ||
          (Users[0]->OpaqueGuard->has(trait::Loaded) &&
           !Users[0]->OpaqueGuard->has(trait::Unsure | trait::ThreadIdx) &&
           !contains(Users[0]->OpaqueGuard, Subject.Counter)));
}

/// Whether a constant in the loop may stand for an extent that is not known.
bool Tiling::restsOnGuessedExtent() {
  auto IsTile = [](Term T) {
    return T->IsConstant && T->Value > 8 && T->Value != WarpSize;
  };
  return llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
    if (Bound.extents()[C]->IsConstant)
      return false;
    // `y += gridDim.y * blockDim.y` from `blockIdx.y` is right for a flat
    // block.
    if (!(Sharers & trait::coordinate(C)))
      return C < BlockX && C != ThreadX && Bound.isAssumed(C) &&
             Subject.Step->has(trait::extent(C));
    return C < BlockX ? !((Subject.Start->Traits | Subject.Step->Traits) &
                          trait::extent(C)) ||
                            anyPart({Subject.Start, Subject.Step}, IsTile)
                      : !Subject.Step->has(trait::Extents);
  });
}

/// Whether the body may reach what lies between two steps, as it does with
/// `v[i + blockDim.x * gridDim.x]`, or another loop may.
bool Tiling::mayFillGaps() {
  Rewriter Hide(Pool, Rewriter::Keep);
  Hide.replace(Subject.Variable, Pool.constant(0));
  return llvm::any_of(Users,
                      [&](const BoundAccess *A) {
                        return Hide(A->Source->Offset)->has(trait::Extents);
                      }) ||
         llvm::any_of(Bound.Code.Loops, [&](const Loop &Other) {
           return &Other != &Subject && Other.Variable &&
                  Other.Step->has(trait::GridDim) &&
                  Other.Start != Subject.Start &&
                  llvm::any_of(Bound.accessesOf(Users[0]->Source->ArrayIndex),
                               [&](const BoundAccess *A) {
                                 return contains(A->Offset, Other.Counter);
                               });
         });
}

/// With \p IsPlain, the loop's variable is all that tells its passes apart.
Fault *Tiling::findGap(ThreadSpace &Threads, int64_t Missed, bool IsPlain) {
  Rewriter AtMissed(Pool, Rewriter::Keep);
  AtMissed.replace(Subject.Variable, Pool.constant(Missed));
  // A thread just beyond the launch also moves the variables that go along.
  Valuation Phantom = Threads.inputs();
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if ((Sharers & trait::coordinate(C)) &&
        Threads.valueAt(Start, C, Threads.extent(C)) == Missed) {
      Phantom[Pool.coordinate(C)] = Threads.extent(C);
      break;
    }
  for (const BoundAccess *A : Users) {
    std::optional<int64_t> Place =
        valueOf(Bound.bind(AtMissed(A->Source->Offset)), Phantom);
    Outcome Runs = evaluate(Bound.bind(AtMissed(A->Source->Guard)), Phantom);
    if (IsPlain ? Runs.known() && !Runs.holds() : !Place || !Runs.holds())
      continue;
    if (!IsPlain && !Threads.neverTouches(*A, *Place))
      return nullptr;
    Witness Shown = Threads.witness(A, Threads.inputs());
    Shown.Byte = Place.value_or(0);
    return &Case.add(FaultKind::WrongStride, std::move(Shown),
                     BadTiling<Harm::Gap>{index(), Missed});
  }
  return nullptr;
}

Fault *Tiling::findOverlap(ThreadSpace &Threads) {
  const auto *Shown = llvm::find_if(
      Users, [&](const BoundAccess *A) { return Bound.isGlobal(*A); });
  if (Shown == Users.end())
    return nullptr;
  Box Team = Threads.boxOf(*Users[0]);
  for (auto &[Other, Values] : Team)
    if (Other != Subject.Counter && !Other->has(Sharers))
      Values = {};
  BoundAccess Guided = *Users[0];
  Guided.Offset = Variable;
  // The second iteration of the first thread, then the first of another block.
  for (Term Moved : {Subject.Counter, Pool.coordinate(BlockX)}) {
    Box Probe = Team;
    Probe[Moved].Low = 1;
    if (Probe[Moved].High < 1 || (Moved != Subject.Counter && !isLinear(Start)))
      continue;
    SearchResult First = Threads.find(Guided, Probe, Pool.boolean(true));
    if (!First.Point)
      continue;
    int64_t Visited = evaluate(Variable, *First.Point).Bits;
    Probe[Moved] = {};
    SearchResult Second = Threads.find(
        Guided, Probe, Pool.equal(Variable, Pool.constant(Visited)),
        [&](const Valuation &Point) {
          return llvm::all_of(Users, [&](const BoundAccess *A) {
            auto Repeats = [&](Term T) {
              return evaluate(T, Point) == evaluate(T, *First.Point);
            };
            // Threads that each add a value of their own repeat nothing.
            return !Bound.isGlobal(*A) || A->Offset->has(trait::Opaque) ||
                   (Repeats(A->Offset) &&
                    (A->Source->Kind != Access::Atomic ||
                     Repeats(Bound.bind(A->Source->Value))));
          });
        });
    if (!Second.Point)
      continue;
    Witness Both = Threads.witness(*Shown, *First.Point);
    Both.Second = std::move(*Second.Point);
    return &Case.add(FaultKind::WrongStride, std::move(Both),
                     BadTiling<Harm::Repetition>{index(), Visited});
  }
  return nullptr;
}

Fault *Tiling::check(ThreadSpace &Threads) {
  // A constant step of a few items walks one thread's own run of them.
  constexpr int64_t FewItems = 16;
  std::optional<int64_t> Stride = valueOf(Step, Threads.inputs());
  std::optional<int64_t> Origin = valueOf(Start, Threads.inputs());
  bool FromLaunch = Subject.Step->has(trait::Extents);
  if (!Stride || !Origin || *Stride < (FromLaunch ? 1 : 2))
    return nullptr;
  // The least distance between two starts is the share of one thread.
  Box Starts, InBlock;
  int64_t Share = INT64_MAX;
  Wide Blocks = 1, Sharing = 1;
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    if (!(Sharers & trait::coordinate(C)))
      continue;
    Starts[Pool.coordinate(C)] = {0, Threads.extent(C) - 1};
    InBlock[Pool.coordinate(C)] = {0, C < BlockX ? Threads.extent(C) - 1 : 0};
    Blocks *= C < BlockX ? 1 : Threads.extent(C);
    Sharing *= Threads.extent(C);
    int64_t Moved = *Origin;
    for (int64_t At = 1; At < Threads.extent(C) && Moved == *Origin; At *= 2)
      Moved = Threads.valueAt(Start, C, At).value_or(*Origin);
    if (Moved > *Origin)
      Share = std::min(Share, Moved - *Origin);
  }
  Range All = rangeOf(Start, Starts, Threads.inputs());
  if (Share == INT64_MAX || All.Low != *Origin || All.High > INT32_MAX)
    return nullptr;
  auto Span = static_cast<int64_t>(All.High - All.Low) + Share;
  Tiles = Span == *Stride;
  if (Tiles)
    return nullptr;

  Fault *Found = nullptr;
  if (Span < *Stride && (FromLaunch || *Stride % Span == 0))
    Found = findGap(Threads, *Origin + Span,
                    Subject.Step->has(trait::GridDim) && *Stride % Span == 0 &&
                        Span == Share * Sharing && !mayFillGaps());
  if (!Found && (FromLaunch || *Stride >= FewItems * Share))
    Found = findOverlap(Threads);
  if (!Found)
    return nullptr;
  Found->Root = Subject.Start;
  // Other launches, or other devices, may start where this one is told not to.
  Found->Excuses.add(Suppression::OtherLaunch,
                     Found->Effect == Harm::Gap &&
                         Subject.Start->has(trait::Input));
  // Blocks that start at places of their own may walk a triangle.
  Range Block = rangeOf(Start, InBlock, Threads.inputs());
  Found->Excuses.add(Suppression::OwnWalk,
                     !Subject.Step->has(trait::GridDim) &&
                         (Block.High - Block.Low + Share) * Blocks != Span);
  Found->Excuses.add(Suppression::GuessedAxis, restsOnGuessedExtent());
  return Found;
}

void Tiling::run() {
  if (!isSharedOut())
    return;
  for (SampleKind How : {SampleKind::Round, SampleKind::Large}) {
    std::optional<ThreadSpace> Threads = Case.reaching(*Users[0], How, Work);
    if ((Threads && check(*Threads)) || Tiles)
      return;
    if (!Users[0]->Guard->has(trait::Input))
      break;
  }
  // A grid that covers the range in one pass hides a wrong step, but the loop
  // shows that its author expects smaller grids too.
  if (!Bound.division(BlockX) || !Subject.Step->has(trait::extent(BlockX)) ||
      !Subject.Start->has(trait::coordinate(BlockX)) ||
      Bound.extents()[BlockX]->is(1))
    return;
  Launch Smaller = *Bound.Host;
  Smaller.Extents[BlockX] = Pool.constant(2, UInt32);
  CheckContext WithFewBlocks(Case, &Smaller, Case.Result);
  Tiling(WithFewBlocks, Subject, Work).run();
}

void findWrongStrides(CheckContext &Case) {
  Budget Work = Case.budget();
  for (const Loop &Subject : Case.Bound.Code.Loops)
    if (Subject.Variable && Subject.Start->has(trait::Coordinates) &&
        Work.spend(static_cast<int64_t>(Case.Bound.accesses().size())))
      Tiling(Case, Subject, Work).run();
}

} // namespace cuda_index
