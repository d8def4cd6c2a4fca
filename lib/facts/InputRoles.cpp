#include "facts/InputRoles.h"
#include "index/Expansion.h"
#include <numeric>

namespace cuda_index {

void InputRoles::addCount(Term Limit, bool IsRow) {
  TermSet Own = Bound.numbersOf(Limit);
  Counts.set_union(Own);
  if (IsRow)
    Rows.set_union(Own);
  walk(Limit, [&](Term T) {
    if (T->Kind != Op::Div && T->Kind != Op::Sub)
      return T->has(trait::Input);
    for (Term Input : Bound.numbersOf(T->operand(1)))
      if (T->Kind == Op::Div ? Own.size() > 1 : !contains(T->operand(0), Input))
        Reducers.insert(Input);
    return true;
  });
}

void InputRoles::findGranules(llvm::ArrayRef<Term> Roots) {
  constexpr int64_t MaxGranule = 4096;
  TermPool &Pool = Bound.Pool;
  // A size that is rounded up, or whose remainder is taken, may leave one.
  llvm::SmallVector<std::pair<Term, int64_t>, 4> Taken, Uneven;
  auto Note = [&](auto &List, Term Size, int64_t Unit) {
    if (Unit > 1 && Unit <= MaxGranule)
      for (Term Input : Bound.numbersOf(Size))
        List.emplace_back(Input, Unit);
  };
  llvm::SmallPtrSet<Term, 4> Seen;
  for (Term Extent : Bound.extents().drop_front(BlockX))
    if (std::optional<GridDivision> Grid = gridDivisionOf(Pool, Extent);
        Grid && !Grid->RoundsUp)
      Seen.insert(bare(Grid->Quotient));
  walk(Roots, [&](Term T) {
    if (!T->has(trait::Input) || T->Kind == Op::Opaque)
      return T->has(trait::Input);
    // `0 < n >> k` only asks how long a loop halves n.
    if (T->Kind == Op::Less && T->operand(0)->is(0))
      return false;
    if (T->has(trait::Varying) || T->NumOperands < 2)
      return true;
    Term Unit = T->operand(1);
    if (T->Kind == Op::Rem && Unit->IsConstant)
      Note(Uneven, T->operand(0), Unit->Value);
    if (T->Kind == Op::And && Unit->IsConstant)
      Note(Uneven, T->operand(0), std::abs(Unit->Value + (Unit->Value > 0)));
    std::optional<GridDivision> Split = gridDivisionOf(Pool, T);
    if (Split && Split->Divisor->IsConstant &&
        Seen.insert(bare(Split->Quotient)).second)
      Note(Split->RoundsUp ? Uneven : Taken, Split->Size,
           Split->Divisor->Value);
    return true;
  });
  for (const UpperBound &Test : Guards) {
    Expansion Expand(Pool);
    Polynomial Position = Expand(Test.Position);
    if (Test.Limit->has(trait::Input) && Expand.uniformPart(Position).isZero())
      Note(Taken, Test.Limit, Position.content());
  }
  for (auto [Input, Unit] : Taken)
    if (llvm::none_of(Uneven, [&, Size = Input, Step = Unit](const auto &Rest) {
          return Rest.first == Size && Rest.second <= Step;
        }))
      Granules[Input] = std::min(std::lcm(granuleOf(Input), Unit), MaxGranule);
}

void InputRoles::findComparisons(llvm::ArrayRef<Term> Roots) {
  walk(Roots, [&](Term T) {
    for (unsigned Side = 0;
         (T->Kind == Op::Less || T->Kind == Op::Equal) && Side < 2; ++Side)
      if (Term Input = bare(T->operand(Side));
          Input->Kind == Op::Symbol && Input->has(trait::Input) &&
          !Input->IsPointer && T->operand(!Side)->IsConstant)
        ComparedWith[Input].insert(T->operand(!Side)->Value);
    return T->has(trait::Input);
  });
}

/// Conditions on nothing that matters here are taken to be satisfiable, and so
/// are those in which code that was not followed has a say.
void InputRoles::findConditions() {
  llvm::SmallVector<std::pair<Term, TermSet>, 4> Others;
  for (Term Condition : Bound.conditions())
    if (TermSet Own = Bound.numbersOf(Condition);
        llvm::none_of(Own, [&](Term Input) {
          return Bound.Pool.info(Input).Kind == InputKind::Computed &&
                 !All.contains(Input);
        }))
      Others.emplace_back(Condition, std::move(Own));
  for (size_t Before = 0;
       std::exchange(Before, Others.size()) != Others.size();)
    llvm::erase_if(Others, [&](const auto &Other) {
      if (!Other.first->IsConstant && !intersect(Other.second, All))
        return false;
      All.set_union(symbolsOf(Other.first));
      Conditions.push_back(Other.first);
      return true;
    });
}

InputRoles::InputRoles(BoundKernel &Bound) : Bound(Bound) {
  llvm::ArrayRef<Term> Extents = Bound.extents();
  for (Term Extent : Extents)
    addCount(Extent, false);
  walk(Extents, [&](Term T) {
    if (T->Kind == Op::Div || T->Kind == Op::Shr)
      Rows.set_union(Bound.numbersOf(T));
    return T->has(trait::Input);
  });
  TermSet Roots(Extents.begin(), Extents.end());
  llvm::SmallPtrSet<Term, 8> Conjuncts;
  // Lower limits, as `first` in `i >= first`.
  TermSet Starts;

  for (const BoundAccess &A : Bound.accesses()) {
    if (Roots.insert(A.Guard))
      for (Term Part : conjunctsOf(Bound.Pool, A.Guard)) {
        if (!Part->has(trait::Input) || !Conjuncts.insert(Part).second)
          continue;
        if (std::optional<UpperBound> Test = asUpperBound(Part);
            Test && Test->Limit->has(trait::Input))
          Guards.push_back(*Test);
        else if ((Test = asUpperBound(Bound.Pool.negate(Part))))
          Starts.set_union(Bound.numbersOf(Test->Limit));
      }
    Roots.insert(A.Offset);
  }
  for (const UpperBound &Test : Guards)
    addCount(Test.Limit, Test.Position->has(trait::ThreadIdx) ||
                             !Test.Position->has(trait::BlockIdx));
  Reducers.set_union(llvm::set_difference(Starts, Counts));
  Reducers.set_subtract(Bound.numbersOf(Extents.take_front(BlockX)));
  for (const Parameter &Formal : Bound.Code.Parameters)
    Roots.insert(Bound.bind(Formal.Symbol));
  for (const Array &Target : Bound.Code.Arrays)
    if (Term Bytes = Bound.sizeOf(Target))
      Roots.insert(Bytes);
  walk(Roots.getArrayRef(), [&](Term T) {
    if (T->Kind == Op::Symbol && T->has(trait::Input))
      All.insert(T);
    if ((T->Kind == Op::Div || T->Kind == Op::Rem) &&
        T->operand(0)->has(trait::Varying))
      Divisors.set_union(Bound.numbersOf(T->operand(1)));
    if (T->Kind == Op::Shl || T->Kind == Op::Shr)
      Shifts.set_union(symbolsOf(T->operand(1)));
    return T->has(trait::Input);
  });
  findConditions();
  findGranules(Roots.getArrayRef());
  Roots.set_union(Conditions);
  findComparisons(Roots.getArrayRef());
}

} // namespace cuda_index
