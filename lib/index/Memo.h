// Answers to questions about terms, whatever their symbols are called.
//
// The instantiations of a kernel, and its launches, ask much the same questions
// of symbols of their own.

#ifndef CUDA_INDEX_INDEX_MEMO_H
#define CUDA_INDEX_INDEX_MEMO_H

#include "index/Budget.h"
#include "index/Term.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace cuda_index {

class Memo {
public:
  using Answers = llvm::DenseMap<llvm::hash_code, bool>;

  /// \p Shared outlives it, and may hold the answers of other memos.
  explicit Memo(Answers *Shared = nullptr) : Known(Shared ? *Shared : Own) {}
  Memo(const Memo &) = delete;

  /// Symbols are told apart by the order in which this memo meets them.
  llvm::hash_code hash(Term T);
  llvm::hash_code hash(llvm::ArrayRef<Term> Terms);

  /// Calls \p Answer only for a new \p Question, which must cover all that the
  /// answer depends on.
  bool recall(llvm::hash_code Question, const Budget &Work,
              llvm::function_ref<bool()> Answer);
  /// Calls \p Search unless it has found nothing for \p Question before.
  void retry(llvm::hash_code Question, const Budget &Work,
             llvm::function_ref<bool()> Search);

private:
  Answers Own, &Known;
  llvm::DenseMap<Term, llvm::hash_code> Hashes;
  llvm::DenseMap<std::pair<Op, uint32_t>, unsigned> Numbers;
};

} // namespace cuda_index

#endif
