// Repairs that several checks propose.

#ifndef CUDA_INDEX_CHECKS_FIXES_FIXES_H
#define CUDA_INDEX_CHECKS_FIXES_FIXES_H

#include "source/FixContext.h"

namespace cuda_index {

/// Scales the terms of a sum so that they do not overlap: `x + y` becomes
/// `y * width + x`, and `blockIdx.x + threadIdx.x` the position in the grid.
/// With \p OnlyBlocks, only the latter.
void proposeStrides(FixContext &Fixes, bool OnlyBlocks = false);
/// The position in the grid, for `threadIdx` alone: on \p OnlyAxis, or else on
/// each axis along which the witness has several blocks.
void proposeGridPositions(FixContext &Fixes,
                          std::optional<unsigned> OnlyAxis = std::nullopt);
/// One divisor for both `/` and `%`, among \p Operations.
void proposeDivisors(FixContext &Fixes, llvm::ArrayRef<Origin> Operations);
/// `<` for a `<=` that lets the witness through.
void proposeStrictTests(FixContext &Fixes);
/// A `return` for the threads past the items that the grid is made for.
void proposeEarlyReturns(FixContext &Fixes);
/// A `return` for the threads whose position along x is past \p Size.
void proposeEarlyReturn(FixContext &Fixes, const clang::ParmVarDecl *Size);
/// The size of the grid's axis \p C, which is \p Size, as the limit of \p Test.
void proposeOwnLimits(FixContext &Fixes, unsigned C, Term Test, int64_t Size);
/// Rounds the grid's axis up, or sizes it by the kernel's guard.
void proposeGridSizes(FixContext &Fixes, unsigned Axis);
/// A start and a step for \p L that tile its range.
void proposeSteps(FixContext &Fixes, const Loop &L);
/// 64 bits for the operation \p Culprit, and for the variables that hold it.
void proposeWidening(FixContext &Fixes, Term Culprit);
/// Scales a position by the elements that each thread accesses at once.
void proposeVectorWidth(FixContext &Fixes);
/// Turns every addition to the faulty array into an atomic one.
void proposeAtomics(FixContext &Fixes, llvm::StringRef Assumes);
/// A barrier between the fault's two accesses.
void proposeBarriers(FixContext &Fixes);

inline constexpr const char *CrossedAxes =
    "if the axes are not crossed on purpose, as in a transpose";

/// `(Size + Unit - 1) / Unit`
Formula roundedUp(FixContext &Fixes, const Formula &Size, const Formula &Unit);
/// The limit of the guard on the position that block axis \p C is part of.
Term limitOn(FixContext &Fixes, unsigned C);
/// The uses of \p Variable within \p In.
llvm::SmallVector<const clang::DeclRefExpr *, 4>
usesOf(const clang::ValueDecl *Variable, const clang::Stmt *In);

} // namespace cuda_index

#endif
