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

/// A bit for each axis along which \p I may tell threads apart.
static uint64_t axesSeenBy(const Instruction &I) {
  constexpr uint64_t Threads = (1U << FirstGridAxis) - 1;
  // With no axis after it, a register is read as a vector.
  auto Register = [](StringRef Name, StringRef Axis) {
    return Regex(("[.%]" + Name + "(\\." + Axis + "|[^.]|$)").str());
  };
  static const std::array Registers{
      Register("tid", "x"),   Register("tid", "y"),   Register("tid", "z"),
      Register("ctaid", "x"), Register("ctaid", "y"), Register("ctaid", "z")};
  static const Regex Lanes("lane|elect"), Cluster("cluster");
  uint64_t Axes = (spells(I, Lanes) ? Threads : 0) |
                  (spells(I, Cluster) ? Threads << FirstGridAxis : 0);
  for (auto [Axis, Pattern] : enumerate(Registers))
    Axes |= uint64_t{spells(I, Pattern)} << Axis;
  return Axes;
}

void findTraits(const Module &M, const Barriers &All,
                InstrumentedKernel &Into) {
  static const Regex Cluster("cluster|mapa"), BlockIndex("%ctaid");
  KernelModule &Module = Into.Module;
  for (const Barrier Kind : make_second_range(All))
    Module.Barriers |= bit(Kind);
  Module.IgnoredAxes = (1U << 2 * FirstGridAxis) - 1;
  bool UsesCluster = false, HidesBlockIndex = false;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F)) {
      Module.SumsReals |= sumsReals(I);
      Module.SeesOrder |= seesOrder(I);
      Module.IgnoredAxes &= ~axesSeenBy(I);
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
