// Finds where host code contradicts what it has itself said about a buffer.
//
//   cudaMalloc(&d, n * sizeof(float));        // device memory, 4 * n bytes
//   cudaMemcpy(d, h, n * sizeof(double), ...) // 8 * n bytes
//
// The two disagree for every n, so this is a fault. A copy of `m` bytes is
// none, though it is too long for some m: only the caller knows.

#ifndef CUDA_INDEX_ANALYSIS_BUFFERUSES_H
#define CUDA_INDEX_ANALYSIS_BUFFERUSES_H

#include "facts/BufferHistory.h"

namespace cuda_index {

struct BufferFault {
  enum Kind : uint8_t {
    /// The use takes host memory for device memory, or the reverse.
    WrongMemory,
    /// A kernel uses pageable memory, where the code means device memory.
    HostPointerInKernel,
    /// A copy or a set runs past the buffer's end.
    Overrun,
    /// It does so because the allocation counts elements, not bytes.
    ShortAllocation,
    /// A copy or a set counts all the elements, in too small a unit.
    ShortTransfer,
    /// A kernel adds to memory that nothing has set.
    UnsetSum,
  };
  Kind Is;
  const BufferUse *Use;
  /// For WrongMemory: the source of the same copy, if that is wrong too. For
  /// HostPointerInKernel: a use of the device memory that may be meant.
  const BufferUse *Other = nullptr;
  /// The kernel's access, if its body is in sight.
  SiteId AccessSite = 0;
};

struct LaunchedKernels {
  /// The kernel of one of the history's launches. Null if it cannot be read.
  llvm::function_ref<const Kernel *(unsigned LaunchIndex)> SummaryOf;
  /// Whether a store or an atomic adds to the value that was there.
  llvm::function_ref<bool(const Access &)> IsSum;
};

/// Each holds whatever the values that the run leaves open. It asks for a
/// kernel only where a fault depends on it.
std::vector<BufferFault> findBufferFaults(TermPool &Pool,
                                          const BufferHistory &History,
                                          LaunchedKernels Kernels);

} // namespace cuda_index

#endif
