#include "analysis/AccessGroups.h"
#include "llvm/ADT/MapVector.h"

namespace cuda_index {

/// \p T without the parts of its sums that are the same for every thread.
static Term varyingPart(TermPool &Pool, Term T, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 8;
  if (!T->has(trait::Varying) || Depth == MaxDepth)
    return T;
  if (T->Kind == Op::Cast)
    return varyingPart(Pool, T->operand(0), Depth + 1);
  if (T->Kind != Op::Add && T->Kind != Op::Sub && T->Kind != Op::Mul)
    return T;
  Term Left = varyingPart(Pool, T->operand(0), Depth + 1),
       Right = varyingPart(Pool, T->operand(1), Depth + 1);
  if (T->Kind != Op::Mul && !Right->has(trait::Varying))
    return Left;
  if (T->Kind == Op::Add && !Left->has(trait::Varying))
    return Right;
  return Pool.binary(T->Kind, Pool.wide(Left), Right);
}

std::vector<llvm::SmallVector<const BoundAccess *, 1>>
groupAccesses(CheckContext &Case, llvm::ArrayRef<const BoundAccess *> All) {
  if (All.size() == 1)
    return {{All[0]}};
  using Key = std::tuple<Term, Term, Term, unsigned, int, unsigned>;
  llvm::MapVector<Key, llvm::SmallVector<const BoundAccess *, 1>> Alike;
  for (const BoundAccess *A : All)
    Alike[{A->Offset->has(trait::Varying) ? varyingPart(Case.Pool, A->Offset)
                                          : nullptr,
           A->Guard, A->OpaqueGuard, A->Source->Bytes, A->Source->LoopIndex,
           Case.Order.barriersBefore(*A)}]
        .push_back(A);
  auto Groups = llvm::make_second_range(Alike);
  return {Groups.begin(), Groups.end()};
}

llvm::ArrayRef<llvm::SmallVector<const BoundAccess *, 1>>
mayMeet(CheckContext &Case, AccessGroup Own,
        llvm::ArrayRef<llvm::SmallVector<const BoundAccess *, 1>> Groups) {
  if (Case.Bound.isGlobal(*Own[0]))
    return Groups;
  auto FirstFrom = [&](unsigned Stretch) {
    return llvm::partition_point(Groups, [&](AccessGroup Other) {
      return Case.Order.stretchOf(*Other[0]) < Stretch;
    });
  };
  const unsigned Stretch = Case.Order.stretchOf(*Own[0]);
  return {FirstFrom(Stretch), FirstFrom(Stretch + 1)};
}

} // namespace cuda_index
