#include "index/Expansion.h"
#include "index/Walk.h"

namespace cuda_index {

Polynomial Expansion::atomFor(Term T) {
  if (Atoms.size() > UINT8_MAX)
    return Polynomial::invalid();
  Atoms.push_back(T);
  return Polynomial::atom(Atoms.size() - 1);
}

Polynomial Expansion::operator()(Term T) {
  // `__mul24` is meant as a product, but a cast to a char is meant to cut.
  constexpr int64_t MaxShift = 40, FactorBits = 24;
  while (T->Kind == Op::Cast && T->Type.Bits >= FactorBits)
    T = T->operand(0);
  if (T->IsConstant)
    return T->Type.Bits == 32 ? Int32.wrap(T->Value) : T->Value;
  if (auto Found = Done.find(T); Found != Done.end())
    return Found->second;
  Polynomial Result = Polynomial::invalid();
  if (T->Kind == Op::Add || T->Kind == Op::Sub || T->Kind == Op::Mul) {
    Polynomial Left = (*this)(T->operand(0)), Right = (*this)(T->operand(1));
    Result = T->Kind == Op::Add   ? Left + Right
             : T->Kind == Op::Sub ? Left - Right
                                  : Left * Right;
  } else if (T->Kind == Op::Shl && T->operand(1)->IsConstant &&
             T->operand(1)->Value >= 0 && T->operand(1)->Value < MaxShift) {
    Result = (*this)(T->operand(0)) * (int64_t{1} << T->operand(1)->Value);
  }
  if (!Result.valid())
    Result = atomFor(T);
  return Done[T] = Result;
}

Term Expansion::termOf(const Polynomial &P) const {
  assert(P.valid() && "only a valid polynomial has a term");
  struct Summand {
    Term Value;
    bool Negative;
    llvm::SmallVector<uint32_t, 4> Order;
  };
  llvm::SmallVector<Summand, 4> Parts;
  for (const Monomial &M : P.terms()) {
    llvm::SmallVector<Term, 4> Factors;
    for (AtomId Id : M.Factors.atoms())
      Factors.push_back(Atoms[Id]);
    llvm::sort(Factors, [](Term A, Term B) { return A->Id < B->Id; });
    Summand Next{Pool.constant(std::abs(M.Coefficient)), M.Coefficient < 0, {}};
    for (Term Factor : Factors) {
      Next.Value = Next.Value->is(1) ? Pool.wide(Factor)
                                     : Pool.mul(Next.Value, Pool.wide(Factor));
      Next.Order.push_back(Factor->Id);
    }
    Parts.push_back(std::move(Next));
  }
  // As people write it: what is added comes first, and a constant last.
  llvm::sort(Parts, [](const Summand &A, const Summand &B) {
    return std::tuple(A.Negative, A.Order.empty(), A.Order) <
           std::tuple(B.Negative, B.Order.empty(), B.Order);
  });
  Term Sum = Pool.constant(0);
  for (const Summand &Next : Parts)
    Sum = Sum->is(0) && !Next.Negative
              ? Next.Value
              : Pool.binary(Next.Negative ? Op::Sub : Op::Add, Sum, Next.Value);
  return Sum->IsConstant ? Pool.constant(Sum->Value) : Sum;
}

Product Expansion::varyingFactors(const Monomial &M) const {
  Product Varying;
  for (AtomId Id : M.Factors.atoms())
    if (Atoms[Id]->has(trait::Varying))
      Varying = Varying.times(Product(Id)).value_or(Varying);
  return Varying;
}

Polynomial Expansion::coefficientOf(const Polynomial &P,
                                    Product Varying) const {
  Polynomial Result;
  for (const Monomial &M : P.terms())
    if (varyingFactors(M) == Varying)
      Result = Result + Monomial{M.Coefficient,
                                 M.Factors.over(Varying).value_or(Product())};
  return Result;
}

Polynomial Expansion::coefficientOf(const Polynomial &P, Term Variable) {
  AtomId Id = (*this)(Variable).asAtom();
  return Id ? coefficientOf(P, Product(Id)) : Polynomial();
}

llvm::SmallVector<Expansion::Part, 4>
Expansion::partsOf(const Polynomial &P) const {
  llvm::SmallVector<Part, 4> Parts;
  for (const Monomial &M : P.terms())
    if (const Product Varying = varyingFactors(M);
        !Varying.isOne() && llvm::none_of(Parts, [&](const Part &Old) {
          return Old.Varying == Varying;
        }))
      Parts.push_back({Varying, coefficientOf(P, Varying)});
  return Parts;
}

std::optional<Polynomial> Expansion::takeOut(Polynomial &Rest,
                                             const Polynomial &Position) const {
  if (!Position.valid() || Position.isZero())
    return std::nullopt;
  const Product Lead = varyingFactors(Position.terms().front());
  auto [Factor, Uneven] =
      coefficientOf(Rest, Lead).dividedBy(coefficientOf(Position, Lead));
  const Polynomial Without = Rest - Factor * Position;
  if (!Uneven.isZero() || Factor.isZero() || !Without.valid() ||
      llvm::any_of(Position.terms(), [&](const Monomial &M) {
        return !coefficientOf(Without, varyingFactors(M)).isZero();
      }))
    return std::nullopt;
  Rest = Without;
  return Factor;
}

Polynomial Expansion::uniformPart(const Polynomial &P) const {
  return coefficientOf(P, Product());
}

bool haveSameValue(TermPool &Pool, Term Left, Term Right) {
  if (bare(Left) == bare(Right))
    return true;
  Expansion Expand(Pool);
  Polynomial First = Expand(Left);
  return First == Expand(Right);
}

std::optional<int64_t> distanceBetween(TermPool &Pool, Term From, Term To) {
  Expansion Expand(Pool);
  const Polynomial First = Expand(From);
  return (Expand(To) - First).asConstant();
}

Term multipliedOut(TermPool &Pool, Term T) {
  Expansion Expand(Pool);
  const Polynomial Whole = Expand(T);
  return Whole.valid() ? Expand.termOf(Whole) : T;
}

} // namespace cuda_index
