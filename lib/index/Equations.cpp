#include "index/Equations.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace cuda_index {

static constexpr size_t MaxEquations = 96;

Polynomial Equations::reduced(Polynomial P) const {
  for (const auto &[Id, Value] : Solved)
    P = P.substituted(Id, Value);
  if (int64_t Common = P.content(); Common && P.constantTerm() % Common == 0)
    P = P.tightened();
  return !P.terms().empty() && P.terms()[0].Coefficient < 0 ? -P : P;
}

bool Equations::isZero(const Polynomial &P) const {
  Polynomial Rest = reduced(P);
  return Rest.isZero() || llvm::is_contained(Known, Rest);
}

bool Equations::provesZero(const Polynomial &P) {
  return isZero(P) ||
         (Facts.provesNonNegative(P) && Facts.provesNonNegative(-P));
}

void Equations::addZero(const Polynomial &P) {
  if (!P.valid() || isZero(P) || Known.size() == MaxEquations)
    return;
  Known.push_back(reduced(P));
  Pending.push_back(Known.back());
}

/// Solves for an atom, if that hides no structure from later splits.
bool Equations::eliminate(const Polynomial &P) {
  llvm::SmallVector<Monomial, 4> Varying;
  for (const Monomial &M : P.terms())
    if (Facts.sidesOf(M))
      Varying.push_back(M);
  if (Varying.empty() || Varying.size() > 2 ||
      !llvm::all_of(Varying, [](const Monomial &M) {
        return M.Factors.single() && std::abs(M.Coefficient) == 1;
      }))
    return false;
  if (Varying.size() == 2 && (P.terms().size() > 2 ||
                              Varying[0].Coefficient == Varying[1].Coefficient))
    return false;
  Monomial Lead = Varying[0];
  Solved.emplace_back(Lead.Factors.single(),
                      (P - Lead) * Polynomial(-Lead.Coefficient));
  for (Polynomial &Other : Known)
    Other = reduced(Other);
  llvm::append_range(Pending, std::exchange(Open, {}));
  return true;
}

bool Equations::splitAt(const Polynomial &P, const Polynomial &Radix) {
  auto [High, Low] = P.dividedBy(Radix);
  if (High.isZero())
    return false;
  // A constant may belong partly to the high digit.
  llvm::SmallVector<int64_t, 2> Carries{0};
  if (std::optional<int64_t> Size = Radix.asConstant();
      Size && Low.constantTerm()) {
    int64_t Carry = llvm::divideFloorSigned(Low.constantTerm(), *Size);
    Carries = {Carry, Carry + 1};
  }
  for (int64_t Carry : Carries) {
    Polynomial Digit = Low - Radix * Carry;
    if (Facts.provesPositive(Radix - Digit) &&
        Facts.provesPositive(Radix + Digit)) {
      addZero(Digit);
      addZero(High + Carry);
      return true;
    }
  }
  return false;
}

bool Equations::split(const Polynomial &P) {
  // What multiplies each varying product is a candidate for the radix.
  llvm::SmallVector<std::pair<Product, Polynomial>, 8> Scales;
  for (const Monomial &M : P.terms()) {
    Product Varying;
    for (AtomId Id : M.Factors.atoms())
      if (Facts[Id].Sides)
        Varying = Varying.times(Product(Id)).value_or(Varying);
    if (Varying.isOne())
      continue;
    auto *Entry = llvm::find_if(
        Scales, [&](const auto &Scale) { return Scale.first == Varying; });
    if (Entry == Scales.end())
      Entry = &Scales.emplace_back(Varying, 0);
    Entry->second =
        Entry->second +
        Monomial{M.Coefficient, M.Factors.over(Varying).value_or(Product())};
  }
  llvm::SmallVector<Polynomial, 8> Radices;
  for (const auto &[Varying, Scale] : Scales) {
    if (Scale.terms().empty())
      continue;
    Polynomial Radix = Scale.terms()[0].Coefficient < 0 ? -Scale : Scale;
    if (!(Radix == 1) && !llvm::is_contained(Radices, Radix))
      Radices.push_back(std::move(Radix));
  }
  // The lowest digit has the simplest radix and the simplest bound.
  llvm::stable_sort(Radices, [&](const Polynomial &A, const Polynomial &B) {
    return Facts.magnitudeOf(A) < Facts.magnitudeOf(B);
  });
  return llvm::any_of(
      Radices, [&](const Polynomial &Radix) { return splitAt(P, Radix); });
}

/// \p P with a dividend written as its quotient and remainder, where one of
/// those is in it too: `2 * i - i % m` is `2 * m * (i / m) + i % m`.
Polynomial Equations::inDigits(Polynomial P) {
  for (unsigned Id = Facts.size() - 1; Id > 0; --Id) {
    const Atom &A = Facts[Id];
    if ((A.Kind != Atom::Quotient && A.Kind != Atom::Remainder) || !A.Sides ||
        Facts.sidesOf(A.Right) ||
        !P.mentions([&](AtomId Other) { return Other == Id; }))
      continue;
    auto [Times, Rest] = P.dividedBy(A.Left);
    if (Times.isZero() || Facts.sidesOf(Times) ||
        Rest.terms().size() >= P.terms().size())
      continue;
    Polynomial Whole = Facts.quotient(A.Left, A.Right) * A.Right;
    P = Rest + Times * (Whole + Facts.remainder(A.Left, A.Right));
  }
  return P;
}

/// Two atoms of one form are equal if their operands are, and the reverse
/// where the operation can be undone.
void Equations::relate(AtomId First, AtomId Second) {
  const Atom &A = Facts[First], &B = Facts[Second];
  bool SameLeft = isZero(A.Left - B.Left),
       SameRight = isZero(A.Right - B.Right);
  Polynomial Difference = Polynomial::atom(First) - Polynomial::atom(Second);
  if (SameLeft && SameRight)
    return addZero(Difference);
  if (A.Kind == Atom::ExclusiveOr && (SameLeft || SameRight) &&
      isZero(Difference))
    return addZero(SameLeft ? A.Right - B.Right : A.Left - B.Left);
  if (A.Kind > Atom::Remainder || !SameRight || !isZero(Difference))
    return;
  auto Other = [&](const Atom &Half) {
    return Half.Kind == Atom::Quotient ? Facts.remainder(Half.Left, Half.Right)
                                       : Facts.quotient(Half.Left, Half.Right);
  };
  Polynomial Mine = Other(A);
  if (isZero(Mine - Other(B)))
    addZero(A.Left - B.Left);
}

void Equations::solve() {
  while (!Pending.empty()) {
    while (!Pending.empty() && !Impossible) {
      Polynomial P = reduced(Pending.back());
      Pending.pop_back();
      if (P.isZero() || !P.valid())
        continue;
      addZero(inDigits(P));
      if (P.asConstant() || P.content() > 1)
        Impossible = true;
      else if (!eliminate(P) && !split(P))
        Open.push_back(std::move(P));
    }
    if (Impossible)
      return;
    for (unsigned First = 1, End = Facts.size(); First < End; ++First)
      for (unsigned Second = First + 1; Second < End; ++Second)
        if (const Atom &A = Facts[First], &B = Facts[Second];
            A.Kind != Atom::Plain && A.Kind != Atom::Choice &&
            A.Kind == B.Kind && A.Sides && B.Sides && A.Sides != B.Sides)
          relate(First, Second);
  }
}

} // namespace cuda_index
