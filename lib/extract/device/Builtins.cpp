// threadIdx, blockIdx, blockDim, gridDim and the special registers.

#include "extract/device/DeviceModel.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {

Term DeviceModel::builtin(unsigned Index) {
  assert(Index < 2 * NumCoordinates && "there are twelve built-in values");
  Summary.Reads |= 1U << Index;
  return Index < NumCoordinates ? Pool.coordinate(Index)
                                : Pool.extent(Index - NumCoordinates);
}

/// Which members the source reads shows when they are used.
Term DeviceModel::builtinTriple(QualType Type, unsigned First) {
  uint32_t Before = Summary.Reads;
  Term Whole = aggregateOf(
      Type, {builtin(First), builtin(First + 1), builtin(First + 2)});
  Summary.MayRead |= std::exchange(Summary.Reads, Before);
  CopiedBuiltins |= 7U << First;
  return Whole;
}

/// The flat position over three axes. Only x counts as read by the source, as
/// a library reads them all whatever the launch.
Term DeviceModel::rankOver(unsigned First) {
  Summary.MayRead |= 7U << First;
  Term Outer =
      Pool.add(Pool.coordinate(First + 1),
               Pool.mul(Pool.coordinate(First + 2), Pool.extent(First + 1)));
  return Pool.add(builtin(First), Pool.mul(Outer, Pool.extent(First)));
}

Term DeviceModel::sizeOver(unsigned First) {
  return Pool.mul(
      Pool.mul(builtin(NumCoordinates + First), Pool.extent(First + 1)),
      Pool.extent(First + 2));
}

Term DeviceModel::rankOfThread() {
  llvm::SaveAndRestore Unread(Summary.Reads);
  return rankOver(ThreadX);
}

Term DeviceModel::laneOfThread() {
  return Pool.binary(Op::Rem, rankOfThread(), Pool.constant(WarpSize));
}

Term DeviceModel::threadsOfBlock() {
  llvm::SaveAndRestore Unread(Summary.Reads);
  return sizeOver(ThreadX);
}

Term DeviceModel::specialRegister(StringRef Name) {
  if (Name == "laneid")
    return Pool.binary(Op::Rem, rankOver(ThreadX), Pool.constant(WarpSize));
  if (Name == "smid" || Name == "warpid") {
    Term &Id = Name == "smid" ? SmId : WarpId;
    if (!Id)
      Id = Pool.symbol({"%" + Name.str()}, UInt32,
                       Name == "smid" ? trait::SmId : trait::WarpId);
    Summary.MayRead |= trait::Coordinates;
    return Id;
  }
  if (Name.size() < 3 || Name.back() < 'x' || Name.back() > 'z')
    return nullptr;
  int First = llvm::StringSwitch<int>(Name.drop_back(2))
                  .Case("tid", ThreadX)
                  .Case("ctaid", BlockX)
                  .Case("ntid", NumCoordinates + ThreadX)
                  .Case("nctaid", NumCoordinates + BlockX)
                  .Default(-1);
  return First < 0 ? nullptr : builtin(First + Name.back() - 'x');
}

} // namespace cuda_index
