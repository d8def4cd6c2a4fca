// non-unique and thread-only: a load takes its input from the wrong element.
// Threads may read one element on purpose, so the array's layout or its
// allocation must show that they are not meant to.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"
#include "index/Print.h"

namespace cuda_index {

namespace {

/// `a[r * n + k]` under `k < m`.
struct WrongRowLength {
  static constexpr Harm Effect = Harm::WrongElement;
  Term Stride, Extent;

  std::string describe(Narrator &Tell) const {
    return formatv(
        "the rows of '{0}' are {1} {2} elements apart, but are '{3}' "
        "long: '{2}' is the extent of another axis",
        Tell.array().Name,
        Tell.access().Kind == Access::Load ? "read" : "updated",
        toString(Tell.Pool, Stride), toString(Tell.Pool, Extent));
  }
  void propose(FixContext &Fixes) const { proposeStrides(Fixes); }
};

/// `image[y * gridDim.x * blockDim.x + x]` under `x < width`.
struct RowsOfGrid {
  static constexpr Harm Effect = Harm::WrongElement;
  Term Width;
  int64_t Stride;

  std::string describe(Narrator &Tell) const {
    return formatv("the rows of '{0}' are taken to be as long as the grid is "
                   "wide, {1}, but the guard says that {2} may be less",
                   Tell.array().Name, Stride, Tell.quote(Width));
  }
  void propose(FixContext &Fixes) const { proposeStrides(Fixes); }
};

struct UnreadInput {
  static constexpr Harm Effect = Harm::Gap;
  int64_t Read, Total;

  std::string describe(Narrator &Tell) const {
    return formatv(
        "{0} reaches only the first {1} of the {2} elements of '{3}', "
        "which has one for each position of the kernel",
        Tell.quote(Tell.access().Offset), Read, Total, Tell.array().Name);
  }
  void propose(FixContext &Fixes) const {
    proposeStrides(Fixes);
    proposeGridPositions(Fixes);
  }
};

} // namespace

static bool isOneSize(Term T) {
  return bare(T)->Kind == Op::Symbol && T->has(trait::Input);
}

static bool checkRowLength(CheckContext &Case, const BoundAccess &A,
                           Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  llvm::ArrayRef<Axis> Axes = Case.Layout.of(A).Axes;
  if (Axes.size() < 2)
    return false;
  const Axis &Faster = Axes[0], &Slower = Axes[1];
  Expansion Expand(Pool);
  auto [Rows, Uneven] = Expand(Slower.Stride).dividedBy(Expand(Faster.Stride));
  if (Faster.From != Axis::Guard || Slower.From != Axis::Guard ||
      !Uneven.isZero() || !Rows.asAtom() || !isOneSize(Faster.Extent))
    return false;
  Term Stride = Expand.termOf(Rows);
  // A window, such as that of a convolution, is shorter than the rows it is in.
  bool IsWindow = llvm::any_of(Axes.drop_front(), [&](const Axis &Other) {
    return Other.Stride == Faster.Stride;
  });
  if (!isOneSize(Stride) || bare(Stride) == bare(Faster.Extent) || IsWindow ||
      Case.Layout.isPitch(A, Stride) ||
      Case.Layout.vouchesForRows(A, Slower.Stride) ||
      !Bound.isFree({Stride, Faster.Extent}))
    return false;
  std::optional<ThreadSpace> Threads = Case.reaching(
      A, SampleKind::Spilling, Work, Pool.less(Stride, Faster.Extent));
  std::optional<Valuation> Found =
      Threads ? Threads->find(A, Pool.equal(Faster.Position, Stride))
              : std::nullopt;
  if (!Found)
    return false;
  Case.add(FaultKind::NonUnique, Threads->witness(&A, *Found),
           WrongRowLength{Stride, Faster.Extent})
      .IsInferred = !Bound.sizeOf(Bound.arrayOf(A));
  return true;
}

/// An input with one element for each position that the guards admit, of which
/// the one formula that reads it reaches few.
static bool checkUnreadInput(CheckContext &Case, const BoundAccess &A,
                             Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  const Array &Target = Bound.arrayOf(A);
  Term Bytes = Bound.sizeOf(Target);
  llvm::ArrayRef<Axis> Axes = Case.Layout.of(A).Axes;
  bool ByThreadAlone = Axes.size() == 1 && Axes[0].From == Axis::Launch &&
                       bare(Axes[0].Position) == Pool.coordinate(ThreadX);
  bool BySum =
      Axes.size() == 2 && Axes[0].Stride == Axes[1].Stride &&
      llvm::all_of(Axes, [](const Axis &Next) {
        return Next.From == Axis::Guard && Next.Position->has(trait::ThreadIdx);
      });
  if (!Bytes || Target.Escapes || (!ByThreadAlone && !BySum) ||
      llvm::any_of(
          Bound.accessesOf(A.Source->ArrayIndex),
          [&](const BoundAccess *Other) { return Other->Offset != A.Offset; }))
    return false;
  Term Positions = Pool.constant(A.Source->Bytes);
  for (const UpperBound &Test : upperBoundsOf(Pool, A.Guard))
    if (Test.Position->has(trait::BlockIdx) &&
        Test.Position->has(trait::ThreadIdx))
      Positions = Pool.mul(Positions, Test.Limit);
  if (!haveSameValue(Pool, Bound.bind(Positions), Bytes))
    return false;
  std::optional<ThreadSpace> Threads =
      Case.reaching(A, SampleKind::Ragged, Work);
  std::optional<int64_t> Last =
      Threads ? Threads->largest(A, A.Offset) : std::nullopt;
  if (!Last)
    return false;
  int64_t Read = *Last / A.Source->Bytes + 1,
          Total = Threads->valueOf(Bytes).value_or(0) / A.Source->Bytes;
  if (Read >= Total)
    return false;
  Witness Shown = Threads->witness(&A, Threads->inputs());
  Shown.Byte = Read * A.Source->Bytes;
  // The kernel may mean to repeat the first part of its input.
  Case.add(ByThreadAlone ? FaultKind::ThreadOnly : FaultKind::NonUnique,
           std::move(Shown), UnreadInput{Read, Total})
      .IsInferred = true;
  return true;
}

/// A kernel that has both kinds of rows, as for an image and a random state for
/// each thread, knows what it does.
static void checkRowsOfGrid(CheckContext &Case, const RangeGuard &Guard,
                            Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  const BoundAccess &A = *Guard.Users[0];
  Term Width = Guard.Written.Limit;
  if (!Guard.spansGrid(0) || !isOneSize(Width) || !A.isCertain() ||
      !A.Loops.empty() || !A.Source->Offset->has(trait::extent(BlockX)) ||
      !A.Offset->has(trait::coordinate(ThreadY)) ||
      Bound.sizeOf(Bound.arrayOf(A)) ||
      llvm::any_of(Bound.Code.Accesses, [&](const Access &Other) {
        return contains(Other.Offset, bare(Width));
      }))
    return;
  std::optional<ThreadSpace> Threads =
      Case.reaching(A, SampleKind::Ragged, Work);
  if (!Threads || Threads->extent(ThreadY) < 2)
    return;
  const int64_t Stride = Threads->extent(BlockX) * Threads->extent(ThreadX);
  std::optional<int64_t> Column = Threads->slopeOf(A.Offset, ThreadX);
  if (Column <= 0 || Threads->slopeOf(A.Offset, ThreadY) != *Column * Stride ||
      Threads->valueOf(Width).value_or(Stride) >= Stride)
    return;
  if (std::optional<Valuation> Found =
          Threads->find(A, Case.Pool.equal(Case.Pool.coordinate(ThreadY),
                                           Case.Pool.constant(1))))
    Case.add(FaultKind::OutOfBounds, Threads->witness(&A, *Found),
             RowsOfGrid{Width, Stride})
        .IsInferred = true;
}

void findMisreadInputs(CheckContext &Case) {
  Budget Work = Case.budget();
  if (Case.Bound.Code.Reads & trait::extent(BlockX))
    for (const RangeGuard &Guard : Case.guards())
      checkRowsOfGrid(Case, Guard, Work);
  llvm::SmallDenseSet<unsigned, 4> Reported;
  for (const BoundAccess &A : Case.Bound.accesses())
    if (!A.isStore() && A.isCertain() && Case.Bound.isGlobal(A) &&
        A.Offset->has(trait::Coordinates) && A.Guard->has(trait::Varying) &&
        !Reported.contains(A.Source->ArrayIndex) && Work.spend(200) &&
        (checkRowLength(Case, A, Work) ||
         (A.isLoad() && checkUnreadInput(Case, A, Work))))
      Reported.insert(A.Source->ArrayIndex);
}

} // namespace cuda_index
