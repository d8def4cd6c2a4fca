#include "verify/MemoryAccess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Regex.h"
#include "llvm/Transforms/Utils/LowerMemIntrinsics.h"
#include <map>

using namespace llvm;

namespace cuda_index::harness {

constexpr uint64_t WidestAccess = 16;

/// Keeps a struct's copy as wide as the compiler would make it.
static bool expandShortCopy(MemCpyInst &Copy) {
  const auto *Length = dyn_cast<ConstantInt>(Copy.getLength());
  if (!Length)
    return false;
  const Align Width = commonAlignment(
      std::min({Copy.getDestAlign().valueOrOne(),
                Copy.getSourceAlign().valueOrOne(), Align(WidestAccess)}),
      Length->getZExtValue());
  constexpr uint64_t MostPieces = 16;
  if (Length->getZExtValue() > MostPieces * Width.value())
    return false;
  IRBuilder<> Builder(&Copy);
  Type *Piece = Width.value() == WidestAccess
                    ? FixedVectorType::get(Builder.getInt32Ty(), 4)
                    : static_cast<Type *>(Builder.getIntNTy(8 * Width.value()));
  for (uint64_t Done = 0; Done < Length->getZExtValue();
       Done += Width.value()) {
    auto At = [&](Value *Base) {
      return Builder.CreatePtrAdd(Base, Builder.getInt64(Done));
    };
    Builder.CreateAlignedStore(
        Builder.CreateAlignedLoad(Piece, At(Copy.getRawSource()), Width),
        At(Copy.getRawDest()), Width);
  }
  return true;
}

void expandBlockOperations(Function &F) {
  std::vector<MemIntrinsic *> Operations;
  for (Instruction &I : instructions(F))
    if (auto *Operation = dyn_cast<MemIntrinsic>(&I))
      Operations.push_back(Operation);
  const TargetTransformInfo Target(F.getDataLayout());
  for (MemIntrinsic *Operation : Operations) {
    if (auto *Set = dyn_cast<MemSetInst>(Operation))
      expandMemSetAsLoop(Set);
    else if (auto *Move = dyn_cast<MemMoveInst>(Operation);
             Move && !expandMemMoveAsLoop(Move, Target))
      continue;
    else if (auto *Copy = dyn_cast<MemCpyInst>(Operation);
             Copy && !expandShortCopy(*Copy))
      expandMemCpyAsLoop(Copy, Target);
    Operation->eraseFromParent();
  }
}

/// Of ".global.cs.v4.f32" and the like; 0 if unknown.
static uint64_t bytesOfSuffixes(StringRef Suffixes) {
  static const Regex ElementType("^([bsuf]|bf)([0-9]+)(x2)?$");
  uint64_t Lanes = 1, Bits = 0;
  for (const StringRef Suffix : split(Suffixes, '.')) {
    SmallVector<StringRef> Parts;
    if (Suffix.size() == 2 && Suffix[0] == 'v' && isDigit(Suffix[1]))
      Lanes *= Suffix[1] - '0';
    else if (ElementType.match(Suffix, &Parts) && to_integer(Parts[2], Bits))
      Lanes *= Parts[3].empty() ? 1 : 2;
  }
  return Lanes * Bits / 8;
}

static void addAsmAccesses(CallInst &Call, const InlineAsm &Asm,
                           std::vector<MemoryAccess> &Found) {
  static const Regex Simple(
      R"(^[^[@]*[[:space:]({;](ld|ldu|st|atom|red)(\.[[:alnum:].:_]+))"
      R"([^[;]*\[ *\$[0-9]+ *\][^[]*$)");
  const std::string Text = " " + std::string(Asm.getAsmString());
  SmallVector<StringRef> Parts;
  const uint64_t Bytes =
      Simple.match(Text, &Parts) ? bytesOfSuffixes(Parts[2]) : 0;
  const size_t Outputs = count_if(Asm.ParseConstraints(), [](auto &C) {
    return C.Type == InlineAsm::isOutput && !C.isIndirect;
  });

  for (Use &Operand : Call.args()) {
    const bool InBrackets =
        Regex(R"(\[ *\$)" + utostr(Outputs + Operand.getOperandNo()) + " *[]+]")
            .match(Text);
    if (!Operand->getType()->isPointerTy() &&
        !(InBrackets && Operand->getType()->isIntegerTy(64)))
      continue;
    if (!InBrackets || !isPowerOf2_64(Bytes)) {
      Found.push_back({&Operand, Access::Opaque});
    } else if (!Parts[2].contains(".shared") && !Parts[2].contains(".local")) {
      MemoryAccess Next{&Operand, Access::Atomic, Bytes, Bytes};
      static const Regex Synchronises(R"(\.(acquire|release|relaxed))");
      if (Parts[1].starts_with("ld"))
        Next.Kind = Synchronises.match(Parts[2]) ? Access::Peek : Access::Load;
      if (Parts[1] == "st" && !Synchronises.match(Parts[2])) {
        Next.Kind = Access::Store;
        Next.Stored.assign(&Operand + 1, Call.arg_end());
      }
      Found.push_back(std::move(Next));
    }
  }
}

static void addCallAccesses(CallInst &Call, std::vector<MemoryAccess> &Found) {
  if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand())) {
    addAsmAccesses(Call, *Asm, Found);
    return;
  }
  const StringRef Name = Call.getCalledOperand()->getName();
  if (!Name.starts_with("llvm.nvvm.") || Call.doesNotAccessMemory())
    return;
  const bool Atomic = Name.starts_with("llvm.nvvm.atomic.");
  for (Use &Operand : Call.args()) {
    if (!Operand->getType()->isPointerTy())
      continue;
    const uint64_t Bytes =
        Atomic ? Call.getDataLayout().getTypeStoreSize(Call.getType()) : 1;
    Found.push_back(
        {&Operand, Atomic ? Access::Atomic : Access::Opaque, Bytes, Bytes});
  }
}

std::vector<CallInst *> findTextureFetches(Function &F) {
  static const Regex Fetch(R"((^|[^[:alnum:].])(tex|tld4)\.)");
  std::vector<CallInst *> Found;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->isInlineAsm() && Call->getType()->isStructTy() &&
        Fetch.match(cast<InlineAsm>(Call->getCalledOperand())->getAsmString()))
      Found.push_back(Call);
  return Found;
}

std::vector<MemoryAccess> findAccesses(Function &F) {
  std::vector<MemoryAccess> Found;
  auto Add = [&](auto &I, Access Kind, Type *Accessed) {
    const uint64_t Bytes = F.getDataLayout().getTypeStoreSize(Accessed);
    // A vector's store is in pieces here, and its first has its alignment.
    Found.push_back({&I.getOperandUse(I.getPointerOperandIndex()), Kind, Bytes,
                     std::min(I.getAlign().value(), WidestAccess)});
  };
  for (Instruction &I : instructions(F)) {
    if (auto *Load = dyn_cast<LoadInst>(&I)) {
      Add(*Load, Load->isAtomic() ? Access::Peek : Access::Load,
          Load->getType());
    } else if (auto *Store = dyn_cast<StoreInst>(&I)) {
      Add(*Store, Store->isAtomic() ? Access::Atomic : Access::Store,
          Store->getValueOperand()->getType());
      Found.back().Stored = {Store->getValueOperand()};
    } else if (auto *Update = dyn_cast<AtomicRMWInst>(&I)) {
      Add(*Update, Access::Atomic, Update->getType());
    } else if (auto *Swap = dyn_cast<AtomicCmpXchgInst>(&I)) {
      Add(*Swap, Access::Atomic, Swap->getNewValOperand()->getType());
    } else if (auto *Call = dyn_cast<CallInst>(&I)) {
      addCallAccesses(*Call, Found);
    }
  }
  for (MemoryAccess &A : Found)
    if (A.Kind == Access::Atomic && hasBlockScope(A.instruction()))
      A.Kind = Access::BlockAtomic;
  return Found;
}

bool isPrivateOrFixed(const Value *Object) {
  if (const auto *Parameter = dyn_cast<Argument>(Object))
    return Parameter->hasByValAttr();
  if (const auto *Global = dyn_cast<GlobalVariable>(Object))
    return Global->isConstant() && !Global->isExternallyInitialized();
  return isa<AllocaInst>(Object);
}

bool spells(const Instruction &I, const Regex &Pattern) {
  const auto *Call = dyn_cast<CallInst>(&I);
  if (!Call)
    return false;
  if (const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand()))
    return Pattern.match(Asm->getAsmString());
  const StringRef Name = Call->getCalledOperand()->getName();
  return Name.starts_with("llvm.nvvm.") && Pattern.match(Name);
}

bool hasBlockScope(const Instruction &I) {
  static const Regex Block(R"(\.cta([^[:alnum:]]|$))"),
      Wider(R"(\.(cluster|gpu|gl|sys)([^[:alnum:]]|$))");
  if (const std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I))
    return Scope == SyncScope::SingleThread ||
           I.getContext().getSyncScopeName(*Scope) == "block";
  return spells(I, Block) && !spells(I, Wider);
}

bool readsAtomically(const Instruction &I) {
  static const Regex Atomic(R"(atom(ic)?\.|\.acquire)");
  return !I.use_empty() && (I.isAtomic() || spells(I, Atomic));
}

std::vector<Instruction *> findUnwatched(Function &F) {
  static const Regex Shared(R"(\.shared[^;]*\[|mapa|cp\.async\.[cb]|matrix)");
  std::vector<Instruction *> Found;
  for (Instruction &I : instructions(F))
    if (spells(I, Shared))
      Found.push_back(&I);
  return Found;
}

/// An atomic that a thread tries only after a look at the old value.
static bool isConditionalUpdate(const MemoryAccess &A) {
  static const Regex Conditional(R"(atom(ic)?\.[^ ]*(cas|min|max))");
  const auto *Update = dyn_cast<AtomicRMWInst>(&A.instruction());
  return isa<AtomicCmpXchgInst>(A.instruction()) ||
         spells(A.instruction(), Conditional) ||
         (Update && is_contained({AtomicRMWInst::Min, AtomicRMWInst::Max,
                                  AtomicRMWInst::UMin, AtomicRMWInst::UMax},
                                 Update->getOperation()));
}

void markPeeks(MutableArrayRef<MemoryAccess> Accesses, const Barriers &All) {
  std::multimap<const Value *, const MemoryAccess *> ByAddress;
  for (const MemoryAccess &A : Accesses)
    if (A.Kind == Access::Store || isAtomic(A.Kind))
      ByAddress.emplace(A.Address->get(), &A);
  std::map<Function *, DominatorTree> Trees;
  for (MemoryAccess &A : Accesses) {
    const Instruction &Load = A.instruction();
    Function *Owner = A.instruction().getFunction();
    auto Precedes = [&](const Instruction &First, const Instruction &Second) {
      return First.getFunction() == Second.getFunction() &&
             Trees.try_emplace(Owner, *Owner)
                 .first->second.dominates(&First, &Second);
    };
    // Any other value that it could see would have collided with the store.
    auto ReadsBack = [&](const MemoryAccess &Store) {
      if (Store.Kind != Access::Store || Store.Bytes != A.Bytes ||
          !Precedes(Store.instruction(), Load))
        return false;
      bool AfterBarrier = false;
      for (const Instruction *Passed : make_first_range(All))
        walkFrom(*Passed, [&](const Instruction &Next) {
          AfterBarrier |= &Next == &Load;
          return &Next != &Store.instruction();
        });
      return !AfterBarrier;
    };
    for (const MemoryAccess *Other :
         make_second_range(make_range(ByAddress.equal_range(A.Address->get()))))
      if (A.Kind == Access::Load &&
          (ReadsBack(*Other) || (isConditionalUpdate(*Other) &&
                                 Precedes(Load, Other->instruction()))))
        A.Kind = Access::Peek;
  }
}

} // namespace cuda_index::harness
