#include "verify/Instrument.h"
#include "runtime/PortableName.h"
#include "verify/Backend.h"
#include "verify/SitePlan.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;

namespace cuda_index::harness {
namespace {

/// What a function keeps for the probes.
struct Frame {
  /// The ThreadState of Probes.cu.
  AllocaInst *Thread = nullptr;
  /// The sites that have run, 32 to a word.
  std::map<unsigned, AllocaInst *> Ran;
};

class Instrumenter : SitePlan {
public:
  Instrumenter(Module &M, SitePlan Plan)
      : SitePlan(std::move(Plan)), M(M), Kernel(*M.getFunction(KernelSymbol)),
        Builder(M.getContext()) {}

  Expected<InstrumentedKernel> run();

private:
  void tagVariables();
  Value *hash(Value *Stored, Value *SoFar);
  Value *asInteger(Value *Address);
  Value *call(StringRef Probe, ArrayRef<Value *> Arguments) {
    return Builder.CreateCall(M.getFunction(Probe), Arguments);
  }
  Value *thread() {
    return Frames[Builder.GetInsertBlock()->getParent()].Thread;
  }
  void pass(Barrier Kind) {
    call("cuda_index_pass", {thread(), Builder.getInt32(to_underlying(Kind))});
  }
  void enter(Function &F);
  void leave(Function &F);
  void markRun(unsigned Site);
  SmallVector<Value *, 2> findShared(Value *Address);
  void watch(const WatchedAccess &W);
  void watch(Instruction &At, Barrier Kind);
  void watchWraps();
  void makeReversible(Function &F);
  void makeUpTexel(CallInst &Fetch);
  void limitRegisters();

  Module &M;
  Function &Kernel;
  IRBuilder<> Builder;
  std::map<Function *, Frame> Frames;
};

} // namespace

/// The kernel works on a copy of each device variable, which has a tag and
/// shadows like any buffer. A symbol keeps the initial contents.
void Instrumenter::tagVariables() {
  for (auto [Global, Id] : Ids) {
    const Variable &Described = Result.Module.Variables[Id];
    if (Described.isShared())
      continue;
    // In global memory, as the probes need some of the constant bank.
    M.getOrInsertGlobal(Described.Symbol, Global->getValueType(),
                        [&, From = Global] {
                          return new GlobalVariable(
                              M, From->getValueType(), /*isConstant=*/false,
                              GlobalValue::ExternalLinkage,
                              From->getInitializer(), Described.Symbol, nullptr,
                              GlobalValue::NotThreadLocal, GlobalSpace);
                        });
    Constant *AsConstant = Global;
    convertUsersOfConstantsToInstructions(AsConstant);
    for (User *U : make_early_inc_range(Global->users()))
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(U))
        Cast->replaceAllUsesWith(ConstantExpr::getIntToPtr(
            Builder.getInt64(taggedAddress(Id)), Cast->getType()));
  }
}

Value *Instrumenter::hash(Value *Stored, Value *SoFar) {
  Type *T = Stored->getType();
  if (T->isAggregateType()) {
    const unsigned Count =
        T->isArrayTy() ? T->getArrayNumElements() : T->getStructNumElements();
    for (unsigned Index = 0; Index < Count; ++Index)
      SoFar = hash(Builder.CreateExtractValue(Stored, Index), SoFar);
    return SoFar;
  }
  if (T->isPtrOrPtrVectorTy())
    Stored = Builder.CreatePtrToInt(Stored, M.getDataLayout().getIntPtrType(T));
  const unsigned Bits = M.getDataLayout().getTypeSizeInBits(T);
  Stored = Builder.CreateBitCast(Builder.CreateFreeze(Stored),
                                 Builder.getIntNTy(Bits));
  constexpr uint32_t Prime = 0x01000193;
  for (unsigned Done = 0; Done < Bits; Done += 32)
    SoFar = Builder.CreateAdd(
        Builder.CreateMul(SoFar, Builder.getInt32(Prime)),
        Builder.CreateZExtOrTrunc(Builder.CreateLShr(Stored, Done),
                                  Builder.getInt32Ty()));
  return SoFar;
}

Value *Instrumenter::asInteger(Value *Address) {
  if (!Address->getType()->isPointerTy())
    return Address;
  return Builder.CreatePtrToInt(
      Builder.CreateAddrSpaceCast(Address, Builder.getPtrTy()),
      Builder.getInt64Ty());
}

void Instrumenter::enter(Function &F) {
  Builder.SetInsertPoint(&*F.getEntryBlock().getFirstInsertionPt());
  Frames[&F].Thread =
      Builder.CreateAlloca(ArrayType::get(Builder.getInt64Ty(), 4));
  call("cuda_index_start",
       {thread(), Builder.getInt32(Result.Module.isTraced())});
  // What could not be inlined does not know which barriers came before.
  const uint64_t Kinds = Result.Module.Barriers;
  if (&F != &Kernel && Kinds != 0)
    pass(Kinds & (bit(Barrier::Grid) | bit(Barrier::Handshake))
             ? Barrier::Handshake
             : Barrier::LocalHandshake);
}

void Instrumenter::leave(Function &F) {
  for (BasicBlock &Block : F) {
    if (!isa<ReturnInst>(Block.getTerminator()))
      continue;
    Builder.SetInsertPoint(Block.getTerminator());
    for (auto [Word, Bits] : Frames[&F].Ran)
      call("cuda_index_ran", {Builder.getInt32(Word),
                              Builder.CreateLoad(Builder.getInt32Ty(), Bits)});
    if (&F == &Kernel && !BarrierSites.empty())
      call("cuda_index_exit", {thread()});
    if (Result.Module.isTraced())
      call("cuda_index_sign", {thread()});
  }
}

/// The first sites are noted in registers until the function returns.
void Instrumenter::markRun(unsigned Site) {
  constexpr unsigned InRegisters = 128;
  Builder.SetInsertPoint(Places[Site]);
  Value *Bit = Builder.getInt32(1U << Site % 32);
  if (Site >= InRegisters) {
    call("cuda_index_ran", {Builder.getInt32(Site / 32), Bit});
    return;
  }
  Frame &Own = Frames[Places[Site]->getFunction()];
  AllocaInst *&Word = Own.Ran[Site / 32];
  if (!Word) {
    IRBuilder<> AtEntry(Own.Thread);
    Word = AtEntry.CreateAlloca(AtEntry.getInt32Ty());
    AtEntry.CreateStore(AtEntry.getInt32(0), Word);
  }
  Builder.CreateStore(
      Builder.CreateOr(Builder.CreateLoad(Builder.getInt32Ty(), Word), Bit),
      Word);
}

/// The start and number of the shared variable that \p Address is in, decided
/// at run time; the start is 0 if there is none. It goes by the pointer before
/// any subscript, so that an overrun is charged to the right variable.
SmallVector<Value *, 2> Instrumenter::findShared(Value *Address) {
  Value *Root = Builder.CreateAddrSpaceCast(
      getUnderlyingObject(Address, /*MaxLookup=*/0), Builder.getPtrTy());
  Value *Start = Builder.getInt64(0), *Number = Builder.getInt32(0);
  // Dynamic shared memory has no size, so it is what no other variable claims.
  for (const bool Dynamic : {true, false})
    for (auto [Global, Id] : Ids) {
      if (Global->getAddressSpace() != SharedSpace ||
          Global->isDeclaration() != Dynamic)
        continue;
      Value *Base = asInteger(Global);
      Value *Holds =
          Dynamic
              ? Builder.CreateIntrinsic(Intrinsic::nvvm_isspacep_shared, {Root})
              : Builder.CreateICmpULT(
                    Builder.CreateSub(asInteger(Root), Base),
                    Builder.getInt64(Result.Module.Variables[Id].Bytes));
      Start = Builder.CreateSelect(Holds, Base, Start);
      Number = Builder.CreateSelect(Holds, Builder.getInt32(Id), Number);
    }
  return {Start, Number};
}

void Instrumenter::watch(const WatchedAccess &W) {
  const MemoryAccess &A = W.Access;
  Value *Address = A.Address->get();
  Type *AddressType = Address->getType();
  Builder.SetInsertPoint(&A.instruction());
  Value *Hash = Builder.getInt32(0);
  for (Value *Stored : A.Stored)
    Hash = hash(Stored, Hash);
  Value *Site = Builder.getInt32(W.Site);
  SmallVector<Value *> Arguments{thread(),
                                 asInteger(Address),
                                 Site,
                                 Builder.getInt32(to_underlying(A.Kind)),
                                 Builder.getInt32(A.Bytes),
                                 Builder.getInt32(A.Alignment),
                                 Hash};
  StringRef Probe = "cuda_index_global";
  if (W.Where == Target::Shared) {
    Probe = "cuda_index_shared";
    const unsigned Id = Ids[W.Shared];
    Arguments.append({asInteger(W.Shared), Builder.getInt32(Id),
                      Builder.getInt32(Result.Module.Variables[Id].Bytes),
                      Builder.getInt32(W.Traced)});
    for (const InnerSubscript &S : findInnerSubscripts(Address, *W.Shared))
      call("cuda_index_subscript",
           {Site, Builder.getInt32(Id),
            Builder.CreateAdd(
                Builder.CreateSExtOrTrunc(S.Index, Builder.getInt64Ty()),
                Builder.getInt64(S.Bias)),
            Builder.getInt32(S.Extent)});
  } else if (W.Where == Target::Either) {
    Probe = "cuda_index_either";
    Arguments.append(findShared(Address));
  }
  Value *Real = call(Probe, Arguments);
  A.Address->set(AddressType->isPointerTy()
                     ? Builder.CreateAddrSpaceCast(Real, AddressType)
                     : Builder.CreatePtrToInt(Real, AddressType));
}

void Instrumenter::watch(Instruction &At, Barrier Kind) {
  Builder.SetInsertPoint(&At);
  if (Kind == Barrier::Warp) {
    auto &Call = cast<CallInst>(At);
    const bool HasMask = Call.arg_size() == 1 &&
                         Call.getArgOperand(0)->getType()->isIntegerTy(32);
    call("cuda_index_warp_barrier",
         {thread(), HasMask ? Call.getArgOperand(0) : Builder.getInt32(~0U)});
    return;
  }
  if (Kind != Barrier::Block) {
    pass(Kind);
    return;
  }
  const bool Handshakes = Result.Module.Barriers & bit(Barrier::Handshake);
  const auto Own = BarrierSites.find(&At);
  if (Own != BarrierSites.end()) {
    constexpr StringLiteral Aligned = ".aligned";
    auto &Call = cast<CallInst>(At);
    const StringRef Name = Call.getCalledFunction()->getName();
    call("cuda_index_arrive", {thread(), Builder.getInt32(Own->second),
                               Builder.getInt32(Name.contains(Aligned))});
    // The aligned form may hang a warp whose lanes are at different barriers.
    const auto [Head, Tail] = Name.split(Aligned);
    Call.setCalledFunction(Intrinsic::getOrInsertDeclaration(
        &M, Intrinsic::lookupIntrinsicID((Head + Tail).str())));
  }
  if (Handshakes)
    call("cuda_index_offer_handshake", {thread()});
  Builder.SetInsertPoint(At.getNextNode());
  pass(Kind);
  if (Handshakes)
    call("cuda_index_take_handshake", {thread()});
  if (Own != BarrierSites.end())
    call("cuda_index_depart", {thread(), Builder.getInt32(Own->second)});
}

void Instrumenter::watchWraps() {
  ExactArithmetic Exact;
  for (const auto &[Suspect, Site] : Wraps) {
    auto *User = cast<Instruction>(Suspect.Number->getUser());
    Value *Number = Exact.valueOf(*Suspect.Number, User);
    Builder.SetInsertPoint(User);
    call("cuda_index_wrap",
         {Builder.getInt32(Site), Number, Builder.getInt32(Suspect.Signed)});
  }
}

void Instrumenter::makeReversible(Function &F) {
  using namespace Intrinsic;
  constexpr std::array<std::pair<ID, ID>, 3> Axes{
      {{nvvm_read_ptx_sreg_ctaid_x, nvvm_read_ptx_sreg_nctaid_x},
       {nvvm_read_ptx_sreg_ctaid_y, nvvm_read_ptx_sreg_nctaid_y},
       {nvvm_read_ptx_sreg_ctaid_z, nvvm_read_ptx_sreg_nctaid_z}}};
  for (Instruction &I : make_early_inc_range(instructions(F)))
    for (auto [Index, Extent] : Axes)
      if (auto *Read = dyn_cast<IntrinsicInst>(&I);
          Read && Read->getIntrinsicID() == Index) {
        Builder.SetInsertPoint(Read);
        Read->replaceAllUsesWith(call("cuda_index_block_index",
                                      {Builder.CreateIntrinsic(Index, {}),
                                       Builder.CreateIntrinsic(Extent, {})}));
      }
}

/// There is no texture, so a texel is a hash of its coordinates.
void Instrumenter::makeUpTexel(CallInst &Fetch) {
  Builder.SetInsertPoint(&Fetch);
  Value *Hash = Builder.getInt32(0);
  for (Value *Coordinate : Fetch.args())
    Hash = hash(Coordinate, Hash);
  Value *Level = Builder.CreateURem(Hash, Builder.getInt32(251));
  Value *Texel = PoisonValue::get(Fetch.getType());
  for (auto [Index, Channel] : enumerate(Fetch.getType()->subtypes()))
    Texel = Builder.CreateInsertValue(
        Texel,
        Channel->isIntegerTy()
            ? Builder.CreateZExtOrTrunc(Level, Channel)
            : Builder.CreateFDiv(Builder.CreateUIToFP(Level, Channel),
                                 ConstantFP::get(Channel, 256)),
        Index);
  Fetch.replaceAllUsesWith(Texel);
  Fetch.eraseFromParent();
}

/// Probes take registers, which must not make a block of 1024 threads too
/// large.
void Instrumenter::limitRegisters() {
  Kernel.removeFnAttr("nvvm.minctasm");
  if (!Kernel.hasFnAttribute("nvvm.maxntid"))
    Kernel.addFnAttr("nvvm.maxnreg", "64");
}

Expected<InstrumentedKernel> Instrumenter::run() {
  tagVariables();
  if (Error Failure = linkProbes(M))
    return Failure;
  for (Function *F : Functions)
    enter(*F);
  for (auto [At, Kind] : All)
    watch(*At, Kind);
  for (const WatchedAccess &W : Watched)
    watch(W);
  watchWraps();
  for (auto [Index, S] : enumerate(Splits)) {
    Value *AddsUp = S.emitAddsUp(Builder);
    call("cuda_index_split",
         {Builder.getInt32(Places.size() - Splits.size() + Index),
          Builder.CreateZExt(AddsUp, Builder.getInt32Ty()),
          Builder.CreateSExt(S.Dividend, Builder.getInt64Ty())});
  }
  for (unsigned Site = 0; Site < Places.size(); ++Site)
    markRun(Site);
  for (Function *F : Functions) {
    leave(*F);
    makeReversible(*F);
  }
  for (auto [At, Kind] : All)
    if (Kind == Barrier::Grid)
      At->eraseFromParent();
  for (CallInst *Fetch : Fetches)
    makeUpTexel(*Fetch);
  limitRegisters();
  if (Error Failure = emitPtx(M).moveInto(Result.Module.Ptx))
    return Failure;
  return std::move(Result);
}

/// Clang accepts these attributes but leaves them out of the code.
static Error keepShapes(const clang::FunctionDecl &Kernel, Function &Compiled) {
  for (const auto *Note : Kernel.specific_attrs<clang::AnnotateAttr>())
    if (Note->getAnnotation().contains("block_size"))
      return createStringError("__block_size__ is not supported");
  const auto *Cluster = Kernel.getAttr<clang::CUDAClusterDimsAttr>();
  if (!Cluster)
    return Error::success();
  std::array<const clang::Expr *, 3> Axes{Cluster->getX(), Cluster->getY(),
                                          Cluster->getZ()};
  for (const auto *Note : Kernel.specific_attrs<clang::AnnotateAttr>())
    if (Note->getAnnotation() == "__cluster_dims__")
      for (auto [Axis, Given] : zip(Axes, Note->args()))
        Axis = Given;
  SmallVector<std::string, 3> Extents;
  for (const clang::Expr *Axis : Axes)
    Extents.push_back(
        Axis ? toString(Axis->EvaluateKnownConstInt(Kernel.getASTContext()), 10)
             : "1");
  Compiled.addFnAttr("nvvm.cluster_dim", join(Extents, ","));
  return Error::success();
}

Expected<InstrumentedKernel> instrument(const DeviceCode &Code,
                                        const clang::FunctionDecl &Kernel,
                                        const SourceLines &Lines,
                                        const WatchedArithmetic &Watch) {
  Expected<std::unique_ptr<Module>> Isolated =
      isolateKernel(Code.ir(), Code.symbolOf(Kernel));
  if (!Isolated)
    return Isolated.takeError();
  if (Error Failure =
          keepShapes(Kernel, *(*Isolated)->getFunction(KernelSymbol)))
    return Failure;
  Expected<SitePlan> Plan = planSites(**Isolated, Code, Lines, Watch);
  if (!Plan)
    return Plan.takeError();
  Expected<InstrumentedKernel> Result =
      Instrumenter(**Isolated, std::move(*Plan)).run();
  if (!Result)
    return Result;
  Result->Module.PortableName = portableName(Code.symbolOf(Kernel));
  for (const clang::ParmVarDecl *Parameter : Kernel.parameters())
    Result->Module.ParameterBytes.push_back(
        Code.ast().getTypeSizeInChars(Parameter->getType()).getQuantity());
  return Result;
}

} // namespace cuda_index::harness
