// Device functions that read or write memory, and those that read registers.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

/// Null unless the argument is there and is a pointer.
static QualType pointeeOf(const Call &C, unsigned Index) {
  return Index < C.size() && C.Sources[Index]->isPRValue() &&
                 C.typeOf(Index)->isPointerType()
             ? C.typeOf(Index)->getPointeeType()
             : QualType();
}

static Term loadAny(DeviceModel &M, const Call &C, Term Pointer,
                    QualType Type) {
  return isAggregate(Type) ? M.copyOf(Pointer, Type, C.Whole)
                           : M.load(Pointer, Type, C.Whole);
}

static Term loadThrough(DeviceModel &M, const Call &C) {
  QualType Type = pointeeOf(C, 0);
  return Type.isNull() ? nullptr : loadAny(M, C, C.Arguments[0], Type);
}

static Term storeThrough(DeviceModel &M, const Call &C) {
  QualType Type = pointeeOf(C, 0);
  if (Type.isNull() || C.size() != 2)
    return nullptr;
  M.store(C.Arguments[0], Type, M.argumentValue(C, 1), C.Whole);
  return M.nothing();
}

/// As `sincosf(x, &s, &c)`, which sets one element through each pointer.
static Term storeResults(DeviceModel &M, const Call &C) {
  llvm::SmallVector<Term, 2> Operands;
  for (unsigned Index = 0; Index < C.size(); ++Index) {
    QualType Type = pointeeOf(C, Index);
    if (Type.isNull() || isAggregate(Type)) {
      Operands.push_back(M.argumentValue(C, Index));
      continue;
    }
    Operands.push_back(M.Pool.constant(Index));
    M.store(C.Arguments[Index], Type, M.unknown(Type, C.Callee, Operands),
            C.Whole);
  }
  return M.unknown(C.type(), C.Callee,
                   {M.Pool.opaque(TupleTag, Int64, Operands)});
}

static Term operandsOf(DeviceModel &M, const Call &C, unsigned First) {
  llvm::SmallVector<Term, 2> Values;
  for (unsigned Index = First; Index < C.size(); ++Index) {
    Term Value = M.argumentValue(C, Index);
    Values.push_back(isAggregate(C.typeOf(Index))
                         ? M.contentsOf(Value, C.typeOf(Index))
                         : Value);
  }
  return Values.size() == 1 ? Values[0]
                            : M.Pool.opaque(TupleTag, Int64, Values);
}

/// Gives the result of the operation.
static Term atomic(DeviceModel &M, const Call &C, Term Pointer, QualType Type,
                   Term Value, Scope Among) {
  M.updateAtomically(Pointer, Type, Value, Among, C.Whole);
  return M.unknownResult(C.Whole, {}, trait::Unsure | trait::Loaded);
}

static Term atomicLoad(DeviceModel &M, const Call &C, Term Pointer,
                       QualType Type, Scope Among) {
  Term Value = M.loadAtomically(Pointer, Type, Among, C.Whole);
  return isAggregate(Type) ? M.temporary(Type, Value) : Value;
}

template <Scope Among>
static Term atomicThrough(DeviceModel &M, const Call &C) {
  QualType Type = pointeeOf(C, 0);
  return Type.isNull()
             ? nullptr
             : atomic(M, C, C.Arguments[0], Type, operandsOf(M, C, 1), Among);
}

/// `__nv_atomic_*`, whose scope may follow its first \p Operands arguments.
template <unsigned Operands>
static Term scopedAtomic(DeviceModel &M, const Call &C) {
  enum : uint8_t { OfBlock = 1, OfCluster };
  QualType Type = pointeeOf(C, 0);
  if (Type.isNull())
    return nullptr;
  Term Given = C.size() > Operands ? M.argumentValue(C, Operands) : nullptr;
  const Scope Among = !Given || !Given->IsConstant ? Scope::Grid
                      : Given->Value <= OfBlock    ? Scope::Block
                      : Given->Value == OfCluster  ? Scope::Cluster
                                                   : Scope::Grid;
  if (!nameOf(C.Callee).contains("load"))
    return atomic(M, C, C.Arguments[0], Type, operandsOf(M, C, 1), Among);
  Term Value = atomicLoad(M, C, C.Arguments[0], Type, Among);
  if (pointeeOf(C, 1).isNull())
    return Value;
  M.store(C.Arguments[1], Type, Value, C.Whole);
  return M.nothing();
}

/// PyTorch's `fastAtomicAdd(tensor, index, count, value, ...)`.
static Term atomicAtIndex(DeviceModel &M, const Call &C) {
  QualType Type = pointeeOf(C, 0);
  if (Type.isNull() || C.size() < 4)
    return nullptr;
  Term Element =
      M.advance(C.Arguments[0], Type, M.argumentValue(C, 1), Op::Add);
  return atomic(M, C, Element, Type, operandsOf(M, C, 3), Scope::Grid);
}

/// A member of `cuda::atomic<T>`, or of `atomic_ref<T>`, which holds a pointer.
template <bool IsReference>
static Term atomicMember(DeviceModel &M, const Call &C) {
  ArrayRef<TemplateArgument> Arguments =
      C.This ? templateArgumentsOf(C.ThisType) : ArrayRef<TemplateArgument>();
  if (Arguments.empty() || Arguments[0].getKind() != TemplateArgument::Type)
    return nullptr;
  if (isa<CXXConstructorDecl>(C.Callee)) {
    if (!IsReference || C.size() != 1)
      return nullptr;
    M.store(C.This, M.Context.VoidPtrTy, C.Arguments[0], C.Whole);
    return M.nothing();
  }
  QualType Type = Arguments[0].getAsType();
  Term Address =
      IsReference ? M.load(C.This, M.Context.VoidPtrTy, C.Whole) : C.This;
  const Scope Among = threadScopeOf(C.ThisType) == ThreadScope::Wider
                          ? Scope::Grid
                          : Scope::Block;
  StringRef Name = nameOf(C.Callee);
  if (Name == "load" || isa<CXXConversionDecl>(C.Callee))
    return atomicLoad(M, C, Address, Type, Among);
  if (Name == "wait")
    M.barrier(C.Whole, Scope::Grid, /*IsCertain=*/false);
  // A compare-and-swap writes what it found into its first argument.
  Term Operands = operandsOf(M, C, 0);
  if (C.size() && C.Sources[0]->isLValue())
    M.escape(C.Arguments[0], C.typeOf(0), {M.unsure(Type)});
  return atomic(M, C, Address, Type, Operands, Among);
}

static Term copyMemory(DeviceModel &M, const Call &C) {
  if (C.size() != 3)
    return nullptr;
  M.copyBytes(C.Arguments[0], C.Arguments[1], nullptr, C.Arguments[2], C.Whole);
  return C.Arguments[0];
}

static Term setMemory(DeviceModel &M, const Call &C) {
  if (C.size() != 3)
    return nullptr;
  M.copyBytes(C.Arguments[0], nullptr, C.Arguments[1], C.Arguments[2], C.Whole);
  return C.Arguments[0];
}

static Term toSharedAddress(DeviceModel &M, const Call &C) {
  return C.size() == 1 ? M.resultOf(C, M.sharedAddressOf(C.Arguments[0]))
                       : nullptr;
}

static Term fromSharedAddress(DeviceModel &M, const Call &C) {
  Term Pointer = C.size() == 1 ? M.pointerToShared(C.Arguments[0]) : nullptr;
  if (!Pointer)
    M.loseSharedAddresses(/*MayStore=*/true);
  return Pointer;
}

/// A global address is the same number as the generic one.
static Term sameAddress(DeviceModel &M, const Call &C) {
  return C.size() == 1 ? M.Pool.wide(C.Arguments[0]) : nullptr;
}

/// A cuRAND function, which reads and writes its generator's state, or, if it
/// is not the first argument, perhaps only sets it.
template <bool StateIsLast, bool Reads = true>
static Term random(DeviceModel &M, const Call &C) {
  const unsigned Index = StateIsLast ? C.size() - 1 : 0;
  QualType Type = pointeeOf(C, Index);
  if (Type.isNull() || !Type->isRecordType())
    return nullptr;
  // The threads of a block share this state, and each moves its own part.
  if (recordNameOf(Type) == "curandStateMtgp32") {
    Term Result = M.opaqueCall(C, trait::Collective | trait::Unsure);
    M.barrier(C.Whole, Scope::Block, /*IsCertain=*/false);
    return Result;
  }
  Term Pointer = C.Arguments[Index];
  Term State =
      M.Pool.opaque(M.tagOf(C.Callee), Int64,
                    Reads ? M.contentsOf(loadAny(M, C, Pointer, Type), Type)
                          : ArrayRef(C.Arguments).drop_back());
  M.store(Pointer, Type, M.temporary(Type, State), C.Whole);
  return M.unknownResult(C.Whole, {State}, 0);
}

/// `surf2Dwrite(value, surface, byte, row)` and its like.
template <unsigned Axes>
static Term writeSurface(DeviceModel &M, const Call &C) {
  // The widest surface has 2^17 elements of 16 bytes, and the highest 2^16
  // rows.
  constexpr int64_t Strides[] = {1, int64_t{1} << 21, int64_t{1} << 40};
  if (C.size() < 2 + Axes)
    return nullptr;
  QualType Type = C.typeOf(0);
  Term Address = M.surfaceOf(C.Arguments[1], Type);
  if (!Address)
    Address = M.unsure(M.Context.VoidPtrTy);
  for (unsigned Axis = 0; Axis < Axes; ++Axis)
    Address = M.Pool.add(Address, M.Pool.mul(M.Pool.wide(C.Arguments[2 + Axis]),
                                             M.Pool.constant(Strides[Axis])));
  M.store(Address, Type, M.argumentValue(C, 0), C.Whole);
  return M.nothing();
}

static Term readTexture(DeviceModel &M, const Call &C) {
  return M.opaqueCall(C, trait::Loaded);
}

static Term readRegister(DeviceModel &M, const Call &C) {
  StringRef Name = nameOf(C.Callee);
  if (!Name.consume_front("__nvvm_read_ptx_sreg_"))
    Name.consume_front("get_sreg_");
  if (Term Register = M.specialRegister(Name))
    return M.resultOf(C, Register);
  M.mayReadCoordinates();
  return M.opaqueCall(C, trait::Unsure);
}

static Term copyBuiltin(DeviceModel &M, const Call &C) {
  return M.builtinTriple(C.type(), *firstBuiltinOf(C.ThisType));
}

static Term stop(DeviceModel &M, const Call &C) {
  M.terminate();
  return M.nothing();
}

Term modelIntrinsic(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {"__ld{g,ca,cg,cs,lu,cv}", loadThrough},
      {"__st{wb,cg,cs,wt}", storeThrough},
      {"{,std::}{sincos,sincospi,modf,frexp,remquo}{,f} __sincosf",
       storeResults},
      {"atomic{Add,Sub,Exch,Min,Max,Inc,Dec,CAS,And,Or,Xor}{,_system} "
       "__{i,u,ll,ull,f,d}Atomic{Add,Exch,Min,Max,Inc,Dec,CAS,And,Or,Xor} "
       "gpuAtomic{Add,AddNoReturn,Mul,Min,Max}",
       atomicThrough<Scope::Grid>},
      {"atomic{Add,Sub,Exch,Min,Max,Inc,Dec,CAS,And,Or,Xor}_block",
       atomicThrough<Scope::Block>},
      {"__nv_atomic_load_n", scopedAtomic<2>},
      {"__nv_atomic_{,fetch_}{add,sub,and,or,xor,min,max} "
       "__nv_atomic_{load,store,store_n,exchange_n}",
       scopedAtomic<3>},
      {"__nv_atomic_exchange", scopedAtomic<4>},
      {"__nv_atomic_compare_exchange{,_n}", scopedAtomic<6>},
      {"at::native::fast{,Specialized}AtomicAdd", atomicAtIndex},
      {"{cuda,std}::atomic::*", atomicMember<false>},
      {"{cuda,std}::atomic_ref::*", atomicMember<true>},
      {"{,std::,__builtin_}{memcpy,memmove}", copyMemory},
      {"{,std::,__builtin_}memset", setMemory},
      {"__cvta_generic_to_shared __nvvm_get_smem_pointer", toSharedAddress},
      {"__cvta_shared_to_generic", fromSharedAddress},
      {"__cvta_{generic_to_global,global_to_generic}", sameAddress},
      {"curand{,4} curand_{uniform,normal,log_normal}{,2,4}{,_double} "
       "curand_{poisson,discrete}{,4} curand_mtgp32_{single,specific}",
       random<false>},
      {"skipahead{,_sequence,_subsequence}", random<true>},
      {"curand_init", random<true, false>},
      {"surf1Dwrite", writeSurface<1>},
      {"surf{2D,1DLayered}write", writeSurface<2>},
      {"surf{3D,2DLayered,Cubemap,CubemapLayered}write", writeSurface<3>},
      {"tex{1D,2D,3D,Cubemap}{,Layered}{,Lod,Grad} tex1Dfetch tex2Dgather "
       "surf{1D,2D,3D,Cubemap}{,Layered}read",
       readTexture},
      {"{__nvvm_read_ptx_sreg_,cuda::ptx::get_sreg_}{tid,ctaid,ntid,nctaid,"
       "clusterid,nclusterid,cluster_ctaid,cluster_nctaid}_{x,y,z} "
       "{__nvvm_read_ptx_sreg_,cuda::ptx::get_sreg_}{laneid,warpid,smid,"
       "cluster_ctarank,lanemask_eq,lanemask_le,lanemask_lt,lanemask_ge,"
       "lanemask_gt,clock,clock64,globaltimer}",
       readRegister},
      {"__cuda_builtin_{threadIdx,blockIdx,blockDim,gridDim}_t::(conversion)",
       copyBuiltin},
      {"__trap __assertfail __assert_fail", stop}};
  return Table.run(M, C);
}

} // namespace cuda_index
