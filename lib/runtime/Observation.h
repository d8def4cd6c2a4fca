// What the GPU did in one launch.

#ifndef CUDA_INDEX_RUNTIME_OBSERVATION_H
#define CUDA_INDEX_RUNTIME_OBSERVATION_H

#include "runtime/Bundle.h"
#include "runtime/Coverage.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuda_index::harness {

enum class Outcome : uint8_t {
  Completed,
  /// CUDA rejected the launch's shape.
  Refused,
  Trapped,
  TimedOut,
  TooLarge,
  /// The harness could not do its part.
  Failed,
};

struct SiteUse {
  SiteRecord Record{};
  SiteCounts Counts{};

  bool ran() const { return Counts.Inside + Counts.Outside != 0; }
};

struct BufferUse {
  /// Loaded is not measured for Purpose::Check.
  Coverage Stored, Loaded;
  /// From the buffer of the same name in the launch before, for
  /// Purpose::Comparison.
  Difference Change;
  /// Of Buffer::Named, unless the launch is for Purpose::Check.
  uint8_t NamedTally = 0;
};

struct Observation {
  Outcome Result = Outcome::Completed;
  /// Why the launch did not complete.
  std::string Detail;
  /// Once it has: one for each of the module's sites, and one for each
  /// variable and buffer.
  std::vector<SiteUse> Sites;
  std::vector<BufferUse> Buffers;
  /// For clearing the shadows and running the kernel, as often as it took.
  float Milliseconds = 0;
  /// Blocks whose shared memory was not watched, nor that of one like them.
  uint64_t UnwatchedBlocks = 0;

  static Observation failure(Outcome Result, std::string Detail) {
    return {Result, std::move(Detail), {}, {}, 0, 0};
  }
};

using Observer = llvm::function_ref<Observation(const Launch &)>;

} // namespace cuda_index::harness

#endif
