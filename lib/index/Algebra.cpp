#include "index/Algebra.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>
#include <numeric>

namespace cuda_index {

uint8_t Algebra::sidesOf(const Polynomial &P) const {
  uint8_t Sides = 0;
  for (const Monomial &M : P.terms())
    for (AtomId Id : M.Factors.atoms())
      Sides |= Atoms[Id].Sides;
  return Sides;
}

double Algebra::magnitudeOf(const Polynomial &P) const {
  double Sum = 0;
  for (const Monomial &M : P.terms()) {
    double Part = std::abs(static_cast<double>(M.Coefficient));
    for (AtomId Id : M.Factors.atoms())
      Part *= Atoms[Id].Magnitude;
    Sum += Part;
  }
  return Sum;
}

Polynomial Algebra::intern(Atom Draft, bool &IsNew) {
  IsNew = false;
  if (!Draft.Left.valid() || !Draft.Right.valid())
    return Polynomial::invalid();
  if (Draft.Kind != Atom::Plain && Draft.Kind != Atom::Choice)
    for (unsigned Id = 1; Id < Atoms.size(); ++Id)
      if (Atoms[Id].Kind == Draft.Kind && Atoms[Id].Left == Draft.Left &&
          Atoms[Id].Right == Draft.Right)
        return Polynomial::atom(Id);
  if (Atoms.size() > UINT8_MAX)
    return Polynomial::invalid();
  IsNew = true;
  Draft.Sides |= sidesOf(Draft.Left) | sidesOf(Draft.Right);
  Atoms.push_back(std::move(Draft));
  return Polynomial::atom(Atoms.size() - 1);
}

Polynomial Algebra::plain(uint8_t Sides, bool NonNegative, double Magnitude) {
  bool IsNew = false;
  return intern({Atom::Plain, 0, 0, Sides, NonNegative, Magnitude}, IsNew);
}

Polynomial Algebra::quotient(const Polynomial &Dividend,
                             const Polynomial &Divisor) {
  auto [Whole, Rest] = Dividend.dividedBy(Divisor);
  if (!provesNonNegative(Rest)) {
    Whole = 0;
    Rest = Dividend;
  }
  bool NonNegative = provesNonNegative(Rest);
  if (Rest.isZero() || (NonNegative && provesPositive(Divisor - Rest)))
    return Whole;
  if (AtomId Inner = Rest.asAtom(); Atoms[Inner].Kind == Atom::Quotient)
    return Whole + quotient(Atoms[Inner].Left, Atoms[Inner].Right * Divisor);
  // A common constant factor cancels.
  int64_t Common =
      std::gcd(std::gcd(Rest.content(), Rest.constantTerm()),
               std::gcd(Divisor.content(), Divisor.constantTerm()));
  if (Common > 1)
    return Whole + quotient(Rest.dividedBy(Common).first,
                            Divisor.dividedBy(Common).first);
  // Dividing in steps makes `i / 640` and `i / 32 / 20` one atom.
  if (std::optional<int64_t> Size = Divisor.asConstant())
    for (const Monomial &M : Rest.terms())
      if (int64_t Step = std::gcd(M.Coefficient, *Size);
          NonNegative && sidesOf(M) && Step > 1 && Step < *Size)
        return Whole + quotient(quotient(Rest, Step), *Size / Step);

  bool IsNew = false;
  return Whole + intern({Atom::Quotient, Rest, Divisor, 0, NonNegative,
                         std::ceil(magnitudeOf(Rest) /
                                   std::max(magnitudeOf(Divisor), 1.0))},
                        IsNew);
}

Polynomial Algebra::remainder(const Polynomial &Dividend,
                              const Polynomial &Divisor) {
  Polynomial Rest = Dividend.dividedBy(Divisor).second;
  if (!provesNonNegative(Rest))
    Rest = Dividend;
  if (Rest.isZero() ||
      (provesNonNegative(Rest) && provesPositive(Divisor - Rest)))
    return Rest;
  if (AtomId Inner = Rest.asAtom();
      Atoms[Inner].Kind == Atom::Remainder &&
      Atoms[Inner].Right.dividedBy(Divisor).second.isZero())
    return remainder(Atoms[Inner].Left, Divisor);
  int64_t Common =
      std::gcd(std::gcd(Rest.content(), Rest.constantTerm()),
               std::gcd(Divisor.content(), Divisor.constantTerm()));
  if (Common > 1)
    return Polynomial(Common) * remainder(Rest.dividedBy(Common).first,
                                          Divisor.dividedBy(Common).first);
  bool IsNew = false;
  Polynomial Result = intern(
      {Atom::Remainder, Rest, Divisor, 0, true, magnitudeOf(Divisor)}, IsNew);
  if (IsNew) {
    assumeNonNegative(Divisor - 1 - Result);
    if (provesNonNegative(Rest))
      assumeNonNegative(Rest - Result);
  }
  return Result;
}

Polynomial Algebra::combine(Atom::Form Kind, const Polynomial &Left,
                            const Polynomial &Right, uint8_t Sides) {
  if (Kind == Atom::Minimum || Kind == Atom::Maximum) {
    if (provesNonNegative(Right - Left))
      return Kind == Atom::Minimum ? Left : Right;
    if (provesNonNegative(Left - Right))
      return Kind == Atom::Minimum ? Right : Left;
  }
  bool LeftOk = provesNonNegative(Left), RightOk = provesNonNegative(Right);
  Atom Draft{Kind,
             Left,
             Right,
             Sides,
             Kind == Atom::Maximum ? LeftOk || RightOk : LeftOk && RightOk,
             std::max(magnitudeOf(Left), magnitudeOf(Right))};
  if (Kind == Atom::ExclusiveOr)
    Draft.Magnitude *= 2;
  if (Kind == Atom::Power) {
    Draft.NonNegative = true;
    Draft.Magnitude = std::exp2(std::min(Draft.Magnitude, 64.0));
  }
  bool IsNew = false;
  Polynomial Result = intern(std::move(Draft), IsNew);
  if (IsNew && Kind == Atom::Power)
    assumeNonNegative(Result - 1);
  return Result;
}

Polynomial Algebra::foldDivisions(Polynomial P) {
  for (unsigned Id = Atoms.size() - 1; Id > 0; --Id) {
    const Atom &A = Atoms[Id];
    if ((A.Kind != Atom::Quotient && A.Kind != Atom::Remainder) || !A.Sides)
      continue;
    bool IsQuotient = A.Kind == Atom::Quotient;
    Polynomial Own = Polynomial::atom(Id) * (IsQuotient ? A.Right : 1);
    Polynomial Times = P.dividedBy(Own).first;
    if (Times.isZero())
      continue;
    // Only where the dividend cancels, as in `x - x / m * m`.
    Polynomial Without = P - Times * (Own - A.Left);
    if (!Without.valid() || Without.terms().size() + 2 > P.terms().size())
      continue;
    P = Without - Times * (IsQuotient ? remainder(A.Left, A.Right)
                                      : quotient(A.Left, A.Right) * A.Right);
  }
  return P;
}

void Algebra::assumeNonNegative(const Polynomial &Fact) {
  Polynomial Tight = Fact.tightened();
  auto Blocks = [&](const Monomial &M) { return isObstacle(M); };
  if (!Tight.valid() || Facts.size() == MaxFacts ||
      llvm::none_of(Tight.terms(), Blocks) || llvm::is_contained(Facts, Tight))
    return;
  if (AtomId Id = (Tight - Tight.constantTerm()).asAtom();
      Id && Tight.constantTerm() <= 0)
    Atoms[Id].NonNegative = true;
  for (const Monomial &M : Tight.terms())
    for (AtomId Id : M.Factors.atoms())
      Atoms[Id].IsBounded |= M.Coefficient < 0;
  Facts.push_back(std::move(Tight));
}

std::optional<Polynomial> Algebra::mostOf(const Polynomial &Value) const {
  if (sidesOf(Value))
    for (const Polynomial &Fact : llvm::reverse(Facts))
      if (Polynomial Most = Fact + Value; Most.valid() && !sidesOf(Most))
        return Most;
  return std::nullopt;
}

bool Algebra::isNonNegative(Product Factors) const {
  return llvm::all_of(Factors.atoms(),
                      [&](AtomId Id) { return Atoms[Id].NonNegative; });
}

bool Algebra::isObstacle(const Monomial &M) const {
  return M.Coefficient < 0 || !isNonNegative(M.Factors);
}

/// Whether nothing bounds the negative term \p M, so that it can outgrow the
/// rest of \p Goal.
bool Algebra::isHopeless(const Monomial &M, const Polynomial &Goal) const {
  if (M.Coefficient > 0 || M.Factors.isOne())
    return false;
  return llvm::none_of(M.Factors.atoms(), [&](AtomId Id) {
    return Atoms[Id].Kind != Atom::Plain || Atoms[Id].IsBounded ||
           llvm::any_of(Goal.terms(), [&](const Monomial &Other) {
             return Other.Coefficient > 0 &&
                    llvm::any_of(Other.Factors.atoms(), [&](AtomId Helper) {
                      return Helper == Id || Atoms[Helper].Kind != Atom::Plain;
                    });
           });
  });
}

bool Algebra::provesNonNegative(const Polynomial &Goal) {
  // Most proofs are short, and a fact that leads nowhere must not hide one.
  for (auto [Depth, Steps] : {std::pair(2, 12), {14, 24}}) {
    StepsLeft = Steps;
    WasCutShort = false;
    if (prove(Goal, {}, Depth))
      return true;
    if (!WasCutShort)
      break;
  }
  return false;
}

bool Algebra::contradictory() {
  constexpr int FewSteps = 3;
  return llvm::any_of(Facts, [&](const Polynomial &Fact) {
    StepsLeft = FewSteps;
    return prove(-Fact - 1, {}, FewSteps);
  });
}

/// Cancels, one at a time, the terms that might be negative.
bool Algebra::prove(const Polynomial &Loose, FactSet Used, unsigned Depth) {

  if (!Loose.valid())
    return false;
  Polynomial Goal = Loose.tightened();
  // Bounds on what varies are in terms of what does not, so that goes first.
  const Monomial *Obstacle = nullptr;
  for (const Monomial &M : Goal.terms())
    if (isObstacle(M) && (!Obstacle || (!sidesOf(*Obstacle) && sidesOf(M))))
      Obstacle = &M;
  if (!Obstacle)
    return true;
  if (llvm::any_of(Goal.terms(),
                   [&](const Monomial &M) { return isHopeless(M, Goal); }))
    return false;
  if (Depth == 0 || --StepsLeft < 0) {
    WasCutShort = true;
    return false;
  }
  if (!Work.spend(20 + 2 * Facts.size() + 4 * Goal.terms().size()))
    return false;
  return proveByFacts(Goal, *Obstacle, Used, Depth - 1) ||
         proveByDefinition(Goal, *Obstacle, Used, Depth - 1);
}

bool Algebra::proveByFacts(const Polynomial &Goal, Monomial Obstacle,
                           FactSet Used, unsigned Depth) {
  struct Attempt {
    Polynomial Rest;
    unsigned Fact, Cost;
  };
  auto HelpsConstant = [&](const Polynomial &Fact) {
    return Fact.asConstant() ||
           llvm::any_of(Fact.terms(), [&](const Monomial &Offered) {
             return Offered.Coefficient > 0 &&
                    llvm::any_of(Goal.terms(), [&](const Monomial &M) {
                      return M.Coefficient > 0 &&
                             M.Factors.over(Offered.Factors);
                    });
           });
  };
  llvm::SmallVector<Attempt, 4> Attempts;
  for (unsigned I = 0; I < Facts.size(); ++I) {
    if (Used[I])
      continue;
    for (const Monomial &M : Facts[I].terms()) {
      if ((M.Coefficient < 0) != (Obstacle.Coefficient < 0))
        continue;
      std::optional<Product> Factor = Obstacle.Factors.over(M.Factors);
      if (!Factor || !isNonNegative(*Factor) ||
          (M.Factors.isOne() &&
           (sidesOf(Obstacle) || !HelpsConstant(Facts[I]))))
        continue;
      int64_t Common = std::gcd(M.Coefficient, Obstacle.Coefficient);
      // An integer is not negative if a multiple of it is above minus that
      // factor.
      int64_t Scale = std::abs(M.Coefficient) / Common;
      Polynomial Rest =
          Polynomial(Scale - 1)
              .plusMultiple({Scale, {}}, Goal)
              .plusMultiple({-std::abs(Obstacle.Coefficient) / Common, *Factor},
                            Facts[I]);
      unsigned Cost = Rest.terms().size();
      for (const Monomial &Left : Rest.terms())
        Cost += isObstacle(Left) ? 4 : 0;
      Attempts.push_back({std::move(Rest), I, Cost});
    }
  }
  llvm::SmallVector<const Attempt *, 8> Order(
      llvm::make_pointer_range(Attempts));
  llvm::sort(Order, [](const Attempt *Left, const Attempt *Right) {
    return std::tie(Left->Cost, Left) < std::tie(Right->Cost, Right);
  });
  return llvm::any_of(Order, [&](const Attempt *Next) {
    return prove(Next->Rest, FactSet(Used).set(Next->Fact), Depth);
  });
}

bool Algebra::proveByDefinition(const Polynomial &Goal, Monomial Obstacle,
                                FactSet Used, unsigned Depth) {
  llvm::SmallVector<AtomId, 8> Candidates;
  llvm::append_range(Candidates, Obstacle.Factors.atoms());
  // A negative size is made up for by a positive term.
  if (!sidesOf(Obstacle))
    for (const Monomial &M : Goal.terms())
      if (M.Coefficient > 0)
        for (AtomId Id : M.Factors.atoms())
          if (!llvm::is_contained(Candidates, Id))
            Candidates.push_back(Id);
  for (AtomId Id : Candidates) {
    const Atom &A = Atoms[Id];
    if (StepsLeft <= 0 || A.Kind == Atom::Plain || A.Kind == Atom::Remainder ||
        A.Kind >= Atom::ExclusiveOr)
      continue;
    auto [Scale, Rest] = Goal.dividedBy(Polynomial::atom(Id));
    if (Scale.mentions([&](AtomId Other) { return Other == Id; }))
      continue;
    auto Positive = [&](const Polynomial &P) {
      return llvm::none_of(P.terms(),
                           [&](const Monomial &M) { return isObstacle(M); });
    };
    bool Grows = Positive(Scale), Below = Positive(-Scale);
    auto Holds = [&](const Polynomial &P) { return prove(P, Used, Depth); };
    if (A.Kind == Atom::Quotient) {
      // With q = x / m: q >= -r if x >= -r * m, and q <= r if x < (r + 1) * m.
      Polynomial Bound = A.Left - (Grows ? A.Right - 1 : 0);
      Polynomial Slack = A.Right - 1;
      if ((Grows || Below) && Holds(Scale * Bound + Rest * A.Right + Slack))
        return true;
      continue;
    }
    Polynomial First = Scale * A.Left + Rest, Second = Scale * A.Right + Rest;
    bool OneSuffices = (A.Kind == Atom::Minimum && Below) ||
                       (A.Kind == Atom::Maximum && Grows);
    if (OneSuffices ? Holds(First) || Holds(Second)
                    : Holds(First) && Holds(Second))
      return true;
  }
  return false;
}

} // namespace cuda_index
