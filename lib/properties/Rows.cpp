// Does each position stay within its row? In `m[y * w + x]` the stride claims
// that rows are w long, and the guard on x claims how long they must be.

#include "analysis/Decide.h"
#include "index/Expansion.h"
#include "properties/Properties.h"

namespace cuda_index {

namespace {

/// Reads the layout before the launch is put in, since a launch's numbers hide
/// which size is which.
class RowCheck {
public:
  explicit RowCheck(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {}
  void check(const BoundAccess &A);

private:
  llvm::ArrayRef<Axis> axesOf(const BoundAccess &A);
  bool isCountOfOther(Term Size, Term Own);
  bool isVouchedFor(const BoundAccess &A, Term Stride);
  bool checkMirror(const BoundAccess &A, const Axis &Mirrored,
                   const Axis &Slower);
  bool checkAgreement(const BoundAccess &A, size_t Slower);
  bool checkRow(const BoundAccess &A, llvm::ArrayRef<Axis> Inner,
                const Axis &Slower);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
  Rewriter Simplify{Pool, Rewriter::Simplify};
  std::optional<llvm::SetVector<std::pair<Term, Term>>> Counts;
};

} // namespace

llvm::ArrayRef<Axis> RowCheck::axesOf(const BoundAccess &A) {
  if (A.isDead() || A.Offset->has(trait::Opaque))
    return {};
  return Case.Layout.of(Simplify(A.Source->Offset), Simplify(A.Source->Guard))
      .Axes;
}

/// Whether \p Size is how far some position other than \p Own goes.
bool RowCheck::isCountOfOther(Term Size, Term Own) {
  if (!Counts) {
    Counts.emplace();
    for (const BoundAccess &A : Bound.accesses())
      for (const Axis &Next : axesOf(A))
        if (Next.Extent && Next.From != Axis::Launch)
          Counts->insert({Next.Position, Next.Extent});
  }
  return llvm::any_of(*Counts, [&](std::pair<Term, Term> Other) {
    return Other.first != Own && bare(Other.second) == bare(Size);
  });
}

/// Whether another access fills rows of \p Stride bytes to their end.
bool RowCheck::isVouchedFor(const BoundAccess &A, Term Stride) {
  return llvm::any_of(
      Bound.accessesOf(A.Source->ArrayIndex), [&](const BoundAccess *Other) {
        return llvm::any_of(axesOf(*Other), [&](const Axis &Next) {
          return Next.Extent &&
                 haveSameValue(Pool, Pool.mul(Next.Extent, Next.Stride),
                               Stride);
        });
      });
}

/// Returns whether there is a witness.
bool RowCheck::checkRow(const BoundAccess &A, llvm::ArrayRef<Axis> Inner,
                        const Axis &Slower) {
  Expansion Expand(Pool);
  const Axis &Faster = Inner.back();
  Polynomial Sum, Last;
  for (const Axis &Next : Inner) {
    if (!Next.Extent || Next.IsReversed)
      return false;
    Sum = Sum + Expand(Next.Position) * Expand(Next.Stride);
    Last = Last + (Expand(Next.Extent) - 1) * Expand(Next.Stride);
  }
  // In `m[y * w + x - first]`, x counts from `first`.
  if (Term Base =
          Case.Layout.of(Simplify(A.Source->Offset), Simplify(A.Source->Guard))
              .Base) {
    const Polynomial Shift =
        Expand(Base).dividedBy(Expand(Slower.Stride)).second;
    for (const Monomial &M : Shift.terms())
      if (M.Coefficient < 0)
        Sum = Sum + M;
  }
  if (!Sum.valid() || !Last.valid())
    return false;
  Term Column = Pool.wide(Bound.bind(Expand.termOf(Sum))),
       Length = Pool.wide(Bound.bind(Slower.Stride)),
       Goal = Pool.less(Column, Length);
  if (haveSameValue(Pool, Pool.mul(Faster.Extent, Faster.Stride),
                    Slower.Stride) &&
      Inner.size() == 1)
    return false;
  if (Case.Proofs.proves(Goal, A, {}, Work))
    return false;
  const RowSpill Detail{{}, Column, Length, Slower.Stride};
  auto [Row, Uneven] = Expand(Slower.Stride).dividedBy(Expand(Faster.Stride));
  Term Edge = Case.Layout.lastOf(Column, A.Guard);
  // Whole tiles of a row that need not be a whole number of them.
  if (Edge && isRounded(Edge) && Faster.From == Axis::Guard &&
      intersect(Bound.numbersOf(Edge), Bound.numbersOf(Length))) {
    Answer Found = decide(Case, A, Goal, [] { return Needs(); }, Work);
    if (!Found.Broken)
      Found.Shown.reset();
    return Found.Result.Kind != Grade::Faulty || Found.Shown
               ? record(Case, Question::InBounds, A, Found, Detail) != nullptr
               : false;
  }
  Term Items = Uneven.isZero() ? Expand.termOf(Row) : nullptr;
  // A window may be longer than the number of rows that it steps by.
  const bool IsWindow =
      (Inner.size() > 1 && Inner[Inner.size() - 2].Stride == Faster.Stride) ||
      Row.asConstant();
  if (!Items || !Edge || IsWindow || Faster.From == Axis::Launch)
    return false;
  Term Wanted = Bound.bind(Faster.Extent), Given = Bound.bind(Items);
  const bool IsOffByOne = distanceBetween(Pool, Items, Faster.Extent) > 0,
             IsOtherAxis =
                 isCountOfOther(Items, Faster.Position) &&
                 !intersect(Bound.numbersOf(Wanted), Bound.numbersOf(Given)) &&
                 Bound.isFree({Wanted, Given}) &&
                 !isVouchedFor(A, Slower.Stride);
  if (std::optional<ThreadSpace> Threads =
          IsOffByOne || IsOtherAxis
              ? Case.reaching(A, SampleKind::Spilling, Work,
                              Pool.less(Pool.wide(Given), Pool.wide(Wanted)))
              : std::nullopt)
    if (std::optional<Valuation> Thread = Threads->find(A, Pool.negate(Goal))) {
      Answer Found{{}, Threads->witness(&A, *Thread)};
      Found.Excuses.add(Suppression::DataGuard, dataMayPrevent(A, Goal));
      RowSpill Mistaken = Detail;
      Mistaken.Extent = IsOffByOne ? nullptr : Faster.Extent;
      return record(Case, Question::InBounds, A, Found, Mistaken);
    }
  if (IsOtherAxis || Faster.Position->has(trait::Coordinates))
    if (Needs Pitch = Case.Table.admitted(
            {{Need::Pitch, atMostInLowestTerms(Pool, Wanted, Given)}});
        !Pitch.empty())
      Case.grade(Question::InBounds, A, {Grade::HoldsIf, "", Pitch});
  return false;
}

/// `n - y` under `y < n` runs from 1 to n.
bool RowCheck::checkMirror(const BoundAccess &A, const Axis &Mirrored,
                           const Axis &Slower) {
  Term Base =
      Case.Layout.of(Simplify(A.Source->Offset), Simplify(A.Source->Guard))
          .Base;
  if (!Mirrored.IsReversed || Mirrored.From != Axis::Guard ||
      !haveSameValue(Pool, Base, Slower.Stride) ||
      !haveSameValue(Pool, Pool.mul(Mirrored.Extent, Mirrored.Stride), Base))
    return false;
  Term Length = Pool.wide(Bound.bind(Base)),
       Column = Bound.bind(
           Pool.sub(Length, Pool.mul(Mirrored.Position, Mirrored.Stride)));
  const Answer Found =
      decide(Case, A, Pool.less(Column, Length), [] { return Needs(); }, Work);
  return record(Case, Question::InBounds, A, Found,
                RowSpill{{}, Column, Length, Slower.Stride});
}

/// A thread that reads an element and writes it back means the same rows.
bool RowCheck::checkAgreement(const BoundAccess &A, size_t Slower) {
  llvm::ArrayRef<Axis> Mine = axesOf(A);
  if (!A.isStore() || Slower != 1 || Mine[0].From != Axis::Guard ||
      !Bound.isGlobal(A))
    return false;
  for (const BoundAccess *Load : Bound.accessesOf(A.Source->ArrayIndex)) {
    llvm::ArrayRef<Axis> Theirs = axesOf(*Load);
    if (!Load->isLoad() || Theirs.size() != Mine.size() ||
        Theirs[0].Position != Mine[0].Position ||
        Theirs[0].Stride != Mine[0].Stride ||
        Theirs[1].Position != Mine[1].Position ||
        !Theirs[1].Stride->has(trait::Input) ||
        !contains(A.Source->Value, Load->Source->Value))
      continue;
    Term Own = Bound.bind(Mine[1].Stride), Other = Bound.bind(Theirs[1].Stride);
    std::optional<ThreadSpace> Threads =
        !haveSameValue(Pool, Own, Other) && Bound.isFree({Own, Other})
            ? Case.reaching(A, SampleKind::Spilling, Work,
                            Pool.negate(Pool.equal(Own, Other)))
            : std::nullopt;
    if (std::optional<Valuation> Thread =
            Threads ? Threads->find(
                          A, Pool.negate(Pool.equal(A.Offset, Load->Offset)))
                    : std::nullopt) {
      Witness Shown = Threads->witness(&A, *Thread);
      Shown.OtherAccess = Load->Index;
      return record(Case, Question::InBounds, A, {{}, Shown},
                    RowConflict{{}, Mine[1].Stride, Theirs[1].Stride});
    }
  }
  return false;
}

void RowCheck::check(const BoundAccess &A) {
  llvm::ArrayRef<Axis> Axes = axesOf(A);
  for (size_t I = 1; I < Axes.size(); ++I)
    if (Axes[I].Stride->has(trait::Input) &&
        Axes[I].Stride != Axes[I - 1].Stride && !Axes[I].IsReversed &&
        (checkMirror(A, Axes[I - 1], Axes[I]) || checkAgreement(A, I) ||
         checkRow(A, Axes.take_front(I), Axes[I])))
      return;
}

void checkRows(CheckContext &Case) {
  RowCheck Check(Case);
  llvm::DenseSet<std::tuple<Term, Term, unsigned>> Asked;
  for (const BoundAccess &A : Case.Bound.accesses())
    if (A.Source->Offset->has(trait::Input) && A.Source->Limits.empty() &&
        Asked.insert({A.Offset, A.Guard, A.Source->ArrayIndex}).second)
      Check.check(A);
}

} // namespace cuda_index
