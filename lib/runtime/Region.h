// The memory of one launch: its variables and buffers, and their shadows.

#ifndef CUDA_INDEX_RUNTIME_REGION_H
#define CUDA_INDEX_RUNTIME_REGION_H

#include "runtime/Bundle.h"
#include "llvm/ADT/ArrayRef.h"

namespace cuda_index::harness {

/// Hands out offsets in a piece of memory whose size is known only afterwards.
struct Arena {
  /// No offset is 0, which stands for memory that is not needed.
  uint64_t Total = 256;

  uint64_t take(uint64_t Count, uint64_t Each = 1);
};

/// Where the shadows of races do not fit on the GPU, a launch is run several
/// times, and each time they cover the next Width granules of every buffer.
struct Window {
  static constexpr uint64_t Whole = ~uint64_t{0};
  uint64_t Width = Whole;
  unsigned Runs = 1;
};

/// A variable or a buffer, and the shadows that it has turned out to need.
struct Region {
  std::string Name;
  uint64_t Bytes = 0;
  Contents Fill = Contents::Int8;
  bool Shared = false, Elastic = false;
  /// As BufferView::Uses.
  uint32_t Uses = 0;
  /// Among the results, which outlive the launch.
  uint64_t Data = 0, Tallies = 0;
  /// In scratch memory.
  uint64_t Writers = 0, Readers = 0, Updaters = 0;

  uint32_t shift() const;
  uint64_t granules(uint64_t WatchedBlocks = 0) const;
  void place(Arena &Results, Arena &Scratch, uint64_t WatchedBlocks,
             Purpose RunFor, int64_t Format, Window Shadowed = {});
};

/// The widest with which the shadows take at most \p ShadowRoom bytes, and they
/// and the buffers at most \p Room. The whole, if there is none.
Window widestWindow(llvm::ArrayRef<Region> Regions, uint64_t WatchedBlocks,
                    Purpose RunFor, uint64_t Room, uint64_t ShadowRoom);

/// One for each variable and buffer. Also guesses from the sites what each will
/// need, and which one each site addresses. Where that is right, as it usually
/// is, the kernel runs only once.
std::vector<Region> regionsOf(const KernelModule &Module, const Launch &Shape,
                              llvm::MutableArrayRef<SiteRecord> Records);

/// The region that stands for the program's memory at \p Origin.
unsigned regionAt(const Snapshot &Real, uint64_t Origin);

/// Makes each pointer in \p Table, a copy of the program's memory, point into
/// the region that stands for its target.
void relocate(llvm::MutableArrayRef<uint64_t> Table, const Snapshot &Real,
              llvm::ArrayRef<Region> Regions);

} // namespace cuda_index::harness

#endif
