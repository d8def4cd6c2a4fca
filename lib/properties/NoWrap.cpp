// Does each offset fit the type that it is computed in? One that wraps only for
// huge sizes is a limit, unless the code shows that it expects them.

#include "index/Expansion.h"
#include "properties/Properties.h"

namespace cuda_index {

namespace {

class Overflow {
public:
  explicit Overflow(CheckContext &Case)
      : Case(Case), Pool(Case.Pool), Bound(Case.Bound), Work(Case.budget()) {
    for (Term Narrow : Bound.Code.Widened)
      Widened.insert(unmarked(Narrow));
  }
  void run();

private:
  struct Suspect {
    const BoundAccess *User;
    Term Operation;
    /// The source states each size that has a say in it, if only as a default.
    bool IsFixed;
  };

  /// The kernel and its launch as if nothing wrapped.
  BoundKernel &exact() {
    return Exact ? *Exact : Exact.emplace(Bound, Rewriter::Widen);
  }
  void collect(const BoundAccess &A, Term T, bool IsMeantWide);
  std::vector<Valuation> largeSizes();
  bool checkNarrowedLimit(const BoundAccess &A);
  bool checkWrappedLimit(const BoundAccess &A, Term Limit);
  bool liesWithinPitch(const Suspect &Next);
  Verdict judge(const BoundAccess &A, Term Operation);
  void grade(const BoundAccess &A);
  bool check(const Suspect &Next, const Valuation &Values);

  CheckContext &Case;
  TermPool &Pool;
  BoundKernel &Bound;
  Budget Work;
  llvm::SmallPtrSet<Term, 8> Widened;
  llvm::DenseSet<std::pair<Term, unsigned>> Visited;
  /// Operands before the operations that use them.
  std::vector<Suspect> Suspects;
  std::optional<BoundKernel> Exact;
  llvm::DenseMap<std::pair<Term, Term>, Verdict> Judged;
};

} // namespace

/// A hash multiplies by a large odd number, and `i + ~0u` means `i - 1`.
static bool wrapsOnPurpose(Term Offset) {
  return anyPart(Offset, [](Term T) {
    return T->Type.Bits == 32 && (T->Kind == Op::Add || T->Kind == Op::Mul) &&
           llvm::any_of(T->operands(), [&](Term Operand) {
             return Operand->IsConstant &&
                    (Operand->Value > INT32_MAX ||
                     (T->Kind == Op::Mul && Operand->Value > 1 << 24 &&
                      Operand->Value % 2));
           });
  });
}

/// Follows only sums and products: a hash or a mask wraps on purpose.
void Overflow::collect(const BoundAccess &A, Term T, bool IsMeantWide) {
  if (T->IsConstant || !Visited.insert({T, IsMeantWide}).second)
    return;
  IsMeantWide |= Widened.contains(unmarked(T));
  Term Operation = unmarked(T);
  bool Grows = llvm::is_contained({Op::Add, Op::Mul, Op::Shl, Op::Cast},
                                  Operation->Kind);
  if (T->Kind == Op::Mark && T->operand(0)->Kind == Op::Mark)
    return collect(A, T->operand(0), IsMeantWide);
  // `i - i / w * w` is a remainder, whatever wraps on the way.
  if (Grows ||
      (Operation->Kind == Op::Sub && bare(Bound.bind(T))->Kind != Op::Rem))
    for (Term Operand : Operation->operands())
      collect(A, Operand, IsMeantWide);
  else if (Operation->Kind == Op::Div || Operation->Kind == Op::Shr)
    collect(A, Operation->operand(0), IsMeantWide);
  if (!Grows || T->Type.Bits != 32 ||
      (Operation->Kind == Op::Cast && Operation->operand(0)->Type.Bits < 32))
    return;
  llvm::SmallVector<Term, 8> Deciding{Bound.bind(T), A.Guard};
  llvm::append_range(Deciding, Bound.extentsOf(T->Traits));
  const bool IsFixed = llvm::all_of(symbolsOf(Deciding), [&](Term Input) {
    return Bound.defaults().contains(Input);
  });
  if (IsMeantWide || IsFixed)
    Suspects.push_back({&A, T, IsFixed});
}

/// The launch as it is, then with one size after another made large.
std::vector<Valuation> Overflow::largeSizes() {
  constexpr size_t MaxSizes = 4;
  std::vector<Valuation> Result;
  InputSampler &Samples = Case.samples();
  const Valuation *Usual = Samples.in(SampleKind::Round);
  if (!Usual)
    return Result;
  TermSet Growing = Bound.numbersOf(Bound.extents().drop_front(BlockX));
  for (const Suspect &Next : Suspects)
    for (const UpperBound &Test : upperBoundsOf(Pool, Next.User->Guard))
      if (Test.Position->has(trait::BlockIdx) &&
          (Test.Position->has(trait::Counter) || !Bound.Host))
        for (Term Input : Bound.numbersOf(Test.Limit))
          if (Test.Limit->Type.Bits == 64)
            Growing.insert(Input);
  // A count that is kept in device memory has limits that the host knows.
  TermSet Passed = Bound.numbersOf(Bound.extents());
  for (const Parameter &Formal : Bound.Code.Parameters)
    Passed.set_union(Bound.numbersOf(Bound.bind(Formal.Symbol)));
  Growing.remove_if([&](Term Input) {
    return !Passed.contains(Input) || !Bound.isFree(Input) ||
           Input->Type.Bits < 64 ||
           llvm::any_of(
               Bound.extents().take_front(BlockX),
               [&](Term Extent) { return bare(Extent) == Input; });
  });
  if (const Valuation *Stated =
          Bound.defaults().empty() ? nullptr : Samples.in(SampleKind::Default))
    Result.push_back(*Stated);
  else if (Growing.empty() && Bound.Host)
    Result.push_back(*Usual);
  for (int Bits : {27, 31, 32}) {
    for (Term Input : Growing.getArrayRef().take_front(MaxSizes)) {
      Valuation Values = *Usual;
      Values[Input] = (int64_t{1} << Bits) + (int64_t{1} << 16);
      // With no launch in sight, the grid is taken to cover the size.
      if (Bound.isAssumed(BlockX) && !Bound.Host && Bound.Code.Loops.empty() &&
          Input != bare(Bound.extents()[BlockX]))
        Values[bare(Bound.extents()[BlockX])] =
            Values[Input] /
            valueOf(Bound.extents()[ThreadX], Values).value_or(1);
      // A wide type shows that offsets may be large, not that a grid may have
      // billions of threads.
      const ThreadSpace Threads(exact(), Values, Work);
      if (Wide(Threads.extent(BlockX)) * Threads.extent(ThreadX) <= INT32_MAX &&
          Values[Input] <= Input->Type.max() && Samples.isValid(Values) &&
          Samples.hostAccepts(Values))
        Result.push_back(std::move(Values));
    }
  }
  return Result;
}

/// A row of billions would be longer than the pitch that the caller passes.
bool Overflow::liesWithinPitch(const Suspect &Next) {
  const BoundAccess &A = *Next.User;
  if (!A.Offset->has((trait::BlockIdx | trait::Counter) &
                     ~Next.Operation->Traits))
    return false;
  Term Part = Bound.bind(Next.Operation);
  return llvm::any_of(Case.Layout.unseenArguments(A), [&](Term Stride) {
    return !Next.Operation->has(trait::Input) ||
           (Stride->Type.Bits < 64 && !contains(Part, Stride));
  });
}

bool Overflow::check(const Suspect &Next, const Valuation &Values) {
  constexpr int64_t MaxBytes = int64_t{72} << 30;
  const BoundAccess &Real = *Next.User, &Meant = exact().accesses()[Real.Index];
  Term Value = exact().bind(Next.Operation);
  ThreadSpace Threads(exact(), Values, Work);
  auto Largest = static_cast<int64_t>(Next.Operation->Type.max());
  auto Misses = [&](const Valuation &Point) {
    std::optional<int64_t> Place = valueOf(Meant.Offset, Point);
    return Place >= 0 && Place != valueOf(Real.Offset, Point);
  };
  Term Exceeds = Pool.both(Pool.less(Pool.constant(Largest), Value),
                           Pool.less(Meant.Offset, Pool.constant(MaxBytes)));
  Box Within = Threads.boxOf(Meant);
  SearchResult Found = Threads.find(Meant, Within, Exceeds, Misses);
  // A position that wrapped may also slip past the guard.
  if (!Found.Point && Next.IsFixed)
    Found =
        ThreadSpace(Bound, Values, Work).find(Real, Within, Exceeds, Misses);
  if (!Found.Point)
    return false;
  int64_t Wanted = evaluate(Value, *Found.Point).Bits;
  Suppressions Excuses;
  Excuses.add(Suppression::MeantToWrap, wrapsOnPurpose(Real.Offset));
  Case.grade(Question::NoWrap, Real, Case.verdictFor(Excuses));
  Case.add(Threads.witness(&Real, *Found.Point),
           Wrapping{{}, Wanted, Next.Operation->Type.wrap(Wanted)}, Excuses)
      .Root = Next.Operation;
  return Case.counts(Excuses);
}

/// A limit that the kernel computes, and that wraps for sizes that the source
/// states, if only as defaults.
bool Overflow::checkWrappedLimit(const BoundAccess &A, Term Limit) {
  if (Limit->Type.Bits != 32 || !Limit->has(trait::Input | trait::Extents) ||
      bare(Limit)->Kind == Op::Symbol)
    return false;
  Term Bare = Bound.bind(Limit);
  const Valuation &Stated = Bound.defaults();
  if (!llvm::all_of(Bound.numbersOf(Bare),
                    [&](Term Input) { return Stated.contains(Input); }))
    return false;
  std::optional<int64_t> Computed = valueOf(Bare, Stated);
  if (!Computed || *Computed >= 0)
    return false;
  std::optional<int64_t> Meant =
      valueOf(BoundKernel(Bound, Rewriter::Widen).bind(Limit), Stated);
  if (Meant <= Limit->Type.max())
    return false;
  Case.grade(Question::NoWrap, A, {Grade::Faulty});
  Case.add(ThreadSpace(Bound, Stated, Work).witness(&A, Stated),
           Wrapping{{}, *Meant, *Computed})
      .Root = Limit;
  return true;
}

/// A size that the host is seen to cut short on its way to the guard.
bool Overflow::checkNarrowedLimit(const BoundAccess &A) {
  for (const UpperBound &Test : upperBoundsOf(Pool, A.Source->Guard)) {
    if (checkWrappedLimit(A, Test.Limit))
      return true;
    if (!Test.Limit->has(trait::Input) || !Bound.bind(Test.Limit)->IsConstant)
      continue;
    for (Term T = Bound.spell(Test.Limit);
         T->Kind == Op::Mark || T->Kind == Op::Cast; T = T->operand(0)) {
      Term Source = unmarked(T)->operand(0);
      if (unmarked(T)->Kind != Op::Cast || T->Type.Bits != 32 ||
          Source->Type.Bits != 64 || !T->IsConstant ||
          Source->Value <= T->Type.max())
        continue;
      const Valuation *Values = Case.samples().in(SampleKind::Round);
      if (!Values)
        return false;
      Case.grade(Question::NoWrap, A, {Grade::Faulty});
      Case.add(ThreadSpace(Bound, *Values, Work).witness(&A, *Values),
               Wrapping{{}, Source->Value, T->Value, /*IsArgument=*/true})
          .Root = T;
      return true;
    }
  }
  return false;
}

/// \p Operation is a sum or product in the address of \p A.
Verdict Overflow::judge(const BoundAccess &A, Term Operation) {
  Term Value = Bound.bind(Operation);
  const auto Largest = static_cast<int64_t>(Operation->Type.max());
  Term Last = Case.Layout.lastOf(Value, A.Guard);
  if (!Last || Last->has(trait::Opaque))
    return Case.Proofs.rangeOf(exact().bind(Operation)).High <= Largest
               ? Verdict()
               : Case.undecided(A, false);
  // A loop computes one position past its last.
  for (const Loop *L : A.Loops)
    if (Term Step =
            Last->IsConstant && L->Variable && contains(Value, L->Counter)
                ? Bound.bind(L->Step)
                : nullptr;
        Step && Step->IsConstant && Wide(Last->Value) + Step->Value > Largest)
      return Case.undecided(A, false);
  if (Term First = Case.Layout.firstOf(Value, A.Guard);
      First && First->IsConstant && First->Value < -Largest)
    return Case.undecided(A, false);
  Expansion Expand(Pool);
  const Polynomial Count = Expand(Last) + 1;
  // A position that stays near one size fits wherever that size does.
  if (Term Size = bare(Expand.termOf(Count - Count.constantTerm()));
      Last->IsConstant ? Last->Value <= Largest
                       : (Size->Type.max() <= Largest &&
                          Size->Kind != Op::Mul && Size->Kind != Op::Add) ||
                             Case.Proofs.rangeOf(Last).High <= Largest)
    return {};
  if (Last->IsConstant)
    return Case.undecided(A, false);
  // So does one that the source itself counts in a narrow type.
  for (const UpperBound &Test : upperBoundsOf(Pool, A.Source->Guard))
    if (Test.Limit->Type.max() <= Largest &&
        bare(Test.Limit)->Kind == Op::Symbol &&
        distanceBetween(Pool, Last, Bound.bind(Test.Limit)) > 0)
      return {};
  // `rows * cols` reads better than `rows * cols - cols + 1`, and is no less.
  Polynomial Most;
  int64_t Spare = Count.constantTerm();
  for (const Monomial &M : Count.terms())
    if (!M.Factors.isOne() && M.Coefficient > 0)
      Most = Most + M;
    else if (!M.Factors.isOne())
      Spare += M.Coefficient;
  const Need Fits{Need::NarrowOffset,
                  Pool.atMost(Expand.termOf(Most + std::max<int64_t>(Spare, 0)),
                              Pool.constant(Largest))};
  if (Case.Proofs.standingOf(Fits.Condition) == Standing::Confirmed)
    return {};
  return {Grade::HoldsIf, "", {Fits}};
}

/// Whether one step may be so long that it lands in the buffer again.
static bool mayWrapRound(Term Offset) {
  return anyPart(Offset, [](Term T) {
    return T->Kind == Op::Mul && llvm::any_of(T->operands(), [](Term Factor) {
             return Factor->IsConstant && Factor->Value > 1 << 24;
           });
  });
}

/// Sums and products that wrap on the way still give the right result if that
/// fits, so only the outermost counts, and those that are divided.
void Overflow::grade(const BoundAccess &A) {
  Term Bytes = Bound.sizeOf(Bound.arrayOf(A));
  if ((!Bound.isGlobal(A) ||
       (Bytes && Bytes->IsConstant && Bytes->Value <= INT32_MAX &&
        !isRounded(A.Offset))) &&
      Case.Result[Question::InBounds][A.Index].Kind <= Grade::HoldsIf &&
      !mayWrapRound(A.Source->Offset))
    return;
  // What a loop computes with no closed form may grow in any way.
  if (A.Offset->has(trait::Carried))
    Case.grade(Question::NoWrap, A, Case.undecided(A, false));
  llvm::SmallVector<Term, 4> Roots{A.Source->Offset};
  while (!Roots.empty())
    walk(Roots.pop_back_val(), [&](Term T) {
      if (!T->has(trait::Varying | trait::Input) || T->Kind == Op::Opaque ||
          T->Type == Bool)
        return false;
      if (T->Type.Bits != 32 ||
          !llvm::is_contained({Op::Add, Op::Sub, Op::Mul, Op::Shl},
                              bare(T)->Kind))
        return true;
      auto [Entry, IsNew] = Judged.try_emplace({T, A.Guard});
      if (IsNew)
        Entry->second = judge(A, T);
      Case.grade(Question::NoWrap, A, Entry->second, T);
      walk(T, [&](Term Inner) {
        const bool Divides =
            llvm::is_contained({Op::Div, Op::Rem, Op::Shr}, Inner->Kind);
        if (Divides && Inner->has(trait::Varying))
          Roots.push_back(Inner->operand(0));
        return !Divides && Inner->Kind != Op::Opaque;
      });
      return false;
    });
}

void Overflow::run() {
  for (const BoundAccess &A : Bound.allAccesses())
    if (!A.isDead() && !Bound.arrayOf(A).IsSurface)
      grade(A);
  Term Checked = nullptr;
  for (const BoundAccess &A : Bound.accesses())
    if (Bound.Host &&
        std::exchange(Checked, A.Source->Guard) != A.Source->Guard &&
        checkNarrowedLimit(A))
      return;
  for (const BoundAccess *A : Bound.certainAccesses())
    if (Bound.isGlobal(*A) && !Bound.arrayOf(*A).IsSurface &&
        A->Offset->has(trait::BlockIdx | trait::Counter) &&
        Case.Result[Question::NoWrap][A->Index].Kind != Grade::Proved)
      collect(*A, A->Source->Offset, false);
  llvm::erase_if(Suspects, [&](const Suspect &Next) {
    return !Next.IsFixed && liesWithinPitch(Next);
  });
  if (Suspects.empty())
    return;
  std::vector<Valuation> Candidates = largeSizes();
  if (Candidates.empty())
    return;
  llvm::SmallPtrSet<const BoundAccess *, 4> Reported;
  for (const Valuation &Values : Candidates) {
    ThreadSpace Threads(exact(), Values, Work);
    const BoundAccess *Current = nullptr;
    Box Within;
    for (const Suspect &Next : Suspects) {
      if (Reported.contains(Next.User) || !Work.spend(30))
        continue;
      if (std::exchange(Current, Next.User) != Next.User)
        Within = Threads.boxOf(exact().accesses()[Current->Index]);
      if (rangeOf(exact().bind(Next.Operation), Within, Values).High >
              Next.Operation->Type.max() &&
          check(Next, Values))
        Reported.insert(Next.User);
    }
  }
}

void checkWrapping(CheckContext &Case) { Overflow(Case).run(); }

} // namespace cuda_index
