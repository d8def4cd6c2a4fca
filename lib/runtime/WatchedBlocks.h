// Chooses the blocks whose shared memory and barriers are watched.

#ifndef CUDA_INDEX_RUNTIME_WATCHEDBLOCKS_H
#define CUDA_INDEX_RUNTIME_WATCHEDBLOCKS_H

#include "runtime/Bundle.h"
#include "llvm/ADT/ArrayRef.h"

namespace cuda_index::harness {

/// The first, the middle and the last on each axis: in most kernels, one of
/// each kind. All of them, if there are few.
std::vector<uint32_t> sampleBlocks(const Dim3 &Grid);

/// One block for each trace that no watched block has.
std::vector<uint32_t> blocksUnlikeWatched(llvm::ArrayRef<BlockRecord> Blocks);

} // namespace cuda_index::harness

#endif
