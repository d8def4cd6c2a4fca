// Records one access to one granule in a buffer's shadows, and finds the
// accesses that it races with. Runs on the device; the host only tests it.

#ifndef CUDA_INDEX_RUNTIME_SHADOW_H
#define CUDA_INDEX_RUNTIME_SHADOW_H

#include "runtime/Probe.h"

#ifdef __CUDA__
#define CUDA_INDEX_INLINE __attribute__((device, always_inline)) inline
#else
#define CUDA_INDEX_INLINE inline
#endif

namespace cuda_index::harness {

/// Lets the compiler use global instead of generic addressing.
template <typename T> CUDA_INDEX_INLINE T *global(T *Pointer) {
#ifdef __CUDA__
  using InGlobal = __attribute__((address_space(1))) T;
  return (T *)(InGlobal *)reinterpret_cast<uint64_t>(Pointer);
#else
  return Pointer;
#endif
}

/// Reads past the L1 cache.
template <typename T> CUDA_INDEX_INLINE T fresh(const T *Word) {
  return *static_cast<const volatile T *>(global(Word));
}

CUDA_INDEX_INLINE void tally(uint8_t *Tallies, uint64_t Granule, Access Kind) {
  uint32_t *Word = global(reinterpret_cast<uint32_t *>(Tallies)) + Granule / 4;
  if (Kind == Access::BlockAtomic)
    __atomic_fetch_or(Word, uint32_t{UpdatedInBlockScope} << Granule % 4 * 8,
                      __ATOMIC_RELAXED);
  const uint32_t Once = uint32_t{loads(Kind) ? LoadedOnce : StoredOnce}
                        << Granule % 4 * 8;
  if ((*Word & Once << 1) == 0 &&
      (__atomic_fetch_or(Word, Once, __ATOMIC_RELAXED) & Once) != 0)
    __atomic_fetch_or(Word, Once << 1, __ATOMIC_RELAXED);
}

/// \p Report takes a Symptom, and the other access's stamp and kind.
template <typename Fn> struct RaceFinder {
  const StampLayout &Stamps;
  /// The thread's stamp.
  uint64_t Now;
  Fn Report;

  /// An access first enters itself and then looks for the others, so of two
  /// that run at once, at least one sees the other.
  CUDA_INDEX_INLINE void visit(const BufferView &View, uint64_t Granule,
                               Access Kind, uint32_t Value, bool Shared) const {
    if (Kind == Access::Store) {
      const uint64_t Self = Stamps.storing(Now, Value);
      overwrite(Self, __atomic_exchange_n(global(View.Writers) + Granule, Self,
                                          __ATOMIC_RELAXED));
    } else if (Kind == Access::Peek ||
               !enter(Kind == Access::Load ? View.Readers : View.Updaters,
                      Granule)) {
      return;
    }
    bool Written = false;
    if (Kind != Access::Store && View.Writers)
      Written |= meet(fresh(View.Writers + Granule), Access::Store);
    if (!isAtomic(Kind) && View.Updaters)
      Written |= meet(View.Updaters + Granule, Access::Atomic);
    else if (View.Updaters && !Shared && keepsToOneBlock(View, Granule, Kind))
      meetOtherBlocks(View.Updaters + Granule);
    if (Kind != Access::Load && View.Readers)
      meet(View.Readers + Granule, Access::Load);
    if (Shared && Kind == Access::Load && !Written)
      Report(Symptom::Unwritten, 0, Kind);
  }

  /// For a store \p Self that has taken the place of \p Earlier.
  CUDA_INDEX_INLINE void overwrite(uint64_t Self, uint64_t Earlier) const {
    const Order Found = Stamps.order(Now, Earlier);
    if (Found == Order::Ordered)
      return;
    Symptom Seen = Symptom::Collision;
    if (Found == Order::Assumed)
      Seen = Symptom::AssumedOrder;
    else if (Stamps.sameValue(Self, Earlier))
      Seen = Stamps.block(Self) == Stamps.block(Earlier)
                 ? Symptom::RepeatInBlock
                 : Symptom::RepeatAcrossBlocks;
    Report(Seen, Earlier, Access::Store);
  }

private:
  /// Always true, but only once the atomics have returned.
  CUDA_INDEX_INLINE bool enter(Extremes *Shadow, uint64_t Granule) const {
    if (!Shadow)
      return true;
    auto Raise = [](uint64_t *Word, uint64_t Stamp) {
      return *Word >= Stamp ? 0
                            : __atomic_fetch_max(Word, Stamp, __ATOMIC_RELAXED);
    };
    Extremes &Own = global(Shadow)[Granule];
    const uint64_t Self = Now & ~Stamps.Hash;
    return (Raise(&Own.Highest, Self) &
            Raise(&Own.Lowest, Stamps.mirrored(Self))) != ~uint64_t{0};
  }

  /// Whether this atomic or an earlier one is a BlockAtomic. A tally does not
  /// say when that was, so it counts only up to the first barrier of the grid.
  CUDA_INDEX_INLINE bool keepsToOneBlock(const BufferView &View,
                                         uint64_t Granule, Access Kind) const {
    return Kind == Access::BlockAtomic ||
           ((View.Uses & HasBlockAtomics) != 0 &&
            (Now & Stamps.GridClock) == 0 &&
            (fresh(View.Tallies + Granule) & UpdatedInBlockScope) != 0);
  }

  CUDA_INDEX_INLINE void meetOtherBlocks(const Extremes *Others) const {
    auto Meet = [&](uint64_t Earlier) {
      if (Stamps.block(Earlier) != Stamps.block(Now))
        meet(Earlier, Access::Atomic);
    };
    Meet(Stamps.mirrored(fresh(&Others->Lowest)));
    Meet(fresh(&Others->Highest));
  }

  /// These return whether there was an earlier access.
  CUDA_INDEX_INLINE bool meet(uint64_t Earlier, Access Kind) const {
    if (const Order Found = Stamps.order(Now, Earlier); Found != Order::Ordered)
      Report(Found == Order::Assumed ? Symptom::AssumedOrder : Symptom::Race,
             Earlier, Kind);
    return Earlier != 0;
  }
  CUDA_INDEX_INLINE bool meet(const Extremes *Others, Access Kind) const {
    const uint64_t Highest = fresh(&Others->Highest);
    meet(Stamps.mirrored(fresh(&Others->Lowest)), Kind);
    return meet(Highest, Kind);
  }
};

template <typename Fn>
CUDA_INDEX_INLINE RaceFinder<Fn> raceFinder(const StampLayout &Stamps,
                                            uint64_t Now, Fn Report) {
  return {Stamps, Now, Report};
}

} // namespace cuda_index::harness

#endif
