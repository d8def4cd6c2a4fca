// Finds what orders the threads of a kernel, and what lies between barriers.

#ifndef CUDA_INDEX_VERIFY_BARRIERS_H
#define CUDA_INDEX_VERIFY_BARRIERS_H

#include "runtime/Stamp.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Instructions.h"

namespace cuda_index::harness {

constexpr llvm::StringLiteral GridBarrierMarker = "cuda_index_grid_barrier";

/// Must precede inlining, after which a grid's barrier is just atomics.
void markGridBarriers(llvm::Module &M);

using Barriers = llvm::MapVector<llvm::Instruction *, Barrier>;
Barriers findBarriers(llvm::ArrayRef<llvm::Function *> Functions);

/// Visits \p First and each instruction that can follow it, but goes no further
/// than one for which \p Visit returns false.
void walkFrom(const llvm::Instruction &First,
              llvm::function_ref<bool(const llvm::Instruction &)> Visit);

/// The blocks that can run after the block of \p I and never before it.
llvm::SmallPtrSet<const llvm::BasicBlock *, 16>
blocksOnlyAfter(const llvm::Instruction &I);

} // namespace cuda_index::harness

#endif
