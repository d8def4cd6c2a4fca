// What the properties of one kernel under one launch share.

#ifndef CUDA_INDEX_ANALYSIS_CHECKCONTEXT_H
#define CUDA_INDEX_ANALYSIS_CHECKCONTEXT_H

#include "analysis/ThreadSpace.h"
#include "claims/Claims.h"
#include "facts/Ordering.h"

namespace cuda_index {

/// What all launches and instantiations of one kernel share.
struct Family {
  /// No further one is begun once this is spent.
  Budget Allowance{0};
  Memo::Answers Answers;
};

class CheckContext {
public:
  CheckContext(TermPool &Pool, const Kernel &Code, const Launch *Host,
               Suppressions Lifted, Family &Shared, Analysis &Result)
      : Pool(Pool), Bound(Pool, Code, Host), Proofs(Bound, &Shared.Answers),
        Layout(Bound, Proofs), Table(Bound, Proofs, Layout), Order(Bound),
        Result(Result), Lifted(Lifted), Shared(Shared) {
    Shared.Allowance.spend(Bound.cost());
  }
  /// The same kernel under another launch, or none.
  CheckContext(const CheckContext &Like, const Launch *Host, Analysis &Result)
      : CheckContext(Like.Pool, Like.Bound.Code, Host, Like.Lifted, Like.Shared,
                     Result) {}

  /// Each property gets its own, so that one cannot starve another.
  Budget budget() const {
    constexpr int64_t PerLaunch = 200'000, PerAccess = 400;
    return Budget(PerLaunch + PerAccess * static_cast<int64_t>(
                                              Bound.allAccesses().size()),
                  &Shared.Allowance);
  }
  InputSampler &samples() {
    return Samples ? *Samples
                   : Samples.emplace(Bound, Table.roles(), &Shared.Allowance);
  }
  /// A launch with sizes that let \p A happen and make \p Also hold.
  std::optional<ThreadSpace> reaching(const BoundAccess &A, SampleKind How,
                                      Budget &Work, Term Also = nullptr);

  /// Stands for where and when \p A runs, in a question to the memo.
  llvm::hash_code hashOf(const BoundAccess &A);

  /// Records a witness. The result is good until the next call.
  Fault &add(Witness Shown, Counterexample Detail, Suppressions Excuses = {});
  /// Worsens the verdict of \p A, and records each new need that it rests on.
  /// \p Root is the expression that they are about, if not the address.
  void grade(Question Asked, const BoundAccess &A, const Verdict &Found,
             Term Root = nullptr);
  /// The same for the limits of the launch.
  void limitLaunch(Need Given);
  /// The verdict that goes with a witness.
  Verdict verdictFor(Suppressions Excuses) const;
  /// The verdict on \p A where there is neither a proof nor a witness.
  Verdict undecided(const BoundAccess &A, bool BudgetIsSpent);
  /// Whether \p Excuses leave a fault, so that a search need go no further.
  bool counts(Suppressions Excuses) const {
    return Excuses.without(Lifted).empty();
  }

  TermPool &Pool;
  BoundKernel Bound;
  Prover Proofs;
  Layouts Layout;
  Claims Table;
  Ordering Order;
  Analysis &Result;
  /// The worst of the verdicts under this launch.
  Verdict Overall;

private:
  const Suppressions Lifted;
  Family &Shared;
  std::optional<InputSampler> Samples;
  /// By the kind of sample and the condition on it. Many accesses share one.
  std::map<std::pair<SampleKind, Term>, std::optional<Valuation>> Mended;
  llvm::DenseSet<Term> Recorded;
};

} // namespace cuda_index

#endif
