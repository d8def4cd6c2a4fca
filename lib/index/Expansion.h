// Multiplies terms out, and turns the result back into terms.

#ifndef CUDA_INDEX_INDEX_EXPANSION_H
#define CUDA_INDEX_INDEX_EXPANSION_H

#include "index/Polynomial.h"
#include "index/Term.h"

namespace cuda_index {

/// Shows what a formula is meant to be: `(y * w + x) * 4` becomes
/// `4 * w * y + 4 * x`. It ignores wrapping, so it is no basis for a proof.
class Expansion {
public:
  explicit Expansion(TermPool &Pool) : Pool(Pool) {}

  /// \p T must be simplified. Whatever is no sum or product becomes an atom.
  Polynomial operator()(Term T);
  /// Equal polynomials give one term, also in different expansions.
  Term termOf(const Polynomial &P) const;

  /// The part of \p P that is the same for every thread and iteration.
  Polynomial uniformPart(const Polynomial &P) const;
  /// The factors of \p M that differ between threads or iterations.
  Product varyingFactors(const Monomial &M) const;
  /// What multiplies exactly the varying factors \p Varying in \p P.
  Polynomial coefficientOf(const Polynomial &P, Product Varying) const;
  Polynomial coefficientOf(const Polynomial &P, Term Variable);
  /// \p P as a sum of what varies, each part with what multiplies it.
  struct Part {
    Product Varying;
    Polynomial Weight;

    Polynomial whole() const { return Weight * Monomial{1, Varying}; }
  };
  llvm::SmallVector<Part, 4> partsOf(const Polynomial &P) const;
  Term termOf(const Part &Next) const {
    return termOf(Monomial{1, Next.Varying});
  }
  /// Takes a multiple of \p Position out of \p Rest, if all of it is there,
  /// and returns the factor.
  std::optional<Polynomial> takeOut(Polynomial &Rest,
                                    const Polynomial &Position) const;

private:
  Polynomial atomFor(Term T);

  TermPool &Pool;
  llvm::SmallVector<Term, 16> Atoms{nullptr};
  llvm::SmallDenseMap<Term, Polynomial, 16> Done;
};

/// Whether two simplified terms multiply out to the same.
bool haveSameValue(TermPool &Pool, Term Left, Term Right);
/// `To - From`, if that multiplies out to a constant.
std::optional<int64_t> distanceBetween(TermPool &Pool, Term From, Term To);
Term multipliedOut(TermPool &Pool, Term T);

} // namespace cuda_index

#endif
