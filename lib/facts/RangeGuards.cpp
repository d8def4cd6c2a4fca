#include "facts/RangeGuards.h"

namespace cuda_index {

/// Also the `i < n` in `i < min(start + tile, n)`.
static std::optional<UpperBound> limitOf(TermPool &Pool, Term Condition) {
  if (std::optional<UpperBound> Plain = asUpperBound(Condition))
    return Plain;
  Term Test = unmarked(Condition);
  if (Test->Kind != Op::Less || !Test->operand(0)->has(trait::Varying))
    return std::nullopt;
  Term End = bare(Rewriter(Pool, Rewriter::Simplify)(Test->operand(1)));
  for (Term Limit : End->operands())
    if (End->Kind == Op::Min && !Limit->has(trait::Varying))
      return UpperBound{Test->operand(0), Limit, false};
  return std::nullopt;
}

std::vector<RangeGuard> rangeGuardsOf(BoundKernel &Bound) {
  constexpr size_t MaxUsers = 16;
  llvm::SmallVector<const BoundAccess *, 16> Accesses;
  for (const BoundAccess &A : Bound.accesses())
    // Some data lets it run, but after a loop with no closed form it may never.
    if (!A.isDead() && Bound.isGlobal(A) &&
        (!A.OpaqueGuard->has(trait::Varying) ||
         A.OpaqueGuard->has(trait::Loaded)) &&
        A.Source->Guard->has(trait::Coordinates))
      Accesses.push_back(&A);
  llvm::stable_sort(Accesses, [](const BoundAccess *A, const BoundAccess *B) {
    return std::pair(A->isLoad(), !A->isCertain()) <
           std::pair(B->isLoad(), !B->isCertain());
  });

  std::vector<RangeGuard> Guards;
  llvm::DenseMap<Term, size_t> ByCondition;
  llvm::DenseMap<Term, llvm::SmallVector<size_t, 4>> ByGuard;
  for (const BoundAccess *A : Accesses) {
    auto [Own, IsNew] = ByGuard.try_emplace(A->Source->Guard);
    for (Term Part : IsNew ? conjunctsOf(Bound.Pool, A->Source->Guard)
                           : llvm::SmallVector<Term, 8>()) {
      std::optional<UpperBound> Written = limitOf(Bound.Pool, Part);
      if (!Written || Part->has(trait::Opaque) ||
          !Part->has(trait::Coordinates))
        continue;
      auto [Entry, IsFirst] = ByCondition.try_emplace(Part, Guards.size());
      if (IsFirst)
        Guards.push_back({Part,
                          *Written,
                          {Bound.bind(Written->Position),
                           Bound.bind(Written->Limit), Written->Inclusive}});
      Own->second.push_back(Entry->second);
    }
    for (size_t Index : Own->second)
      if (Guards[Index].Users.size() < MaxUsers)
        Guards[Index].Users.push_back(A);
  }
  return Guards;
}

} // namespace cuda_index
