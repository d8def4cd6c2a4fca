// How much of a buffer a launch touched, and how two launches differ in that
// and in their results. The device fills these in.

#ifndef CUDA_INDEX_RUNTIME_COVERAGE_H
#define CUDA_INDEX_RUNTIME_COVERAGE_H

#include "runtime/Probe.h"

namespace cuda_index::harness {

/// In bytes.
struct Coverage {
  uint64_t Touched = 0;
  /// One past the last byte touched.
  uint64_t End = 0;
  uint64_t FirstGap = UINT64_MAX;

  /// Untouched bytes before the last touched one.
  constexpr uint64_t holes() const { return End - Touched; }
};

/// How many bytes of a buffer something holds for, and the first of them.
struct Extent {
  uint64_t Bytes = 0, First = UINT64_MAX;

  constexpr explicit operator bool() const { return Bytes != 0; }
  constexpr void add(bool Holds, uint64_t Offset, uint64_t Length) {
    if (!Holds)
      return;
    Bytes += Length;
    First = Offset < First ? Offset : First;
  }
};

/// Of the loads or of the stores, from an earlier launch to a later one.
struct TallyChange {
  Extent Missed, Gained, OnceToTwice, TwiceBefore, TwiceAfter;

  /// \p Once is LoadedOnce or StoredOnce.
  constexpr void add(uint8_t Was, uint8_t Is, uint8_t Once, uint64_t Offset,
                     uint64_t Length) {
    const uint8_t Twice = Once << 1;
    Missed.add((Was & Once) && !(Is & Once), Offset, Length);
    Gained.add(!(Was & Once) && (Is & Once), Offset, Length);
    OnceToTwice.add((Was & Once) && !(Was & Twice) && (Is & Twice), Offset,
                    Length);
    TwiceBefore.add(Was & Twice, Offset, Length);
    TwiceAfter.add(Is & Twice, Offset, Length);
  }
};

struct Difference {
  TallyChange Loads, Stores;
  /// Values that differ where either launch stores, and where both do.
  Extent Changed, Rewritten;
  /// Hashes each value wherever it lies, so 0 if they only changed places.
  uint64_t Imbalance = 0;
  /// Among reals: the largest difference, and the largest magnitude.
  double LargestError = 0, LargestValue = 0;

  /// Takes in one element's tallies and the bits of its values.
  constexpr void add(uint8_t Was, uint8_t Is, uint64_t Old, uint64_t New,
                     uint64_t Offset, uint64_t Length) {
    Loads.add(Was, Is, LoadedOnce, Offset, Length);
    Stores.add(Was, Is, StoredOnce, Offset, Length);
    if (((Was | Is) & StoredOnce) == 0 || Old == New)
      return;
    Changed.add(true, Offset, Length);
    Rewritten.add(Was & Is & StoredOnce, Offset, Length);
    Imbalance += mixed(New) - mixed(Old);
  }

private:
  static constexpr uint64_t mixed(uint64_t Bits) {
    constexpr uint64_t Odd = 0x9E3779B97F4A7C15;
    Bits = (Bits ^ Bits >> 31) * Odd;
    return (Bits ^ Bits >> 29) * Odd;
  }
};

/// A buffer as one launch left it.
struct Aftermath {
  const char *Data;
  const uint8_t *Tallies;
  uint64_t Bytes;
  uint32_t GranuleShift;
};

} // namespace cuda_index::harness

#endif
