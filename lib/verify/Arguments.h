// Builds a launch from what the host code passes and what the user overrides.

#ifndef CUDA_INDEX_VERIFY_ARGUMENTS_H
#define CUDA_INDEX_VERIFY_ARGUMENTS_H

#include "engine/Scenario.h"
#include "verify/Signature.h"

namespace cuda_index::harness {

struct HostLimits;

/// From the command line.
struct Overrides {
  std::optional<Extents> Grid, Block, Cluster;
  std::optional<uint64_t> SharedBytes;
  /// Numbers as text, by name.
  std::map<std::string, std::string> Values;
  /// Buffer sizes in elements, by name.
  std::map<std::string, uint64_t> Sizes;

  Scenario appliedTo(Scenario Run) const;
};

/// Leaves Launch::Module for the caller to set.
llvm::Expected<Launch> buildLaunch(llvm::ArrayRef<Leaf> Leaves,
                                   const KernelModule &Module,
                                   const ConcreteLaunch &Host,
                                   const Overrides &User);

/// How far the source and the user settle \p Host, the launch of \p Run.
Basis basisOf(const KernelModule &Module, const Scenario &Run,
              const ConcreteLaunch &Host, const Overrides &User);

/// Whether `--arg` can set \p L by its name. An accessor's `a.sizes_[0]` goes
/// by `a.size(0)` instead, so that its strides and the grid follow.
bool goesByOwnName(const Leaf &L, const KernelModule &Module,
                   const ConcreteLaunch &Host);

/// Gives \p Shape no more shared memory and no larger clusters than \p Host
/// asks CUDA for.
void keepToHostsLimits(const KernelModule &Module, const HostLimits &Host,
                       Launch &Shape);

/// Gives the run after a fix the sizes of the run before it, unless both
/// versions state their allocations.
void reconcileSizes(Launch &Before, Launch &After, const Claim &Claims);

} // namespace cuda_index::harness

#endif
