// Mends how the host computes a grid.

#include "checks/fixes/Fixes.h"
#include "extract/Syntax.h"
#include "index/Expansion.h"
#include "source/Edits.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cuda_index {

Formula roundedUp(FixContext &Fixes, const Formula &Size, const Formula &Unit) {
  TermPool &Pool = Fixes.Pool;
  const auto *Literal = dyn_cast_or_null<IntegerLiteral>(Unit.Source);
  std::optional<int64_t> Known;
  // A macro or template parameter keeps its name.
  if (Literal &&
      llvm::all_of(spellingOf(Literal, Fixes.Context), llvm::isDigit) &&
      Literal->getLocation().isFileID())
    Known = Literal->getValue().getLimitedValue(INT32_MAX);
  else if (Unit.Value)
    Known = Unit.Value->Value;
  Formula Padded =
      Known ? Formula(Size, Op::Add, Pool.constant(*Known - 1, Int32))
            : Formula({Size, Op::Add, Unit}, Op::Sub, Pool.constant(1, Int32));
  return {Padded, Op::Div, Unit};
}

Term limitOn(FixContext &Fixes, unsigned C) {
  for (const Access &A : Fixes.Code.Accesses)
    for (const UpperBound &Test : upperBoundsOf(Fixes.Pool, A.Guard))
      if ((Test.Position->Traits & trait::BlockIdx) == trait::coordinate(C))
        return Test.Limit;
  return nullptr;
}

/// Mends a grid that was divided by more than its blocks hold.
static void divideByBlock(FixContext &Fixes, unsigned C,
                          const GridDivision &Grid, const Expr *Size,
                          Patch &Edits) {
  const Launch &Host = *Fixes.Bound.Host;
  const FunctionDecl *Launcher = Fixes.Places.function(Host.Site);
  const Expr *Threads = Fixes.spelledIn(Host.Extents[C - BlockX], Launcher),
             *Blocks = nullptr;
  for (const Origin &At : chainOf(Fixes.Places, Grid.Quotient))
    if (At.Function == Launcher)
      Blocks = At.Source;
  // A multiple of the block's own size stands for several items in a thread.
  if (Threads && Blocks &&
      Fixes.valueOf(Grid.Divisor) > Fixes.Found.Extents[C - BlockX] &&
      bare(Grid.Divisor)->Kind != Op::Mul)
    Edits.replace(Launcher, Blocks, roundedUp(Fixes, Size, Threads));
}

void proposeGridSizes(FixContext &Fixes, unsigned Short) {
  const Launch &Host = *Fixes.Bound.Host;
  const FunctionDecl *Launcher = Fixes.Places.function(Host.Site);
  Patch Rounding, Resizing, Passing, Dividing;
  bool DividesLimits = true;

  if (!gridDivisionOf(Fixes.Pool, Host.Extents[BlockX + Short]))
    return;
  for (unsigned C = BlockX; C <= BlockZ; ++C) {
    std::optional<GridDivision> Grid =
        gridDivisionOf(Fixes.Pool, Host.Extents[C]);
    Term Limit = limitOn(Fixes, C);
    if (!Grid || !Limit)
      continue;
    std::vector<Origin> Chain = chainOf(Fixes.Places, Grid->Quotient);
    if (const auto *Division =
            Chain.empty() ? nullptr
                          : dyn_cast<BinaryOperator>(Chain.back().Source);
        !Grid->RoundsUp && Division && Division->getOpcode() == BO_Div)
      Rounding.replace(
          Chain.back().Function, Division,
          roundedUp(Fixes, Division->getLHS(), Division->getRHS()));

    // The grid is computed from one argument and the guard tests another.
    std::optional<int64_t> Size = Fixes.valueOf(Grid->Size);
    DividesLimits &= Grid->RoundsUp || Size == Fixes.valueOf(Limit);
    const auto *Formal =
        llvm::find_if(ArrayRef(Fixes.Code.Parameters), [&](const Parameter &P) {
          return P.Symbol == bare(Limit);
        });
    const Argument *Actual = Formal == ArrayRef(Fixes.Code.Parameters).end()
                                 ? nullptr
                                 : Fixes.Bound.argumentFor(Formal->Where);
    const Expr *Wanted =
        Actual ? Fixes.spelledIn(Actual->Value, Launcher) : nullptr;
    if (!Wanted)
      continue;
    if (Size == Fixes.valueOf(Limit)) {
      divideByBlock(Fixes, C, *Grid, Wanted, Dividing);
      continue;
    }
    for (Addend Part : addendsOf(Grid->Size))
      if (const Expr *Given = Fixes.spelledIn(Part.Value, Launcher);
          Given && Fixes.valueOf(Part.Value) == Size) {
        Resizing.replace(Launcher, Given, Wanted);
        if (const auto *Use = dyn_cast<DeclRefExpr>(Given);
            Use &&
            nameOf(Use->getDecl()) == Fixes.Pool.info(Formal->Symbol).Name)
          Passing.replace(Launcher, Wanted, Given);
        break;
      }
  }
  const char *IsWhole = "if the launch is not meant to cover only a part";
  Fixes.propose(
      {std::move(Rounding), "round the grid up", DividesLimits ? "" : IsWhole});
  if (Passing.Replacements.size() == 2)
    Fixes.propose({std::move(Passing),
                   "pass each size as the parameter of its name",
                   "if the grid is right"});

  Fixes.propose({std::move(Resizing),
                 "size each axis of the grid by the limit of its guard",
                 IsWhole});
  Fixes.propose(
      {std::move(Dividing), "divide by the size of the block", IsWhole});
}

} // namespace cuda_index
