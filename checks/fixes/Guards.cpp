// Mends a guard that is missing, inclusive or against the wrong size.

#include "checks/fixes/Fixes.h"
#include "facts/InputSampler.h"
#include "clang/AST/ParentMap.h"

using namespace clang;

namespace cuda_index {

static bool isOnlyRead(const ParmVarDecl *Formal, Stmt *Body,
                       const ParentMap &Parents) {
  return llvm::all_of(usesOf(Formal, Body), [&](const DeclRefExpr *Use) {
    const auto *Read =
        dyn_cast_or_null<ImplicitCastExpr>(Parents.getParentIgnoreParens(Use));
    return Use->getType().isConstQualified() ||
           (Read && (Read->isPRValue() || Read->getType().isConstQualified()));
  });
}

/// The kernel's parameters that hold the size of grid axis \p C in every
/// launch.
static llvm::SmallVector<const ParmVarDecl *, 2>
parametersFor(FixContext &Fixes, unsigned C) {
  llvm::SmallVector<const ParmVarDecl *, 2> Result(
      Fixes.Function->parameters());
  Stmt *Body = Fixes.Function->getBody();
  const ParentMap Parents(Body);
  llvm::erase_if(Result, [&](const ParmVarDecl *Formal) {
    return !isOnlyRead(Formal, Body, Parents);
  });
  for (const FoundLaunch &Entry : Fixes.Launches) {
    BoundKernel Bound(Fixes.Pool, Fixes.Code, &Entry.Summary);
    Valuation Values = InputSampler(Bound).guess(SampleKind::Ragged, 33);
    std::optional<GridDivision> Grid =
        gridDivisionOf(Fixes.Pool, Entry.Summary.Extents[C]);
    llvm::erase_if(Result, [&](const ParmVarDecl *Formal) {
      const Argument *Actual = Bound.argumentFor(
          Slot{static_cast<int>(Formal->getFunctionScopeIndex())});
      return !Grid || !Actual || !Formal->getType()->isIntegerType() ||
             !Formal->getIdentifier() ||
             (valueOf(Actual->Value, Values) != valueOf(Grid->Size, Values) &&
              (!Grid->HasSpare ||
               valueOf(Fixes.Pool.add(Fixes.Pool.wide(Actual->Value),
                                      Fixes.Pool.constant(1)),
                       Values) != valueOf(Grid->Size, Values)));
    });
  }
  return Result;
}

void proposeStrictTests(FixContext &Fixes) {
  for (Term Part : conjunctsOf(Fixes.Pool, Fixes.access().Guard)) {
    std::optional<UpperBound> Test = asUpperBound(Part);
    auto IsAtLimit = [&](const Valuation &Thread) {
      return valueOf(Fixes.Bound.bind(Test->Position), Thread) ==
             Fixes.valueOf(Test->Limit);
    };
    const bool Collides = Fixes.Found.Effect == Harm::Collision;
    if (!Test || !Test->Inclusive ||
        !(IsAtLimit(Fixes.Found.First) ||
          (Collides && IsAtLimit(Fixes.Found.Second))))
      continue;
    std::vector<Origin> Steps = originsOf(Fixes.Places, Part);
    const auto *Comparison =
        Steps.empty() ? nullptr : dyn_cast<BinaryOperator>(Steps[0].Source);
    if (!Comparison || !Comparison->isRelationalOp())
      continue;
    Patch Edits;
    Edits.replace(Steps[0].Function, Comparison,
                  Formula(Comparison, Formula::Toggled));
    // Where two threads meet, the rows may be what is too short. Where
    // positions count from 1, it may be the address that is wrong.
    const bool IsSure = !Collides && Fixes.valueOf(Test->Position) == 0;
    Fixes.propose({std::move(Edits),
                   "leave out the position that equals the size",
                   IsSure ? Voucher::Allocation : Voucher::None});
  }
}

/// The kernel's variable that counts the items of block axis \p C.
static const VarDecl *positionVariable(FixContext &Fixes, unsigned C,
                                       Term PerBlock) {
  const VarDecl *Result = nullptr;
  for (const Origin &At : originsOf(Fixes.Places, Fixes.access().Offset))
    if (const auto *Use = dyn_cast<DeclRefExpr>(At.Source);
        Use && At.Function == Fixes.Function &&
        At.Value->has(trait::ThreadIdx) &&
        (At.Value->Traits & trait::Varying & ~trait::ThreadIdx) ==
            trait::coordinate(C) &&
        Fixes.valueOf(At.Value) == 0 &&
        Fixes.valueOf(substitute(Fixes.Pool, At.Value, Fixes.Pool.coordinate(C),
                                 Fixes.Pool.constant(1))) ==
            Fixes.valueOf(PerBlock))
      Result = dyn_cast<VarDecl>(Use->getDecl());
  return Result;
}

/// Whether \p Formal has another use, and gets a constant that the grid is not
/// computed from.
static bool isEqualByChance(FixContext &Fixes, const ParmVarDecl *Formal,
                            const GridDivision &Grid) {
  std::vector<Origin> Given = chainOf(
      Fixes.Places,
      Fixes.Bound
          .argumentFor(Slot{static_cast<int>(Formal->getFunctionScopeIndex())})
          ->Value);
  const SourceManager &Sources = Fixes.Context.getSourceManager();
  auto IsSame = [&](const Origin &At) {
    return Sources.getSpellingLoc(At.Source->getBeginLoc()) ==
           Sources.getSpellingLoc(Given.back().Source->getBeginLoc());
  };
  return Formal->isReferenced() && !Given.empty() &&
         Given.back().Value->IsConstant &&
         llvm::none_of(originsOf(Fixes.Places, Grid.Size), IsSame);
}

void proposeEarlyReturns(FixContext &Fixes, int64_t Size) {
  // A thread that returns would be missed at a barrier.
  if (Fixes.Code.Cooperates || !Fixes.Bound.Host)
    return;
  // The surplus threads may be meant to make a write that has a test of its own
  // or no position, and a kernel that knows the grid's size may count on them.
  Voucher Against =
      Fixes.Code.Reads & trait::GridDim ? Voucher::Launch : Voucher::None;
  auto IsOwnTest = [&](Term Test) {
    return Test->has(trait::Coordinates) && !Test->has(trait::Opaque) &&
           !contains(Fixes.access().Guard, Test);
  };
  for (const Access &A : Fixes.Code.Accesses)
    if (A.Kind != Access::Load &&
        (llvm::any_of(conjunctsOf(Fixes.Pool, A.Guard), IsOwnTest) ||
         !((A.Offset->Traits | A.Value->Traits | A.Guard->Traits) &
           trait::ThreadIdx)))
      Against = Voucher::Guard;
  Patch Edits;
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    std::optional<GridDivision> Grid =
        gridDivisionOf(Fixes.Pool, Fixes.Bound.Host->Extents[C]);
    if (!Grid || !Grid->RoundsUp ||
        !Fixes.access().Offset->has(trait::coordinate(C)) ||
        llvm::any_of(upperBoundsOf(Fixes.Pool, Fixes.access().Guard),
                     [&](const UpperBound &Test) {
                       return (Test.Position->Traits & trait::BlockIdx) ==
                              trait::coordinate(C);
                     }))
      continue;
    llvm::SmallVector<const ParmVarDecl *, 2> Limits = parametersFor(Fixes, C);
    const VarDecl *Position = positionVariable(Fixes, C, Grid->Divisor);
    if (Limits.size() != 1 || !Position)
      return;
    if (isEqualByChance(Fixes, Limits[0], *Grid))
      Against = Voucher::Parameter;
    // A thread with several items needs a test for each.
    if (!llvm::is_contained(ArrayRef(Fixes.Found.Extents).take_front(BlockX),
                            Fixes.valueOf(Grid->Divisor).value_or(0)))
      Against = Voucher::Launch;
    // Only the allocation tells whether the spare position is wanted.
    if (Grid->HasSpare && Fixes.allocatedBytes() != Size * Fixes.access().Bytes)
      Against = Voucher::Allocation;
    Edits.Guards.push_back({Position, Formula(Limits[0])});
    Edits.Functions.insert(Fixes.Function);
  }
  Fixes.propose({std::move(Edits), "let the surplus threads return",
                 Voucher::Launch, Against});
}

void proposeEarlyReturn(FixContext &Fixes, const ParmVarDecl *Size) {
  const VarDecl *Position =
      positionVariable(Fixes, BlockX, Fixes.Pool.extent(ThreadX));
  if (!Position || Fixes.Code.Cooperates)
    return;
  Patch Edits;
  Edits.Guards.push_back({Position, Formula(Size)});
  Edits.Functions.insert(Fixes.Function);
  Fixes.propose({std::move(Edits), "let the surplus threads return"});
}

static void replaceLimit(FixContext &Fixes, Term Limit, const ParmVarDecl *Size,
                         Patch &Edits) {
  if (const Expr *Written = Fixes.spelledIn(Limit, Fixes.Function))
    Edits.replace(Fixes.Function, Written, Formula(Size));
}

void proposeOwnLimits(FixContext &Fixes, unsigned C, Term Faulty,
                      int64_t Meant) {
  std::optional<UpperBound> Wrong = asUpperBound(Faulty);
  // A guard around accesses at other positions too may be right for those.
  bool GuardsOnePosition =
      llvm::all_of(Fixes.Code.Accesses, [&](const Access &A) {
        return !Fixes.isGlobal(A) || !A.Offset->has(trait::ThreadIdx) ||
               !contains(A.Guard, Faulty) ||
               (A.Offset->Traits & trait::Coordinates &
                Wrong->Position->Traits) == 0 ||
               contains(Fixes.plain(A.Offset), Fixes.plain(Wrong->Position));
      });
  for (const ParmVarDecl *Size : parametersFor(Fixes, C)) {
    Patch Edits;
    replaceLimit(Fixes, Wrong->Limit, Size, Edits);
    // Two limits that were swapped go back together.
    for (const UpperBound &Test :
         upperBoundsOf(Fixes.Pool, Fixes.access().Guard))
      if (uint32_t Axes = Test.Position->Traits & trait::BlockIdx;
          Test.Limit != Wrong->Limit && llvm::has_single_bit(Axes) &&
          Fixes.valueOf(Test.Limit) == Meant)
        if (auto Own = parametersFor(Fixes, llvm::countr_zero(Axes));
            Own.size() == 1 && Own[0] != Size)
          replaceLimit(Fixes, Test.Limit, Own[0], Edits);
    Fixes.propose({std::move(Edits),
                   "guard against '" + Size->getNameAsString() + "'",
                   Voucher::Launch,
                   GuardsOnePosition ? Voucher::None : Voucher::Sibling});
  }
}

} // namespace cuda_index
