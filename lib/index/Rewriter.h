// Substitution into terms.

#ifndef CUDA_INDEX_INDEX_REWRITER_H
#define CUDA_INDEX_INDEX_REWRITER_H

#include "index/Term.h"
#include <functional>

namespace cuda_index {

/// Replaces terms within terms, and remembers what it has done.
class Rewriter {
public:
  enum Mode : uint8_t {
    /// Changes nothing else.
    Keep,
    /// Also drops marks, folds constants and removes idle operations.
    Simplify,
    /// Also does all arithmetic in 64 bits: what the code would mean if
    /// nothing wrapped.
    Widen,
  };

  Rewriter(TermPool &Pool, Mode How) : Pool(Pool), How(How) {}

  /// \p To is rewritten in turn, so it must not contain \p From.
  void replace(Term From, Term To) { Replacements[From] = To; }
  /// \p Hook gets each simplified node, and gives what to put in its place.
  void refineWith(std::function<Term(Term)> Hook) { Refine = std::move(Hook); }
  Term operator()(Term T);
  size_t size() const { return Done.size(); }

private:
  Term rewrite(Term T);
  Term simplify(Term T);

  TermPool &Pool;
  Mode How;
  std::function<Term(Term)> Refine;
  llvm::SmallDenseMap<Term, Term, 8> Replacements;
  llvm::DenseMap<Term, Term> Done;
};

/// \p Root, simplified, with \p To for \p From.
Term substitute(TermPool &Pool, Term Root, Term From, Term To);

/// A value on one side of each `?:` in it, and the tests that lead there.
struct Alternative {
  llvm::SmallVector<Term, 2> Values;
  Term Guard;
};
/// Splits on the first few tests in the first of the values. With
/// \p OnlyVarying, a test that all threads share is left as it is.
llvm::SmallVector<Alternative, 1>
alternativesOf(TermPool &Pool, Alternative Whole, bool OnlyVarying);

/// \p Root with constants for blockDim and gridDim, given by Coordinate.
Term withExtents(TermPool &Pool, Term Root, llvm::ArrayRef<int64_t> Extents);

} // namespace cuda_index

#endif
