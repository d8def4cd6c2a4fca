#include "verify/Barriers.h"
#include "verify/Backend.h"
#include "verify/MemoryAccess.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index::harness {

void markGridBarriers(Module &M) {
  const FunctionCallee Marker =
      M.getOrInsertFunction(GridBarrierMarker, Type::getVoidTy(M.getContext()));
  for (Function &F : M) {
    const StringRef Name = F.getName();
    if (!Name.contains("cooperative_groups") || !Name.contains("sync_grids") ||
        Name.contains("arrive"))
      continue;
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallInst>(U))
        IRBuilder<>(Call->getNextNode()).CreateCall(Marker);
  }
}

static bool isFence(const Instruction &I) {
  static const Regex Fence(R"(membar\.|fence\.|\.acquire|\.acq_rel)");
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return isAcquireOrStronger(Load->getOrdering());
  return isa<FenceInst>(I) || spells(I, Fence);
}

/// Whether \p I can see another thread's signal.
static bool listens(const Instruction &I) {
  return readsAtomically(I) || (isa<LoadInst>(I) && I.isVolatile());
}

static bool signals(const Instruction &I) {
  static const Regex Signal(R"(atom(ic)?\.|red\.|st\.)");
  return (I.mayWriteToMemory() && !isa<FenceInst, LoadInst>(I) &&
          (I.isAtomic() || I.isVolatile())) ||
         spells(I, Signal);
}

/// A fence publishes a thread's stores only if a signal can follow it.
static bool releases(const Instruction &I) {
  const Function &Owner = *I.getFunction();
  return isFence(I) &&
         (isa<LoadInst>(I) || readsAtomically(I) ||
          Owner.getName() != KernelSymbol ||
          any_of(instructions(Owner), [&](const Instruction &Later) {
            return signals(Later) && isPotentiallyReachable(&I, &Later);
          }));
}

/// \p Handshake is what the kernel's fences and signals amount to.
static std::optional<Barrier> barrierAt(const Instruction &I,
                                        std::optional<Barrier> Handshake) {
  static const Regex Cluster(R"(barrier\.cluster\.wait|mbarrier[^;]*cluster)");
  // With a count of threads, a barrier is for only some of the warps.
  static const Regex Partial(
      R"(mbarrier\.(test|try)|barrier\.cta\..*\.count|)"
      R"((^|[^m])bar(rier)?(\.cta)?\.(sync|arrive)[^;]*,)");
  static const Regex Block(R"((^|[^m])bar(rier)?(\.cta)?\.(sync|red))");
  static const Regex Warp(R"(bar\.warp\.sync)");
  if (const auto *Call = dyn_cast<CallInst>(&I);
      Call && Call->getCalledOperand()->getName() == GridBarrierMarker)
    return Barrier::Grid;
  if (spells(I, Cluster))
    return Barrier::Handshake;
  if (Handshake && (isFence(I) || listens(I)))
    return Handshake;
  if (spells(I, Partial))
    return Barrier::LocalHandshake;
  if (spells(I, Block))
    return Barrier::Block;
  if (spells(I, Warp))
    return Barrier::Warp;
  return std::nullopt;
}

Barriers findBarriers(ArrayRef<Function *> Functions) {
  auto Anywhere = [&](auto Test) {
    return any_of(Functions,
                  [&](Function *F) { return any_of(instructions(F), Test); });
  };
  // A lock or a ticket takes both; a fence alone orders no two threads.
  std::optional<Barrier> Handshake;
  if (Anywhere(releases) && Anywhere(listens))
    Handshake = Anywhere([](const Instruction &I) {
      return releases(I) && !hasBlockScope(I);
    })
                    ? Barrier::Handshake
                    : Barrier::LocalHandshake;
  Barriers Found;
  for (Function *F : Functions)
    for (Instruction &I : instructions(F))
      if (const std::optional<Barrier> Kind = barrierAt(I, Handshake))
        Found[&I] = *Kind;
  return Found;
}

void walkFrom(const Instruction &First,
              function_ref<bool(const Instruction &)> Visit) {
  SmallPtrSet<const BasicBlock *, 16> Entered;
  SmallVector<const Instruction *> Pending{&First};
  while (!Pending.empty()) {
    const Instruction *Next = Pending.pop_back_val();
    if (!Visit(*Next))
      continue;
    if (!Next->isTerminator())
      Pending.push_back(Next->getNextNode());
    else
      for (const BasicBlock *Successor : successors(Next))
        if (Entered.insert(Successor).second)
          Pending.push_back(&Successor->front());
  }
}

SmallPtrSet<const BasicBlock *, 16> blocksOnlyAfter(const Instruction &I) {
  SmallPtrSet<const BasicBlock *, 16> Blocks(from_range,
                                             depth_first(I.getParent()));
  for (const BasicBlock *Earlier : inverse_depth_first(I.getParent()))
    Blocks.erase(Earlier);
  return Blocks;
}

} // namespace cuda_index::harness
