// What the detectors of one kernel under one launch share.

#ifndef CUDA_INDEX_ANALYSIS_CHECKCONTEXT_H
#define CUDA_INDEX_ANALYSIS_CHECKCONTEXT_H

#include "analysis/ThreadSpace.h"
#include "facts/Layout.h"
#include "facts/Ordering.h"
#include "facts/RangeGuards.h"

namespace cuda_index {

class CheckContext {
public:
  CheckContext(TermPool &Pool, const Kernel &Code, const Launch *Host,
               const AnalysisOptions &Options, Budget &Account,
               Analysis &Result)
      : Pool(Pool), Options(Options), Bound(Pool, Code, Host), Layout(Bound),
        Order(Bound), Result(Result), Account(Account) {
    Account.spend(Bound.cost());
  }
  /// The same kernel under another launch, or none.
  CheckContext(const CheckContext &Like, const Launch *Host, Analysis &Result)
      : CheckContext(Like.Pool, Like.Bound.Code, Host, Like.Options,
                     Like.Account, Result) {}

  /// Each detector gets its own, so that one cannot starve another.
  Budget budget() const {
    constexpr int64_t PerLaunch = 200'000, PerAccess = 400;
    return Budget(PerLaunch +
                      PerAccess * static_cast<int64_t>(Bound.accesses().size()),
                  &Account);
  }
  InputSampler &samples() {
    return Samples ? *Samples : Samples.emplace(Bound, &Account);
  }
  llvm::ArrayRef<RangeGuard> guards() {
    return Guards ? *Guards : Guards.emplace(rangeGuardsOf(Bound));
  }
  /// A launch with sizes that let \p A happen and make \p Also hold.
  std::optional<ThreadSpace> reaching(const BoundAccess &A, SampleKind How,
                                      Budget &Work, Term Also = nullptr);

  /// Records a fault. \p Detail is the check's own account of it, a struct with
  ///
  ///     static constexpr Harm Effect;
  ///     std::string describe(Narrator &) const;
  ///     void propose(FixContext &) const;
  ///
  /// The result is good until the next call.
  template <typename T> Fault &add(FaultKind Kind, Witness Shown, T Detail) {
    struct Adapter final : Cause {
      explicit Adapter(T Detail) : Detail(std::move(Detail)) {}
      std::string describe(Narrator &Tell) const override {
        return Detail.describe(Tell);
      }
      void propose(FixContext &Fixes) const override { Detail.propose(Fixes); }
      T Detail;
    };
    return Result.Faults.emplace_back(
        Fault{std::move(Shown),
              {Kind},
              T::Effect,
              std::make_shared<Adapter>(std::move(Detail))});
  }
  /// Whether \p Excuses leave a fault to be reported, so that a detector need
  /// look no further.
  bool counts(Suppressions Excuses) const {
    return Excuses.without(Options.Lifted).empty();
  }

  TermPool &Pool;
  const AnalysisOptions &Options;
  BoundKernel Bound;
  Layouts Layout;
  Ordering Order;
  Analysis &Result;

private:
  Budget &Account;
  std::optional<InputSampler> Samples;
  std::optional<std::vector<RangeGuard>> Guards;
  /// By the kind of sample and the condition on it. Many accesses share one.
  std::map<std::pair<SampleKind, Term>, std::optional<Valuation>> Mended;
};

} // namespace cuda_index

#endif
