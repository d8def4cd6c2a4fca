// Looks for an offset that outgrows its type, where a proof says that it fits.

#include "Trial.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

/// The same access in the run \p Meant, or null if that takes another path.
static const Event *counterpartOf(const Event &Real, const Execution &Meant) {
  const auto Found = llvm::partition_point(
      Meant.Accesses, [&](const Event &Next) { return Next.When < Real.When; });
  return Found != Meant.Accesses.end() && Found->When == Real.When ? &*Found
                                                                   : nullptr;
}

void checkNoWrap(const Trial &Case, llvm::ArrayRef<Sample> Runs) {
  // Only fixed programs have the large factors that can wrap at small sizes.
  if (!Case.Code.IsFixed)
    return;
  std::set<const Statement *> Tried;
  for (const Sample &Run : Runs) {
    std::set<const Statement *> Promised;
    for (const Statement *By : llvm::make_first_range(Run.Reached))
      if (promises(Case, verdictOn(Case, By, Question::NoWrap), Run))
        Promised.insert(By);
    Tried.insert(Promised.begin(), Promised.end());
    for (const Execution &Done : Run.Threads) {
      const Execution Exact =
          run(Case.Code, Run.Given, Done.Who, /*Exact=*/true);
      for (const Event &Real : Done.Accesses) {
        const Event *Meant =
            Promised.count(Real.By) ? counterpartOf(Real, Exact) : nullptr;
        ASSERT_TRUE(!Meant || Meant->Element <= INT32_MAX ||
                    Meant->Element == Real.Element)
            << "wrongly proved not to wrap: " << headOf(*Real.By) << " reaches "
            << Real.Element << " and not " << Meant->Element << " with "
            << toString(Run);
      }
    }
  }
  countTried(Case, Tried, Question::NoWrap, "no wrap");
}

} // namespace cuda_index::test
