// out-of-bounds: a kernel is handed a size, never looks at it, and indexes by
// its position in a grid that is out of sight.

#include "checks/Check.h"
#include "checks/fixes/Fixes.h"

namespace cuda_index {

namespace {

struct IdleSize {
  static constexpr Harm Effect = Harm::Surplus;
  /// Among the kernel's parameters.
  unsigned Position;

  std::string describe(Narrator &Tell) const {
    const clang::ParmVarDecl *Size = Tell.Function->getParamDecl(Position);
    Tell.note(Size->getLocation(), "the kernel never uses this parameter");
    return formatv("no guard stops {0} from {1} '{2}', even if '{3}' does not "
                   "fill the last block",
                   Tell.firstThread(),
                   Tell.access().Kind == Access::Load ? "reading" : "writing",
                   Tell.array().Name, Size->getName());
  }
  void propose(FixContext &Fixes) const {
    proposeEarlyReturn(Fixes, Fixes.Function->getParamDecl(Position));
  }
};

} // namespace

void findIdleSizes(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  const Kernel &Code = Bound.Code;
  TermPool &Pool = Case.Pool;
  constexpr uint32_t AlongX =
      trait::coordinate(ThreadX) | trait::coordinate(BlockX);
  // With several axes or several such parameters, nothing pairs them up.
  if (Code.IdleSizes.size() != 1 || !Bound.isAssumed(BlockX) ||
      (Code.MayRead & trait::Coordinates) != AlongX || Code.Cooperates ||
      (Code.Reads & trait::GridDim) || !Case.guards().empty())
    return;
  Budget Work = Case.budget();
  for (const BoundAccess *A : Bound.certainAccesses()) {
    std::optional<ThreadSpace> Threads =
        Bound.isGlobal(*A) && !Bound.sizeOf(Bound.arrayOf(*A)) &&
                !A->Guard->has(trait::Coordinates)
            ? Case.reaching(*A, SampleKind::Spilling, Work)
            : std::nullopt;
    if (!Threads ||
        Threads->slopeOf(A->Offset, ThreadX) != int64_t{A->Source->Bytes} ||
        Threads->slopeOf(A->Offset, BlockX) !=
            Threads->extent(ThreadX) * A->Source->Bytes)
      continue;
    Valuation Last = Threads->inputs();
    for (unsigned C : {ThreadX, BlockX})
      Last[Pool.coordinate(C)] = Threads->extent(C) - 1;
    Case.add(FaultKind::OutOfBounds, Threads->witness(A, Last),
             IdleSize{Code.IdleSizes[0]})
        .IsInferred = true;
    return;
  }
}

} // namespace cuda_index
