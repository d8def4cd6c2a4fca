// Polynomials with integer coefficients over numbered atoms.

#ifndef CUDA_INDEX_INDEX_POLYNOMIAL_H
#define CUDA_INDEX_INDEX_POLYNOMIAL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/bit.h"
#include <cstdint>
#include <optional>

namespace cuda_index {

/// From 1 to 255.
using AtomId = uint8_t;

/// Up to eight atoms, one a byte, with the largest in the top byte. Comparing
/// the words is then a lexicographic monomial order.
class Product {
public:
  Product() = default;
  explicit Product(AtomId Atom) : Word(uint64_t{Atom} << 56) {}

  bool isOne() const { return !Word; }
  /// The atom, if there is exactly one, else 0.
  AtomId single() const { return Word << 8 ? 0 : Word >> 56; }
  /// Largest first.
  auto atoms() const {
    return llvm::map_range(llvm::seq(8 - llvm::countr_zero(Word) / 8),
                           [Packed = Word](int I) {
                             return static_cast<AtomId>(Packed >> (56 - 8 * I));
                           });
  }
  std::optional<Product> times(Product Other) const;
  std::optional<Product> over(Product Divisor) const;

  bool operator==(Product Other) const { return Word == Other.Word; }
  bool operator>(Product Other) const { return Word > Other.Word; }

private:
  uint64_t Word = 0;
};

struct Monomial {
  int64_t Coefficient;
  Product Factors;

  bool operator==(const Monomial &Other) const {
    return Coefficient == Other.Coefficient && Factors == Other.Factors;
  }
};

/// One that outgrows its limits turns invalid, as does all computed from it.
class Polynomial {
public:
  Polynomial() = default;
  Polynomial(int64_t Constant) : Polynomial(Monomial{Constant, {}}) {}
  Polynomial(Monomial Only);
  static Polynomial atom(AtomId Atom) { return Monomial{1, Product(Atom)}; }
  static Polynomial invalid();

  bool valid() const { return Valid; }
  bool isZero() const { return Valid && Terms.empty(); }
  /// Whether no coefficient is negative.
  bool isPositive() const {
    return llvm::all_of(Terms,
                        [](const Monomial &M) { return M.Coefficient > 0; });
  }
  /// Largest first.
  llvm::ArrayRef<Monomial> terms() const { return Terms; }
  int64_t constantTerm() const;
  std::optional<int64_t> asConstant() const;
  /// The atom, if this is nothing more, else 0.
  AtomId asAtom() const;
  bool mentions(llvm::function_ref<bool(AtomId)> Test) const;
  /// The greatest common divisor of the coefficients but the constant.
  int64_t content() const;

  Polynomial operator+(const Polynomial &Other) const;
  Polynomial operator-(const Polynomial &Other) const;
  Polynomial operator*(const Polynomial &Other) const;
  Polynomial operator-() const { return Polynomial() - *this; }
  bool operator==(const Polynomial &Other) const {
    return Valid && Other.Valid && Terms == Other.Terms;
  }

  /// Adds \p Factor times \p Other.
  Polynomial plusMultiple(Monomial Factor, const Polynomial &Other) const;
  /// Divides by the content, rounding the constant down. An integer polynomial
  /// is negative exactly when the result is.
  Polynomial tightened() const;
  Polynomial substituted(AtomId Atom, const Polynomial &Value) const;
  /// A quotient and remainder such that this is Quotient * Divisor + Remainder,
  /// taking out only whole terms.
  std::pair<Polynomial, Polynomial> dividedBy(const Polynomial &Divisor) const;

private:
  llvm::SmallVector<Monomial, 6> Terms;
  bool Valid = true;
};

} // namespace cuda_index

#endif
