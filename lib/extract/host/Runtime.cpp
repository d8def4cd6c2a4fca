// The allocations, copies and queries of CUDA's runtime and driver.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "clang/AST/Attr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

/// These calls are taken to succeed.
static Term success(HostModel &M, const Call &C) {
  return M.resultOf(C, M.Pool.constant(0));
}

/// \p Size is the argument that gives \p Bytes, if one does.
static Term allocateInto(HostModel &M, const Call &C, Term Bytes,
                         MemoryKind Kind = MemoryKind::Device,
                         const Expr *Size = nullptr) {
  const Object &Made = M.allocate(M.Context.CharTy, Bytes);
  M.Buffers.allocate(Made, Kind, C.Whole, Size);
  M.store(M.pointerOf(C, 0), M.Context.VoidPtrTy, Made.Base, C.Whole);
  return success(M, C);
}

template <MemoryKind Kind> static Term allocate(HostModel &M, const Call &C) {
  return C.size() >= 2 && C.typeOf(1)->isIntegerType()
             ? allocateInto(M, C, M.argumentValue(C, 1), Kind, C.Sources[1])
             : nullptr;
}

static Term release(HostModel &M, const Call &C) {
  if (C.size() && C.typeOf(0)->isPointerType())
    M.Buffers.pass(C, 0, MemoryKind::Device);
  return success(M, C);
}

static Term registerMemory(HostModel &M, const Call &C) {
  if (!C.size())
    return nullptr;
  M.Buffers.registerWithDevice(M.pointerOf(C, 0));
  return success(M, C);
}

/// Every current device pads a row to a multiple of 512 bytes.
static Term pitchFor(HostModel &M, Term Width) {
  Term Alignment = M.Pool.constant(512, Width->Type);
  Term Pitch = M.Pool.mul(M.ceilingQuotient(Width, Alignment), Alignment);
  M.assume(M.Pool.atMost(Width, Pitch));
  return Pitch;
}

static Term allocatePitched(HostModel &M, const Call &C) {
  if (C.size() < 4)
    return nullptr;
  Term Pitch = pitchFor(M, C.Arguments[2]);
  M.store(C.Arguments[1], M.Context.getSizeType(), Pitch, C.Whole);
  return allocateInto(M, C, M.Pool.mul(Pitch, C.Arguments[3]));
}

/// `cudaMalloc3D(&{pointer, pitch, width, height}, {width, height, depth})`.
static Term allocateVolume(HostModel &M, const Call &C) {
  if (C.size() != 2)
    return nullptr;
  QualType Size = M.Context.getSizeType();
  auto Extent = [&](int64_t Axis) {
    return M.load(M.offsetBy(C.Arguments[1], 8 * Axis), Size, C.Whole);
  };
  Term Pitch = pitchFor(M, Extent(0));
  int64_t Offset = 0;
  for (Term Value : {Pitch, Extent(0), Extent(1)})
    M.store(M.offsetBy(C.Arguments[0], Offset += 8), Size, Value, C.Whole);
  return allocateInto(M, C,
                      M.Pool.mul(M.Pool.mul(Pitch, Extent(1)), Extent(2)));
}

/// What the runtime's copy \p C takes its destination and its source to be.
static std::pair<MemoryKind, MemoryKind> sidesOf(const Call &C) {
  // By `cudaMemcpyKind`.
  static constexpr std::pair<MemoryKind, MemoryKind> Sides[] = {
      {MemoryKind::Host, MemoryKind::Host},
      {MemoryKind::Device, MemoryKind::Host},
      {MemoryKind::Host, MemoryKind::Device},
      {MemoryKind::Device, MemoryKind::Device}};
  for (auto [Direction, Both] : llvm::enumerate(Sides))
    if (C.size() > 3 && C.typeOf(3)->isEnumeralType() &&
        C.Arguments[3]->is(static_cast<int64_t>(Direction)))
      return Both;
  return {MemoryKind::Either, MemoryKind::Either};
}

static Term copy(HostModel &M, const Call &C) {
  if (C.size() < 3)
    return nullptr;
  const auto [To, From] = sidesOf(C);
  M.Buffers.copy(C, To, From);
  llvm::SaveAndRestore Copying(M.Buffers.IsCopying, true);
  M.noteCopy(C.Arguments[0], C.Arguments[2], C.Sources[1]);
  M.noteCopy(C.Arguments[1], C.Arguments[2], C.Sources[0]);
  M.opaqueCall(C);
  M.Buffers.endLibraryCall();
  return success(M, C);
}

/// What is copied into a `__constant__` variable is an argument of each later
/// launch.
static Term copyToSymbol(HostModel &M, const Call &C) {
  const auto *Name =
      C.size() >= 4 ? dyn_cast<DeclRefExpr>(C.Sources[0]->IgnoreParenCasts())
                    : nullptr;
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (!Variable || !Variable->hasAttr<CUDAConstantAttr>() ||
      Variable->getType().isConstant(M.Context))
    return nullptr;
  QualType Type = Variable->getType();
  Term Address = M.addressOf(Variable), Source = C.Arguments[1];
  M.Buffers.escape(Source);
  M.Buffers.endLibraryCall();
  if (!C.Arguments[2]->is(M.Types.sizeOf(Type)) || !C.Arguments[3]->is(0)) {
    M.escape(Address, M.Context.VoidTy, {});
    return success(M, C);
  }
  M.store(Address, Type,
          isAggregate(Type) ? M.copyOf(Source, Type, C.Whole)
                            : M.load(Source, Type, C.Whole),
          C.Whole);
  M.Constants.insert(Variable);
  return success(M, C);
}

static Term set(HostModel &M, const Call &C) {
  if (C.size() < 3)
    return nullptr;
  M.Buffers.set(C);
  M.noteCopy(C.Arguments[0], C.Arguments[2]);
  return success(M, C);
}

/// The limits that every current device has.
static const int *deviceLimit(const NamedDecl *Property) {
  static const NameTable<int> Limits{
      {"maxThreadsPerBlock cudaDevAttrMaxThreadsPerBlock "
       "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK",
       1024},
      {"warpSize cudaDevAttrWarpSize CU_DEVICE_ATTRIBUTE_WARP_SIZE", WarpSize}};
  return Limits.find(nameOf(Property));
}

static void setLimit(HostModel &M, const Call &C, Term Address,
                     const NamedDecl *Property) {
  if (const int *Value = deviceLimit(Property))
    M.store(Address, M.Context.IntTy, M.Pool.constant(*Value, Int32), C.Whole);
}

static Term getAttribute(HostModel &M, const Call &C) {
  if (C.size() != 3)
    return nullptr;
  M.opaqueCall(C);
  if (const auto *Which =
          dyn_cast<DeclRefExpr>(C.Sources[1]->IgnoreParenImpCasts()))
    setLimit(M, C, C.Arguments[0], Which->getDecl());
  return success(M, C);
}

static void setProperties(HostModel &M, const Call &C, Term Address,
                          QualType Pointer) {
  if (const CXXRecordDecl *Properties = Pointer->getPointeeCXXRecordDecl())
    for (const FieldDecl *Field : Properties->fields())
      setLimit(M, C, M.offsetBy(Address, M.Types.offsetOf(Field)), Field);
}

static Term getProperties(HostModel &M, const Call &C) {
  if (C.size() != 2)
    return nullptr;
  M.opaqueCall(C);
  setProperties(M, C, C.Arguments[0], C.typeOf(0));
  return success(M, C);
}

static Term currentProperties(HostModel &M, const Call &C) {
  Term Address = M.opaqueCall(C);
  setProperties(M, C, Address, C.type());
  return Address;
}

/// The driver's handle for a kernel is, here, the kernel's address, and a
/// device variable has one address on both sides.
static Term handleOfSymbol(HostModel &M, const Call &C) {
  if (C.size() != 2 || !C.Arguments[1]->IsPointer)
    return nullptr;
  M.store(C.Arguments[0], M.Context.VoidPtrTy, C.Arguments[1], C.Whole);
  return success(M, C);
}

static Term handleOfName(HostModel &M, const Call &C) {
  const auto *Name =
      C.size() == 3 ? dyn_cast<StringLiteral>(C.Sources[2]->IgnoreParenCasts())
                    : nullptr;
  for (const FunctionDecl *Kernel : M.Shared.Index.kernels())
    if (Name && Kernel->isExternC() && nameOf(Kernel) == Name->getString()) {
      M.store(C.Arguments[0], M.Context.VoidPtrTy, M.addressOf(Kernel),
              C.Whole);
      return success(M, C);
    }
  return nullptr;
}

Term modelRuntimeCall(HostModel &M, const Call &C) {
  static const CallTable<HostModel> Table{
      {"cudaMalloc{,Async} cuMemAlloc{,Async}", allocate<MemoryKind::Device>},
      // A pool may be one of pinned memory.
      {"cudaMalloc{Managed,FromPoolAsync,Host} cudaHostAlloc "
       "cuMemAlloc{Managed,Host}",
       allocate<MemoryKind::Either>},
      {"{cudaHost,cuMemHost}Register cudaMem{Advise,PrefetchAsync}",
       registerMemory},
      {"cudaMallocPitch cuMemAllocPitch", allocatePitched},
      {"cudaMalloc3D", allocateVolume},
      {"cudaMemcpy{,Async} cuMemcpy{,HtoD,DtoH,DtoD}{,Async}", copy},
      {"cudaMemcpyToSymbol{,Async}", copyToSymbol},
      {"cudaMemset{,Async} cuMemsetD8{,Async}", set},
      {"cudaFree{,Async}", release},
      {"cudaFreeHost cuMemFree", success},
      {"{cuda,cu}DeviceGetAttribute", getAttribute},
      {"cudaGetDeviceProperties", getProperties},
      {"at::cuda::get{Current,}DeviceProperties", currentProperties},
      {"cudaGet{FuncBySymbol,Kernel,SymbolAddress}", handleOfSymbol},
      {"cuModuleGetFunction cuLibraryGetKernel", handleOfName}};
  return Table.run(M, C);
}

} // namespace cuda_index
