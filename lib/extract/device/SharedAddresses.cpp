// PTX names shared memory by 32-bit numbers, which code computes with as with
// any others. Each array's first byte gets a symbol, its window. A number leads
// into the array whose window it adds to, and in the summary each window is 0.

#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

Term DeviceModel::sharedAddressOf(Term Pointer) {
  llvm::SmallVector<Target, 1> Targets = targetsOf(Pointer);
  if (Targets.size() != 1 || Targets[0].Owner->Where != Space::Shared) {
    escape(Pointer, Context.CharTy, {});
    return unknown(Context.LongTy, &Windows, {Pointer});
  }
  Object *Owner = Targets[0].Owner;
  Term &Window = State[Owner->ArrayIndex].Window;
  if (!Window) {
    Window =
        Pool.symbol({Pool.info(Owner->Base).Name, InputKind::Computed}, Int64);
    Windows[Window] = Owner;
    Resolve.replace(Window, Pool.constant(0));
  }
  return Pool.add(Window, Targets[0].Offset);
}

Object *DeviceModel::arrayBehind(Term Address) {
  if (Address->IsConstant || Windows.empty())
    return nullptr;
  if (auto Known = Windows.find(Address); Known != Windows.end())
    return Known->second;
  auto Behind = [&](unsigned I) { return arrayBehind(Address->operand(I)); };
  Object *Found = nullptr;
  switch (Address->Kind) {
  case Op::Symbol:
    if (Term Initial = InitialValues.lookup(Address))
      Found = arrayBehind(Initial);
    break;
  case Op::Cast:
  case Op::Mark:
    Found = Address->Type.Bits >= 32 ? Behind(0) : nullptr;
    break;
  // A swizzle flips bits that are zero in the address of an aligned array.
  case Op::Xor:
  case Op::Or:
  case Op::Add:
    Found = !Behind(1) ? Behind(0) : !Behind(0) ? Behind(1) : nullptr;
    break;
  case Op::Sub:
    Found = Behind(1) ? nullptr : Behind(0);
    break;
  case Op::Select:
    Found = Behind(1) == Behind(2) ? Behind(1) : nullptr;
    break;
  default:
    break;
  }
  return Windows[Address] = Found;
}

Term DeviceModel::pointerToShared(Term Address) {
  const Object *Owner = arrayBehind(Address);
  return Owner ? Pool.add(Owner->Base, Pool.wide(Address)) : nullptr;
}

void DeviceModel::loseSharedAddresses(bool MayStore) {
  for (Contents &Array : State)
    if (Array.Window)
      escapeArray(*Array.Owner, MayStore);
}

} // namespace cuda_index
