// Which accesses depend on what the harness may have made up.

#ifndef CUDA_INDEX_VERIFY_DEPENDENCE_H
#define CUDA_INDEX_VERIFY_DEPENDENCE_H

#include "verify/MemoryAccess.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace cuda_index::harness {

class Dependence {
public:
  Dependence(llvm::Function &Kernel, llvm::ArrayRef<MemoryAccess> Accesses,
             llvm::ArrayRef<llvm::CallInst *> Fetches);

  /// Sets DataDependent, DataGuarded and SizeDependent.
  void describe(const llvm::Instruction &At, const llvm::Value *Address,
                Site &Into) const;

private:
  using Values = llvm::SmallPtrSet<const llvm::Value *, 32>;

  Values OnData, OnSizes;
  /// Also the blocks that run, and the values that are picked, by such a value
  /// or by a real argument.
  Values Influenced;
};

} // namespace cuda_index::harness

#endif
