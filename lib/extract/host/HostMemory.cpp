// Memory that the host allocates for itself: `malloc`, `new` and vectors.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

Term HostModel::allocateNew(const CXXNewExpr *E) {
  QualType Type = E->getAllocatedType();
  const Expr *Count = E->getArraySize().value_or(nullptr);
  const Object &Made =
      allocate(Type, Count ? Pool.mul(Pool.wide(valueOf(Count)),
                                      Pool.constant(Types.sizeOf(Type)))
                           : nullptr);
  // A class's own `operator new` often gives managed memory.
  const FunctionDecl *Allocator = E->getOperatorNew();
  Buffers.allocateElements(
      Made,
      Allocator && isLibrary(Allocator) &&
              Allocator->isReplaceableGlobalAllocationFunction()
          ? MemoryKind::Host
          : MemoryKind::Either,
      E);
  return Made.Base;
}

void HostModel::noteVector(Term Elements, const Call &C) {
  static const NameTable<MemoryKind> Allocators{
      {"std::allocator", MemoryKind::Host},
      {"thrust::device_allocator", MemoryKind::Device}};
  ArrayRef<TemplateArgument> Arguments = templateArgumentsOf(C.ThisType);
  const MemoryKind *Kind =
      Arguments.size() == 2 && Arguments[1].getKind() == TemplateArgument::Type
          ? Allocators.find(qualifiedNameOf(Arguments[1].getAsType()))
          : nullptr;
  if (Kind)
    Buffers.allocateElements(*Objects.locate(Elements)[0].Owner, *Kind,
                             C.Whole);
}

/// The last argument is the size, or a factor of it.
static Term allocateOnHeap(HostModel &M, const Call &C, Term Bytes) {
  Object &Made = M.allocate(M.Context.CharTy, Bytes);
  // What code puts there, no caller chooses.
  Made.IsInput = false;
  M.Buffers.allocate(Made, MemoryKind::Host, C.Whole, C.Sources.back());
  return Made.Base;
}

static Term allocateBytes(HostModel &M, const Call &C) {
  return C.size() ? allocateOnHeap(M, C, C.Arguments.back()) : nullptr;
}

static Term allocateItems(HostModel &M, const Call &C) {
  return C.size() == 2
             ? allocateOnHeap(M, C, M.Pool.mul(C.Arguments[0], C.Arguments[1]))
             : nullptr;
}

/// Notes that the first \p Count arguments must be host memory, and leaves the
/// call to be taken as opaque.
template <unsigned Count>
static Term takesHostMemory(HostModel &M, const Call &C) {
  for (unsigned Index = 0; Index < Count && Index < C.size(); ++Index)
    M.Buffers.pass(C, Index, MemoryKind::Host);
  return nullptr;
}

Term modelHostMemoryCall(HostModel &M, const Call &C) {
  static const CallTable<HostModel> Table{
      {"malloc aligned_alloc", allocateBytes},
      {"calloc", allocateItems},
      {"free memset fread fwrite", takesHostMemory<1>},
      {"memcpy memmove memcmp", takesHostMemory<2>}};
  return isSystemFunction(C.Callee) ? Table.run(M, C) : nullptr;
}

} // namespace cuda_index
