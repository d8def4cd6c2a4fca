// The allocations, copies and queries of CUDA's runtime and driver.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace cuda_index {

/// These calls are taken to succeed.
static Term success(HostModel &M, const Call &C) {
  return M.resultOf(C, M.Pool.constant(0));
}

static Term allocateInto(HostModel &M, const Call &C, Term Bytes) {
  M.store(C.Arguments[0], M.Context.VoidPtrTy,
          M.allocate(M.Context.CharTy, Bytes).Base, C.Whole);
  return success(M, C);
}

static Term allocate(HostModel &M, const Call &C) {
  return C.size() >= 2 ? allocateInto(M, C, C.Arguments[1]) : nullptr;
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

static Term copy(HostModel &M, const Call &C) {
  if (C.size() < 3)
    return nullptr;
  M.noteCopy(C.Arguments[0], C.Arguments[2]);
  M.noteCopy(C.Arguments[1], C.Arguments[2]);
  M.opaqueCall(C);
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
      {"cudaMalloc{,Managed,Async,FromPoolAsync,Host} cudaHostAlloc "
       "cuMemAlloc{,Managed,Async,Host}",
       allocate},
      {"cudaMallocPitch cuMemAllocPitch", allocatePitched},
      {"cudaMalloc3D", allocateVolume},
      {"cudaMemcpy{,Async} cuMemcpy{,HtoD,DtoH,DtoD}{,Async}", copy},
      {"cudaMemcpyToSymbol{,Async}", copyToSymbol},
      {"cudaMemset{,Async} cuMemsetD8{,Async}", set},
      {"cudaFree{,Async,Host} cuMemFree", success},
      {"{cuda,cu}DeviceGetAttribute", getAttribute},
      {"cudaGetDeviceProperties", getProperties},
      {"at::cuda::get{Current,}DeviceProperties", currentProperties},
      {"cudaGet{FuncBySymbol,Kernel,SymbolAddress}", handleOfSymbol},
      {"cuModuleGetFunction cuLibraryGetKernel", handleOfName}};
  return Table.run(M, C);
}

} // namespace cuda_index
