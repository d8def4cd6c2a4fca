#include "analysis/CheckContext.h"

namespace cuda_index {

std::optional<ThreadSpace> CheckContext::reaching(const BoundAccess &A,
                                                  SampleKind How, Budget &Work,
                                                  Term Also) {
  if (A.isDead() || Work.spent())
    return std::nullopt;
  Term Condition = Pool.all(Bound.uniformParts(A.Guard));
  auto [Entry, IsNew] =
      Mended.try_emplace({How, Also ? Pool.both(Condition, Also) : Condition});
  if (const Valuation *Values = IsNew ? samples().in(How) : nullptr)
    if (std::optional<ThreadSpace> Threads =
            ThreadSpace::reaching(A, Bound, samples(), *Values, Work, Also))
      Entry->second = Threads->inputs();
  if (!Entry->second)
    return std::nullopt;
  return ThreadSpace(Bound, *Entry->second, Work);
}

llvm::hash_code CheckContext::hashOf(const BoundAccess &A) {
  llvm::SmallVector<Term, 8> Parts{A.Offset, A.Guard, A.OpaqueGuard};
  for (const Loop *L : A.Loops)
    Parts.append({L->Counter, Bound.bind(L->Repeats)});
  const llvm::hash_code OfLaunch = Proofs.launchHash();
  return llvm::hash_combine(OfLaunch, Proofs.Asked.hash(Parts), A.Source->Kind,
                            A.Source->Bytes, Bound.isGlobal(A));
}

Fault &CheckContext::add(Witness Shown, Counterexample Detail,
                         Suppressions Excuses) {
  const Harm Effect =
      std::visit([](const auto &Own) { return Own.Effect; }, Detail);
  Fault &Added =
      Result.Faults.emplace_back(Fault{std::move(Shown), Detail, Effect});
  Added.Excuses = Excuses.without(Lifted);
  return Added;
}

void CheckContext::grade(Question Asked, const BoundAccess &A,
                         const Verdict &Found, Term Root) {
  Result[Asked][A.Index].worsen(Found);
  Overall.worsen(Found);
  for (const Need &Next : Found.Given)
    if (Recorded.insert(Next.Condition ? Next.Condition : A.Offset).second) {
      Fault &Limit = add({A.Index}, Conditional{{}, Asked});
      Limit.Given = {Next};
      Limit.Root = Root;
    }
}

void CheckContext::limitLaunch(Need Given) {
  Overall.worsen({Grade::HoldsIf});
  if (Recorded.insert(Given.Condition).second)
    add({}, Conditional{}).Given = {Given};
}

Verdict CheckContext::verdictFor(Suppressions Excuses) const {
  return counts(Excuses)
             ? Verdict{Grade::Faulty}
             : Verdict{Grade::Unknown,
                       Excuses.without(Lifted).first().Reason.begin()};
}

Verdict CheckContext::undecided(const BoundAccess &A, bool BudgetIsSpent) {
  if (A.Offset->has(trait::Loaded | trait::Collective))
    return {Grade::DataDependent, "the address depends on loaded data"};
  const char *Reason = "neither a proof nor a witness was found";
  if (A.Offset->has(trait::TooDeep))
    Reason = "the formula is nested too deeply";
  else if (A.Offset->has(trait::Carried))
    Reason = "a loop computes the index with no closed form";
  else if (A.Offset->has(trait::Opaque))
    Reason = "the index comes from an operation that is not modelled";
  else if (BudgetIsSpent)
    Reason = "the budget for this launch is spent";
  else if (!Layout.unseenArguments(A).empty())
    Reason = "the index depends on arguments that nothing bounds";
  return {Grade::Unknown, Reason};
}

} // namespace cuda_index
