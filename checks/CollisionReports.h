// What is said and proposed when two threads store to one element.

#ifndef CUDA_INDEX_CHECKS_COLLISIONREPORTS_H
#define CUDA_INDEX_CHECKS_COLLISIONREPORTS_H

#include "checks/Check.h"

namespace cuda_index {

struct Collision {
  static constexpr Harm Effect = Harm::Collision;
  /// For a latent collision: the coordinate that every launch keeps at 0.
  int ClosedAxis = NoIndex;

  std::string describe(Narrator &Tell) const;
  void propose(FixContext &Fixes) const;
};

/// The index is %smid or %warpid.
struct SharedHardwareSlot {
  static constexpr Harm Effect = Harm::Collision;

  std::string describe(Narrator &Tell) const;
  void propose(FixContext &Fixes) const;
};

struct UniqueOnlyIf {
  static constexpr Harm Effect = Harm::Unconfirmed;
  Needs Given;

  std::string describe(Narrator &Tell) const;
  void propose(FixContext &) const {}
};

/// `counts[keys[i]]++`
struct LoadedIndexUpdate {
  static constexpr Harm Effect = Harm::Unconfirmed;

  std::string describe(Narrator &Tell) const;
  void propose(FixContext &Fixes) const;
};

struct Undecided {
  static constexpr Harm Effect = Harm::Unconfirmed;
  const char *Reason;

  std::string describe(Narrator &Tell) const;
  void propose(FixContext &) const {}
};

} // namespace cuda_index

#endif
