// What the lanes of a warp do together.

#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

void DeviceModel::meetWarp(const Stmt *Where, Term Mask) {
  if (Mask && !Here.dead())
    Summary.WarpMeetings.push_back(
        {siteOf(Where), Pool.cast(Mask, UInt32), Here.since(0), CurrentLoop,
         static_cast<unsigned>(Summary.Accesses.size())});
}

/// The lanes that its mask leaves out do not wait.
void DeviceModel::warpBarrier(const Stmt *Where, Term Mask) {
  meetWarp(Where, Mask);
  barrier(Where, Scope::Tile, Mask && Pool.cast(Mask, Int32)->is(-1));
}

void DeviceModel::exchange(const Stmt *Where, Term Mask, Term Value) {
  if (Here.dead())
    return;
  meetWarp(Where, Mask);
  Exchanges.emplace_back(Summary.Barriers.size(), Value);
  barrier(Where, Scope::Tile, /*IsCertain=*/false);
}

void DeviceModel::asWarp(const Stmt *Where, llvm::function_ref<void()> Body) {
  meetWarp(Where, Pool.constant(-1));
  barrier(Where, Scope::Tile, /*IsCertain=*/false);
  asCollective(Body);
  barrier(Where, Scope::Tile, /*IsCertain=*/false);
}

/// An exchange orders no memory. But no lane gets past it before the others
/// have the values that they give, so it does come after the loads of those. It
/// stays a possible barrier if the kernel writes an array that they came from.
void DeviceModel::dropIdleExchanges() {
  llvm::DenseMap<Term, bool> Known;
  auto IsRewritten = [&](Term T, auto &Self) -> bool {
    if (!T->has(trait::Loaded))
      return false;
    if (auto Found = Known.find(T); Found != Known.end())
      return Found->second;
    const bool Result =
        T->Kind == Op::Opaque && T->Tag == LoadTag
            ? llvm::any_of(Objects.locate(T->operand(0)),
                           [](const Target &Place) {
                             return !Place.Owner || Place.Owner->Written;
                           })
            : llvm::any_of(T->operands(),
                           [&](Term Part) { return Self(Part, Self); });
    return Known[T] = Result;
  };
  for (auto [Index, Value] : llvm::reverse(Exchanges)) {
    close(Value);
    if (!IsRewritten(Value, IsRewritten))
      Summary.Barriers.erase(Summary.Barriers.begin() +
                             static_cast<ptrdiff_t>(Index));
  }
}

} // namespace cuda_index
