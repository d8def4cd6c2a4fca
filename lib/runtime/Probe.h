// What instrumented kernels share with the runner. A bundle's PTX has these
// layouts compiled in, so changing one needs a new bundle version.

#ifndef CUDA_INDEX_RUNTIME_PROBE_H
#define CUDA_INDEX_RUNTIME_PROBE_H

#include "runtime/Stamp.h"

namespace cuda_index::harness {

constexpr unsigned MaxBuffers = 4096;
/// Each count is spread over this many words so that blocks do not contend.
constexpr unsigned CounterShards = 512;
/// Later sites always take the general path.
constexpr unsigned MaxShortcuts = 1024;

/// Of Zeros and of Sink: room for the widest access whose extent is unknown.
constexpr uint32_t ScratchBytes = 1 << 20;

/// A kernel gets made-up addresses that name their buffer, so an access is
/// charged to the right one however far it strays.
constexpr uint32_t FirstTag = 0x4000;
constexpr uint64_t taggedAddress(unsigned Buffer) {
  return uint64_t{FirstTag + Buffer} << 48 | uint64_t{1} << 47;
}
/// Below MaxBuffers only for a tagged address.
constexpr uint32_t taggedBuffer(uint64_t Address) {
  return static_cast<uint32_t>(Address >> 48) - FirstTag;
}

/// All buffers from this one on share a bit in SiteRecord::Buffers.
constexpr unsigned LastBufferBit = 63;
constexpr uint64_t bufferBit(unsigned Buffer) {
  return uint64_t{1} << (Buffer < LastBufferBit ? Buffer : LastBufferBit);
}

enum class Access : uint8_t {
  Load,
  Store,
  Atomic,
  /// Of an unknown extent, such as a tensor-core load.
  Opaque,
  /// No access: a remainder that goes with a quotient.
  Split,
  /// A load that cannot race: an atomic one, the first look of a
  /// compare-and-swap loop, or a load of what the thread has just stored.
  Peek,
  /// No access: a barrier of the whole block.
  Barrier,
  /// Atomic only for the threads of one block, as `atomicAdd_block` is.
  BlockAtomic,
  /// No access: 32-bit arithmetic that may wrap.
  Wrap,
};
constexpr bool loads(Access Kind) {
  return Kind == Access::Load || Kind == Access::Peek;
}
constexpr bool isAtomic(Access Kind) {
  return Kind == Access::Atomic || Kind == Access::BlockAtomic;
}

enum class Symptom : uint8_t {
  /// Two threads store different values.
  Collision,
  /// Two threads store the same value.
  RepeatAcrossBlocks,
  RepeatInBlock,
  OutOfBounds,
  /// Inside a `__shared__` variable, but past one of its rows or members.
  PastInnerArray,
  Misaligned,
  /// Through a null or garbage pointer.
  Wild,
  /// A quotient and a remainder do not add up to their dividend, or a Wrap
  /// wraps.
  BadArithmetic,
  /// A load, a store and an atomic: two of these, with nothing to order them.
  /// Or the atomics of two blocks, one of which is a BlockAtomic.
  Race,
  /// A load of shared memory that no thread has stored to.
  Unwritten,
  /// Threads of a block wait at different barriers.
  DifferentBarriers,
  /// A thread has ended without reaching a barrier that others reach.
  SkippedBarrier,
  /// Memory that is no buffer of the launch, and so is not watched.
  Foreign,
  /// Two accesses that are only taken to be ordered.
  AssumedOrder,
};
constexpr unsigned SymptomCount = 14;
constexpr uint32_t bit(Symptom Seen) {
  return 1U << static_cast<unsigned>(Seen);
}

/// The first time that a site showed a symptom. Ids are linear.
struct Sighting {
  uint64_t Block, OtherBlock;
  uint32_t Thread, OtherThread;
  /// A byte offset, the subscript past an inner array, the dividend, or the
  /// number that wraps.
  int64_t Position;
  uint32_t Buffer;
  /// The extent of the inner array, the other Access of a race, the last
  /// site of the thread that is not at this barrier, or whether the number that
  /// wraps is signed.
  uint32_t Detail;
};

struct SiteRecord {
  /// The bufferBit of each buffer that the site addressed.
  uint64_t Buffers;
  uint32_t Symptoms;
  Sighting First[SymptomCount];
};

struct SiteCounts {
  uint64_t Inside, Outside;
};

/// The kinds of access that a buffer gets, which decide its shadows.
constexpr uint32_t HasStores = 1U << 8, HasLoads = 1U << 9,
                   HasAtomics = 1U << 10, HasBlockAtomics = 1U << 11;
constexpr uint32_t useOf(Access Kind) {
  return loads(Kind)                   ? HasLoads
         : Kind == Access::Store       ? HasStores
         : Kind == Access::BlockAtomic ? HasAtomics | HasBlockAtomics
                                       : HasAtomics;
}

/// The bits of a granule's tally. Atomics count as stores.
constexpr uint8_t LoadedOnce = 1, LoadedTwice = 2, StoredOnce = 4,
                  StoredTwice = 8, UpdatedInBlockScope = 16;

/// The largest stamp, and the largest mirrored one.
struct Extremes {
  uint64_t Highest, Lowest;
};

/// Each shadow has an entry for each granule, or is null if it is not needed.
struct BufferView {
  char *Data;
  /// The stamp of the last store.
  uint64_t *Writers;
  /// Of the loads, and of the atomics.
  Extremes *Readers, *Updaters;
  uint8_t *Tallies;
  uint64_t Bytes;
  /// The accesses that the shadows provide for, and in the low bits, the union
  /// of their offsets and sizes.
  uint32_t Uses;
  uint32_t GranuleShift;
  /// The size is not known, so an access past the end asks for more.
  uint32_t Elastic;
};

/// Lets a site that addresses one buffer skip the general path: a load that
/// needs no shadow, or a store of one granule that needs only Writers. Its
/// fields become operands of the site's instructions.
struct Shortcut {
  uint64_t TaggedAddress;
  /// The shortcut holds for smaller offsets; 0 turns it off.
  uint64_t Limit;
  char *Data;
  uint64_t *Writers;
};

/// What a buffer's view lacked. The runner provides it and launches again.
struct BufferNeeds {
  uint64_t Bytes;
  /// As BufferView::Uses.
  uint32_t Uses;
};

constexpr uint32_t MaxGranuleShift = 4;
/// One block's part of a shared variable's shadow ends on a granule.
constexpr uint64_t sharedShadowBytes(uint64_t Bytes) {
  return ((Bytes >> MaxGranuleShift) + 1) << MaxGranuleShift;
}

/// Blocks whose threads go through the same barriers and shared addresses have
/// the same races there, so only one of each kind is watched.
struct BlockRecord {
  /// A hash of those barriers and addresses.
  uint32_t Trace;
  /// Counts the watched blocks from 1; 0 for the others.
  uint32_t Watched;
  /// Passes one thread's handshake on to its block at the next barrier.
  uint32_t Handshake;
};

/// The last thread of a watched block to come to a barrier, and the thread that
/// ended after the fewest.
struct BarrierRecord {
  uint64_t Arrival, Exit;
};

/// The module's `cuda_index_state`.
struct ProbeState {
  SiteRecord *Sites;
  /// CounterShards rows of RowLength, by site.
  SiteCounts *Counts;
  /// A bit for each site that ran, as not all paths count.
  uint32_t *Ran;
  BufferView *Buffers;
  BufferNeeds *Needs;
  BlockRecord *Blocks;
  BarrierRecord *Barriers;
  /// Where suppressed loads and stores go.
  char *Zeros, *Sink;
  StampLayout Stamps;
  uint32_t RowLength, BufferCount, DynamicSharedBytes;
  /// Loads are counted too.
  uint32_t Tallied;
  /// Each block takes the index of its mirror image in the grid.
  uint32_t Reversed;
  /// The kernel may reach memory of its own: a heap, or a grid's barrier.
  uint32_t OwnsMemory;
  Shortcut Shortcuts[MaxShortcuts];
  /// The granules of each global buffer that its shadows, other than the
  /// tallies, cover. Format 2 ends before these.
  uint64_t WindowStart, WindowWidth;
};

} // namespace cuda_index::harness

#endif
