// The layouts that are compiled into the PTX of a bundle of format 1.

#ifndef CUDA_INDEX_RUNTIME_FORMAT1_H
#define CUDA_INDEX_RUNTIME_FORMAT1_H

#include "runtime/Probe.h"

namespace cuda_index::harness::format1 {

constexpr unsigned MaxBuffers = 64, MaxShortcuts = 256, SymptomCount = 8;
/// The leading blocks, whatever they do.
constexpr unsigned WatchedBlocks = 64;

constexpr uint64_t taggedAddress(unsigned Buffer) {
  return uint64_t{MaxBuffers + Buffer} << 56 | uint64_t{1} << 55;
}

struct SiteRecord {
  uint64_t Buffers;
  uint32_t Symptoms;
  Sighting First[SymptomCount];
};

/// Atomics mark Writers as well, and Tallies records only LoadedOnce.
struct BufferView {
  char *Data;
  uint64_t *Writers;
  uint8_t *Tallies;
  uint64_t Bytes;
  uint32_t GranuleShift, Elastic;
};

struct ProbeState {
  SiteRecord *Sites;
  SiteCounts *Counts;
  BufferNeeds *Needs;
  char *Zeros, *Sink;
  uint32_t RowLength, BlockBits;
  BufferView Buffers[MaxBuffers];
  /// Left off.
  Shortcut Shortcuts[MaxShortcuts];
};

} // namespace cuda_index::harness::format1

#endif
