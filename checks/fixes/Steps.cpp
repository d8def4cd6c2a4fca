// Mends the start or the step of a loop that threads share out.

#include "checks/fixes/Fixes.h"
#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace cuda_index {

/// Whether \p Chain starts with the only use of a local variable, which is then
/// best mended where it is defined.
static bool isSoleUse(ArrayRef<Origin> Chain) {
  const auto *Use = dyn_cast<DeclRefExpr>(Chain[0].Source);
  const auto *Variable = Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
  return Variable && Chain.size() > 1 &&
         Chain[1].Function == Chain[0].Function && Variable->isLocalVarDecl() &&
         !Variable->isConstexpr() &&
         usesOf(Variable, Chain[0].Function->getBody()).size() == 1;
}

/// The definition of a variable in the step of \p L that also places something
/// else, as `step` does in `v[i + step]`.
static std::optional<Origin> sharedStep(FixContext &Fixes, const Loop &L) {
  llvm::SmallPtrSet<const Expr *, 16> InLoops;
  for (const Loop &Any : Fixes.Code.Loops)
    for (const Origin &At : originsOf(Fixes.Places, {Any.Start, Any.Step}))
      InLoops.insert(At.Source);
  for (const Origin &At : originsOf(Fixes.Places, L.Step))
    if (const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
        Use && At.Value->has(trait::Extents) &&
        !isa<ParmVarDecl>(Use->getDecl()) &&
        llvm::any_of(usesOf(Use->getDecl(), At.Function->getBody()),
                     [&](const Expr *Any) { return !InLoops.contains(Any); }))
      return chainOf(Fixes.Places, At.Value).back();
  return std::nullopt;
}

/// Whether the loop's variable is all that moves its addresses along the
/// launch. A second counter, or `v[i + gridDim.x * blockDim.x]`, goes with the
/// old step.
static bool movesByVariableAlone(FixContext &Fixes, const Loop &L) {
  uint32_t Extents = 0;
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (L.Start->has(trait::coordinate(C)))
      Extents |= trait::extent(C);
  Rewriter Hide(Fixes.Pool, Rewriter::Keep);
  Hide.replace(L.Variable, Fixes.Pool.constant(0));
  return llvm::none_of(Fixes.Code.Accesses, [&](const Access &A) {
    Term Rest = contains(A.Offset, L.Counter) && !A.Offset->has(trait::Opaque)
                    ? Hide(A.Offset)
                    : nullptr;
    return Rest && (Rest->has(Extents) || contains(Rest, L.Counter));
  });
}

void proposeSteps(FixContext &Fixes, const Loop &L) {
  TermPool &Pool = Fixes.Pool;
  std::vector<Origin> Chain = chainOf(Fixes.Places, L.Step);
  if (Chain.empty())
    return;
  Origin At = Chain[isSoleUse(Chain)];
  // A helper or an iterator that is handed its step is right as it is.
  bool IsHandedOn = false;
  if (const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
      Use ? isa<ParmVarDecl>(Use->getDecl()) : isa<MemberExpr>(At.Source)) {
    const Origin *Given =
        llvm::find_if(ArrayRef(Chain), [&](const Origin &Next) {
          const auto *Name = dyn_cast<DeclRefExpr>(Next.Source);
          return Next.Function != At.Function &&
                 !(Name && isa<ParmVarDecl>(Name->getDecl())) &&
                 !isa<MemberExpr>(Next.Source);
        });
    IsHandedOn = Given != ArrayRef(Chain).end();
    if (IsHandedOn &&
        (!Use || usesOf(Use->getDecl(), At.Function->getBody()).size() == 1)) {
      At = *Given;
      IsHandedOn = false;
    }
  }
  // A loop that only reads may mean to sample, or each thread to see all that
  // lies ahead of it. A store calls for each element once, and so does a total
  // in a loop that knows of the grid.
  bool Writes = llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
    bool IsTotal = A.Kind == Access::Atomic || !A.Offset->has(trait::ThreadIdx);
    return A.Kind != Access::Load && Fixes.isGlobal(A) &&
           (contains(A.Offset, L.Counter) ||
            (IsTotal && L.Step->has(trait::GridDim)));
  });
  // A step that is too long by a factor may sample, or leave room for another
  // launch. One that reads the wrong extent is a slip.
  bool IsCalledFor =
      Writes && (Fixes.Found.Effect != Harm::Gap ||
                 llvm::any_of(llvm::seq(NumCoordinates), [&](unsigned C) {
                   return L.Step->has(trait::extent(C)) !=
                              L.Start->has(trait::coordinate(C)) &&
                          L.Step->has(trait::Extents);
                 }));
  // Those other places may be meant to follow, or not.
  const std::optional<Origin> Shared = sharedStep(Fixes, L);
  const char *Assumes = !IsCalledFor ? "if each element is to be visited once"
                        : IsHandedOn || !movesByVariableAlone(Fixes, L)
                            ? "if nothing else counts on the old step"
                            : "";
  auto Propose = [&](const Formula &With, const Origin &In) {
    Patch Edits;
    Edits.replace(In.Function, In.Source, With);
    Fixes.propose(
        {std::move(Edits), "step by what all threads cover together", Assumes});
  };

  // A step over the whole grid says that the start is what is wrong, unless
  // each block along that axis has data of its own.
  uint32_t Spanned = 0;
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    if (L.Step->has(trait::extent(C)))
      Spanned |= trait::coordinate(C);
  if (L.Step->has(trait::GridDim) && !L.Start->has(trait::BlockIdx) &&
      llvm::none_of(Fixes.Code.Accesses, [&](const Access &A) {
        return contains(A.Offset, L.Counter) &&
               (((A.Offset->Traits | A.Guard->Traits) & Spanned) ||
                !Fixes.isGlobal(A));
      })) {
    std::vector<Origin> Start = chainOf(Fixes.Places, L.Start);
    if (Start.empty() || bare(L.Start)->Kind != Op::Symbol)
      return;
    // A total for each block may be meant to cover the whole range.
    const bool FillsOwnSlot =
        llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
          return A.Kind != Access::Load && A.Offset->has(trait::BlockIdx) &&
                 A.LoopIndex == &L - Fixes.Code.Loops.data();
        });
    auto StartAt = [&](const Origin &Read) {
      Patch Edits;
      Edits.replace(Read.Function, Read.Source,
                    Fixes.globalPosition(llvm::countr_zero(L.Start->Traits) % 3,
                                         Read.Source));
      Fixes.propose(
          {std::move(Edits), "start at the thread's position in the grid",
           FillsOwnSlot ? "if no block is meant to see the whole range" : ""});
    };
    StartAt(Start[isSoleUse(Start)]);
    // The variable's other uses may be meant to follow, or not.
    if (!isSoleUse(Start) && Start.size() > 1 &&
        llvm::any_of(Fixes.Code.Accesses, [&](const Access &A) {
          return Fixes.isGlobal(A) && !contains(A.Offset, L.Counter) &&
                 llvm::any_of(originsOf(Fixes.Places, A.Offset),
                              [&](const Origin &Other) {
                                return Other.Source == Start[1].Source;
                              });
        }))
      StartAt(Start[1]);
    return;
  }
  // With a start that is itself wrong, another step would only hide that.
  if (L.Step->has(trait::GridDim) && Fixes.Found.Effect != Harm::Gap &&
      !L.Start->has(trait::Extents & ~trait::GridDim) &&
      L.Start->has(trait::ThreadIdx))
    return;
  const bool IsWide = Fixes.Context.getTypeSize(At.Source->getType()) == 64;
  std::optional<Formula> Threads;
  Wide Count = 1;
  for (unsigned C = NumCoordinates; C-- > 0;)
    if (L.Start->has(trait::coordinate(C) & Fixes.Code.Reads) &&
        (C < BlockX ||
         !contains(bare(L.Enters)->operands().back(), Pool.coordinate(C)))) {
      Count *= Fixes.Found.Extents[C];
      Threads = Threads  ? Formula(*Threads, Op::Mul, Pool.extent(C))
                : IsWide ? Formula(Formula::Widened, {Pool.extent(C)})
                         : Pool.extent(C);
    }
  if (!Threads)
    return;
  // The start's own scale carries over to the step.
  std::vector<Origin> Start = chainOf(Fixes.Places, L.Start);
  const auto *Scaling =
      Start.empty() ? nullptr : dyn_cast<BinaryOperator>(Start.back().Source);
  if (Scaling &&
      (Scaling->getOpcode() == BO_Mul || Scaling->getOpcode() == BO_Div)) {
    Term Operation = bare(L.Start);
    const Expr *Scale = Operation->operand(0)->has(trait::Varying)
                            ? Scaling->getRHS()
                            : Scaling->getLHS();
    if (Fixes.valueOf(L.Step) == Count)
      Propose({At.Source, Operation->Kind, Scale}, At);
    Threads = Formula(*Threads, Operation->Kind, Scale);
  }
  Propose(*Threads, At);
  if (Shared)
    Propose(*Threads, *Shared);
}

} // namespace cuda_index
