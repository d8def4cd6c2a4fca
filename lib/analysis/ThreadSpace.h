// A launch with every input fixed, and searches over its threads.

#ifndef CUDA_INDEX_ANALYSIS_THREADSPACE_H
#define CUDA_INDEX_ANALYSIS_THREADSPACE_H

#include "analysis/Fault.h"
#include "facts/InputSampler.h"
#include "index/Search.h"
#include "llvm/Support/MathExtras.h"

namespace cuda_index {

class ThreadSpace {
public:
  ThreadSpace(BoundKernel &Bound, Valuation Inputs, Budget &Work);
  /// A launch with sizes near \p Values that let \p A happen and make \p Also
  /// hold, if there is one.
  static std::optional<ThreadSpace>
  reaching(const BoundAccess &A, BoundKernel &Bound, InputSampler &Samples,
           const Valuation &Values, Budget &Work, Term Also = nullptr);

  const Valuation &inputs() const { return Inputs; }
  int64_t extent(unsigned C) const { return Extents[C]; }
  llvm::ArrayRef<int64_t> extents() const { return Extents; }
  /// Adds phantom threads; blockDim and gridDim keep their values.
  void widen(unsigned C, int64_t Factor) { Extents[C] *= Factor; }
  /// For the first thread. \p T need not be bound yet.
  std::optional<int64_t> valueOf(Term T) const;
  /// For the first thread, but with coordinate \p C at \p Position.
  std::optional<int64_t> valueAt(Term T, unsigned C, int64_t Position) const;
  /// How far \p T moves from position 0 of coordinate \p C to position 1.
  std::optional<int64_t> slopeOf(Term T, unsigned C) const;

  /// Threads, and the iterations of the loops around \p A. \p IsWhole is
  /// cleared if a loop has no known end.
  Box boxOf(const BoundAccess &A, bool *IsWhole = nullptr);
  /// An execution of \p A at which \p Also holds. It is replayed through the
  /// earlier iterations of its loops.
  SearchResult
  find(const BoundAccess &A, const Box &Within, Term Also,
       llvm::function_ref<bool(const Valuation &)> Accept = nullptr);
  std::optional<Valuation> find(const BoundAccess &A, Term Also) {
    return find(A, boxOf(A), Also).Point;
  }
  /// Whether the loops around \p A get as far as \p Point.
  bool replays(const BoundAccess &A, const Valuation &Point);
  /// The largest value, from 0 up, that \p T takes where \p A runs.
  std::optional<int64_t> largest(const BoundAccess &A, Term T,
                                 const Valuation *InBlockOf = nullptr);
  /// Whether an access like \p A touches byte \p Offset, if that can be told. A
  /// load is matched by any access, a store only by those that write.
  std::optional<bool> touches(const BoundAccess &A, int64_t Offset,
                              bool EvenByLoads = false);
  /// Far enough from the ends of 64 bits to add a size to.
  static bool isAddressable(int64_t Offset) { return llvm::isInt<62>(Offset); }
  /// Whether \p OwnBytes from \p Offset cover part of the \p Bytes from
  /// \p Start.
  Term overlaps(Term Offset, unsigned OwnBytes, int64_t Start, unsigned Bytes);
  /// Keeps \p Within to the block of \p Thread.
  void pinBlock(Box &Within, const Valuation &Thread) const;

  /// \p Thread doing \p A, which may be null.
  Witness witness(const BoundAccess *A, const Valuation &Thread) const;

private:
  BoundKernel *Bound;
  Valuation Inputs;
  Budget *Work;
  std::array<int64_t, NumCoordinates> Extents{};
  llvm::SmallDenseMap<const Loop *, std::pair<int64_t, bool>, 4> LastIterations;
};

} // namespace cuda_index

#endif
