// out-of-bounds: a kernel is handed a size, never looks at it, and indexes by
// its position in a grid that is out of sight or larger than that size.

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

/// Whether the parameter at \p Position may count all but a few threads.
static bool mayEndInLastBlock(const BoundKernel &Bound, unsigned Position) {
  const Argument *Size = Bound.argumentFor(Slot{static_cast<int>(Position)});
  Term Block = Bound.extents()[ThreadX], Grid = Bound.extents()[BlockX];
  if (!Size || !Size->Value->IsConstant || !Block->IsConstant ||
      !Grid->IsConstant)
    return Bound.isAssumed(BlockX);
  const int64_t Surplus = Block->Value * Grid->Value - Size->Value->Value;
  return Grid->Value > 1 && Surplus > 0 && Surplus < Block->Value;
}

void findIdleSizes(CheckContext &Case) {
  BoundKernel &Bound = Case.Bound;
  const Kernel &Code = Bound.Code;
  TermPool &Pool = Case.Pool;
  constexpr uint32_t AlongX =
      trait::coordinate(ThreadX) | trait::coordinate(BlockX);
  // With several axes or several such parameters, nothing pairs them up.
  if (Bound.division(BlockX) || Code.IdleSizes.size() != 1 ||
      !mayEndInLastBlock(Bound, Code.IdleSizes[0]) ||
      (Code.Reads & trait::Coordinates) != AlongX ||
      llvm::any_of(Code.Barriers, std::mem_fn(&Barrier::IsCertain)) ||
      (Code.Reads & trait::GridDim) || !Case.guards().empty())
    return;
  // `in[blockIdx.x * pitch + threadIdx.x]` shows that a block is a row, and not
  // a piece of a longer range.
  if (llvm::any_of(Code.Accesses,
                   [&](const Access &A) {
                     return Code.Arrays[A.ArrayIndex].Where == Space::Global &&
                            (A.Offset->Traits & AlongX) == AlongX &&
                            !A.Offset->has(trait::extent(ThreadX));
                   }) &&
      Bound.isAssumed(ThreadX) && (Code.Reads & trait::extent(ThreadX)))
    return;
  Budget Work = Case.budget();
  for (const BoundAccess *A : Bound.certainAccesses()) {
    std::optional<ThreadSpace> Threads =
        Bound.isGlobal(*A) && !Bound.sizeOf(Bound.arrayOf(*A)) &&
                !A->Guard->has(trait::Coordinates)
            ? Case.reaching(*A, SampleKind::Spilling, Work)
            : std::nullopt;
    const int64_t Step =
        Threads ? Threads->slopeOf(A->Offset, ThreadX).value_or(0) : 0;
    if (Step <= 0 ||
        Threads->slopeOf(A->Offset, BlockX) != Threads->extent(ThreadX) * Step)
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
