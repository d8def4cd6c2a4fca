// What a kernel and its launch use each input for.

#ifndef CUDA_INDEX_FACTS_INPUTROLES_H
#define CUDA_INDEX_FACTS_INPUTROLES_H

#include "facts/BoundKernel.h"
#include "llvm/ADT/MapVector.h"

namespace cuda_index {

/// A size, and a number of items that the code takes it in.
struct Granule {
  Term Size, Unit;
  /// For one that may leave a rest: what sees to it.
  enum Provider : uint8_t { None, RoundingUp, Guard, Remainder } By = None;
};

class InputRoles {
public:
  explicit InputRoles(BoundKernel &Bound);

  /// Every input that matters to the kernel, addresses included.
  TermSet All;
  /// Those that size the grid or bound a position.
  TermSet Counts;
  /// The counts that the threads of a block share out, or that the grid is
  /// divided from.
  TermSet Rows;
  /// Those that make a count smaller, as `k` and `s` do in `(w - k) / s`.
  TermSet Reducers;
  /// Those that a position is split by, as `w` in `i / w` and `i % w`.
  TermSet Divisors;
  /// Those that give the width of a shift.
  TermSet Shifts;
  /// The guards whose limits are inputs.
  llvm::SmallVector<Span, 8> Guards;
  /// Where the code divides a size, or steps through it, with no thought for a
  /// rest, and where it provides for one.
  llvm::SmallVector<Granule, 4> Whole, Ragged;
  /// The host's checks that bear on these inputs.
  llvm::SmallVector<Term, 8> Conditions;
  /// The constants that the kernel or the host compares an input with.
  llvm::MapVector<Term, llvm::SmallSetVector<int64_t, 2>> ComparedWith;

  /// What shows that the size of \p Taken need not be a multiple of its unit.
  const Granule *restOf(const Granule &Taken) const;
  /// What \p Input is a multiple of, if all that nothing contradicts holds.
  int64_t granuleOf(Term Input) const {
    return std::max<int64_t>(Granules.lookup(Input), 1);
  }

private:
  void addCount(Term Limit, bool IsRow);
  void addGranule(Granule Next);
  void addGranulesOf(const Span &Range);
  void findGranules(llvm::ArrayRef<Term> Roots);
  void findComparisons(llvm::ArrayRef<Term> Roots);
  void findConditions();

  BoundKernel &Bound;
  llvm::SmallDenseMap<Term, int64_t, 4> Granules;
};

} // namespace cuda_index

#endif
