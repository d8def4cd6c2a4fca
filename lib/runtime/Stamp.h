// The shadow word that says which thread made an access and after how many
// barriers, and when two accesses race. Runs on the device and on the host.

#ifndef CUDA_INDEX_RUNTIME_STAMP_H
#define CUDA_INDEX_RUNTIME_STAMP_H

#include <cstdint>

namespace cuda_index::harness {

enum class Barrier : uint8_t {
  Warp,
  Block,
  Grid,
  /// May order any threads of a block: a barrier of some of its warps, or a
  /// handshake whose fences reach no further.
  LocalHandshake,
  /// May order any threads at all: a fence together with an atomic.
  Handshake,
};
constexpr uint32_t bit(Barrier Kind) {
  return 1U << static_cast<unsigned>(Kind);
}

enum class Order : uint8_t {
  Ordered,
  /// Taken for ordered after a handshake, or when a count has run out.
  Assumed,
  Unordered,
};

constexpr unsigned MaxBlockBits = 28;

/// From its top bit down, a stamp holds
///
///     grid barriers | block | block barriers | warp | warp barriers | lane |
///     hash of the stored value | 1
///
/// So the largest stamp among the readers of an element is the latest reader
/// with the highest id, and the largest mirrored stamp is the one with the
/// lowest. A store races with some reader only if it races with one of these.
///
/// A thread keeps its own stamp in a register, with flags in place of the hash.
struct StampLayout {
  static constexpr uint64_t LocalHandshake = 2, RemoteHandshake = 4;

  uint64_t Hash, Lane, WarpClock, Warp, BlockClock, Block, GridClock;
  uint32_t LaneShift, WarpShift, BlockClockShift, BlockShift;

  /// Shares out the bits that the ids leave among the hash and the counts of
  /// the \p Barriers that the kernel has.
  static constexpr StampLayout of(unsigned BlockBits, uint32_t Barriers) {
    unsigned WarpBits = 1, BlockClockBits = 1, GridBits = 1, HashBits = 7;
    unsigned Spare = 64 - 11 - BlockBits - 10;
    auto Grow = [&](unsigned &Bits, bool Wanted) {
      if (Wanted && Spare != 0)
        ++Bits, --Spare;
    };
    while (Spare != 0) {
      Grow(BlockClockBits, Barriers & bit(Barrier::Block));
      Grow(BlockClockBits, Barriers & bit(Barrier::Block));
      Grow(WarpBits, Barriers & bit(Barrier::Warp));
      Grow(GridBits, Barriers & bit(Barrier::Grid));
      Grow(HashBits, true);
    }
    StampLayout Result{};
    unsigned Used = 1;
    auto Take = [&](unsigned Bits) {
      return ((uint64_t{1} << Bits) - 1) << ((Used += Bits) - Bits);
    };
    Result.Hash = Take(HashBits);
    Result.LaneShift = Used;
    Result.Lane = Take(5);
    Result.WarpClock = Take(WarpBits);
    Result.WarpShift = Used;
    Result.Warp = Take(5);
    Result.BlockClockShift = Used;
    Result.BlockClock = Take(BlockClockBits);
    Result.BlockShift = Used;
    Result.Block = Take(BlockBits);
    Result.GridClock = Take(GridBits);
    return Result;
  }

  constexpr uint64_t start(uint32_t BlockId, uint32_t ThreadId) const {
    return uint64_t{BlockId} << BlockShift |
           uint64_t{ThreadId / 32} << WarpShift |
           uint64_t{ThreadId % 32} << LaneShift | 1;
  }

  constexpr uint64_t after(uint64_t Stamp, Barrier Passed) const {
    switch (Passed) {
    case Barrier::Warp:
      return bumped(Stamp, WarpClock);
    case Barrier::Block:
      return bumped(Stamp, BlockClock) & ~(WarpClock | LocalHandshake);
    case Barrier::Grid:
      return bumped(Stamp, GridClock) & ~(WarpClock | Hash);
    case Barrier::LocalHandshake:
      return Stamp | LocalHandshake;
    case Barrier::Handshake:
      break;
    }
    return Stamp | LocalHandshake | RemoteHandshake;
  }

  /// What a store of \p Value leaves in the shadow.
  constexpr uint64_t storing(uint64_t Stamp, uint32_t Value) const {
    const uint32_t Mixed = (Value ^ Value >> 15) * 0x9E3779B1;
    return (Stamp & ~Hash) | (uint64_t{Mixed ^ Mixed >> 16} << 1 & Hash);
  }
  constexpr bool sameValue(uint64_t A, uint64_t B) const {
    return ((A ^ B) & Hash) == 0;
  }
  /// Reverses the order of the ids, and is its own inverse.
  constexpr uint64_t mirrored(uint64_t Stamp) const {
    return Stamp == 0 ? 0 : Stamp ^ (Block | Warp | Lane);
  }

  constexpr uint32_t block(uint64_t Stamp) const {
    return (Stamp & Block) >> BlockShift;
  }
  constexpr uint32_t thread(uint64_t Stamp) const {
    return 32 * ((Stamp & Warp) >> WarpShift) + ((Stamp & Lane) >> LaneShift);
  }
  constexpr uint32_t blockBarriers(uint64_t Stamp) const {
    return (Stamp & BlockClock) >> BlockClockShift;
  }
  static constexpr bool ranOut(uint64_t Stamp, uint64_t Clock) {
    return (Stamp & Clock) == Clock;
  }

  /// What orders an access by the thread at \p Now after the one that left
  /// \p Earlier in the shadow.
  constexpr Order order(uint64_t Now, uint64_t Earlier) const {
    const uint64_t Differs = Now ^ Earlier;
    const bool SameBlock = (Differs & Block) == 0;
    const bool SameWarp = SameBlock && (Differs & Warp) == 0;
    if (Earlier == 0 || (Differs & GridClock) != 0 ||
        (SameBlock && (Differs & BlockClock) != 0) ||
        (SameWarp &&
         ((Differs & Lane) == 0 || (Now & WarpClock) > (Earlier & WarpClock))))
      return Order::Ordered;
    if ((Now & (SameBlock ? LocalHandshake : RemoteHandshake)) != 0 ||
        ranOut(Now, GridClock) || (SameBlock && ranOut(Now, BlockClock)) ||
        (SameWarp && ranOut(Now, WarpClock)))
      return Order::Assumed;
    return Order::Unordered;
  }

private:
  /// A count that runs out sticks, as one that wrapped would invent races.
  static constexpr uint64_t bumped(uint64_t Stamp, uint64_t Clock) {
    return ranOut(Stamp, Clock) ? Stamp : Stamp + (Clock & -Clock);
  }
};

} // namespace cuda_index::harness

#endif
