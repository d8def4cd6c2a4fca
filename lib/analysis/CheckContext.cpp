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

} // namespace cuda_index
