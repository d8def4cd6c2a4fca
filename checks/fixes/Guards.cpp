// Mends a guard that is missing, inclusive or against the wrong size.

#include "checks/fixes/Fixes.h"
#include "facts/InputSampler.h"

using namespace clang;

namespace cuda_index {

/// The kernel's parameters that hold the size of grid axis \p C in every
/// launch.
static llvm::SmallVector<const ParmVarDecl *, 2>
parametersFor(FixContext &Fixes, unsigned C) {
  llvm::SmallVector<const ParmVarDecl *, 2> Result(
      Fixes.Function->parameters());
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
             valueOf(Actual->Value, Values) != valueOf(Grid->Size, Values);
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
    Fixes.propose({std::move(Edits),
                   "leave out the position that equals the size",
                   Collides ? "if it is not the rows that are too short"
                   : Fixes.valueOf(Test->Position) != 0 ||
                           Fixes.valueOf(Fixes.access().Guard) == 0
                       ? "if it is not the address that should count from 0"
                   : Fixes.Bound.sizeOf(Fixes.array()) ||
                           Fixes.Found.Effect == Harm::RowOverrun
                       ? ""
                       : "if the array has no element there"});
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

/// Whether the guard holds one position to two sizes, as `y < w && y < h` does.
static bool hasTwoLimits(FixContext &Fixes) {
  llvm::SmallDenseMap<Term, Term> Limits;
  return llvm::any_of(
      upperBoundsOf(Fixes.Pool, Fixes.access().Guard),
      [&](const UpperBound &Test) {
        Term Limit = Fixes.plain(Test.Limit);
        return Limits.try_emplace(Fixes.plain(Test.Position), Limit)
                   .first->second != Limit;
      });
}

void proposeEarlyReturns(FixContext &Fixes) {
  // A thread that returns would be missed at a barrier.
  if (Fixes.Code.Cooperates || !Fixes.Bound.Host)
    return;
  // The surplus threads may be meant to make a write that has a test of its own
  // or no position, and a kernel that knows the grid's size may count on them.
  bool MayHaveWork = Fixes.Code.Reads & trait::GridDim;
  auto IsOwnTest = [&](Term Test) {
    return Test->has(trait::Coordinates) && !Test->has(trait::Opaque) &&
           !contains(Fixes.access().Guard, Test);
  };
  for (const Access &A : Fixes.Code.Accesses)
    if (A.Kind != Access::Load &&
        (llvm::any_of(conjunctsOf(Fixes.Pool, A.Guard), IsOwnTest) ||
         !((A.Offset->Traits | A.Value->Traits | A.Guard->Traits) &
           trait::ThreadIdx)))
      MayHaveWork = true;
  const char *Assumes = MayHaveWork ? "if they have no other work to do" : "";
  if (hasTwoLimits(Fixes))
    Assumes = "if no test names the wrong position";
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
    if (Grid->HasSpare && !Fixes.Bound.sizeOf(Fixes.array()))
      Assumes = "if the array has no element for the spare position";
    if (isEqualByChance(Fixes, Limits[0], *Grid))
      Assumes = "if this parameter is the size, and not equal to it by chance";
    Edits.Guards.push_back({Position, Formula(Limits[0])});
    Edits.Functions.insert(Fixes.Function);
  }
  Fixes.propose({std::move(Edits), "let the surplus threads return", Assumes});
}

void proposeEarlyReturn(FixContext &Fixes, const ParmVarDecl *Size) {
  const VarDecl *Position =
      positionVariable(Fixes, BlockX, Fixes.Pool.extent(ThreadX));
  if (!Position || Fixes.Code.Cooperates)
    return;
  Patch Edits;
  Edits.Guards.push_back({Position, Formula(Size)});
  Edits.Functions.insert(Fixes.Function);
  Fixes.propose({std::move(Edits), "let the surplus threads return",
                 "if '" + Size->getNameAsString() + "' counts the items"});
}

static void replaceLimit(FixContext &Fixes, Term Limit, const ParmVarDecl *Size,
                         Patch &Edits) {
  if (const Expr *Written = Fixes.spelledIn(Limit, Fixes.Function))
    Edits.replace(Fixes.Function, Written, Formula(Size));
}

void proposeOwnLimits(FixContext &Fixes, unsigned C, Term Faulty,
                      int64_t Meant) {
  std::optional<UpperBound> Wrong = asUpperBound(Faulty);
  if (!Wrong)
    return;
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
                   Fixes.Found.Effect == Harm::Overrun
                       ? ""
                       : "if the grid is made for the right size"});
  }
}

} // namespace cuda_index
