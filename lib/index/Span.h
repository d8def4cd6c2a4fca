// Guards by their meaning.

#ifndef CUDA_INDEX_INDEX_SPAN_H
#define CUDA_INDEX_INDEX_SPAN_H

#include "index/Term.h"

namespace cuda_index {

/// `Position < Count`, with all that varies on the left and all that does not
/// on the right. `i < n`, `n - i > 0` and `i <= n - 1` give one span, and
/// `i + 1 < n` has the same Position with the Count `n - 1`.
struct Span {
  Term Position, Count;

  bool operator==(const Span &Other) const {
    return Position == Other.Position && Count == Other.Count;
  }
};
using Spans = llvm::SmallVector<Span, 2>;

/// What the simplified comparison \p Test bounds from above. A limit that is a
/// minimum gives a span for each side.
Spans spansIn(TermPool &Pool, Term Test);

} // namespace cuda_index

#endif
