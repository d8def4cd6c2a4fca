// Proofs about one execution, or about the sizes of a launch.

#ifndef CUDA_INDEX_CLAIMS_PROVER_H
#define CUDA_INDEX_CLAIMS_PROVER_H

#include "claims/Need.h"
#include "facts/BoundKernel.h"
#include "index/Budget.h"
#include "index/Memo.h"
#include "index/Range.h"

namespace cuda_index {

/// What the launch and the host's checks make of a condition on inputs.
enum class Standing : uint8_t { Confirmed, Refuted, Open };

/// Every proof is sound; a failure says nothing.
class Prover {
public:
  explicit Prover(BoundKernel &Bound, Memo::Answers *Known = nullptr)
      : Asked(Known), Bound(Bound), Pool(Bound.Pool) {}

  /// Whether \p Goal, which is made of comparisons, holds wherever \p At runs.
  bool proves(Term Goal, const BoundAccess &At, llvm::ArrayRef<Need> Given,
              Budget &Work);
  /// The same for a \p Goal about sizes, wherever \p Guard holds.
  bool proves(Term Goal, Term Guard, llvm::ArrayRef<Need> Given, Budget &Work);
  Standing standingOf(Term Condition);

  /// Bounds \p Value for all threads, whatever the inputs are.
  Range rangeOf(Term Value);
  /// All that the symbols in \p Value can be.
  Box widestBox(Term Value);

  /// Stands for the launch and its checks, in a question to the memo.
  llvm::hash_code launchHash();
  Memo Asked;

private:
  Range rangeOfSymbol(Term Symbol);
  bool provesByCases(llvm::ArrayRef<Term> Known, Term Goal, Term Guard,
                     Budget &Work);
  bool provesFrom(llvm::ArrayRef<Term> Known, Term Goal, Term Guard,
                  llvm::ArrayRef<Term> Extents, Budget &Work);
  llvm::SmallVector<Term, 8> factsFor(Term Goal, Term Guard,
                                      llvm::ArrayRef<Need> Given);

  BoundKernel &Bound;
  TermPool &Pool;
  std::optional<llvm::hash_code> OfLaunch;
  llvm::DenseMap<Term, Range> Ranges;
  llvm::DenseMap<Term, Standing> Standings;
  std::optional<llvm::SmallVector<std::pair<Term, TermSet>, 4>> Checks;
};

} // namespace cuda_index

#endif
