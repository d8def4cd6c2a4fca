// invalid-launch: the device refuses the launch.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"

using namespace clang;

namespace cuda_index {

/// `k<<<1, n>>>` becomes `k<<<(n + 255) / 256, 256>>>`.
static void proposeMoreBlocks(FixContext &Fixes) {
  constexpr int64_t UsualBlock = 256;
  const Launch &Host = *Fixes.Bound.Host;
  const Expr *Block = Fixes.Places.expr(Host.ShapeSites[0]),
             *Grid = Fixes.Places.expr(Host.ShapeSites[1]);
  const Expr *Count = Block ? Block->IgnoreUnlessSpelledInSource() : nullptr;
  if (!Grid || !Count || !Count->getType()->isIntegerType() ||
      Fixes.Code.Cooperates || !limitOn(Fixes, BlockX) ||
      !llvm::all_of(ArrayRef(Host.Extents).drop_front(),
                    [](Term T) { return T->is(1); }))
    return;
  // The kernel must see its thread only through the guarded position.
  for (const Access &A : Fixes.Code.Accesses) {
    Rewriter Hide(Fixes.Pool, Rewriter::Simplify);
    for (const UpperBound &Test : upperBoundsOf(Fixes.Pool, A.Guard))
      Hide.replace(bare(Test.Position), Fixes.Pool.constant(0));
    for (Term Part : {A.Offset, A.Guard, A.Value})
      if (Part && Hide(Part)->has(trait::Coordinates | trait::Extents))
        return;
  }
  const FunctionDecl *Launcher = Fixes.Places.function(Host.Site);
  Term Threads = Fixes.Pool.constant(UsualBlock, Int32);
  Patch Edits;
  Edits.replace(Launcher, Grid, roundedUp(Fixes, Count, Threads));
  Edits.replace(Launcher, Block, Threads);
  Fixes.propose({std::move(Edits), "spread the threads over several blocks"});
}

static void proposeSwap(FixContext &Fixes) {
  const Launch &Host = *Fixes.Bound.Host;
  const Expr *Block = Fixes.Places.expr(Host.ShapeSites[0]),
             *Grid = Fixes.Places.expr(Host.ShapeSites[1]);
  if (!Block || !Grid)
    return;
  Patch Edits;
  Edits.replace(Fixes.Places.function(Host.Site), Grid, Block);
  Edits.replace(Fixes.Places.function(Host.Site), Block, Grid);
  Fixes.propose({std::move(Edits), "pass the grid first and the block second"});
}

std::string describe(const PastLimit &Detail, Narrator &Tell) {
  if (Detail.IsSwapped)
    return formatv("grid and block are swapped, so the launch fails: {0} "
                   "threads in a block is past the limit of {1}",
                   Detail.Extent, Detail.Limit);
  if (Detail.Axis == NoIndex)
    return formatv(
        "the launch fails: {0} threads in a block is past the limit of {1}",
        Detail.Extent, Detail.Limit);
  return formatv(Detail.Extent
                     ? "the launch fails: {0} is {1}, past the limit of {2}"
                     : "the launch fails: {0} is {1}",
                 Tell.Pool.info(Tell.Pool.extent(Detail.Axis)).Name,
                 Detail.Extent, Detail.Limit);
}

void propose(const PastLimit &Detail, FixContext &Fixes) {
  if (Detail.IsSwapped)
    return proposeSwap(Fixes);
  Detail.Extent ? proposeMoreBlocks(Fixes)
                : proposeGridSizes(Fixes, Detail.Axis % 3);
}

std::string describe(const PartialCluster &Detail, Narrator &Tell) {
  return formatv("the launch fails: {0} is {1}, which is no multiple of the "
                 "cluster's {2}",
                 Tell.Pool.info(Tell.Pool.extent(BlockX + Detail.Axis)).Name,
                 Tell.Found.Extents[BlockX + Detail.Axis], Detail.Cluster);
}

std::string describe(const TooMuchSharedMemory &Detail, Narrator &) {
  if (Detail.OptIn)
    return formatv("the launch fails: {0} bytes of dynamic shared memory is "
                   "past the {1} that cudaFuncSetAttribute allows",
                   Detail.Dynamic, Detail.OptIn);
  return formatv(
      "the launch fails: {0} bytes of dynamic shared memory{1} is "
      "past the {2} that a kernel gets without "
      "cudaFuncAttributeMaxDynamicSharedMemorySize",
      Detail.Dynamic,
      Detail.Static ? formatv(" plus {0} of static", Detail.Static).str() : "",
      DefaultSharedBytes);
}

std::string describe(const LargeCluster &Detail, Narrator &) {
  return formatv("the launch fails: {0} blocks in a cluster is past the {1} "
                 "that a kernel gets without "
                 "cudaFuncAttributeNonPortableClusterSizeAllowed",
                 Detail.Blocks, PortableClusterBlocks);
}

std::string describe(const NotCooperative &Detail, Narrator &Tell) {
  Tell.note(Tell.locationOf(Detail.Wait), "the kernel waits for the grid here");
  return "the kernel aborts: a barrier over the whole grid needs a "
         "cooperative launch";
}

std::string describe(const WrongBlockSize &Detail, Narrator &Tell) {
  Tell.note(Tell.locationOf(Detail.Collective), "the collective is here");
  return formatv("the block has {0} threads, but the kernel uses a collective "
                 "for {1}",
                 Detail.Threads, Detail.Wanted);
}

} // namespace cuda_index
