#include "index/Rewriter.h"
#include "index/Walk.h"

namespace cuda_index {

Term Rewriter::operator()(Term T) {
  if (!T)
    return nullptr;
  if (Term Known = Done.lookup(T))
    return Known;
  Term Result = rewrite(T);
  Done[T] = Result;
  return Result;
}

Term Rewriter::rewrite(Term T) {
  bool Widens = How == Widen && T->Type != Bool;
  IntType Type = Widens ? Int64 : T->Type;
  if (Term To = Replacements.lookup(T)) {
    Term Result = Pool.cast((*this)(To), Type);
    return How == Keep ? Result : simplify(Result);
  }
  if (T->NumOperands == 0)
    return Widens ? simplify(Pool.wide(T)) : T;
  if (How == Keep && T->IsConstant)
    return T;
  if (How == Simplify && T->IsConstant)
    return Pool.constant(T->Value, Type);
  if (How != Keep && (T->Kind == Op::Mark || T->Kind == Op::Within))
    return (*this)(T->operand(0));

  llvm::SmallVector<Term, 3> Operands;
  for (Term Operand : T->operands())
    Operands.push_back((*this)(Operand));
  // A cast to a char or short is there to cut bits off.
  if (Widens && T->Kind == Op::Cast && T->Type.Bits >= 32)
    return simplify(Pool.wide(Operands[0]));
  Term Result = Pool.rebuild(T, Operands);
  if (How == Keep)
    return Result;
  Result = simplify(Result);
  return simplify(Pool.cast(Refine ? Refine(Result) : Result, Type));
}

static bool keepsValue(IntType From, IntType To) {
  return To.min() <= From.min() && From.max() <= To.max();
}

static void appendFactors(Term T, llvm::SmallVectorImpl<Term> &Factors,
                          uint64_t &Number) {
  if (T->IsConstant)
    Number *= T->Value;
  else if (T->Kind != Op::Mul)
    Factors.push_back(T);
  else
    for (Term Operand : T->operands())
      appendFactors(Operand, Factors, Number);
}

/// The d for which \p Product is `Whole / d * d`, or null.
static Term divisorOfRoundedDown(Term Product, Term Whole) {
  if (Product->Kind != Op::Mul || !Whole->has(trait::Varying))
    return nullptr;
  llvm::SmallVector<Term, 4> Factors, Wanted;
  uint64_t Number = 1, WantedNumber = 1;
  appendFactors(Product, Factors, Number);
  const auto *Quotient = llvm::find_if(Factors, [&](Term Factor) {
    return Factor->Kind == Op::Div && Factor->operand(0) == Whole;
  });
  if (Quotient == Factors.end())
    return nullptr;
  Wanted.push_back(*Quotient);
  appendFactors((*Quotient)->operand(1), Wanted, WantedNumber);
  return Number == WantedNumber &&
                 std::is_permutation(Factors.begin(), Factors.end(),
                                     Wanted.begin(), Wanted.end())
             ? (*Quotient)->operand(1)
             : nullptr;
}

Term Rewriter::simplify(Term T) {
  if (T->IsConstant)
    return Pool.constant(T->Value, T->Type);
  Term Left = T->operand(0), Right = T->operand(1);
  switch (T->Kind) {
  case Op::Add:
  case Op::Or:
  case Op::Xor:
    return Left->is(0) ? Right : Right->is(0) ? Left : T;
  case Op::Sub:
    if (Term Divisor = divisorOfRoundedDown(Right, Left))
      return Pool.binary(Op::Rem, Left, Divisor);
    return Left == Right ? Pool.constant(0, T->Type) : Right->is(0) ? Left : T;
  case Op::Shl:
  case Op::Shr:
    return Right->is(0) ? Left : T;
  case Op::Mul:
    if (Left->is(0) || Right->is(1))
      return Left;
    return Right->is(0) || Left->is(1) ? Right : T;
  case Op::And:
    return Left->is(0) ? Left : Right->is(0) ? Right : T;
  case Op::Div:
    return Right->is(1) ? Left : T;
  case Op::Rem:
    return Right->is(1) ? Pool.constant(0, T->Type) : T;
  case Op::Equal:
    // `min(i, n) == n` is `n <= i`.
    for (auto [Least, Other] : {std::pair(Left, Right), {Right, Left}})
      for (unsigned Side = 0; Least->Kind == Op::Min && Side < 2; ++Side)
        if (Least->operand(Side) == Other)
          return Pool.atMost(Other, Least->operand(!Side));
    [[fallthrough]];
  case Op::Less:
    return Left == Right && !Left->has(trait::Opaque)
               ? Pool.boolean(T->Kind == Op::Equal)
               : T;
  case Op::Cast:
    if (Left->Kind == Op::Cast &&
        (keepsValue(Left->operand(0)->Type, Left->Type) ||
         T->Type.Bits <= Left->Type.Bits))
      return simplify(Pool.cast(Left->operand(0), T->Type));
    return T;
  case Op::Select: {
    if (Left->Kind != Op::Less)
      return T;
    auto Same = [&](Term Compared, Term Chosen) {
      return simplify(Pool.cast(Compared, T->Type)) == Chosen;
    };
    for (unsigned Taken : {0, 1})
      if (Same(Left->operand(Taken), Right) &&
          Same(Left->operand(!Taken), T->operand(2)))
        return simplify(
            Pool.cast(Pool.binary(Taken ? Op::Max : Op::Min, Left->operand(0),
                                  Left->operand(1)),
                      T->Type));
    return T;
  }
  default:
    return T;
  }
}

llvm::SmallVector<Alternative, 1>
alternativesOf(TermPool &Pool, Alternative Whole, bool OnlyVarying) {
  constexpr size_t MaxAlternatives = 4;
  llvm::SmallVector<Alternative, 1> Result{std::move(Whole)};
  for (size_t I = 0; I < Result.size() && Result.size() < MaxAlternatives;) {
    Term Test = nullptr;
    walk(Result[I].Values[0], [&](Term T) {
      if (!Test && T->Kind == Op::Select &&
          (!OnlyVarying || T->has(trait::Varying)))
        Test = T->operand(0);
      return !Test && T->Kind != Op::Opaque;
    });
    if (!Test) {
      ++I;
      continue;
    }
    Result.push_back(Alternative(Result[I]));
    for (bool Holds : {true, false}) {
      Alternative &Side = Holds ? Result[I] : Result.back();
      Rewriter Decide(Pool, Rewriter::Simplify);
      Decide.replace(Test, Pool.boolean(Holds));
      for (Term &Value : Side.Values)
        Value = Decide(Value);
      Side.Guard =
          Pool.both(Holds ? Test : Pool.negate(Test), Decide(Side.Guard));
    }
  }
  return Result;
}

Term withExtents(TermPool &Pool, Term Root, llvm::ArrayRef<int64_t> Extents) {
  Rewriter Rewrite(Pool, Rewriter::Keep);
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Rewrite.replace(Pool.extent(C), Pool.constant(Extents[C]));
  return Rewrite(Root);
}

Term substitute(TermPool &Pool, Term Root, Term From, Term To) {
  Rewriter Rewrite(Pool, Rewriter::Simplify);
  Rewrite.replace(From, To);
  return Rewrite(Root);
}

} // namespace cuda_index
