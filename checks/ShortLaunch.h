// The finding for a launch that ends before the kernel's positions do.

#ifndef CUDA_INDEX_CHECKS_SHORTLAUNCH_H
#define CUDA_INDEX_CHECKS_SHORTLAUNCH_H

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

inline const char *participleOf(const Access &A) {
  return A.Kind == Access::Load ? "read" : "written";
}

struct ShortLaunch {
  static constexpr Harm Effect = Harm::Gap;
  unsigned Axis;
  /// What a guard lets run from Reached to Wanted, or null.
  Term Guarded;
  int64_t Reached, Wanted;

  std::string describe(Narrator &Tell) const {
    const Access &A = Tell.access();
    std::string Position = Tell.quote(Guarded ? Guarded : A.Offset);
    Tell.at(Tell.locationOf(Tell.Bound.Host->Site));
    Tell.note(Guarded ? Tell.locationOf(Guarded) : Tell.locationOf(A),
              formatv("{0} should run up to {1}, but stops before {2}",
                      Position, Wanted, Reached));
    if (Tell.Kind == FaultKind::LaunchMismatch)
      return formatv("the kernel takes {0} from the {1} axis, but the launch "
                     "has none, so most of '{2}' is never {3}",
                     Position, "xyz"[Axis % 3], Tell.array().Name,
                     participleOf(A));
    return formatv("the launch is too small for '{0}': the last {1} of {2} "
                   "positions of {3} are never {4}",
                   Tell.array().Name, Wanted - Reached, Wanted, Position,
                   participleOf(A));
  }
  void propose(FixContext &Fixes) const {
    proposeGridSizes(Fixes, Axis % 3);
    proposeGridPositions(Fixes);
    proposeStrides(Fixes, /*OnlyBlocks=*/true);
  }
};

} // namespace cuda_index

#endif
