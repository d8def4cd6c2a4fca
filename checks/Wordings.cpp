#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"
#include "llvm/ADT/STLForwardCompat.h"

namespace cuda_index {

namespace {

using Kinds = llvm::SmallVector<FaultKind, 2>;

/// Which checks recognise a counterexample.
struct Recogniser {
  const TermPool &Pool;
  const Kernel &Code;
  const Fault &Found;

  uint32_t addressTraits() const {
    return Code.accessAt(Found.AccessIndex).Offset->Traits |
           (Found.OtherAccess == NoIndex
                ? 0
                : Code.accessAt(Found.OtherAccess).Offset->Traits);
  }

  Kinds operator()(const Conditional &Detail) const {
    constexpr std::array ByQuestion = {
        FaultKind::OutOfBounds, FaultKind::SkippedElements,
        FaultKind::NonUnique, FaultKind::Race, FaultKind::Overflow};
    return {Detail.Asked ? ByQuestion[llvm::to_underlying(*Detail.Asked)]
                         : FaultKind::InvalidLaunch};
  }
  Kinds operator()(const Overrun &) const {
    if (addressTraits() & trait::Hardware)
      return {FaultKind::HardwareId, FaultKind::OutOfBounds};
    return {FaultKind::OutOfBounds};
  }
  Kinds operator()(const Collision &Detail) const {
    const uint32_t Traits = addressTraits();
    if (Detail.ClosedAxis != NoIndex)
      return {FaultKind::LatentCollision};
    if (Traits & trait::Hardware)
      return {FaultKind::HardwareId, FaultKind::NonUnique};
    if ((Found.differingCoordinates(Pool) & trait::BlockIdx) &&
        (Traits & trait::ThreadIdx) && !(Traits & trait::BlockIdx))
      return {FaultKind::ThreadOnly, FaultKind::NonUnique};
    return {FaultKind::NonUnique};
  }
  Kinds operator()(const Repetition &Detail) const {
    return {Detail.LoopIndex == NoLoop ? FaultKind::NonUnique
                                       : FaultKind::WrongStride};
  }
  Kinds operator()(const Gap &Detail) const {
    if (Detail.LoopIndex != NoLoop && Detail.IsInner &&
        Code.Loops[Detail.LoopIndex].Variable)
      return {FaultKind::WrongStride, FaultKind::SkippedElements};
    const unsigned C = llvm::countr_zero(Detail.Position->Traits) % 3;
    if (!Detail.IsInner && C && Found.Extents[C] == 1 &&
        Found.Extents[BlockX + C] == 1)
      return {FaultKind::LaunchMismatch, FaultKind::SkippedElements};
    if (bare(Detail.Position) == Pool.coordinate(C) &&
        !(Code.MayRead & trait::coordinate(BlockX + C)) &&
        Found.Extents[BlockX + C] > 1)
      return {FaultKind::ThreadOnly, FaultKind::SkippedElements};
    return {FaultKind::SkippedElements};
  }
  Kinds operator()(const Unreached &) const {
    if (addressTraits() & trait::BlockIdx)
      return {FaultKind::SkippedElements};
    return {FaultKind::ThreadOnly, FaultKind::SkippedElements};
  }
  Kinds operator()(const Straying &Detail) const {
    return {Detail.StandsStill ? FaultKind::SkippedElements
                               : FaultKind::WrongStride};
  }
  Kinds operator()(const Garbage &Detail) const {
    return {Detail.SkipsBarrier ? FaultKind::DivergentBarrier
                                : FaultKind::SkippedElements};
  }
  Kinds operator()(const BadSplit &) const {
    return {FaultKind::MismatchedDivMod};
  }
  Kinds operator()(const UnreadAxis &) const {
    return {FaultKind::LaunchMismatch};
  }
  Kinds operator()(const Undecided &) const { return {FaultKind::Undecided}; }
  /// The rest go by their harm.
  template <typename Other> Kinds operator()(const Other &) const {
    switch (Other::Effect) {
    case Harm::Refusal:
      return {FaultKind::InvalidLaunch};
    case Harm::WrongShape:
      return {FaultKind::LaunchMismatch};
    case Harm::Collision:
      return {FaultKind::NonUnique};
    case Harm::Race:
      return {FaultKind::Race};
    case Harm::Divergence:
      return {FaultKind::DivergentBarrier};
    case Harm::Gap:
      return {FaultKind::SkippedElements};
    case Harm::Wrapping:
      return {FaultKind::Overflow};
    default:
      return {FaultKind::OutOfBounds};
    }
  }
};

} // namespace

Kinds kindsOf(const TermPool &Pool, const Kernel &Code, const Fault &Found) {
  return std::visit(Recogniser{Pool, Code, Found}, Found.Detail);
}

Account describe(Narrator &&Tell) {
  std::string Message =
      std::visit([&](const auto &Detail) { return describe(Detail, Tell); },
                 Tell.Found.Detail);
  return std::move(Tell).tell(std::move(Message));
}

/// No single edit mends the rest.
template <typename Other> static void propose(const Other &, FixContext &) {}

void propose(FixContext &Fixes) {
  std::visit([&](const auto &Detail) { propose(Detail, Fixes); },
             Fixes.Found.Detail);
}

} // namespace cuda_index
