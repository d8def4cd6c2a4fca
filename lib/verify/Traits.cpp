#include "verify/Traits.h"
#include "verify/Backend.h"
#include "verify/MemoryAccess.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index::harness {

/// A compare-and-swap loop may add reals too.
static bool sumsReals(const Instruction &I) {
  static const Regex Sum(R"((atom(ic)?|red)\.[^ ]*(add[^ ]*\.b?f|cas))");
  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  return isa<AtomicCmpXchgInst>(I) ||
         (Update && Update->isFloatingPointOperation()) || spells(I, Sum);
}

static bool seesOrder(const Instruction &I) {
  static const Regex Hardware(R"([.%](smid|warpid|clock|globaltimer))");
  return readsAtomically(I) || spells(I, Hardware);
}

void findTraits(const Module &M, const Barriers &All,
                InstrumentedKernel &Into) {
  static const Regex Cluster("cluster|mapa"), BlockIndex("%ctaid");
  KernelModule &Module = Into.Module;
  for (const Barrier Kind : make_second_range(All))
    Module.Barriers |= bit(Kind);
  bool UsesCluster = false, HidesBlockIndex = false;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      Module.SumsReals |= sumsReals(I);
      Module.SeesOrder |= seesOrder(I);
      UsesCluster |= spells(I, Cluster);
      HidesBlockIndex |= spells(I, BlockIndex);
    }
  const Function *Allocate = M.getFunction("malloc");
  Module.UsesHeap = Allocate && !Allocate->use_empty();
  // With a handshake, a block may wait for those before it to run.
  Module.Reversible = !UsesCluster && !HidesBlockIndex &&
                      (Module.Barriers & bit(Barrier::Handshake)) == 0;
  Into.Cooperative = (Module.Barriers & bit(Barrier::Grid)) != 0;
  Into.NeedsCluster =
      UsesCluster &&
      !M.getFunction(KernelSymbol)->hasFnAttribute("nvvm.cluster_dim");
}

} // namespace cuda_index::harness
