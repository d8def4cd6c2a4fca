#include "analysis/OverlapSearch.h"
#include "analysis/ValueFlow.h"

namespace cuda_index {

namespace {

/// Takes a few executions of one access in one launch, and for each solves for
/// another thread whose access overlaps it.
class PartnerSearch {
public:
  PartnerSearch(CheckContext &Case, ThreadSpace &Threads,
                const BoundAccess &Left, const BoundAccess &Right,
                OverlapJudge Judge);
  /// Returns whether any thread makes the first access.
  bool run();

  std::optional<Overlap> Found;

private:
  bool isDone() const { return Found && Case.counts(Found->Excuses); }
  void closeGuessedAxes();
  Term holdsForUnitArguments(const BoundAccess &A);
  std::vector<Valuation> probes(const Interleaving &How, Scope Within);
  Term differsFrom(const Valuation &First, Scope Within, bool InOtherTile);
  void seekPartner(const Valuation &First, const Interleaving &How,
                   Scope Within);
  bool accept(const Valuation &First, const Valuation &Second);
  bool isEarlier(const Interleaving &How) const {
    return How.Later == Interleaving::Any
               ? Left.Index <= Right.Index
               : How.Later == Interleaving::RightIsLater;
  }

  CheckContext &Case;
  BoundKernel &Bound;
  TermPool &Pool;
  ThreadSpace &Threads;
  const BoundAccess &Left, &Right;
  OverlapJudge Judge;
  TermSet Unseen;
  /// Put 1, and then unrelated large numbers, for the unseen arguments. An
  /// overlap must survive both.
  Rewriter WithUnits, WithLarge;
  Box LeftBox, RightBox;
  bool IsReached = false;
};

} // namespace

PartnerSearch::PartnerSearch(CheckContext &Case, ThreadSpace &Threads,
                             const BoundAccess &Left, const BoundAccess &Right,
                             OverlapJudge Judge)
    : Case(Case), Bound(Case.Bound), Pool(Case.Pool), Threads(Threads),
      Left(Left), Right(Right), Judge(Judge),
      Unseen(Case.Layout.unseenArguments(Left)),
      WithUnits(Pool, Rewriter::Simplify), WithLarge(Pool, Rewriter::Simplify),
      LeftBox(Threads.boxOf(Left)), RightBox(Threads.boxOf(Right)) {
  constexpr int64_t Large = 4096, Spacing = 96, ShortShift = 5;
  Unseen.set_union(Case.Layout.unseenArguments(Right));
  // What bounds either access is a size to both.
  Unseen.set_subtract(Case.Layout.of(Left).Sizes);
  Unseen.set_subtract(Case.Layout.of(Right).Sizes);
  int64_t Count = 0;
  for (Term Actual : Unseen) {
    ++Count;
    WithUnits.replace(Actual, Pool.constant(1));
    // A shift by a large number has no value.
    bool Shifts = Case.samples().roles().Shifts.contains(Actual);
    WithLarge.replace(
        Actual,
        Pool.constant(Shifts ? ShortShift + Count
                             : Large + Spacing * Count * Count * Count));
  }
  closeGuessedAxes();
}

/// An axis whose extent is a guess is open only to accesses that use it.
void PartnerSearch::closeGuessedAxes() {
  uint32_t Used = Left.Offset->Traits & Right.Offset->Traits;
  uint32_t Mentioned = 0;
  for (const BoundAccess *A : {&Left, &Right})
    Mentioned |= A->Source->Guard->Traits | A->Offset->Traits |
                 (A->isLoad() ? 0 : A->Source->Value->Traits);
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    uint32_t Bit = trait::coordinate(C);
    bool IsOpen = (Used & Bit) || (C % 3 == 0 && (Mentioned & Bit)) ||
                  (C == BlockX && (Used & trait::ThreadIdx) &&
                   (!(Mentioned & trait::BlockIdx) || Bound.isComputed(C)));
    if (Bound.isAssumed(C) && !IsOpen)
      LeftBox[Pool.coordinate(C)] = RightBox[Pool.coordinate(C)] = {};
  }
}

/// An unseen offset, as `r` in `for (x = w - r; x < w; ++x)`, may be small.
Term PartnerSearch::holdsForUnitArguments(const BoundAccess &A) {
  Term Result = Pool.boolean(true);
  for (Term Part : Unseen.empty() ? llvm::SmallVector<Term, 8>()
                                  : conjunctsOf(Pool, A.Guard))
    if (std::optional<UpperBound> Test = asUpperBound(Part);
        Test && Test->Position->has(trait::Counter) &&
        WithUnits(Test->Limit) == Test->Limit)
      Result = Pool.both(Result, WithUnits(Part));
  return Result;
}

/// The first execution, then the first with each variable moved on, then one
/// from the middle.
std::vector<Valuation> PartnerSearch::probes(const Interleaving &How,
                                             Scope Within) {
  Term Also =
      Pool.both(holdsForUnitArguments(Left),
                Case.Order.isAtEdge(Left, Right, How, isEarlier(How), Within));
  Box Whole = LeftBox;
  if (How.Later == Interleaving::LeftIsLater) {
    Range &Iterations = Whole[Left.Loops[How.SharedLoops]->Counter];
    if (Iterations.High < 1)
      return {};
    Iterations.Low = 1;
  }
  std::vector<Valuation> Points;
  auto Add = [&](const Box &Part) {
    SearchResult Next = Threads.find(Left, Part, Also);
    if (Next.Point && llvm::none_of(Points, [&](const Valuation &Known) {
          return llvm::equal(Known, *Next.Point);
        }))
      Points.push_back(std::move(*Next.Point));
  };
  Add(Whole);
  if (Points.empty())
    return Points;
  IsReached = true;
  Box Middle = Whole;
  for (const auto &[Variable, Values] : Whole) {
    // The first thread to read `s[0]` is the very one that stores to it.
    const bool MovesPartner =
        Variable->has(trait::ThreadIdx) && contains(Right.Offset, Variable);
    if (Values.isPoint() || !(MovesPartner || contains(Left.Offset, Variable)))
      continue;
    Box Later = Whole;
    Later[Variable].Low = Points[0].lookup(Variable) + 1;
    if (Later[Variable].Low <= Values.High)
      Add(Later);
    if (!Variable->has(trait::Counter))
      Middle[Variable].Low = Variable->has(trait::ThreadIdx)
                                 ? Values.High - Values.High / 4
                                 : Values.High / 2;
  }
  Add(Middle);
  return Points;
}

bool dataDecidesAlike(const BoundKernel &Bound, const Witness &Shown) {
  Term Left = Bound.accesses()[Shown.AccessIndex].OpaqueGuard,
       Right = Bound.accesses()[Shown.OtherAccess].OpaqueGuard;
  if (Left->has(trait::Hardware) || Right->has(trait::Hardware))
    return false;
  Outcome Mine = evaluate(Left, Shown.First),
          Theirs = evaluate(Right, Shown.Second);
  return (Mine.holds() && Theirs.holds()) ||
         (Mine.Kind == Outcome::Fingerprint && Mine == Theirs &&
          !Left->has(trait::Unsure | trait::Carried));
}

/// Whether a flag of the caller's may come with a launch in which the two
/// threads do not both exist, as in `slot ? slot : blockIdx.x`.
static bool differOnOptionalAxis(const BoundKernel &Bound,
                                 const Witness &Shown) {
  const BoundAccess &A = Bound.accesses()[Shown.AccessIndex];
  uint32_t Used = A.Offset->Traits,
           Differing = Shown.differingCoordinates(Bound.Pool);
  bool HasFlag = !Bound.uniformParts(A.Guard).empty() &&
                 Bound.assumesAny(Differing & ~Used);
  walk(A.Offset, [&](Term T) {
    if (T->Kind == Op::Select && !T->operand(0)->has(trait::Varying)) {
      unsigned Taken = evaluate(T->operand(0), Shown.First).holds() ? 1 : 2;
      HasFlag |= (Differing & T->operand(3 - Taken)->Traits &
                  ~T->operand(Taken)->Traits) != 0;
    }
    return T->has(trait::Varying);
  });
  return HasFlag && Shown.AccessIndex == Shown.OtherAccess;
}

bool PartnerSearch::accept(const Valuation &First, const Valuation &Second) {
  Outcome Mine = evaluate(WithLarge(Left.Offset), First),
          Theirs = evaluate(WithLarge(Right.Offset), Second);
  if (!Mine.known() || !Theirs.known() ||
      Wide(Mine.Bits) >= Wide(Theirs.Bits) + Right.Source->Bytes ||
      Wide(Theirs.Bits) >= Wide(Mine.Bits) + Left.Source->Bytes)
    return false;
  Overlap Next{Threads.witness(&Left, First)};
  Next.Shown.OtherAccess = Right.Index;
  Next.Shown.Second = Second;
  Next.Shown.Byte =
      std::max(Next.Shown.Byte, evaluate(Right.Offset, Second).Bits);
  Next.Excuses = Judge(Next.Shown);
  Next.Excuses.add(Suppression::DataGuard,
                   asksImpossibleData(Case.Bound, Next.Shown));
  Next.Excuses.add(Suppression::GuessedAxis,
                   differOnOptionalAxis(Bound, Next.Shown));
  Next.ByWrapping =
      overflows(Left.Offset, First) || overflows(Right.Offset, Second);
  bool Counts = Case.counts(Next.Excuses);
  if (Counts || !Found)
    Found = std::move(Next);
  return Counts;
}

Term PartnerSearch::differsFrom(const Valuation &First, Scope Within,
                                bool InOtherTile) {
  auto Differs = [&](Term T) {
    return Pool.negate(Pool.equal(T, Pool.constant(evaluate(T, First).Bits)));
  };
  Term Other = Pool.boolean(false), Rank = Pool.constant(0);
  for (unsigned Axis = 3; Axis-- > 0;) {
    Other = Pool.either(
        Other,
        Differs(Pool.coordinate(Axis + (Within == Scope::Grid ? BlockX : 0))));
    Rank = Pool.add(Pool.mul(Rank, Pool.constant(Threads.extent(Axis))),
                    Pool.coordinate(Axis));
  }
  if (!InOtherTile)
    return Other;
  return Differs(Pool.binary(
      Op::Div, Rank, Pool.constant(Case.Order.tileWidth(Counting::Possible))));
}

void PartnerSearch::seekPartner(const Valuation &First, const Interleaving &How,
                                Scope Within) {
  Box Partners = RightBox;
  if (Within != Scope::Grid)
    Threads.pinBlock(Partners, First);
  for (unsigned Depth = 0;
       Depth < How.SharedLoops + (How.Later != Interleaving::Any); ++Depth) {
    Term Counter = Right.Loops[Depth]->Counter;
    Wide Iteration = First.lookup(Counter);
    if (Depth == How.SharedLoops)
      Iteration += How.Later == Interleaving::RightIsLater ? 1 : -1;
    Partners[Counter] = {Iteration, Iteration};
  }
  Term Condition = Pool.all(
      {differsFrom(First, Within,
                   Within == Scope::Block &&
                       Case.Order.tileWidth(Counting::Possible)),
       holdsForUnitArguments(Right),
       Case.Order.isAtEdge(Right, Left, How, !isEarlier(How), Within)});
  bool HasPlace = evaluate(Left.Offset, First).known();
  for (auto [Mine, Theirs] :
       {std::pair(Left.Offset, Right.Offset),
        {WithUnits(Left.Offset), WithUnits(Right.Offset)}}) {
    Outcome Start = evaluate(Mine, First);
    // With a stride of 1, `i / (stride / 4)` has no value.
    if (Start.Kind == Outcome::Undefined && HasPlace)
      continue;
    if (!Start.known() || !ThreadSpace::isAddressable(Start.Bits))
      return;
    Condition =
        Pool.both(Condition, Threads.overlaps(Theirs, Right.Source->Bytes,
                                              Start.Bits, Left.Source->Bytes));
  }
  Threads.find(Right, Partners, Condition,
               [&](const Valuation &Second) { return accept(First, Second); });
}

bool PartnerSearch::run() {
  // The threads have a tile, only a block, or only the grid in common. With no
  // tile barriers, the first two are one case.
  llvm::SmallVector<Scope, 3> Scopes;
  // Which warp of a block has which id is not modelled.
  if (!Left.Offset->has(trait::Hardware) &&
      !(Left.Source->AtomicAmong && Right.Source->AtomicAmong)) {
    Scopes.push_back(Scope::Block);
    if (Case.Order.tileWidth(Counting::Possible))
      Scopes.push_back(Scope::Tile);
  }
  bool ByThreadAlone =
      Left.Offset->has(trait::ThreadIdx) && !Left.Offset->has(trait::BlockIdx);
  if (Bound.isGlobal(Left))
    Scopes.insert(ByThreadAlone ? Scopes.begin() : Scopes.end(), Scope::Grid);

  std::optional<Interleaving> Probed;
  std::vector<Valuation> Points;
  for (Scope Within : Scopes)
    for (const Interleaving &How :
         Case.Order.between(Left, Right, Within, Counting::Possible)) {
      if (!(Probed == How) || !Bound.Code.Barriers.empty())
        Points = probes(How, Within);
      Probed = How;
      for (const Valuation &First : Points) {
        seekPartner(First, How, Within);
        if (isDone())
          return true;
      }
    }
  return IsReached || !Probed;
}

/// Whether the same two threads meet with other sizes too.
static bool holdsForAnySizes(BoundKernel &Bound, const Witness &Shown) {
  const BoundAccess &Left = Bound.accesses()[Shown.AccessIndex],
                    &Right = Bound.accesses()[Shown.OtherAccess];
  Valuation First = Shown.First, Second = Shown.Second;
  int64_t Step = 0;
  for (Term Input : Bound.sizesOf({Left.Offset, Right.Offset}))
    First[Input] = Second[Input] = 2 * First.lookup(Input) + 64 * ++Step;
  return evaluate(Left.Offset, First) == evaluate(Right.Offset, Second);
}

/// Whether the threads are neighbours, and so exist in the smallest launches.
static bool areNeighbours(const Witness &Shown) {
  return llvm::all_of(Shown.First, [&](const auto &Entry) {
    return !Entry.first->has(trait::Varying) ||
           std::max(Entry.second, Shown.Second.lookup(Entry.first)) <= 1;
  });
}

/// Whether a position is scaled, or wrapped, by more than the element's size.
static bool hasConstantStride(const BoundKernel &Bound, const BoundAccess &A) {
  int64_t Element = std::max(Bound.arrayOf(A).ElementBytes, A.Source->Bytes);
  return !A.Source->Limits.empty() || anyPart(A.Source->Offset, [&](Term T) {
    return T->has(trait::Varying) &&
           llvm::is_contained({Op::Mul, Op::Shl, Op::Rem, Op::And}, T->Kind) &&
           llvm::any_of(T->operands(), [&](Term Factor) {
             return Factor->IsConstant && Factor->Value > 1 &&
                    (Factor->Kind != Op::Constant || Factor->Value > Element);
           });
  });
}

static std::optional<Overlap> seekOverlap(CheckContext &Case,
                                          const BoundAccess &Left,
                                          const BoundAccess &Right,
                                          Budget &Work, OverlapJudge Judge) {
  BoundKernel &Bound = Case.Bound;
  TermPool &Pool = Case.Pool;
  if (Left.Offset->has(trait::Opaque) || Right.Offset->has(trait::Opaque))
    return std::nullopt;
  // A witness may not outgrow a constant that the caller is trusted to respect.
  llvm::SmallVector<Term, 8> Respected = Bound.uniformParts(Right.Guard);
  for (const BoundAccess *A : {&Left, &Right})
    for (const Need &Next : Case.Table.admitted(Case.Layout.needsOf(A)))
      if (Next.Kind == Need::Capacity)
        Respected.push_back(Next.Condition);

  for (const Need &Next : Case.Layout.needsOfBlock())
    Respected.push_back(Next.Condition);

  // Nor may it cut short a vector that nothing provides for.
  for (const Need &Next :
       Case.Table.admitted(Case.Table.multiplesOf(Bound.sizesOf(Left.Guard))))
    if (Next.Condition->operand(0)->operand(1)->IsConstant)
      Respected.push_back(Next.Condition);

  bool IsReached = false;
  auto Seek = [&](std::initializer_list<SampleKind> Kinds) {
    std::optional<Overlap> Best;
    for (SampleKind How : Kinds) {
      std::optional<ThreadSpace> Threads =
          Case.reaching(Left, How, Work, Pool.all(Respected));
      if (!Threads)
        continue;
      PartnerSearch Search(Case, *Threads, Left, Right, Judge);
      IsReached |= Search.run();
      if (Search.Found && Case.counts(Search.Found->Excuses))
        return Search.Found;
      if (!Best)
        Best = std::move(Search.Found);
    }
    return Best;
  };
  llvm::SmallVector<Term, 8> Deciding{Left.Offset, Left.Guard, Right.Offset,
                                      Right.Guard};
  size_t Inputs = Bound.numbersOf(Deciding).size();
  std::optional<Overlap> Found =
      Inputs > 1 ? Seek({SampleKind::Round, SampleKind::RoundReversed})
                 : Seek({SampleKind::Round});
  bool Divides = anyPart({Left.Offset, Right.Offset}, [](Term T) {
    return (T->Kind == Op::Div || T->Kind == Op::Rem) &&
           T->has(trait::Varying) && T->operand(1)->has(trait::Input);
  });
  // A size in the address of a block's own array must be small to stay in it.
  bool NeedsSmall = (Divides && Inputs > 1) ||
                    (!Bound.isGlobal(Left) && Left.Offset->has(trait::Input));
  if (!(Found && Case.counts(Found->Excuses)) && NeedsSmall)
    if (std::optional<Overlap> Other =
            Seek({SampleKind::SmallRound, SampleKind::SmallRoundReversed}))
      Found = std::move(Other);
  // Surplus threads exist only if sizes leave a rest.
  if (!Found && IsReached && &Left == &Right && Bound.isGlobal(Left) &&
      llvm::any_of(Case.Layout.of(Left.Offset, Pool.boolean(true)).Axes,
                   [&](const Axis &Next) {
                     const unsigned C =
                         llvm::countr_zero(Next.Position->Traits);
                     return C >= BlockX && C <= BlockZ && Bound.division(C) &&
                            Bound.division(C)->RoundsUp;
                   }))
    Found = Seek({SampleKind::OneShort});
  // The code for a tail runs only if sizes leave one.
  if (!IsReached && Inputs > 0) {
    Found = Seek({SampleKind::OneShort});
    // A padding or a radius that only the guards use may have been drawn so
    // large that no thread passes them.
    TermSet Margins = Bound.sizesOf({Left.Guard, Right.Guard});
    Margins.set_subtract(Bound.sizesOf({Left.Offset, Right.Offset}));
    Margins.set_subtract(Bound.sizesOf(Bound.extents()));
    if (IsReached || Margins.empty())
      return Found;
    for (Term Margin : Margins)
      if (!Case.samples().roles().Rows.contains(Margin))
        Respected.push_back(Pool.equal(Margin, Pool.constant(1, Margin->Type)));
    return Seek({SampleKind::Round});
  }
  llvm::append_range(
      Deciding, Bound.extentsOf((Left.Offset->Traits | Right.Offset->Traits) &
                                (Bound.isGlobal(Left) ? trait::Coordinates
                                                      : trait::ThreadIdx)));
  // A race is judged in a block of the usual width. No height is usual.
  bool MayBeTiny =
      (Left.isStore() && Right.isStore()) ||
      (Found &&
       Bound.assumesAny(Found->Shown.differingCoordinates(Pool) &
                        trait::ThreadIdx & ~trait::coordinate(ThreadX)));
  TermSet Sizes = Bound.sizesOf(Deciding);
  if (!MayBeTiny && !Bound.isGlobal(Left))
    Sizes.set_subtract(Bound.numbersOf(Bound.extents().take_front(BlockX)));
  if (!Found || !Case.counts(Found->Excuses) || Sizes.empty() ||
      (holdsForAnySizes(Bound, Found->Shown) && areNeighbours(Found->Shown)))
    return Found;

  // A constant in the address may hold any size that the caller really passes.
  std::optional<Overlap> Small =
      &Left == &Right && !hasConstantStride(Bound, Left) ? Found
      : Bound.assumesAny(trait::ThreadIdx) && MayBeTiny
          ? Seek({SampleKind::Tiny, SampleKind::TinyReversed})
          : Seek({SampleKind::Spilling, SampleKind::SpillingReversed,
                  SampleKind::SmallRound});
  if (!Small && Divides)
    Small = Seek({SampleKind::Tiny, SampleKind::TinyReversed});
  Found->Excuses.add(Suppression::LargeSizesOnly, !Small);
  return Found;
}

std::optional<Overlap> findOverlap(CheckContext &Case, const BoundAccess &Left,
                                   const BoundAccess &Right, Budget &Work,
                                   OverlapJudge Judge) {
  llvm::hash_code Question = Case.hashOf(Left);
  Question = llvm::hash_combine(
      Question, Case.hashOf(Right), Case.Order.barriersBefore(Left),
      Case.Order.barriersBefore(Right), Case.Bound.Code.Barriers.size());
  std::optional<Overlap> Found;
  Case.Proofs.Asked.retry(Question, Work, [&] {
    return (Found = seekOverlap(Case, Left, Right, Work, Judge)).has_value();
  });
  return Found;
}

} // namespace cuda_index
