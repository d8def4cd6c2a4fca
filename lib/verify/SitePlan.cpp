#include "verify/SitePlan.h"
#include "runtime/PortableName.h"
#include "verify/Backend.h"
#include "verify/Dependence.h"
#include "verify/Traits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace cuda_index::harness {
namespace {

class Planner : SitePlan {
public:
  Planner(Module &M, const DeviceCode &Code, const SourceLines &Lines)
      : M(M), Kernel(*M.getFunction(KernelSymbol)), Code(Code), Lines(Lines) {}

  Expected<SitePlan> run(const WatchedArithmetic &Watch);

private:
  void numberVariables();
  unsigned addSite(Instruction &At, Access Kind, uint64_t Bytes = 0);
  std::optional<Slot> slotOf(const Value *Pointer) const;
  std::optional<WatchedAccess> describe(const MemoryAccess &A);
  void describeBarriers();
  void describeWraps(ArrayRef<SourceLine> On, const Dependence &Depends);

  Module &M;
  Function &Kernel;
  const DeviceCode &Code;
  const SourceLines &Lines;
};

} // namespace

/// "kernel(int*)::tile" is "tile".
static std::string plainName(StringRef Symbol) {
  const std::string Qualified = demangle(Symbol);
  return Qualified.substr(Qualified.rfind(':') + 1);
}

static Type *elementType(Type *T) {
  return T->isArrayTy() ? elementType(T->getArrayElementType()) : T;
}

static Contents contentsOf(Type *T) {
  return T->isFloatTy()       ? Contents::Float
         : T->isDoubleTy()    ? Contents::Double
         : T->isIntegerTy(32) ? Contents::Int32
                              : Contents::Int8;
}

void Planner::numberVariables() {
  std::vector<Variable> &Variables = Result.Module.Variables;
  std::optional<unsigned> DynamicShared;
  for (GlobalVariable &Global : M.globals()) {
    const bool Shared = Global.getAddressSpace() == SharedSpace;
    // One that the host may set is kept even if this kernel does not use it.
    Global.removeDeadConstantUsers();
    if (Global.use_empty())
      continue;
    if (!Shared && (Global.isDeclaration() || isPrivateOrFixed(&Global) ||
                    Global.getAddressSpace() == GenericSpace))
      continue;
    // Every `extern __shared__` array starts at the same address.
    if (Global.isDeclaration() && DynamicShared) {
      Ids[&Global] = *DynamicShared;
      continue;
    }
    const unsigned Id = Ids[&Global] = Variables.size();
    if (Global.isDeclaration())
      DynamicShared = Id;
    auto Size = [&](Type *T) -> uint64_t {
      return T->isSized() ? M.getDataLayout().getTypeAllocSize(T) : 0;
    };
    Result.Declarations.push_back(Shared ? nullptr
                                         : Code.variableOf(Global.getName()));
    Variables.push_back(
        {plainName(Global.getName()),
         Shared ? "" : "cuda_index_variable_" + utostr(Id),
         Global.isDeclaration() ? 0 : Size(Global.getValueType()),
         std::max<uint64_t>(Size(elementType(Global.getValueType())), 1),
         portableName(Global.getName()),
         contentsOf(elementType(Global.getValueType()))});
  }
}

unsigned Planner::addSite(Instruction &At, Access Kind, uint64_t Bytes) {
  Result.Module.Sites.push_back(
      {Kind, Bytes, false, Lines.framesOf(At.getDebugLoc().get())});
  Places.push_back(&At);
  return Places.size() - 1;
}

/// Where the kernel got \p Pointer: a parameter or a variable, or a member.
std::optional<Slot> Planner::slotOf(const Value *Pointer) const {
  int64_t Offset = 0;
  const auto *Load = dyn_cast<LoadInst>(Pointer);
  if (Load)
    Pointer = GetPointerBaseWithConstantOffset(Load->getPointerOperand(),
                                               Offset, Load->getDataLayout());
  for (auto [Global, Id] : Ids)
    if (Load && Global == Pointer && Global->getAddressSpace() != SharedSpace)
      return Slot{"", true, Id, static_cast<uint64_t>(Offset)};
  const auto *Parameter = dyn_cast<Argument>(Pointer);
  if (!Parameter || Parameter->getParent() != &Kernel ||
      Parameter->hasByValAttr() != (Load != nullptr))
    return std::nullopt;
  return Slot{"", false, Parameter->getArgNo(), static_cast<uint64_t>(Offset)};
}

/// Adds a site for \p A, and returns nothing if it needs no probe.
std::optional<WatchedAccess> Planner::describe(const MemoryAccess &A) {
  const Value *Address = A.Address->get();
  SmallVector<const Value *> Objects{Address};
  if (Address->getType()->isPointerTy()) {
    Objects.clear();
    getUnderlyingObjects(Address, Objects, nullptr, /*MaxLookup=*/0);
  }
  if (all_of(Objects, isPrivateOrFixed))
    return std::nullopt;
  if (Address->getType()->isPointerTy() &&
      Address->getType()->getPointerAddressSpace() > GlobalSpace) {
    if (Address->getType()->getPointerAddressSpace() == SharedSpace)
      addSite(A.instruction(), Access::Opaque);
    return std::nullopt;
  }

  WatchedAccess W{A, addSite(A.instruction(), A.Kind, A.Bytes)};
  Site &Described = Result.Module.Sites.back();
  const bool HasShared =
      any_of(Result.Module.Variables, [](auto &V) { return V.isShared(); });
  for (const Value *Object : Objects) {
    auto *const Variable = Ids.find(
        const_cast<GlobalVariable *>(dyn_cast<GlobalVariable>(Object)));
    const std::optional<Slot> From = slotOf(Object);
    if (From && Result.Accessed)
      Result.Accessed->push_back(*From);
    const bool Known = From || isa<Constant, AllocaInst>(Object);
    if (!Known)
      Result.Accessed.reset();
    const bool Shared = Variable != Ids.end() &&
                        Variable->first->getAddressSpace() == SharedSpace;
    if (Shared || (!Known && HasShared && Object->getType()->isPointerTy()))
      W.Where = Target::Either;
    if (Objects.size() != 1 || A.Kind == Access::Opaque)
      continue;
    Described.Through = From;
    if (Variable != Ids.end())
      Described.InVariable = Variable->second;
    if (Shared) {
      W.Where = Target::Shared;
      W.Shared = Variable->first;
    }
  }
  if (A.Kind == Access::Opaque)
    W.Where = Target::Global;
  return W;
}

/// Inline PTX may pair barriers at different places on purpose, so only those
/// of the language get a site.
void Planner::describeBarriers() {
  for (auto [At, Kind] : All)
    if (Kind == Barrier::Block && isa<IntrinsicInst>(At) &&
        At->getFunction() == &Kernel)
      BarrierSites[At] = addSite(*At, Access::Barrier);
  for (auto [At, Own] : BarrierSites) {
    const auto Later = blocksOnlyAfter(*At);
    for (auto [Other, Place] : enumerate(Places))
      if (Later.contains(Place->getParent()))
        Result.Module.Sites[Own].Later.push_back(Other);
  }
}

void Planner::describeWraps(ArrayRef<SourceLine> On,
                            const Dependence &Depends) {
  auto IsBlamed = [&](const Instruction &I) {
    Site Place;
    Place.Frames = Lines.framesOf(I.getDebugLoc().get());
    return Place.isOn(On);
  };
  for (Function *F : Functions)
    for (const WrapSuspect &Suspect : findWrapSuspects(*F, IsBlamed)) {
      Wraps.emplace_back(Suspect, addSite(*Suspect.Blamed, Access::Wrap));
      Depends.describe(*cast<Instruction>(Suspect.Number->getUser()),
                       *Suspect.Number, Result.Module.Sites.back());
    }
}

/// An atomic on shared memory races only with a plain access between the same
/// barriers. Without one, blocks are alike whatever bins they count into.
static void untraceAtomics(MutableArrayRef<WatchedAccess> Watched,
                           const Barriers &All, Function &Kernel) {
  DenseMap<const Instruction *, WatchedAccess *> ByInstruction;
  for (WatchedAccess &W : Watched) {
    if (W.Where == Target::Global)
      continue;
    if (W.Access.instruction().getFunction() != &Kernel)
      return;
    ByInstruction[&W.Access.instruction()] = &W;
  }
  SmallPtrSet<const Instruction *, 8> Ends;
  SmallVector<const Instruction *> Starts{&Kernel.getEntryBlock().front()};
  for (auto [At, Kind] : All)
    if (Kind == Barrier::Block) {
      Ends.insert(At);
      Starts.push_back(At->getNextNode());
    }
  for (WatchedAccess *W : make_second_range(ByInstruction))
    W->Traced = !isAtomic(W->Access.Kind);
  for (const Instruction *Start : Starts) {
    SmallVector<WatchedAccess *> Atomics, Plain;
    walkFrom(*Start, [&](const Instruction &Next) {
      if (WatchedAccess *W = ByInstruction.lookup(&Next))
        (isAtomic(W->Access.Kind) ? Atomics : Plain).push_back(W);
      return !Ends.contains(&Next);
    });
    for (WatchedAccess *W : Atomics)
      W->Traced |= any_of(Plain, [&](const WatchedAccess *Other) {
        return !Other->Shared || Other->Shared->isDeclaration() ||
               Other->Shared == W->Shared;
      });
  }
}

Expected<SitePlan> Planner::run(const WatchedArithmetic &Watch) {
  std::vector<MemoryAccess> Accesses;
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    Functions.push_back(&F);
    expandBlockOperations(F);
    append_range(Accesses, findAccesses(F));
    append_range(Fetches, findTextureFetches(F));
    if (Watch.Splits)
      append_range(Splits, findSplits(F));
  }
  numberVariables();
  if (Result.Module.Variables.size() > MaxBuffers)
    return createStringError("the kernel uses more than " + Twine(MaxBuffers) +
                             " variables");
  All = findBarriers(Functions);
  findTraits(M, All, Result);
  Result.Module.UsesTextures = !Fetches.empty();
  markPeeks(Accesses, All);

  const Dependence Depends(Kernel, Accesses, Fetches);
  Result.Accessed.emplace();
  for (const MemoryAccess &A : Accesses)
    if (std::optional<WatchedAccess> W = describe(A)) {
      Depends.describe(A.instruction(), A.Address->get(),
                       Result.Module.Sites[W->Site]);
      Watched.push_back(std::move(*W));
    }
  untraceAtomics(Watched, All, Kernel);
  for (Function *F : Functions)
    for (Instruction *I : findUnwatched(*F))
      addSite(*I, Access::Opaque);
  describeBarriers();
  for (auto [At, Site] : BarrierSites)
    Depends.describe(*At, nullptr, Result.Module.Sites[Site]);
  if (!Watch.WrapsOn.empty())
    describeWraps(Watch.WrapsOn, Depends);
  for (const Split &S : Splits)
    addSite(*S.Remainder, Access::Split);

  return std::move(static_cast<SitePlan &>(*this));
}

Expected<SitePlan> planSites(Module &M, const DeviceCode &Code,
                             const SourceLines &Lines,
                             const WatchedArithmetic &Watch) {
  return Planner(M, Code, Lines).run(Watch);
}

} // namespace cuda_index::harness
