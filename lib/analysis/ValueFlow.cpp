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

namespace {

/// A comparison of one loaded element, as one thread makes it.
struct DataTest {
  Term Test, Loaded;
  const Valuation *Thread;
  /// The array, and the offset in it.
  std::pair<unsigned, int64_t> Element;
  /// What it is compared with.
  int64_t Pivot;
};

} // namespace

static void addDataTests(BoundKernel &Bound, const BoundAccess &A,
                         const Valuation &Thread,
                         llvm::SmallVectorImpl<DataTest> &Into) {
  TermPool &Pool = Bound.Pool;
  Rewriter Simplify(Pool, Rewriter::Simplify);
  llvm::SmallDenseMap<Term, const BoundAccess *> Loads;
  // Binding may put a number for what all threads load alike.
  for (const BoundAccess &Load : Bound.accesses().take_front(A.Index))
    if (Term Value = Load.isLoad() ? Load.Source->Value : nullptr;
        Value && !Value->has(trait::Unsure) && bare(Value)->NumOperands <= 1)
      Loads[bare(Simplify(Value))] = &Load;
  for (Term Test : conjunctsOf(
           Pool, Simplify(Pool.both(A.Source->Guard,
                                    Pool.all(Bound.Code.Preconditions))))) {
    Term Sides = Test->Kind == Op::Not ? Test->operand(0) : Test;
    if (Sides->Kind != Op::Less && Sides->Kind != Op::Equal)
      continue;
    for (unsigned Side : {0, 1}) {
      Term Loaded = bare(Sides->operand(Side));
      const BoundAccess *Load = Loads.lookup(Loaded);
      if (!Load)
        continue;
      if (const std::optional<int64_t> Offset = valueOf(Load->Offset, Thread),
          Pivot = valueOf(Bound.bind(Sides->operand(!Side)), Thread);
          Offset && Pivot)
        Into.push_back({Test,
                        Loaded,
                        &Thread,
                        {Load->Source->ArrayIndex, *Offset},
                        *Pivot});
    }
  }
}

bool asksImpossibleData(BoundKernel &Bound, const Witness &Shown) {
  TermPool &Pool = Bound.Pool;
  llvm::SmallVector<DataTest, 4> Tests;
  for (auto [Index, Thread] : {std::pair(Shown.AccessIndex, &Shown.First),
                               std::pair(Shown.OtherAccess, &Shown.Second)}) {
    if (Index == NoIndex || Bound.allAccesses()[Index].OpaqueGuard->IsConstant)
      continue;
    if (valueOf(Bound.allAccesses()[Index].OpaqueGuard, *Thread) == 0)
      return true;
    addDataTests(Bound, Bound.allAccesses()[Index], *Thread, Tests);
  }
  return llvm::any_of(Tests, [&](const DataTest &Own) {
    llvm::SmallVector<DataTest, 4> Alike = Tests;
    llvm::erase_if(Alike, [&](const DataTest &Other) {
      return Other.Element != Own.Element;
    });
    auto PassesAll = [&](uint64_t Bits) {
      return llvm::all_of(Alike, [&](const DataTest &Next) {
        Term Value =
            Pool.constant(static_cast<int64_t>(Bits), Next.Loaded->Type);
        return valueOf(
                   Bound.bind(substitute(Pool, Next.Test, Next.Loaded, Value)),
                   *Next.Thread) != 0;
      });
    };
    // If any value passes, one at or beside a pivot does.
    return Alike.size() > 1 && llvm::none_of(Alike, [&](const DataTest &Next) {
             const auto Pivot = static_cast<uint64_t>(Next.Pivot);
             return PassesAll(Pivot) || PassesAll(Pivot - 1) ||
                    PassesAll(Pivot + 1);
           });
  });
}

} // namespace cuda_index
