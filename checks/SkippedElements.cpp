// skipped-elements: no thread reaches elements that the kernel's guard asks
// for.
//
// The test is a phantom thread just beyond the launch: if it would pass the
// guard and touch a place that no real thread touches, the launch is short.

#include "checks/ShortLaunch.h"
#include "index/Expansion.h"

namespace cuda_index {

namespace {

struct BlockGap {
  static constexpr Harm Effect = Harm::Gap;

  std::string describe(Narrator &Tell) const {
    return formatv("{0} is never {1}: it falls in a gap between blocks",
                   Tell.element(Tell.Found.Byte), participleOf(Tell.access()));
  }
  void propose(FixContext &Fixes) const { proposeStrides(Fixes); }
};

struct VectorTail {
  static constexpr Harm Effect = Harm::Gap;
  int64_t Dropped, Total;

  std::string describe(Narrator &Tell) const {
    return formatv("the last {0} of {1} elements of '{2}' fill no whole vector "
                   "and are never written",
                   Dropped, Total, Tell.array().Name);
  }
  void propose(FixContext &) const {}
};

class Coverage {
public:
  explicit Coverage(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {}
  void run();

private:
  /// How the launch relates to the limit of a guard.
  enum class Fit : uint8_t { Unrelated, MadeForIt, OnOtherAxis, Fixed };

  Fit fitOf(const UpperBound &Test, const UpperBound &Written);
  bool checkGuard(const BoundAccess &A, Term Condition,
                  const UpperBound &Written);
  Fault *checkPhantom(const BoundAccess &A, ThreadSpace &Threads, unsigned C,
                      Term Condition, const UpperBound &Test);
  bool hasNoRoomFor(const BoundAccess &Missed, const Valuation &Phantom);
  bool checkVectorTail(const BoundAccess &A, const UpperBound &Written);
  bool isMadeForWholeRange(unsigned C, const UpperBound &Test);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
  /// The inputs in the limits of all guards.
  TermSet Limits;
  /// Other launches or host code may do what this one leaves.
  bool IsPart = false;
};

} // namespace

Coverage::Fit Coverage::fitOf(const UpperBound &Test,
                              const UpperBound &Written) {
  bool SpansBlocks = Test.Position->has(trait::BlockIdx);
  // A grid made from this very limit, for a position that ignores its block.
  for (unsigned C = BlockX; C <= BlockZ && !SpansBlocks; ++C)
    if (const std::optional<GridDivision> &Grid = Bound.division(C);
        Grid && !(Bound.Code.MayRead & trait::coordinate(C)))
      SpansBlocks = haveSameValue(Pool, Bound.bind(Grid->Size), Test.Limit);
  // What the kernel merely assumes of a size is no sign of what is launched.
  if (Test.Limit->IsConstant
          ? !Bound.spell(Written.Limit)->IsConstant ||
                (!SpansBlocks && !Written.Limit->has(trait::Input))
          : !SpansBlocks && !Case.Options.isStrict(FaultKind::SkippedElements))
    return Fit::Unrelated;
  llvm::SmallVector<Term, 8> Used{Test.Limit, Test.Position};
  llvm::append_range(Used, Bound.extentsOf(Test.Position->Traits));
  TermSet Launched = Bound.numbersOf(Bound.extents());
  if (!Test.Limit->IsConstant &&
      Bound.numbersOf(llvm::ArrayRef(Used).drop_front()).empty() &&
      !intersect(Launched, Bound.numbersOf(Test.Limit)))
    return Fit::Fixed;
  // The grid made from this limit lies along another axis.
  for (unsigned C = BlockX; C <= BlockZ && SpansBlocks; ++C)
    if (const std::optional<GridDivision> &Grid = Bound.division(C);
        Grid && !Test.Limit->IsConstant &&
        !Test.Position->has(trait::coordinate(C)) &&
        Grid->Divisor->IsConstant && !Grid->Divisor->is(1) &&
        Bound.extents()[C - BlockX]->is(1) &&
        haveSameValue(Pool, Bound.bind(Grid->Size), Test.Limit))
      return Fit::OnOtherAxis;
  bool AllAgree = llvm::all_of(Bound.sizesOf(Used), [&](Term Input) {
    bool IsBlockSize = Bound.choosesBlock(Input) ||
                       llvm::any_of(Bound.extents().take_front(BlockX),
                                    [&](Term T) { return bare(T) == Input; });
    return IsBlockSize
               ? SpansBlocks && !Limits.contains(Input) &&
                     Bound.numbersOf(Bound.extents().drop_front(BlockX))
                         .contains(Input)
               : Launched.contains(Input) && !Test.Limit->IsConstant &&
                     (Limits.contains(Input) || contains(Test.Position, Input));
  });
  return AllAgree && (SpansBlocks || Test.Limit->IsConstant) ? Fit::MadeForIt
                                                             : Fit::Unrelated;
}

/// Whether the host rounds the grid up from all that lies between the
/// position's start and its limit, and so leaves no part to other code.
bool Coverage::isMadeForWholeRange(unsigned C, const UpperBound &Test) {
  const std::optional<GridDivision> &Grid = Bound.division(BlockX + C % 3);
  Expansion Expand(Pool);
  return Grid && Grid->RoundsUp && !Grid->Cap && !Test.Limit->IsConstant &&
         Expand(Bound.bind(Grid->Size)) - Grid->HasSpare ==
             Expand(Test.Limit) - Expand.uniformPart(Expand(Test.Position));
}

/// Whether the thread would go past an allocation. The launch is then short on
/// purpose, as when it takes the first few of a longer input, or when the array
/// has a slot for each thread.
bool Coverage::hasNoRoomFor(const BoundAccess &Missed,
                            const Valuation &Phantom) {
  return llvm::any_of(Bound.accesses(), [&](const BoundAccess &A) {
    Term Bytes = Bound.isGlobal(A) ? Bound.sizeOf(Bound.arrayOf(A)) : nullptr;
    std::optional<int64_t> End = Bytes ? valueOf(Bytes, Phantom) : std::nullopt;
    return End && (&A == &Missed || (A.isStore() && Bytes->IsConstant)) &&
           A.Offset->has(trait::ThreadIdx) &&
           evaluate(A.Guard, Phantom).holds() &&
           valueOf(A.Offset, Phantom) == End;
  });
}

Fault *Coverage::checkPhantom(const BoundAccess &A, ThreadSpace &Threads,
                              unsigned C, Term Condition,
                              const UpperBound &Test) {
  Term Position = Pool.wide(Test.Position);
  std::optional<int64_t> Next = Threads.valueAt(Position, C, Threads.extent(C));
  std::optional<int64_t> Limit = valueOf(Test.Limit, Threads.inputs());
  if (!Next || !Limit || *Next >= *Limit ||
      *Next <= Threads.valueAt(Position, C, 0))
    return nullptr;
  // Usually the next block, or the next row of threads, goes on from there.
  for (unsigned Other = 0; Other < NumCoordinates; ++Other)
    if (Other != C && Position->has(trait::coordinate(Other)) &&
        Threads.valueAt(Position, Other, 1) == Next &&
        (Threads.extent(Other) > 1 || (C < BlockX && Other >= BlockX)))
      return nullptr;
  bool IsGap = C < BlockX && Position->has(trait::BlockIdx);
  // Where blocks overlap, the phantom's first threads are within reach.
  Term Further = Pool.boolean(true);
  Box Beyond = Threads.boxOf(A);
  if (Wide Last = rangeOf(Position, Beyond, Threads.inputs()).High;
      !IsGap && Last >= *Next && Last + 1 < *Limit) {
    Next = static_cast<int64_t>(Last + 1);
    Further = Pool.atMost(Pool.constant(*Next), Position);
  }
  Beyond[Pool.coordinate(C)] = {Threads.extent(C), Threads.extent(C)};
  std::optional<Valuation> Phantom = Threads.find(A, Beyond, Further).Point;
  if (!Phantom)
    return nullptr;
  Witness Shown = Threads.witness(&A, *Phantom);
  // A block that reads what lies before the next one folds it in place.
  if (!Threads.neverTouches(A, Shown.Byte, /*EvenByLoads=*/C < BlockX))
    return nullptr;
  Fault &Short =
      IsGap ? Case.add(FaultKind::SkippedElements, std::move(Shown), BlockGap{})
            : Case.add(FaultKind::SkippedElements, std::move(Shown),
                       ShortLaunch{C, asUpperBound(Condition)->Position, *Next,
                                   *Limit + Test.Inclusive});
  Short.Excuses.add(Suppression::OtherLaunch, hasNoRoomFor(A, *Phantom));
  if (C % 3 != 0 && !IsGap &&
      llvm::all_of(Bound.extentsOf(Position->Traits),
                   [](Term Extent) { return Extent->is(1); }))
    Short.Kinds.insert(Short.Kinds.begin(), FaultKind::LaunchMismatch);
  return &Short;
}

bool Coverage::checkGuard(const BoundAccess &A, Term Condition,
                          const UpperBound &Written) {
  // Past any cap that is meant to bind.
  constexpr int64_t Huge = 100'000'000;
  UpperBound Test{Bound.bind(Written.Position), Bound.bind(Written.Limit),
                  Written.Inclusive};
  // A loop's own test is for the stride check.
  if (!(Test.Position->Traits & A.Offset->Traits & trait::Coordinates) ||
      llvm::any_of(A.Loops, [&](const Loop *L) {
        return contains(L->Enters, Condition);
      }))
    return false;
  Fit Relation = fitOf(Test, Written);
  // One block is often all that a size can need. Several say that it may be
  // large.
  bool IsOneBlock =
      llvm::all_of(Bound.extentsOf(Test.Position->Traits & trait::BlockIdx),
                   [](Term Extent) { return Extent->is(1); });
  bool IsUnconfirmed = Relation == Fit::Fixed && IsOneBlock;
  if (Relation == Fit::Unrelated ||
      (IsUnconfirmed && !Case.Options.isStrict(FaultKind::SkippedElements)))
    return false;
  llvm::SmallVector<Term, 8> Used = Bound.extentsOf(Test.Position->Traits);
  llvm::SmallVector<SampleKind, 3> Kinds{SampleKind::Ragged};
  if (Bound.numbersOf(Bound.extents()).size() > 1)
    Kinds.push_back(SampleKind::RaggedReversed);
  if (Relation == Fit::Fixed ||
      anyPart(Used, [](Term T) { return T->Kind == Op::Min; }))
    Kinds.push_back(SampleKind::Large);
  Used.append({Test.Limit, Test.Position});
  // The position's own axis then counts something else, of which there may
  // be 1.
  Term Also = Pool.boolean(true);
  for (Term Blocks : Bound.extentsOf(Test.Position->Traits & trait::BlockIdx))
    if (Relation == Fit::OnOtherAxis)
      Also = Pool.both(Also, Pool.equal(Blocks, Pool.constant(1, UInt32)));
  for (SampleKind How : Kinds) {
    std::optional<ThreadSpace> Threads = Case.reaching(A, How, Work, Also);
    if (TermSet Own = Bound.sizesOf(Test.Limit);
        Threads && How == SampleKind::Large && !Own.empty()) {
      Valuation Values = Threads->inputs();
      for (Term Size : Own)
        Values[Size] = Size == Own[0] ? Huge : 1;
      if (Case.samples().hostAccepts(Values) && Case.samples().isValid(Values))
        Threads.emplace(Bound, Values, Work);
    }
    for (unsigned C = NumCoordinates; Threads && C-- > 0;) {
      Fault *Found = Test.Position->has(trait::coordinate(C))
                         ? checkPhantom(A, *Threads, C, Condition, Test)
                         : nullptr;
      if (!Found)
        continue;
      // A gap between blocks is there however many blocks there are.
      const bool IsGap = C < BlockX && Test.Position->has(trait::BlockIdx);
      Found->Excuses.add(
          Suppression::ComputedSize,
          IsGap ? !Bound.areIndependent({Test.Position, Bound.extents()[C]})
                : !Bound.areIndependent(Used));
      // A constant in the position may stand for a block that the caller picks.
      Found->Excuses.add(
          Suppression::GuessedAxis,
          IsGap && !Bound.extents()[C]->IsConstant &&
              !Written.Position->has(trait::Input | trait::Extents));
      // A kernel that is told where to start does one part of the work.
      const bool HasStart =
          llvm::any_of(addendsOf(Written.Position), [](Addend Part) {
            return Part.Value->has(trait::Input) &&
                   !Part.Value->has(trait::Varying);
          });
      Found->Excuses.add(Suppression::OtherLaunch,
                         (IsPart || HasStart) && !isMadeForWholeRange(C, Test));
      Found->IsInferred = Bound.isTested(C);
      if (IsUnconfirmed)
        Found->Breaks = {
            {Need::Capacity,
             Pool.atMost(
                 Pool.wide(Test.Limit),
                 Pool.constant(evaluate(Test.Position, Found->First).Bits))}};
      return Case.counts(Found->Excuses);
    }
  }
  return false;
}

/// `i < n / 4` or `i + 3 < n` over a `float4` view of floats, with nothing for
/// the rest.
bool Coverage::checkVectorTail(const BoundAccess &A,
                               const UpperBound &Written) {
  int64_t Lanes = A.Source->Bytes / Bound.arrayOf(A).ElementBytes;
  if (Lanes < 2 || A.Source->Kind != Access::Store ||
      Bound.arrayOf(A).ElementBytes == 1)
    return false;
  std::optional<GridDivision> Count =
      gridDivisionOf(Pool, Bound.spell(Written.Limit));
  Term Position = bare(Bound.bind(Written.Position)), Size = nullptr;
  int64_t Scale = 1;
  if (Count && !Count->RoundsUp && !Written.Inclusive &&
      Count->Divisor->is(Lanes)) {
    Size = Bound.bind(Count->Size);
  } else if (Position->Kind == Op::Add &&
             Position->operand(1)->is(Lanes - !Written.Inclusive)) {
    Size = Bound.bind(Written.Limit);
    Position = bare(Position->operand(0));
    Scale = Lanes;
  } else {
    return false;
  }
  TermSet Launched = Bound.numbersOf(Bound.extents().drop_front(BlockX));
  if (!Bound.isFree(Size) ||
      !llvm::set_is_subset(Bound.numbersOf(Size), Launched))
    return false;
  std::optional<ThreadSpace> Threads =
      Case.reaching(A, SampleKind::OneShort, Work);
  std::optional<int64_t> Elements =
      Threads ? valueOf(Size, Threads->inputs()) : std::nullopt;
  if (!Elements || *Elements % Lanes == 0)
    return false;
  Term Tail = substitute(Pool, A.Offset, Position,
                         Pool.constant(*Elements / Lanes * Scale));
  std::optional<int64_t> Place = valueOf(Tail, Threads->inputs());
  if (Tail == A.Offset || !Place || !Threads->neverTouches(A, *Place))
    return false;
  Witness Shown = Threads->witness(&A, Threads->inputs());
  Shown.Byte = *Place;
  Fault &Found =
      Case.add(FaultKind::SkippedElements, std::move(Shown),
               VectorTail{.Dropped = *Elements % Lanes, .Total = *Elements});
  Found.Excuses.add(Suppression::OtherLaunch, IsPart);
  return Case.counts(Found.Excuses);
}

void Coverage::run() {
  llvm::SmallVector<Term, 16> Passed(Bound.extents());
  for (const Argument &Actual : Bound.Host->Arguments)
    Passed.append({Actual.Value, Actual.Offset});
  // A host loop may launch piece after piece.
  IsPart = Bound.Host->hasCompanion() ||
           llvm::any_of(symbolsOf(Passed), [&](Term Input) {
             return Pool.info(Input).Kind == InputKind::Round &&
                    !Bound.choosesBlock(Input);
           });
  std::vector<const BoundAccess *> Accesses = Bound.certainAccesses();
  llvm::erase_if(Accesses,
                 [&](const BoundAccess *A) { return !Bound.isGlobal(*A); });
  llvm::SmallPtrSet<Term, 8> Guards;
  llvm::DenseSet<std::pair<Term, unsigned>> Seen;
  llvm::SmallPtrSet<Term, 4> Reported;
  for (const BoundAccess *A : Accesses)
    if (Guards.insert(A->Guard).second)
      for (const UpperBound &Test : upperBoundsOf(Pool, A->Guard))
        Limits.set_union(Bound.numbersOf(Test.Limit));
  for (const BoundAccess *A : Accesses) {
    if (!Work.spend(10))
      return;
    for (Term Condition : conjunctsOf(Pool, A->Source->Guard))
      if (std::optional<UpperBound> Written = asUpperBound(Condition);
          Written && !Condition->has(trait::Opaque) &&
          (Written->Position->Traits & A->Offset->Traits &
           trait::Coordinates) &&
          !Reported.contains(Condition) &&
          Seen.insert({Condition, A->Source->ArrayIndex}).second &&
          (checkGuard(*A, Condition, *Written) ||
           checkVectorTail(*A, *Written)))
        Reported.insert(Condition);
  }
}

void findSkippedElements(CheckContext &Case) {
  if (Case.Bound.Host)
    Coverage(Case).run();
}

} // namespace cuda_index
