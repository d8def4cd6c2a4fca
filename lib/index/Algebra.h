// Atoms, what is known of them, and proofs of inequalities between them.

#ifndef CUDA_INDEX_INDEX_ALGEBRA_H
#define CUDA_INDEX_INDEX_ALGEBRA_H

#include "index/Budget.h"
#include "index/Polynomial.h"
#include <bitset>
#include <deque>

namespace cuda_index {

/// A value that polynomials treat as a variable.
struct Atom {
  enum Form : uint8_t {
    Plain,
    /// Left / Right rounded down, with Right positive.
    Quotient,
    /// Left - Right * Quotient.
    Remainder,
    Minimum,
    Maximum,
    /// Either Left or Right.
    Choice,
    ExclusiveOr,
    /// 2 to the power Left.
    Power,
  };
  Form Kind = Plain;
  Polynomial Left = 0, Right = 0;
  /// A bit for each of the two compared executions that the value belongs to;
  /// none if it is the same throughout a launch.
  uint8_t Sides = 0;
  bool NonNegative = false;
  /// An upper estimate of its magnitude while run-time sizes are small.
  double Magnitude = 0;
  /// Some fact may bound it from above.
  bool IsBounded = false;
};

/// Exact integer algebra. Every proof is sound; a failure says nothing.
class Algebra {
public:
  explicit Algebra(Budget &Work) : Work(Work), Atoms(1) {}

  Polynomial plain(uint8_t Sides, bool NonNegative, double Magnitude);
  /// \p Divisor must be positive.
  Polynomial quotient(const Polynomial &Dividend, const Polynomial &Divisor);
  Polynomial remainder(const Polynomial &Dividend, const Polynomial &Divisor);
  /// An atom of a form from Minimum on.
  Polynomial combine(Atom::Form Kind, const Polynomial &Left,
                     const Polynomial &Right, uint8_t Sides = 0);
  /// Shortens \p P with `x == x / m * m + x % m`.
  Polynomial foldDivisions(Polynomial P);

  void assumeNonNegative(const Polynomial &Fact);
  /// What the latest fact about exactly \p Value bounds it by, in terms that do
  /// not vary.
  std::optional<Polynomial> mostOf(const Polynomial &Value) const;
  bool provesNonNegative(const Polynomial &Goal);
  bool provesPositive(const Polynomial &Goal) {
    return provesNonNegative(Goal - 1);
  }
  /// Whether the facts cannot all hold.
  bool contradictory();

  const Atom &operator[](AtomId Id) const { return Atoms[Id]; }
  /// One more than the last AtomId.
  unsigned size() const { return Atoms.size(); }
  uint8_t sidesOf(const Polynomial &P) const;
  double magnitudeOf(const Polynomial &P) const;

private:
  static constexpr unsigned MaxFacts = 192;
  using FactSet = std::bitset<MaxFacts>;

  Polynomial intern(Atom Draft, bool &IsNew);
  bool isNonNegative(Product Factors) const;
  bool isObstacle(const Monomial &M) const;
  bool isHopeless(const Monomial &M, const Polynomial &Goal) const;
  bool prove(const Polynomial &Goal, FactSet Used, unsigned Depth);
  bool proveByDefinition(const Polynomial &Goal, Monomial Obstacle,
                         FactSet Used, unsigned Depth);
  bool proveByFacts(const Polynomial &Goal, Monomial Obstacle, FactSet Used,
                    unsigned Depth);

  Budget &Work;
  std::deque<Atom> Atoms;
  std::vector<Polynomial> Facts;
  int StepsLeft = 0;
  bool WasCutShort = false;
};

} // namespace cuda_index

#endif
