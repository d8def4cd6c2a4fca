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

private:
  Polynomial atomFor(Term T);

  TermPool &Pool;
  llvm::SmallVector<Term, 16> Atoms{nullptr};
  llvm::SmallDenseMap<Term, Polynomial, 16> Done;
};

/// Whether two simplified terms multiply out to the same.
bool haveSameValue(TermPool &Pool, Term Left, Term Right);

} // namespace cuda_index

#endif
