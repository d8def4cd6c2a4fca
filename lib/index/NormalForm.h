// Turns terms into polynomials, and conditions into facts about them.

#ifndef CUDA_INDEX_INDEX_NORMALFORM_H
#define CUDA_INDEX_INDEX_NORMALFORM_H

#include "index/Algebra.h"
#include "index/Term.h"

namespace cuda_index {

/// Describes two executions, sides 0 and 1, within one launch.
///
/// It assumes that sizes are not negative, and small enough for arithmetic on
/// them not to wrap. What wraps even then becomes an atom.
class NormalForm {
public:
  /// \p Extents bound the coordinates. Terms must be simplified.
  NormalForm(Algebra &Facts, llvm::ArrayRef<Term> Extents)
      : Facts(Facts), Extents(Extents) {}

  /// The value of \p T on \p Side.
  Polynomial operator()(Term T, unsigned Side);

  /// Lets an input be negative if \p Roots test its sign, as `x + shift < 0`
  /// and `max(x + shift, 0)` do. Call it before anything else.
  void findSignedInputs(llvm::ArrayRef<Term> Roots);
  /// Lets a condition such as `n == 4` or `n % 4 == 0` define an input. Call
  /// it before anything else mentions that input.
  void define(Term Condition);
  void assume(Term Condition, unsigned Side);
  /// \p Symbol has one value on both sides. Call it before anything else.
  void share(Term Symbol) { Shared.insert(Symbol); }
  /// \p Counter gets as large as \p Last, however small the inputs are.
  void reaches(Term Counter, double Last) { Reach[Counter] = Last; }
  /// What the assumed conditions make zero.
  llvm::ArrayRef<Polynomial> zeros() const { return Zeros; }

private:
  using Key = std::pair<Term, unsigned>;
  static Key keyOf(Term T, unsigned Side) {
    return {T, T->has(trait::Varying) ? Side : 0};
  }

  Polynomial congruent(Term T, unsigned Side);
  Polynomial symbol(Term T, unsigned Side);
  Polynomial operation(Term T, unsigned Side);
  Polynomial masked(const Polynomial &Value, Term Mask, unsigned Side);
  Polynomial bitwise(Term T, const Polynomial &Left, const Polynomial &Right);
  Polynomial unknown(Term T, unsigned Side);
  bool fits(const Polynomial &P, Term T);

  Algebra &Facts;
  llvm::ArrayRef<Term> Extents;
  llvm::DenseMap<Key, Polynomial> Values, Congruent;
  llvm::SmallDenseMap<Term, double, 2> Reach;
  llvm::SmallDenseSet<Term, 4> Shared, Signed;
  llvm::SmallVector<Polynomial, 2> Zeros;
};

} // namespace cuda_index

#endif
