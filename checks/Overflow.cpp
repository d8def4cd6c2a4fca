// overflow: index arithmetic wraps in 32 bits where the code means 64.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

std::string describe(const Wrapping &Detail, Narrator &Tell) {
  Term Culprit = Tell.Found.Root;
  Tell.at(Tell.locationOf(Culprit));
  if (Detail.IsArgument)
    return formatv("{0} does not fit the kernel's 32-bit size: {1} becomes {2}",
                   Tell.quote(Culprit), Detail.Meant, Detail.Computed);
  Tell.note(Tell.locationOf(Tell.access()),
            formatv("{0} then misses its place in '{1}'", Tell.firstThread(),
                    Tell.array().Name));
  return formatv("{0} wraps in 32 bits: {1} becomes {2}", Tell.quote(Culprit),
                 Detail.Meant, Detail.Computed);
}

void propose(const Wrapping &Detail, FixContext &Fixes) {
  if (!Detail.IsArgument)
    proposeWidening(Fixes, Fixes.Found.Root);
}

} // namespace cuda_index
