#include "claims/Prover.h"
#include "index/NormalForm.h"
#include "index/Search.h"

namespace cuda_index {

static constexpr uint32_t Variables =
    trait::Coordinates | trait::Counter | trait::Hardware | trait::Input;

/// The first iteration that no thread gets past, if sizes have no say in it.
static std::optional<int64_t> lastIterationOf(Term Repeats, Term Counter,
                                              Box Within) {
  constexpr int64_t MaxIterations = int64_t{1} << 32, OneByOne = 64;
  Within[Counter] = {};
  RangeEvaluator Goes(Repeats, Within, {});
  llvm::SmallVector<Range, 8> Ranges = rangesOf(Within);
  Range &Own = Ranges[Within.find(Counter) - Within.begin()];
  auto Stops = [&](int64_t Iteration) {
    Own = {Iteration, Iteration};
    return !Goes.run(Ranges).High;
  };
  int64_t Low = -1, High = 0;
  while (High <= MaxIterations && !Stops(High))
    // A loop that halves or doubles has no meaning far past its end.
    Low = std::exchange(High, High < OneByOne ? High + 1 + High / 4 : 2 * High);
  if (High > MaxIterations)
    return std::nullopt;
  while (Low + 1 < High) {
    const int64_t Middle = (Low + High) / 2;
    (Stops(Middle) ? High : Low) = Middle;
  }
  return High;
}

Range Prover::rangeOfSymbol(Term Symbol) {
  Range Result = Range::of(Symbol->Type);
  if (auto [Entry, IsNew] = Ranges.try_emplace(Symbol, Result); !IsNew)
    return Entry->second;
  if (Symbol->has(trait::Coordinates)) {
    const unsigned C = llvm::countr_zero(Symbol->Traits);
    Result = {0, std::clamp<Wide>(rangeOf(Bound.extents()[C]).High, 1,
                                  MaxExtents[C]) -
                     1};
  }
  if (Symbol->has(trait::Counter)) {
    Result.Low = 0;
    for (const Loop &L : Bound.Code.Loops)
      if (Term Repeats = L.Counter == Symbol ? Bound.bind(L.Repeats) : nullptr)
        if (std::optional<int64_t> Last =
                lastIterationOf(Repeats, Symbol, widestBox(Repeats)))
          Result.High = *Last;
  }
  return Ranges[Symbol] = Result;
}

Box Prover::widestBox(Term Value) {
  Box Result;
  for (Term Symbol : symbolsOf(Value, Variables))
    Result[Symbol] = rangeOfSymbol(Symbol);
  return Result;
}

Range Prover::rangeOf(Term Value) {
  return cuda_index::rangeOf(Value, widestBox(Value), {});
}

/// The parts of the guard, the host's checks and the needs that bear on the
/// goal, those about sizes first.
llvm::SmallVector<Term, 8> Prover::factsFor(Term Goal, Term Guard,
                                            llvm::ArrayRef<Need> Given) {
  if (!Checks) {
    Checks.emplace();
    llvm::SmallVector<Term, 8> All =
        conjunctsOf(Pool, Bound.bind(Pool.all(Bound.Code.Preconditions)));
    for (Term Condition : Bound.conditions())
      appendConjuncts(Pool, Condition, All);
    for (Term Condition : All)
      Checks->emplace_back(Condition, symbolsOf(Condition));
  }
  llvm::SmallVector<std::pair<Term, TermSet>, 8> Others;
  for (const Need &Next : Given)
    Others.emplace_back(Next.Condition, symbolsOf(Next.Condition));
  llvm::append_range(Others, *Checks);
  for (Term Part : conjunctsOf(Pool, Guard))
    if (!Part->has(trait::Opaque) || Goal->has(trait::Opaque))
      Others.emplace_back(Part, symbolsOf(Part, Variables));

  TermSet Named = symbolsOf(Goal, Variables);
  Named.set_union(symbolsOf(Bound.extentsOf(Goal->Traits)));
  llvm::SmallVector<bool, 16> IsTaken(Others.size());
  for (int Round = 0; Round < 2; ++Round)
    for (auto [Other, Taken] : llvm::zip_equal(Others, IsTaken))
      if (!Taken && intersect(Other.second, Named)) {
        Taken = true;
        Named.set_union(Other.second);
      }
  llvm::SmallVector<Term, 8> Facts;
  for (bool Varies : {false, true})
    for (auto [Other, Taken] : llvm::zip_equal(Others, IsTaken))
      if (Taken && Other.first->has(trait::Varying) == Varies)
        Facts.push_back(Other.first);
  return Facts;
}

bool Prover::proves(Term Goal, Term Guard, llvm::ArrayRef<Need> Given,
                    Budget &Work) {
  constexpr int64_t LookUpCost = 50;
  if (Goal->IsConstant || Guard->is(0))
    return Goal->is(1) || Guard->is(0);
  if (!Work.spend(LookUpCost))
    return false;
  const llvm::SmallVector<Term, 8> Known = factsFor(Goal, Guard, Given);
  return Asked.recall(llvm::hash_combine(launchHash(), Asked.hash(Known),
                                         Asked.hash({Goal, Guard})),
                      Work,
                      [&] { return provesByCases(Known, Goal, Guard, Work); });
}

llvm::hash_code Prover::launchHash() {
  if (!OfLaunch) {
    OfLaunch = Asked.hash(Bound.extents());
    OfLaunch = llvm::hash_combine(*OfLaunch, Asked.hash(Bound.conditions()));
  }
  return *OfLaunch;
}

/// A host that picks the block by a test picks the grid by the same one.
bool Prover::provesByCases(llvm::ArrayRef<Term> Known, Term Goal, Term Guard,
                           Budget &Work) {
  if (provesFrom(Known, Goal, Guard, Bound.extents(), Work))
    return true;
  llvm::SmallVector<Term, 4> Deciding = {Goal};
  llvm::append_range(Deciding, Bound.extentsOf(Goal->Traits));
  const auto *Choice = llvm::find_if(Deciding, [](Term Whole) {
    return anyPart(Whole, [](Term T) { return T->Kind == Op::Select; });
  });
  if (Choice == Deciding.end())
    return false;
  Alternative Whole{{*Choice, Goal}, Pool.all(Known)};
  llvm::append_range(Whole.Values, Bound.extents());
  const auto Cases = alternativesOf(Pool, Whole, /*OnlyVarying=*/false);
  return Cases.size() > 1 && llvm::all_of(Cases, [&](const Alternative &Case) {
           return Case.Guard->is(0) || Case.Values[1]->is(1) ||
                  provesFrom(conjunctsOf(Pool, Case.Guard), Case.Values[1],
                             Case.Guard,
                             llvm::ArrayRef(Case.Values).drop_front(2), Work);
         });
}

bool Prover::provesFrom(llvm::ArrayRef<Term> Known, Term Goal, Term Guard,
                        llvm::ArrayRef<Term> Extents, Budget &Work) {
  constexpr int64_t SetUpCost = 150;
  if (!Work.spend(SetUpCost))
    return false;
  Algebra Facts(Work);
  NormalForm Value(Facts, Extents);
  Value.findSignedInputs({Guard});
  Value.findSignedInputs(Bound.conditions());
  for (Term Part : conjunctsOf(Pool, Goal))
    Value.findSignedInputs(
        (Part->Kind == Op::Not ? Part->operand(0) : Part)->operands());
  for (Term Fact : Known)
    Value.define(Fact);
  // A launch has at least one thread and one block along each axis.
  const TermSet Sizes = symbolsOf(Goal);
  for (Term Extent : Extents)
    if (!Extent->IsConstant && intersect(symbolsOf(Extent), Sizes))
      Facts.assumeNonNegative(Value(Extent, 0) - 1);
  for (Term Fact : Known)
    Value.assume(Fact, 0);
  return llvm::all_of(conjunctsOf(Pool, Goal), [&](Term Part) {
    const bool IsNegated = Part->Kind == Op::Not;
    Term Test = IsNegated ? Part->operand(0) : Part;
    if (llvm::is_contained(Known, Part))
      return true;
    if (Test->Kind != Op::Less && Test->Kind != Op::Equal)
      return false;
    const Polynomial Left = Value(Test->operand(0), 0),
                     Excess = Value(Test->operand(1), 0) - Left;
    if (Test->Kind == Op::Less)
      return Facts.provesNonNegative(IsNegated ? -Excess : Excess - 1);
    return IsNegated
               ? Facts.provesPositive(Excess) || Facts.provesPositive(-Excess)
               : Facts.provesNonNegative(Excess) &&
                     Facts.provesNonNegative(-Excess);
  });
}

bool Prover::proves(Term Goal, const BoundAccess &At,
                    llvm::ArrayRef<Need> Given, Budget &Work) {
  const bool IsClosed = !Goal->has(trait::Input) && Given.empty();
  if (IsClosed && rangeOf(Goal).Low)
    return true;
  if (proves(Goal, Pool.both(At.Guard, At.OpaqueGuard), Given, Work))
    return true;
  if (!IsClosed || Goal->has(trait::Opaque))
    return false;
  // With no sizes in it, halving the threads settles what algebra cannot.
  llvm::SmallVector<Term, 8> Parts = conjunctsOf(Pool, At.Guard);
  llvm::erase_if(Parts, [](Term Part) { return Part->has(trait::Input); });
  Term Fails = Pool.both(Pool.all(Parts), Pool.negate(Goal));
  const Box Within = widestBox(Fails);
  llvm::hash_code Question = Asked.hash({Fails, At.Offset});
  for (const Range &Values : llvm::make_second_range(Within))
    Question = llvm::hash_combine(Question, static_cast<int64_t>(Values.Low),
                                  static_cast<int64_t>(Values.High));
  return Asked.recall(Question, Work, [&] {
    return search({Fails, At.Offset, Within, {}}, Work).Impossible;
  });
}

Standing Prover::standingOf(Term Condition) {
  constexpr int64_t MaxSteps = 4000;
  auto [Entry, IsNew] = Standings.try_emplace(Condition, Standing::Open);
  if (!IsNew)
    return Entry->second;
  Budget Work(MaxSteps);
  const bool Holds = proves(Condition, Pool.boolean(true), {}, Work),
             Fails = !Holds && proves(Pool.negate(Condition),
                                      Pool.boolean(true), {}, Work);
  return Standings[Condition] = Holds   ? Standing::Confirmed
                                : Fails ? Standing::Refuted
                                        : Standing::Open;
}

} // namespace cuda_index
