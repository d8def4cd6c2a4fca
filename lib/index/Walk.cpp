#include "index/Walk.h"

namespace cuda_index {

void walk(llvm::ArrayRef<Term> Roots, llvm::function_ref<bool(Term)> Visit) {
  llvm::SmallPtrSet<Term, 32> Seen;
  llvm::SmallVector<Term, 32> Pending(Roots.rbegin(), Roots.rend());
  while (!Pending.empty()) {
    Term T = Pending.pop_back_val();
    if (T && Seen.insert(T).second && Visit(T))
      Pending.append(T->operands().rbegin(), T->operands().rend());
  }
}

bool anyPart(llvm::ArrayRef<Term> Roots, llvm::function_ref<bool(Term)> Test) {
  bool Found = false;
  walk(Roots, [&](Term T) {
    Found = Found || Test(T);
    return !Found;
  });
  return Found;
}

TermSet symbolsOf(llvm::ArrayRef<Term> Roots, uint32_t Traits) {
  TermSet Symbols;
  walk(Roots, [&](Term T) {
    if (T->Kind == Op::Symbol && T->has(Traits))
      Symbols.insert(T);
    return T->has(Traits);
  });
  return Symbols;
}

bool contains(Term Root, Term Part) {
  bool Found = false;
  walk(Root, [&](Term T) {
    Found |= T == Part;
    return !Found && T->Id > Part->Id && T->Depth > Part->Depth &&
           (T->Traits & Part->Traits) == Part->Traits;
  });
  return Found;
}

bool intersect(const TermSet &Left, const TermSet &Right) {
  return llvm::any_of(Left, [&](Term T) { return Right.contains(T); });
}

Term unmarked(Term T) {
  while (T->Kind == Op::Mark)
    T = T->operand(0);
  return T;
}

Term bare(Term T) {
  while (T->Kind == Op::Mark || T->Kind == Op::Cast)
    T = T->operand(0);
  return T;
}

Term withoutDefault(Term T) {
  if (Term Choice = bare(T); Choice->Kind == Op::Select)
    for (unsigned Side : {1, 2})
      if (Term Given = bare(Choice->operand(Side));
          Given->Kind == Op::Symbol && Given->has(trait::Input) &&
          !contains(Choice->operand(0), Given) &&
          bare(Choice->operand(3 - Side))->Kind != Op::Symbol)
        return Given;
  return T;
}

void appendConjuncts(TermPool &Pool, Term Condition,
                     llvm::SmallVectorImpl<Term> &Parts) {
  walk(Condition, [&](Term T) {
    if (T->Kind == Op::Not && T->operand(0)->Kind == Op::Either)
      for (Term Side : T->operand(0)->operands())
        appendConjuncts(Pool, Pool.negate(Side), Parts);
    else if (T->Kind != Op::Both && !T->is(1) && !llvm::is_contained(Parts, T))
      Parts.push_back(T);
    return T->Kind == Op::Both;
  });
}

llvm::SmallVector<Term, 8> conjunctsOf(TermPool &Pool, Term Condition) {
  llvm::SmallVector<Term, 8> Parts;
  appendConjuncts(Pool, Condition, Parts);
  return Parts;
}

llvm::SmallVector<Addend, 4> addendsOf(Term Sum) {
  constexpr size_t MaxAddends = 32;
  llvm::SmallVector<Addend, 4> Parts, Pending{{Sum, false}};
  while (!Pending.empty()) {
    Addend Next = Pending.pop_back_val();
    Term T = bare(Next.Value);
    if ((T->Kind != Op::Add && T->Kind != Op::Sub) ||
        Parts.size() + Pending.size() > MaxAddends) {
      Parts.push_back(Next);
      continue;
    }
    Pending.push_back({T->operand(1), Next.Negative != (T->Kind == Op::Sub)});
    Pending.push_back({T->operand(0), Next.Negative});
  }
  return Parts;
}

std::optional<UpperBound> asUpperBound(Term Condition) {
  bool Negated = false;
  for (; Condition->Kind == Op::Not || Condition->Kind == Op::Mark;
       Condition = Condition->operand(0))
    Negated ^= Condition->Kind == Op::Not;
  if (Condition->Kind != Op::Less)
    return std::nullopt;
  UpperBound Bound{Condition->operand(Negated), Condition->operand(!Negated),
                   Negated};
  if (!Bound.Position->has(trait::Varying) || Bound.Limit->has(trait::Varying))
    return std::nullopt;
  return Bound;
}

llvm::SmallVector<UpperBound, 4> upperBoundsOf(TermPool &Pool, Term Guard) {
  llvm::SmallVector<UpperBound, 4> Bounds;
  for (Term Part : conjunctsOf(Pool, Guard))
    if (std::optional<UpperBound> Bound = asUpperBound(Part))
      Bounds.push_back(*Bound);
  return Bounds;
}

} // namespace cuda_index
