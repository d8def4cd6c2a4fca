// PyTorch's tensor accessors. A packed one holds its data pointer, its sizes
// and its strides. A subscript gives a plain one, which holds the pointer to a
// slice and a pointer to the remaining sizes.
//
// No two elements of a tensor that is written share an address. So subscripts
// are laid out as in a contiguous tensor, whatever the strides are.

#include "extract/Torch.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

static Term sizesOf(DeviceModel &M, const Call &C, const AccessorType &Type) {
  Term Second = M.offsetBy(C.This, AccessorType::SizesOffset);
  return Type.IsPacked ? Second : M.load(Second, M.Context.VoidPtrTy, nullptr);
}

/// Entry \p Axis of the sizes or strides, which start at \p First.
static Term entryOf(DeviceModel &M, Term First, const AccessorType &Type,
                    int64_t Axis, StringRef Method) {
  return M.loadHidden(M.offsetBy(First, Axis * M.Types.sizeOf(Type.Index)),
                      Type.Index, "." + Method + "(" + Twine(Axis) + ")");
}

static Term dataOf(DeviceModel &M, const Call &C, const AccessorType &Type) {
  return M.load(C.This, M.Context.getPointerType(Type.Element), nullptr);
}

static Term subscript(DeviceModel &M, const Call &C) {
  std::optional<AccessorType> Type = accessorTypeOf(M.Types, C.ThisType);
  if (!Type || C.size() != 1)
    return nullptr;
  TermPool &Pool = M.Pool;
  const int64_t IndexBytes = M.Types.sizeOf(Type->Index);
  Term Sizes = sizesOf(M, C, *Type), Elements = Pool.constant(1);
  Term Slice = nullptr;
  for (int64_t Axis = Type->Rank - 1; Axis >= 0; --Axis) {
    Term Size = entryOf(M, Sizes, *Type, Axis, "size");
    if (Type->IsPacked)
      M.imply(M.offsetBy(Sizes, (Type->Rank + Axis) * IndexBytes),
              Pool.cast(Elements, Size->Type));
    Slice = Elements;
    Elements =
        Elements->is(1) ? Pool.wide(Size) : Pool.mul(Pool.wide(Size), Elements);
  }
  Term Index = Pool.wide(M.argumentValue(C, 0));
  Term Bytes = Pool.mul(Elements, Pool.constant(M.Types.sizeOf(Type->Element)));
  Term Address = M.advance(
      Pool.binary(Op::Within, dataOf(M, C, *Type), Bytes), Type->Element,
      Slice->is(1) ? Index : Pool.mul(Index, Slice), Op::Add);
  if (Type->Rank == 1)
    return C.Whole->isPRValue() ? M.load(Address, C.type(), C.Whole) : Address;
  return M.aggregateOf(C.type(), {Address, M.offsetBy(Sizes, IndexBytes),
                                  M.unsure(M.Context.VoidPtrTy)});
}

template <bool IsStride> static Term extent(DeviceModel &M, const Call &C) {
  std::optional<AccessorType> Type = accessorTypeOf(M.Types, C.ThisType);
  Term Axis = C.size() == 1 ? M.argumentValue(C, 0) : nullptr;
  if (!Type || !Axis || !Axis->IsConstant || Axis->Value < 0 ||
      Axis->Value >= Type->Rank || (IsStride && !Type->IsPacked))
    return M.unknownResult(C.Whole, {}, trait::Unsure);
  Term First =
      M.offsetBy(sizesOf(M, C, *Type),
                 IsStride ? Type->Rank * M.Types.sizeOf(Type->Index) : 0);
  return M.resultOf(
      C, entryOf(M, First, *Type, Axis->Value, IsStride ? "stride" : "size"));
}

static Term data(DeviceModel &M, const Call &C) {
  std::optional<AccessorType> Type = accessorTypeOf(M.Types, C.ThisType);
  return Type ? withoutLimits(M.Pool, dataOf(M, C, *Type)) : nullptr;
}

#define ACCESSOR                                                               \
  "{at,torch::headeronly::detail}::{,GenericPacked,Packed}TensorAccessor::"

Term modelAccessorCall(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{{ACCESSOR "operator[]", subscript},
                                            {ACCESSOR "size", extent<false>},
                                            {ACCESSOR "stride", extent<true>},
                                            {ACCESSOR "data", data}};
  return Table.run(M, C);
}

} // namespace cuda_index
