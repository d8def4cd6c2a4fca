#include "analysis/ValueFlow.h"

namespace cuda_index {

/// Follows only the side of each `?:` that \p Thread takes.
static bool feeds(BoundKernel &Bound, Term Loaded, Term Root,
                  const Valuation &Thread) {
  llvm::SmallVector<Term, 4> Pending{Root};
  llvm::SmallPtrSet<Term, 8> Decided;
  bool Found = false;
  while (!Pending.empty() && !Found)
    walk(Pending.pop_back_val(), [&](Term T) {
      Found |= T == Loaded;
      // A shuffle or a vote may well leave out the lanes that have nothing.
      if (Found || !T->has(trait::Loaded) || T->has(trait::Collective) ||
          T->Depth <= Loaded->Depth)
        return false;
      if (T->Kind != Op::Select || T->operand(0)->has(trait::Opaque))
        return true;
      if (Decided.insert(T).second)
        Pending.push_back(T->operand(
            evaluate(Bound.bind(T->operand(0)), Thread).holds() ? 1 : 2));
      return false;
    });
  return Found;
}

bool isStoredBy(BoundKernel &Bound, const BoundAccess &Load,
                const Valuation &Thread, bool InGlobalMemory) {
  assert(Load.isLoad() && "only a load gives a value");
  return llvm::any_of(
      Bound.accesses().drop_front(Load.Index + 1), [&](const BoundAccess &A) {
        return !A.isDead() && (!InGlobalMemory || Bound.isGlobal(A)) &&
               feeds(Bound, Load.Source->Value,
                     A.isLoad() ? A.Source->Offset : A.Source->Value, Thread) &&
               evaluate(A.Guard, Thread).holds();
      });
}

BoundAccess withChosenData(TermPool &Pool, const BoundAccess &A,
                           int64_t Index) {
  Rewriter Choose(Pool, Rewriter::Simplify);
  bool IsSoleIndex = addendsOf(A.Offset).size() == 1;
  walk(A.Offset, [&](Term T) {
    if (T->Kind != Op::Opaque)
      return T->has(trait::Opaque);
    if (IsSoleIndex || T->has(trait::ThreadIdx | trait::Counter))
      Choose.replace(T, Pool.constant(Index));
    return false;
  });
  BoundAccess Result = A;
  Result.Offset = Choose(A.Offset);
  return Result;
}

} // namespace cuda_index
