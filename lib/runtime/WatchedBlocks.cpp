#include "runtime/WatchedBlocks.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace cuda_index::harness {

std::vector<uint32_t> sampleBlocks(const Dim3 &Grid) {
  constexpr int64_t Few = 32;
  SetVector<uint32_t, std::vector<uint32_t>> Sample;
  if (const int64_t All = Grid[0] * Grid[1] * Grid[2]; All <= Few) {
    for (int64_t Block = 0; Block < All; ++Block)
      Sample.insert(Block);
    return Sample.takeVector();
  }
  for (const int64_t Z : {int64_t{0}, Grid[2] / 2, Grid[2] - 1})
    for (const int64_t Y : {int64_t{0}, Grid[1] / 2, Grid[1] - 1})
      for (const int64_t X : {int64_t{0}, Grid[0] / 2, Grid[0] - 1})
        Sample.insert(X + Grid[0] * (Y + Grid[1] * Z));
  return Sample.takeVector();
}

std::vector<uint32_t> blocksUnlikeWatched(ArrayRef<BlockRecord> Blocks) {
  // Wider than a trace, as the set keeps two keys for itself.
  DenseSet<uint64_t> Known;
  for (const BlockRecord &Block : Blocks)
    if (Block.Watched != 0)
      Known.insert(Block.Trace);
  std::vector<uint32_t> Unlike;
  for (auto [Id, Block] : enumerate(Blocks))
    if (Known.insert(Block.Trace).second)
      Unlike.push_back(Id);
  return Unlike;
}

} // namespace cuda_index::harness
