#include "verify/Backend.h"
#include "verify/Barriers.h"
#include "verify/MemoryAccess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Linker/Linker.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/Internalize.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace cuda_index::harness {

alignas(8) static constexpr unsigned char ProbesBitcode[] = {
#include "Probes.inc"
};

constexpr std::array<StringLiteral, 2> TargetAttributes{"target-cpu",
                                                        "target-features"};

void initialiseBackend() {
  LLVMInitializeNVPTXTargetInfo();
  LLVMInitializeNVPTXTarget();
  LLVMInitializeNVPTXTargetMC();
  LLVMInitializeNVPTXAsmPrinter();
}

static Expected<std::unique_ptr<TargetMachine>> machineFor(const Module &M) {
  std::string Why;
  const Target *Found = TargetRegistry::lookupTarget(M.getTargetTriple(), Why);
  if (!Found)
    return createStringError(Why);
  auto Setting = [&](StringRef Name) {
    return M.getFunction(KernelSymbol)->getFnAttribute(Name).getValueAsString();
  };
  return std::unique_ptr<TargetMachine>(Found->createTargetMachine(
      M.getTargetTriple(), Setting(TargetAttributes[0]),
      Setting(TargetAttributes[1]), TargetOptions(), std::nullopt));
}

static Error runPasses(Module &M, StringRef Pipeline) {
  Expected<std::unique_ptr<TargetMachine>> Machine = machineFor(M);
  if (!Machine)
    return Machine.takeError();
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassBuilder Builder(Machine->get());
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  ModulePassManager Passes;
  if (Error Failure = Builder.parsePassPipeline(Passes, Pipeline))
    return Failure;
  Passes.run(M, Modules);
  return Error::success();
}

static void keepOnly(Module &M, Function &Kernel) {
  Kernel.setName(KernelSymbol);
  Kernel.setComdat(nullptr);
  Kernel.setLinkage(GlobalValue::ExternalLinkage);
  removeFromUsedLists(M, [](Constant *) { return true; });
  internalizeModule(M, [&](const GlobalValue &V) { return &V == &Kernel; });
}

static void prepareToInline(Function &F) {
  F.removeFnAttr(Attribute::OptimizeNone);
  F.removeFnAttr(Attribute::NoInline);
  F.addFnAttr(Attribute::AlwaysInline);
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    // An index that overflows must wrap as it is written to.
    I.dropPoisonGeneratingFlags();
    // Two versions of a kernel must round alike, to be compared bit for bit.
    if (isa<FPMathOperator>(I))
      I.copyFastMathFlags(FastMathFlags());
    // Output would mix with the report.
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->getCalledOperand()->getName() == "vprintf") {
      Call->replaceAllUsesWith(Constant::getNullValue(Call->getType()));
      Call->eraseFromParent();
    }
  }
}

static Error checkSelfContained(const Module &M) {
  for (const GlobalValue &V : M.global_values()) {
    constexpr std::array<StringLiteral, 5> Provided{
        "malloc", "free", "__assertfail", "__nvvm_reflect", GridBarrierMarker};
    if (V.isDeclaration() && !V.use_empty() && !V.hasExternalWeakLinkage() &&
        V.getAddressSpace() != SharedSpace &&
        !V.getName().starts_with("llvm.") &&
        !is_contained(Provided, V.getName()))
      return createStringError("the kernel uses '" + demangle(V.getName()) +
                               "', which this file does not define");
  }
  return Error::success();
}

Expected<std::unique_ptr<Module>> isolateKernel(const Module &Whole,
                                                StringRef Symbol) {
  std::unique_ptr<Module> M = CloneModule(Whole);
  Function *Kernel = M->getFunction(Symbol);
  if (!Kernel || Kernel->isDeclaration())
    return createStringError("the compiler emits no code for the kernel");
  keepOnly(*M, *Kernel);
  if (Error Failure = runPasses(*M, "globaldce,nvvm-reflect"))
    return Failure;
  markGridBarriers(*M);
  for (Function &F : *M)
    if (!F.isDeclaration())
      prepareToInline(F);
  if (Error Failure = runPasses(
          *M, "always-inline,function(sroa,early-cse,sroa,adce),globaldce"))
    return Failure;
  if (Error Failure = checkSelfContained(*M))
    return Failure;
  return M;
}

Error linkProbes(Module &Kernel) {
  const StringRef Bytes = toStringRef(ArrayRef(ProbesBitcode).drop_back());
  Expected<std::unique_ptr<Module>> Probes =
      parseBitcodeFile({Bytes, "probes"}, Kernel.getContext());
  if (!Probes)
    return Probes.takeError();
  if (NamedMDNode *Flags = (*Probes)->getModuleFlagsMetadata())
    Flags->eraseFromParent();
  // Inlining needs equal targets.
  for (Function &F : **Probes)
    for (const StringRef Name : TargetAttributes)
      if (!F.isDeclaration())
        F.addFnAttr(Kernel.getFunction(KernelSymbol)->getFnAttribute(Name));
  if (Linker::linkModules(Kernel, std::move(*Probes)))
    return createStringError("cannot link the probes");
  return Error::success();
}

Expected<std::string> emitPtx(Module &Kernel) {
  StripDebugInfo(Kernel);
  for (Function &F : Kernel)
    if (!F.isDeclaration() && F.getName() != KernelSymbol)
      F.setLinkage(GlobalValue::InternalLinkage);
  std::string Complaint;
  raw_string_ostream Complaints(Complaint);
  if (verifyModule(Kernel, &Complaints))
    return createStringError("instrumentation broke the kernel: " + Complaint);
  // Unrolling probes would only lengthen the driver's compilation.
  if (Error Failure = runPasses(
          Kernel, "always-inline,globaldce,function(sroa,early-cse,simplifycfg,"
                  "instcombine<no-verify-fixpoint>,simplifycfg,adce)"))
    return Failure;

  Expected<std::unique_ptr<TargetMachine>> Machine = machineFor(Kernel);
  if (!Machine)
    return Machine.takeError();
  SmallString<0> Ptx;
  raw_svector_ostream Out(Ptx);
  legacy::PassManager Passes;
  if ((*Machine)->addPassesToEmitFile(Passes, Out, nullptr,
                                      CodeGenFileType::AssemblyFile))
    return createStringError("this LLVM cannot emit PTX");
  Passes.run(Kernel);
  return std::string(Ptx);
}

} // namespace cuda_index::harness
