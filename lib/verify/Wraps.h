// Finds the 32-bit arithmetic behind addresses and branches, and repeats it in
// 64 bits to see whether it wraps.

#ifndef CUDA_INDEX_VERIFY_WRAPS_H
#define CUDA_INDEX_VERIFY_WRAPS_H

#include "llvm/IR/IRBuilder.h"

namespace cuda_index::harness {

/// Sums and products have no sign of their own. It is the operation that
/// widens, compares or divides one that decides how large it may be.
struct WrapSuspect {
  llvm::Use *Number;
  bool Signed;
  /// Its user, or a step in computing it.
  llvm::Instruction *Blamed;
};

/// Only those for which some instruction \p IsBlamed.
std::vector<WrapSuspect>
findWrapSuspects(llvm::Function &F,
                 llvm::function_ref<bool(const llvm::Instruction &)> IsBlamed);

class ExactArithmetic {
public:
  /// Emits what \p Narrow would be if nothing wrapped, for use at \p Place.
  llvm::Value *valueOf(llvm::Value *Narrow, llvm::Instruction *Place);

private:
  llvm::Value *repeat(llvm::PHINode &Merge);
  llvm::Value *repeat(llvm::Instruction &Step);

  llvm::DenseMap<llvm::Value *, llvm::Value *> Known;
};

} // namespace cuda_index::harness

#endif
