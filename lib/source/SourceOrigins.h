// From terms back to the source expressions that computed them.

#ifndef CUDA_INDEX_SOURCE_SOURCEORIGINS_H
#define CUDA_INDEX_SOURCE_SOURCEORIGINS_H

#include "extract/Sites.h"
#include "index/Walk.h"

namespace cuda_index {

struct Origin {
  const clang::Expr *Source;
  const clang::FunctionDecl *Function;
  /// With its mark.
  Term Value;
};

/// The expressions that \p Roots are computed from, outermost first. It stops
/// at loads and other opaque values.
std::vector<Origin> originsOf(const Sites &Places, llvm::ArrayRef<Term> Roots);
/// The expressions that hand on the value of \p T unchanged, outermost first,
/// ending with the one that computes it.
std::vector<Origin> chainOf(const Sites &Places, Term T);

/// Where to report \p A: the access itself, or the call that hands a helper the
/// finished address.
SiteId placeOf(const Sites &Places, const Access &A);

/// The operands of a chain of \p Operator in the source, through parentheses
/// only if \p Nested.
llvm::SmallVector<const clang::Expr *, 4>
operandsOf(const clang::Expr *E, clang::BinaryOperatorKind Operator,
           bool Nested = false);

} // namespace cuda_index

#endif
