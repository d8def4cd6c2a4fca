// The runner's own kernels, which fill, measure and compare buffers. Clang
// compiles this without CUDA's headers.

#include "runtime/Coverage.h"

using namespace cuda_index::harness;

#define DEVICE __attribute__((device)) static
#define KERNEL extern "C" __attribute__((global)) void

template <typename Fn> DEVICE void forEachIndex(uint64_t Count, Fn Body) {
  const uint64_t Threads = __nvvm_read_ptx_sreg_ntid_x();
  const uint64_t Stride = Threads * __nvvm_read_ptx_sreg_nctaid_x();
  const uint64_t First =
      Threads * __nvvm_read_ptx_sreg_ctaid_x() + __nvvm_read_ptx_sreg_tid_x();
  for (uint64_t I = First; I < Count; I += Stride)
    Body(I);
}

template <typename T> DEVICE void fill(T *Data, uint64_t Bytes) {
  forEachIndex(Bytes / sizeof(T), [=](uint64_t I) {
    const uint32_t Mixed = (I + 1) * 0x9E3779B97F4A7C15 >> 40;
    if constexpr (__is_integral(T))
      Data[I] = I;
    else
      Data[I] = static_cast<T>((Mixed + 1) * 0x1p-24F);
  });
}

DEVICE void add(uint64_t &Total, uint64_t Own) {
  if (Own != 0)
    __atomic_fetch_add(&Total, Own, __ATOMIC_RELAXED);
}

DEVICE void raise(uint64_t &Total, uint64_t Own) {
  if (Own > Total)
    __atomic_fetch_max(&Total, Own, __ATOMIC_RELAXED);
}

DEVICE void lower(uint64_t &Total, uint64_t Own) {
  if (Own < Total)
    __atomic_fetch_min(&Total, Own, __ATOMIC_RELAXED);
}

/// Reals that are not negative are ordered like their bits.
DEVICE void raise(double &Total, double Own) {
  raise(reinterpret_cast<uint64_t &>(Total), __builtin_bit_cast(uint64_t, Own));
}

DEVICE void add(Extent &Total, const Extent &Own) {
  add(Total.Bytes, Own.Bytes);
  lower(Total.First, Own.First);
}

DEVICE void add(TallyChange &Total, const TallyChange &Own) {
  add(Total.Missed, Own.Missed);
  add(Total.Gained, Own.Gained);
  add(Total.OnceToTwice, Own.OnceToTwice);
  add(Total.TwiceBefore, Own.TwiceBefore);
  add(Total.TwiceAfter, Own.TwiceAfter);
}

template <typename T>
DEVICE void measure(const T *Shadow, T Mask, uint64_t Granules, uint32_t Shift,
                    Coverage *Total) {
  Coverage Own;
  forEachIndex(Granules, [&](uint64_t I) {
    if ((Shadow[I] & Mask) != 0) {
      Own.Touched += uint64_t{1} << Shift;
      Own.End = (I + 1) << Shift;
    } else if (Own.FirstGap == UINT64_MAX) {
      Own.FirstGap = I << Shift;
    }
  });
  add(Total->Touched, Own.Touched);
  raise(Total->End, Own.End);
  lower(Total->FirstGap, Own.FirstGap);
}

KERNEL measureWriters(const uint64_t *Writers, uint64_t Granules,
                      uint32_t Shift, Coverage *Total) {
  measure(Writers, ~uint64_t{0}, Granules, Shift, Total);
}

KERNEL measureTallies(const uint8_t *Tallies, uint8_t Mask, uint64_t Granules,
                      uint32_t Shift, Coverage *Total) {
  measure(Tallies, Mask, Granules, Shift, Total);
}

/// For the probes of format 1, which tally no stores.
KERNEL tallyWriters(const uint64_t *Writers, uint64_t Granules,
                    uint8_t *Tallies) {
  forEachIndex(Granules, [=](uint64_t I) {
    Tallies[I] |= Writers[I] != 0 ? StoredOnce : 0;
  });
}

/// Of all the granules of the element at \p Offset.
template <typename T>
DEVICE uint8_t tallyAt(const Aftermath &Of, uint64_t Offset) {
  uint8_t Tally = 0;
  if (Of.Tallies && Offset + sizeof(T) <= Of.Bytes)
    for (uint32_t Done = 0; Done < sizeof(T); Done += 1U << Of.GranuleShift)
      Tally |= Of.Tallies[(Offset + Done) >> Of.GranuleShift];
  return Tally;
}

template <typename T, typename Bits>
DEVICE void compare(Aftermath Before, Aftermath After, Difference *Total) {
  Difference Own;
  const uint64_t Bytes =
      Before.Bytes > After.Bytes ? Before.Bytes : After.Bytes;
  forEachIndex(Bytes / sizeof(T), [&](uint64_t I) {
    const uint64_t Offset = I * sizeof(T);
    const uint8_t Was = tallyAt<T>(Before, Offset);
    const uint8_t Is = tallyAt<T>(After, Offset);
    if ((Was | Is) == 0)
      return;
    auto Value = [&](const Aftermath &Of) -> Bits {
      return Offset + sizeof(T) <= Of.Bytes
                 ? reinterpret_cast<const Bits *>(Of.Data)[I]
                 : 0;
    };
    const Bits Old = Value(Before), New = Value(After);
    Own.add(Was, Is, Old, New, Offset, sizeof(T));
    if (__is_integral(T) || ((Was | Is) & StoredOnce) == 0)
      return;
    const double Then = __builtin_bit_cast(T, Old);
    const double Error =
        Old == New ? 0 : __builtin_fabs(Then - __builtin_bit_cast(T, New));
    Own.LargestError = __builtin_fmax(
        Own.LargestError, __builtin_isnan(Error) ? __builtin_inf() : Error);
    if (__builtin_isfinite(Then))
      Own.LargestValue = __builtin_fmax(Own.LargestValue, __builtin_fabs(Then));
  });
  add(Total->Loads, Own.Loads);
  add(Total->Stores, Own.Stores);
  add(Total->Changed, Own.Changed);
  add(Total->Rewritten, Own.Rewritten);
  add(Total->Imbalance, Own.Imbalance);
  raise(Total->LargestError, Own.LargestError);
  raise(Total->LargestValue, Own.LargestValue);
}

#define KERNELS_FOR(Number, T, Bits)                                           \
  KERNEL fill##Number(T *Data, uint64_t Bytes) { fill(Data, Bytes); }          \
  KERNEL compare##Number(Aftermath Before, Aftermath After,                    \
                         Difference *Total) {                                  \
    compare<T, Bits>(Before, After, Total);                                    \
  }

// Numbered as in Contents.
KERNELS_FOR(0, uint8_t, uint8_t)
KERNELS_FOR(1, uint16_t, uint16_t)
KERNELS_FOR(2, uint32_t, uint32_t)
KERNELS_FOR(3, uint64_t, uint64_t)
KERNELS_FOR(4, _Float16, uint16_t)
KERNELS_FOR(5, __bf16, uint16_t)
KERNELS_FOR(6, float, uint32_t)
KERNELS_FOR(7, double, uint64_t)
