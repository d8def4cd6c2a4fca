// overflow: index arithmetic wraps in 32 bits where the code means 64.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

namespace {

struct Wrapping {
  static constexpr Harm Effect = Harm::Wrapping;
  int64_t Meant, Computed;

  std::string describe(Narrator &Tell) const {
    Tell.at(Tell.locationOf(Tell.Found.Root));
    Tell.note(Tell.locationOf(Tell.access()),
              formatv("{0} then misses its place in '{1}'", Tell.firstThread(),
                      Tell.array().Name));
    return formatv("{0} wraps in 32 bits: {1} becomes {2}",
                   Tell.quote(Tell.Found.Root), Meant, Computed);
  }
  void propose(FixContext &Fixes) const {
    proposeWidening(Fixes, Fixes.Found.Root);
  }
};

/// The host passes a size that the kernel's parameter cannot hold.
struct NarrowedSize {
  static constexpr Harm Effect = Harm::WrongElement;
  Term Argument;
  int64_t Meant;

  std::string describe(Narrator &Tell) const {
    Tell.at(Tell.locationOf(Argument));
    return formatv("{0} does not fit the kernel's 32-bit size: {1} becomes {2}",
                   Tell.quote(Argument), Meant, Argument->Value);
  }
  void propose(FixContext &) const {}
};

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
    /// No run-time size has a say in it.
    bool IsFixed;
    /// The code shows that it expects such values.
    bool IsMeantWide;
  };

  /// The kernel and its launch as if nothing wrapped.
  BoundKernel &exact() {
    return Exact ? *Exact : Exact.emplace(Bound, Rewriter::Widen);
  }
  bool hostMeansWide(Term Operation);
  void collect(const BoundAccess &A, Term T, bool IsMeantWide);
  std::vector<Valuation> largeSizes();
  bool checkNarrowedLimit(const BoundAccess &A);
  bool checkWrappedLimit(const BoundAccess &A, Term Limit);
  bool liesWithinPitch(const Suspect &Next);
  bool hasNarrowBound(const Suspect &Next);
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
};

} // namespace

/// Whether the host counts this operation's blocks in 64 bits.
bool Overflow::hostMeansWide(Term Operation) {
  if (!Bound.Host || !Operation->has(Bound.Host->CountedIn64Bits))
    return false;
  // An `int` stride says that the whole array is meant to fit an `int`.
  for (Term Formal : symbolsOf(Operation))
    if (llvm::any_of(Bound.numbersOf(Bound.bind(Formal)),
                     [](Term Input) { return Input->Type.Bits < 64; }))
      return false;
  return true;
}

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
  if (Grows || Operation->Kind == Op::Sub)
    for (Term Operand : Operation->operands())
      collect(A, Operand, IsMeantWide);
  else if (Operation->Kind == Op::Div || Operation->Kind == Op::Shr)
    collect(A, Operation->operand(0), IsMeantWide);
  if (!Grows || T->Type.Bits != 32 ||
      (Operation->Kind == Op::Cast && Operation->operand(0)->Type.Bits < 32))
    return;
  bool IsAskedFor = Case.Options.isStrict(FaultKind::Overflow) ||
                    (Case.Options.IntProducts && Operation->Kind == Op::Mul &&
                     Operation->has(trait::Input));
  bool IsFixed = !Bound.bind(T)->has(trait::Input) &&
                 llvm::all_of(Bound.extentsOf(T->Traits),
                              [](Term Extent) { return Extent->IsConstant; }) &&
                 !A.Guard->has(trait::Input);
  IsMeantWide |= IsFixed || hostMeansWide(T);
  if (IsMeantWide || IsAskedFor)
    Suspects.push_back({&A, T, IsFixed, IsMeantWide});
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
          if ((Test.Limit->Type.Bits == 64 && Input->Type.Bits == 64) ||
              Case.Options.isStrict(FaultKind::Overflow))
            Growing.insert(Input);
  // With no launch, a row for each block is as many rows as a grid can have.
  if (Case.Options.isStrict(FaultKind::Overflow) && Bound.isAssumed(BlockX))
    Growing.insert(bare(Bound.extents()[BlockX]));
  // A count that is kept in device memory has limits that the host knows.
  TermSet Passed = Bound.numbersOf(Bound.extents());
  for (const Parameter &Formal : Bound.Code.Parameters)
    Passed.set_union(Bound.numbersOf(Bound.bind(Formal.Symbol)));
  Growing.remove_if([&](Term Input) {
    return !Passed.contains(Input) ||
           (!Bound.isFree(Input) &&
            !Case.Options.isStrict(FaultKind::Overflow)) ||
           llvm::any_of(Bound.extents().take_front(BlockX),
                        [&](Term Extent) { return bare(Extent) == Input; });
  });
  if (Growing.empty())
    return Bound.Host ? std::vector{*Usual} : Result;
  // A size at which the host's own arithmetic wraps shows no less of a fault,
  // but only strict mode expects it.
  std::optional<InputSampler> Unwrapped;
  InputSampler &Host = Case.Options.isStrict(FaultKind::Overflow)
                           ? Unwrapped.emplace(exact(), &Work)
                           : Samples;
  for (int Bits : {21, 22, 27, 31, 32}) {
    for (Term Input : Growing.getArrayRef().take_front(MaxSizes)) {
      Valuation Values = *Usual;
      Values[Input] = (int64_t{1} << Bits) + (int64_t{1} << 16);
      // With no launch in sight, the grid is taken to cover the size.
      if (Bound.isAssumed(BlockX) && !Bound.Host && Bound.Code.Loops.empty() &&
          Input != bare(Bound.extents()[BlockX]))
        Values[bare(Bound.extents()[BlockX])] =
            Values[Input] /
            valueOf(Bound.extents()[ThreadX], Values).value_or(1);
      if (Values[Input] <= Input->Type.max() && Host.isValid(Values) &&
          Host.hostAccepts(Values))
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

static bool isSummedInto(Term Sum, Term Part) {
  bool Found = false;
  walk(Sum, [&](Term T) {
    Found |= bare(T) == Part;
    return !Found && bare(T)->Kind == Op::Add;
  });
  return Found;
}

/// A position that is tested against a 32-bit size is meant to fit 32 bits.
bool Overflow::hasNarrowBound(const Suspect &Next) {
  Term Part = bare(Bound.bind(Next.Operation));
  return llvm::any_of(
      upperBoundsOf(Pool, Next.User->Guard), [&](const UpperBound &Test) {
        return Test.Limit->Type.Bits == 32 && Test.Limit->has(trait::Input) &&
               isSummedInto(Test.Position, Part);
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
  Fault &Wrap =
      Case.add(FaultKind::Overflow, Threads.witness(&Real, *Found.Point),
               Wrapping{Wanted, Next.Operation->Type.wrap(Wanted)});
  Wrap.Root = Next.Operation;
  Wrap.Excuses.add(Suppression::MeantToWrap, wrapsOnPurpose(Real.Offset));
  Wrap.Excuses.add(Suppression::NarrowBound,
                   !Next.IsFixed &&
                       (liesWithinPitch(Next) || hasNarrowBound(Next)));
  bool IsComputed = llvm::any_of(
      Bound.numbersOf(Bound.bind(Next.Operation)),
      [&](Term Input) { return Pool.info(Input).Kind == InputKind::Computed; });
  if (!Next.IsMeantWide || IsComputed || !Case.samples().hostAccepts(Values))
    Wrap.Breaks = {{Need::NarrowOffset}};
  return Case.counts(Wrap.Excuses);
}

/// A limit that the kernel computes, and that wraps for sizes that the source
/// states, if only as defaults.
bool Overflow::checkWrappedLimit(const BoundAccess &A, Term Limit) {
  if (Limit->Type.Bits != 32 || !Limit->has(trait::Input | trait::Extents) ||
      bare(Limit)->Kind == Op::Symbol)
    return false;
  Term Bare = Bound.bind(Limit);
  Valuation Stated;
  walk(Bare, [&](Term T) {
    if (Term Given = withoutDefault(T); Given != T)
      for (Term Arm : bare(T)->operands().drop_front())
        if (Arm->IsConstant)
          Stated[Given] = Arm->Value;
    return true;
  });
  if (llvm::any_of(Bound.numbersOf(Bare), [&](Term Input) {
        return !Stated.contains(Input) &&
               (Stated.empty() || !anyPart(Bare, [&](Term T) {
                  return T->Kind == Op::Select &&
                         contains(T->operand(0), Input);
                }));
      }))
    return false;
  std::optional<int64_t> Computed = valueOf(Bare, Stated);
  if (!Computed || *Computed >= 0)
    return false;
  std::optional<int64_t> Meant =
      valueOf(BoundKernel(Bound, Rewriter::Widen).bind(Limit), Stated);
  if (Meant <= Limit->Type.max())
    return false;
  Case.add(FaultKind::Overflow,
           ThreadSpace(Bound, Stated, Work).witness(&A, Stated),
           Wrapping{*Meant, *Computed})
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
      Case.add(FaultKind::Overflow,
               ThreadSpace(Bound, *Values, Work).witness(&A, *Values),
               NarrowedSize{T, Source->Value});
      return true;
    }
  }
  return false;
}

void Overflow::run() {
  Term Checked = nullptr;
  for (const BoundAccess &A : Bound.accesses())
    if (Bound.Host &&
        std::exchange(Checked, A.Source->Guard) != A.Source->Guard &&
        checkNarrowedLimit(A))
      return;
  for (const BoundAccess *A : Bound.certainAccesses())
    if (Bound.isGlobal(*A) && !Bound.arrayOf(*A).IsSurface &&
        A->Offset->has(trait::BlockIdx | trait::Counter))
      collect(*A, A->Source->Offset, false);
  if (Suspects.empty())
    return;
  std::vector<Valuation> Candidates = largeSizes();
  if (Candidates.empty())
    return;
  llvm::stable_sort(Suspects, [](const Suspect &Left, const Suspect &Right) {
    return Left.IsMeantWide > Right.IsMeantWide;
  });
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

void findOverflows(CheckContext &Case) { Overflow(Case).run(); }

} // namespace cuda_index
