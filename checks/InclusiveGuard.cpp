// out-of-bounds: `i <= n` lets n + 1 positions through, and nothing in the
// kernel, its launch or its arrays is made for more than n.

#include "checks/Padding.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"

namespace cuda_index {

namespace {

struct OneTooMany {
  static constexpr Harm Effect = Harm::Surplus;
  int64_t Size;

  std::string describe(Narrator &Tell) const {
    Term Test = Tell.Found.Root;
    Tell.note(Tell.locationOf(Test),
              formatv("this guard lets position {0} through", Size));
    return formatv("{0} {1} '{2}' at position {3}, past the size {3}: {4} is "
                   "off by one",
                   Tell.firstThread(),
                   Tell.access().Kind == Access::Load ? "reads" : "writes",
                   Tell.array().Name, Size, Tell.quote(Test));
  }
  void propose(FixContext &Fixes) const { proposeStrictTests(Fixes); }
};

class InclusiveCheck {
public:
  InclusiveCheck(CheckContext &Case, const RangeGuard &Guard, Budget &Work)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Guard(Guard),
        Test(Guard.Test), Work(Work) {}
  void run();

private:
  bool limitIsCount();
  bool knowsOfLastPosition();
  bool admitsZero(const BoundAccess &A, const ThreadSpace &Threads);
  bool countsFromZero(const BoundAccess &A, const ThreadSpace &Threads);
  std::optional<ThreadSpace> withSurplus(const BoundAccess &A);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  const RangeGuard &Guard;
  const UpperBound &Test;
  Budget &Work;
};

} // namespace

/// Whether the limit is a number of items, as `n` and `rows * cols` are, and
/// not the last of them, as `n - 1`, `w - k` and `n / 2` are.
bool InclusiveCheck::limitIsCount() {
  Expansion Expand(Pool);
  Polynomial Limit = Expand(Test.Limit);
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    const std::optional<GridDivision> &Grid = Bound.division(C);
    if (!Test.Position->has(trait::coordinate(C)))
      continue;
    // The launch says how many items there are.
    std::optional<int64_t> More =
        (Expand(Grid ? Bound.bind(Grid->Size) : Bound.extents()[C]) - Limit)
            .asConstant();
    if (Grid && Grid->RoundsUp && More && *More >= 0 && *More <= Grid->HasSpare)
      return true;
    if (More > 0)
      return false;
  }
  return !Test.Limit->IsConstant && Limit.terms().size() == 1 &&
         !anyPart(Guard.Written.Limit,
                  [](Term T) {
                    return !llvm::is_contained(
                        {Op::Symbol, Op::Mul, Op::Cast, Op::Mark, Op::Constant},
                        T->Kind);
                  }) &&
         !anyPart(Test.Limit, [](Term T) {
           return T->Kind == Op::Sub || T->Kind == Op::Rem;
         });
}

/// Whether the kernel shows that it means n + 1 positions: the test has an
/// `else`, or it compares again, as in `i == n`, or it has rows of `n + 1`.
bool InclusiveCheck::knowsOfLastPosition() {
  Term Position = bare(Test.Position), Limit = bare(Test.Limit),
       Own = Bound.bind(Guard.Condition);
  if (llvm::any_of(Bound.accesses(), [&](const BoundAccess &A) {
        return llvm::is_contained(conjunctsOf(Pool, A.Guard), Pool.negate(Own));
      }))
    return true;
  Own = Own->Kind == Op::Not ? Own->operand(0) : Own;
  llvm::SmallVector<Term, 32> Roots;
  for (const BoundAccess &A : Bound.accesses())
    if (llvm::is_contained(Guard.Users, &A) ||
        contains(A.Source->Guard, Guard.Condition))
      Roots.append({A.Offset, A.Guard, A.OpaqueGuard,
                    A.isLoad() ? nullptr : Bound.bind(A.Source->Value)});
  return anyPart(Roots, [&](Term T) {
    if (T == Own || T->NumOperands != 2)
      return false;
    Term Left = bare(T->operand(0)), Right = bare(T->operand(1));
    if (Right != Limit && Left == Limit)
      std::swap(Left, Right);
    return Right == Limit &&
           (T->Kind == Op::Add
                ? Left->is(1) && !Limit->IsConstant
                : Left == Position &&
                      llvm::is_contained(
                          {Op::Less, Op::Equal, Op::Min, Op::Sub}, T->Kind));
  });
}

/// Whether the guards of \p A let position 0 in, as `i > 0` does not.
bool InclusiveCheck::admitsZero(const BoundAccess &A,
                                const ThreadSpace &Threads) {
  const uint32_t Others = trait::Varying & ~Test.Position->Traits;
  return llvm::all_of(conjunctsOf(Pool, A.Guard), [&](Term Part) {
    return Part->has(Others) || evaluate(Part, Threads.inputs()).holds();
  });
}

/// Positions that count from 1, as in `v[i - 1]`, do end at n.
bool InclusiveCheck::countsFromZero(const BoundAccess &A,
                                    const ThreadSpace &Threads) {
  Valuation Unshifted = Threads.inputs();
  for (Term Shift : Case.Layout.unseenArguments(A))
    if (Shift->Kind == Op::Symbol &&
        llvm::none_of(Case.Layout.of(A).Axes, [&](const Axis &Next) {
          return contains(Next.Stride, Shift);
        }))
      Unshifted[Shift] = 0;
  // A size of 0, as in `(steps - 1) * n + i`, may put every position below 0.
  Valuation Next = Unshifted;
  for (unsigned C = 0; C < BlockX; ++C)
    Next[Pool.coordinate(C)] = 1;
  auto IsBefore = [&](const Valuation &Point) {
    return valueOf(A.Offset, Point).value_or(0) < 0;
  };
  return valueOf(Test.Position, Threads.inputs()) == 0 &&
         !IsBefore(Threads.inputs()) &&
         (!IsBefore(Unshifted) || IsBefore(Next));
}

/// A launch whose threads get as far as the limit.
std::optional<ThreadSpace> InclusiveCheck::withSurplus(const BoundAccess &A) {
  if (Test.Position->has(trait::Counter))
    return Case.reaching(A, SampleKind::Ragged, Work);
  Rewriter AtLast(Pool, Rewriter::Simplify);
  for (unsigned C = 0; C < NumCoordinates; ++C)
    AtLast.replace(Pool.coordinate(C),
                   Pool.sub(Bound.extents()[C], Pool.constant(1, UInt32)));
  return Case.reaching(
      A, SampleKind::Ragged, Work,
      Pool.both(Pool.less(Pool.constant(0), Test.Limit),
                Pool.atMost(Pool.wide(Test.Limit),
                            Pool.wide(AtLast(Test.Position)))));
}

void InclusiveCheck::run() {
  if (!limitIsCount())
    return;
  std::optional<Witness> Shown;
  bool Overruns = false, HasRoom = false, HasSpareBlock = false;
  // `n / 256 + 1` blocks may have been written for n + 1 positions, unless a
  // loop makes any grid do.
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    HasSpareBlock |= Test.Position->has(trait::coordinate(C)) &&
                     !Guard.Written.Position->has(trait::extent(C)) &&
                     Bound.division(C) && Bound.division(C)->HasSpare;
  for (const BoundAccess *A : Guard.Users) {
    if (!(A->Offset->Traits & Test.Position->Traits & trait::BlockIdx))
      continue;
    std::optional<ThreadSpace> Threads = withSurplus(*A);
    if (!Threads || !admitsZero(*A, *Threads))
      continue;
    if (!countsFromZero(*A, *Threads))
      return;
    Term AtLimit = Pool.equal(Pool.wide(Test.Position), Test.Limit),
         Bytes = Bound.sizeOf(Bound.arrayOf(*A));
    // An allocation made from the same size says whether there is room.
    bool IsSized = Bytes && !A->Offset->has(trait::Opaque) &&
                   llvm::set_is_subset(Bound.numbersOf(Test.Limit),
                                       Bound.numbersOf(Bytes));
    if (Shown && !IsSized)
      continue;
    std::optional<Valuation> Thread =
        IsSized ? Threads->find(
                      *A, Pool.both(AtLimit, Pool.atMost(Bytes, A->Offset)))
                : std::nullopt;
    HasRoom |= IsSized && !Thread && mayBeMeantPadding(Bound, *A, *Threads);
    // The first overrun is a better witness than any thread at the limit.
    if (Thread && !Overruns) {
      Overruns = true;
      Shown = Threads->witness(A, *Thread);
    } else if (!Thread && !Shown) {
      if (std::optional<Valuation> Last = Threads->find(*A, AtLimit))
        Shown = Threads->witness(A, *Last);
    }
  }
  if (!Shown)
    return;
  int64_t Size = evaluate(Test.Limit, Shown->First).Bits;
  Fault &Found =
      Case.add(FaultKind::OutOfBounds, std::move(*Shown), OneTooMany{Size});
  Found.Root = Guard.Condition;
  // A row or a tensor's axis says as much as an allocation, if the limit is its
  // length. If one array has room, the guard may be right for that one.
  Found.IsInferred =
      Overruns ? HasRoom
               : llvm::none_of(Bound.Code.Accesses[Found.AccessIndex].Limits,
                               [&](const Limit &Row) {
                                 Term Length = Bound.bind(Row.Bytes);
                                 return Bound.numbersOf(Length) ==
                                            Bound.numbersOf(Test.Limit) &&
                                        evaluate(Bound.bind(Row.Offset),
                                                 Found.First) ==
                                            evaluate(Length, Found.First);
                               });
  Found.Excuses.add(Suppression::PaddedArray,
                    !Overruns && (HasRoom || HasSpareBlock));
  Found.Excuses.add(Suppression::HandlesSurplus,
                    !Overruns && knowsOfLastPosition());
}

void findInclusiveGuards(CheckContext &Case) {
  Budget Work = Case.budget();
  for (const RangeGuard &Guard : Case.guards())
    if (Guard.Test.Inclusive && Guard.Test.Position->has(trait::BlockIdx))
      InclusiveCheck(Case, Guard, Work).run();
}

} // namespace cuda_index
