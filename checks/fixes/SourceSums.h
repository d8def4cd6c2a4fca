// The sums in a kernel's addresses, as the source writes them.

#ifndef CUDA_INDEX_CHECKS_FIXES_SOURCESUMS_H
#define CUDA_INDEX_CHECKS_FIXES_SOURCESUMS_H

#include "source/FixContext.h"

namespace cuda_index {

/// One term of a sum: a position times factors that all threads share.
struct SumTerm {
  const clang::Expr *Whole, *Position;
  Term Value;
  llvm::SmallVector<const clang::Expr *, 2> Factors;
  /// The product of the factors, in the witness.
  int64_t Stride = 1;

  bool has(uint32_t Traits) const { return Value->has(Traits); }
  bool isOnly(uint32_t Traits) const { return !has(trait::Varying & ~Traits); }
};

struct SourceSum {
  Origin At;
  /// Fastest first; at least two.
  llvm::SmallVector<SumTerm, 4> Terms;
  /// A `blockDim` that is added where it should multiply.
  const clang::Expr *Stray = nullptr;
  /// The order of the terms is a guess.
  bool IsAmbiguous = false;
  /// It is part of the faulty address, or has the same value as such a part.
  bool IsFaulty = false;
  unsigned ArrayIndex = 0;

  /// Whether its two terms are a thread's position and its block's.
  bool joinsBlocks() const {
    return Terms.size() == 2 && Terms[0].isOnly(trait::ThreadIdx) &&
           Terms[1].isOnly(trait::BlockIdx);
  }
};

class SourceSums {
public:
  explicit SourceSums(FixContext &Fixes);

  /// Outermost first.
  std::vector<SourceSum> All;
  /// Null for an expression that no address is computed from.
  Term valueOf(const clang::Expr *E) const { return Values.lookup(E); }

private:
  bool split(SourceSum &Sum);
  void order(SourceSum &Sum);

  FixContext &Fixes;
  llvm::DenseMap<const clang::Expr *, Term> Values;
  /// The positions that some address multiplies by a size.
  llvm::SmallPtrSet<Term, 8> Scaled;
};

} // namespace cuda_index

#endif
