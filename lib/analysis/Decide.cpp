#include "analysis/Decide.h"
#include "analysis/ValueFlow.h"

namespace cuda_index {

namespace {

class Decision {
public:
  Decision(CheckContext &Case, const Obligation &Wanted, Budget &Work)
      : Case(Case), Bound(Case.Bound), Pool(Case.Pool), Wanted(Wanted),
        Work(Work), Inputs(Bound.sizesOf(Wanted.Deciding)) {}
  Answer run();

private:
  std::optional<Verdict> proveUnderNeeds();
  void chooseBrokenNeed();
  std::optional<Witness> showIn(const Valuation *Sample, Term Also);
  bool showsWhateverIsUnseen(const Witness &Shown);
  void seekWitness();

  CheckContext &Case;
  BoundKernel &Bound;
  TermPool &Pool;
  const Obligation &Wanted;
  Budget &Work;
  const TermSet Inputs;
  Needs Multiples, Conditions, Admitted;
  /// No sizes at all meet the broken need.
  bool IsHopeless = false;
  Answer Result;
};

} // namespace

std::optional<Verdict> Decision::proveUnderNeeds() {
  Multiples = Case.Table.multiplesOf(Inputs);
  Conditions = Wanted.Conditions();
  Needs OfBlock = Case.Layout.needsOfBlock();
  llvm::erase_if(OfBlock, [&](const Need &Next) {
    return !intersect(Bound.numbersOf(Next.Condition), Inputs);
  });
  // The plainest needs first.
  for (const Needs &More : {Multiples, Conditions, OfBlock}) {
    const size_t Before = Admitted.size();
    for (const Need &Next : Case.Table.admitted(More))
      if (!llvm::is_contained(Admitted, Next))
        Admitted.push_back(Next);
    if (Admitted.size() > Before && Wanted.Proves(Admitted))
      return Verdict{Grade::HoldsIf, "", fewestOf(Admitted, Wanted.Proves)};
  }
  return std::nullopt;
}

/// The need that would do, if the source did not contradict it.
void Decision::chooseBrokenNeed() {
  for (const Need &Next : llvm::concat<Need>(Multiples, Conditions)) {
    const std::optional<Objection> Against = Case.Table.objectionTo(Next);
    Needs With = Admitted;
    With.push_back(Next);
    if (!Against || (!llvm::is_contained(Conditions, Next) &&
                     (!Against->By || !Wanted.Proves(With))))
      continue;
    Result.Broken = Next.Condition;
    Result.Against = Against->By;
    IsHopeless = !Against->By;
    return;
  }
}

std::optional<Witness> Decision::showIn(const Valuation *Sample, Term Also) {
  std::optional<ThreadSpace> Threads =
      Sample ? ThreadSpace::reaching(Wanted.At, Bound, Case.samples(), *Sample,
                                     Work, Also)
             : std::nullopt;
  return Threads ? Wanted.Shows(*Threads) : std::nullopt;
}

/// Only the caller knows how a pitch, an offset or a radius relates to the
/// sizes, so the fault must also show with each at its most harmless.
bool Decision::showsWhateverIsUnseen(const Witness &Shown) {
  constexpr int64_t Plenty = 64;
  const TermSet Unseen =
      llvm::set_difference(Inputs, Case.Table.roles().Counts);
  Valuation Base = Shown.First;
  Base.remove_if([](auto &Entry) { return Entry.first->has(trait::Varying); });
  for (Term Input : Unseen)
    for (int64_t Value :
         {int64_t{0}, int64_t{1}, Plenty * Base.lookup(Input)}) {
      Valuation Moved = Base;
      Moved[Input] = Value;
      if (!Case.samples().hostAccepts(Moved) ||
          !Case.samples().isValid(Moved) ||
          valueOf(Pool.all(Bound.uniformParts(Wanted.At.Guard)), Moved) != 1)
        continue;
      if (ThreadSpace Threads(Bound, Moved, Work); !Wanted.Shows(Threads))
        return false;
    }
  return true;
}

void Decision::seekWitness() {
  InputSampler &Samples = Case.samples();
  llvm::SmallVector<Term, 4> Kept;
  for (const Need &Next : Case.Layout.needsOfBlock())
    Kept.push_back(Next.Condition);
  for (const Need &Next : Admitted)
    Kept.push_back(Next.Condition);
  if (Result.Against)
    Kept.append({Pool.negate(Result.Broken), Result.Against->Condition});
  Term Also = Pool.all(Kept);
  // The source's own sizes make the best witness, and then the smallest.
  llvm::SmallVector<SampleKind, 4> Kinds{SampleKind::Spilling};
  if (Inputs.size() > 1)
    Kinds.push_back(SampleKind::SpillingReversed);
  if (!Inputs.empty())
    Kinds.push_back(SampleKind::Ragged);
  if (Result.Broken && !Bound.defaults().empty())
    Kinds.insert(Kinds.begin(), SampleKind::Default);
  if (Result.Broken && !Inputs.empty())
    Kinds.push_back(SampleKind::Large);
  // Where no need tells which sizes are meant, it must show with all.
  for (SampleKind How : Kinds) {
    std::optional<Witness> Shown = showIn(Samples.in(How), Also);
    if (!Result.Broken && !Shown)
      return Result.Shown.reset();
    if (!Result.Shown)
      Result.Shown = std::move(Shown);
    if (Result.Shown && Result.Broken)
      break;
  }
  if (!Result.Shown || IsHopeless)
    return;
  if (!showsWhateverIsUnseen(*Result.Shown))
    return Result.Shown.reset();
  TermSet Chosen = Inputs;
  Chosen.remove_if(
      [&](Term T) { return Pool.info(T).Kind == InputKind::Shape; });
  // What unread code gives may pass for a size, but not for a unit of one.
  const bool ChoosesUnit = anyPart(Result.Broken, [&](Term T) {
    Term Unit = T->Kind == Op::Div ? bare(T->operand(1)) : T;
    return Unit != T && Unit->Kind == Op::Symbol && !Bound.isFree(Unit);
  });
  Result.Excuses.add(Suppression::ComputedSize,
                     ChoosesUnit ||
                         !Bound.areIndependent(Chosen.getArrayRef()));
}

Answer Decision::run() {
  if (std::optional<Verdict> Limit = proveUnderNeeds())
    return {*Limit};
  chooseBrokenNeed();
  llvm::hash_code Question = Case.hashOf(Wanted.At);
  Question = llvm::hash_combine(
      Question, Case.Proofs.Asked.hash(Wanted.Deciding), Wanted.At.Index);
  if (!Work.spent())
    Case.Proofs.Asked.retry(Question, Work, [&] {
      seekWitness();
      return Result.Shown.has_value();
    });
  Result.Excuses.add(Suppression::DataGuard,
                     Result.Shown && asksImpossibleData(Bound, *Result.Shown));
  Result.Result = Result.Shown ? Case.verdictFor(Result.Excuses)
                               : Case.undecided(Wanted.At, Work.spent());
  return std::move(Result);
}

Answer decide(CheckContext &Case, const Obligation &Wanted, Budget &Work) {
  return Wanted.Proves({}) ? Answer() : Decision(Case, Wanted, Work).run();
}

bool dataMayPrevent(const BoundAccess &At, Term Goal) {
  Term Tests = At.OpaqueGuard;
  return Tests->has(trait::Unsure | trait::Carried | trait::Collective |
                    trait::Hardware) ||
         intersect(symbolsOf(Tests, trait::Varying),
                   symbolsOf(Goal, trait::Varying));
}

Answer decide(CheckContext &Case, const BoundAccess &At, Term Goal,
              llvm::function_ref<Needs()> Conditions, Budget &Work) {
  auto Proves = [&](llvm::ArrayRef<Need> Given) {
    return Case.Proofs.proves(Goal, At, Given, Work);
  };
  if (Proves({}))
    return {};
  if (Goal->has(trait::Opaque))
    return {Case.undecided(At, Work.spent())};
  auto Shows = [&](ThreadSpace &Threads) -> std::optional<Witness> {
    std::optional<Valuation> Thread = Threads.find(At, Case.Pool.negate(Goal));
    return Thread ? std::optional(Threads.witness(&At, *Thread)) : std::nullopt;
  };
  Obligation Wanted{At, Proves, Conditions, Shows, {Goal}};
  llvm::append_range(Wanted.Deciding, Case.Bound.inputsDeciding(At, Goal));
  Answer Found = Decision(Case, Wanted, Work).run();
  Found.Excuses.add(Suppression::DataGuard,
                    Found.Shown && dataMayPrevent(At, Goal));
  return Found;
}

Fault *record(CheckContext &Case, Question Asked, const BoundAccess &A,
              const Answer &Found, Counterexample Detail) {
  if (!Found.Shown) {
    Case.grade(Asked, A, Found.Result);
    return nullptr;
  }
  Case.grade(Asked, A, Case.verdictFor(Found.Excuses));
  Fault &Added = Case.add(*Found.Shown, Detail, Found.Excuses);
  Added.Against = Found.Against;
  Added.ByWrapping = overflows(A.Offset, Added.First);
  if (Found.Against)
    Added.When = Case.Pool.negate(Found.Broken);
  return &Added;
}

} // namespace cuda_index
