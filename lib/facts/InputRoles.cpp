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

const Granule *InputRoles::restOf(const Granule &Taken) const {
  const auto *Found = llvm::find_if(Ragged, [&](const Granule &Rest) {
    Expansion Expand(Bound.Pool);
    const Polynomial Unit = Expand(Taken.Unit);
    return Unit.dividedBy(Expand(Rest.Unit)).second.isZero() &&
           distanceBetween(Bound.Pool, Rest.Size, Taken.Size);
  });
  return Found == Ragged.end() ? nullptr : Found;
}

void InputRoles::addGranule(Granule Next) {
  Next.Size = bare(Next.Size);
  Next.Unit = bare(Next.Unit);
  auto &List = Next.By == Granule::None ? Whole : Ragged;
  if (Next.Size->has(trait::Input) &&
      !(Next.Unit->IsConstant && Next.Unit->Value <= 1) &&
      llvm::none_of(List, [&](const Granule &Old) {
        return Old.Size == Next.Size &&
               haveSameValue(Bound.Pool, Old.Unit, Next.Unit);
      }))
    List.push_back(Next);
}

/// `4 * threadIdx.x + 1024 * blockIdx.x < n` takes n in fours, and provides for
/// a last block that is not full.
void InputRoles::addGranulesOf(const Span &Range) {
  TermPool &Pool = Bound.Pool;
  Expansion Expand(Pool);
  const Polynomial Position = Expand(Range.Position),
                   Count = Expand(Range.Count);
  Term Size = Expand.termOf(Count - Count.constantTerm());
  const auto Parts = Expand.partsOf(Position);
  // `i + 3 < n` asks whether a whole vector is left.
  addGranule({Size, Parts.size() == 1 ? Expand.termOf(Parts[0].Weight)
                                      : Pool.constant(Position.content())});
  const Expansion::Part *Step = nullptr;
  for (const Expansion::Part &Next : Parts)
    if (Term Digit = Expand.termOf(Next);
        Digit->has(trait::BlockIdx) ||
        (Digit->has(trait::Counter) &&
         (!Step || (!Expand.termOf(*Step)->has(trait::BlockIdx) &&
                    Next.Weight.content() + Next.Weight.constantTerm() >
                        Step->Weight.content() + Step->Weight.constantTerm()))))
      Step = &Next;
  if (Step && Parts.size() > 1)
    addGranule({Size, Expand.termOf(Step->Weight), Granule::Guard});
  // A guard that can cut a block short does so for the size that the grid is
  // made from, under whichever name the kernel knows it.
  for (unsigned C = BlockX; C <= BlockZ; ++C)
    if (const std::optional<GridDivision> &Grid = Bound.division(C);
        Grid && Range.Position->has(trait::coordinate(C)) &&
        Range.Position->has(trait::ThreadIdx) &&
        !Range.Position->has(trait::BlockIdx & ~trait::coordinate(C)))
      addGranule(
          {Bound.bind(Grid->Size), Bound.bind(Grid->Divisor), Granule::Guard});
}

void InputRoles::findGranules(llvm::ArrayRef<Term> Roots) {
  constexpr int64_t MaxGranule = 4096;
  TermPool &Pool = Bound.Pool;
  llvm::SmallPtrSet<Term, 4> Seen;
  walk(Roots, [&](Term T) {
    if (!T->has(trait::Input) || T->Kind == Op::Opaque)
      return T->has(trait::Input);
    // `0 < n >> k` only asks how long a loop halves n.
    if (T->Kind == Op::Less && T->operand(0)->is(0))
      return false;
    if (T->has(trait::Varying) || T->NumOperands != 2)
      return true;
    Term Unit = T->operand(1);
    if (T->Kind == Op::Rem)
      addGranule({T->operand(0), Unit, Granule::Remainder});
    if (T->Kind == Op::And && Unit->IsConstant)
      addGranule({T->operand(0),
                  Pool.constant(std::abs(Unit->Value + (Unit->Value > 0))),
                  Granule::Remainder});
    if (T->Kind == Op::Div || T->Kind == Op::Shr ||
        (T->Kind == Op::Add && Unit->is(1)))
      if (std::optional<GridDivision> Split = gridDivisionOf(Pool, T);
          Split && Seen.insert(bare(Split->Quotient)).second)
        addGranule({Split->Size, Split->Divisor,
                    Split->RoundsUp ? Granule::RoundingUp : Granule::None});
    return true;
  });
  for (const Span &Range : Guards)
    addGranulesOf(Range);
  for (const Granule &Taken : Whole)
    if (Taken.Unit->IsConstant && Taken.Unit->Value <= MaxGranule &&
        !restOf(Taken))
      for (Term Input : Bound.numbersOf(Taken.Size))
        Granules[Input] =
            std::min(std::lcm(granuleOf(Input), Taken.Unit->Value), MaxGranule);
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

  for (const BoundAccess &A : Bound.allAccesses()) {
    if (Roots.insert(A.Guard))
      for (Term Part : conjunctsOf(Bound.Pool, A.Guard)) {
        if (!Part->has(trait::Input) || !Conjuncts.insert(Part).second)
          continue;
        for (const Span &Range : Bound.spansOf(Part))
          if (Range.Count->has(trait::Input))
            Guards.push_back(Range);
        if (std::optional<UpperBound> Test =
                asUpperBound(Bound.Pool.negate(Part));
            Test && Bound.spansOf(Part).empty())
          Starts.set_union(Bound.numbersOf(Test->Limit));
      }
    Roots.insert(A.Offset);
  }
  for (const Span &Test : Guards)
    addCount(Test.Count, Test.Position->has(trait::ThreadIdx) ||
                             !Test.Position->has(trait::BlockIdx));
  Reducers.set_union(llvm::set_difference(Starts, Counts));
  Reducers.set_subtract(Bound.numbersOf(Extents.take_front(BlockX)));
  for (const Parameter &Formal : llvm::concat<const Parameter>(
           Bound.Code.Parameters, Bound.Code.IdleSizes))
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
