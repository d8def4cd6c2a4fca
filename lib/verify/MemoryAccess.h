// Finds what an instruction does to memory, inline PTX included.

#ifndef CUDA_INDEX_VERIFY_MEMORYACCESS_H
#define CUDA_INDEX_VERIFY_MEMORYACCESS_H

#include "runtime/Bundle.h"
#include "verify/Barriers.h"

namespace llvm {
class Regex;
} // namespace llvm

namespace cuda_index::harness {

/// NVPTX's address spaces.
constexpr unsigned GenericSpace = 0, GlobalSpace = 1, SharedSpace = 3;

struct MemoryAccess {
  /// A pointer, or a 64-bit integer in inline PTX.
  llvm::Use *Address;
  Access Kind;
  uint64_t Bytes = 1, Alignment = 1;
  llvm::SmallVector<llvm::Value *, 1> Stored = {};

  llvm::Instruction &instruction() const {
    return *llvm::cast<llvm::Instruction>(Address->getUser());
  }
};

/// Turns memcpy, memmove and memset into loads and stores.
void expandBlockOperations(llvm::Function &F);

std::vector<llvm::CallInst *> findTextureFetches(llvm::Function &F);

std::vector<MemoryAccess> findAccesses(llvm::Function &F);

/// Whether \p Object is a thread's own memory or a constant table.
bool isPrivateOrFixed(const llvm::Value *Object);

/// Instructions that reach shared memory in ways that no probe can follow.
std::vector<llvm::Instruction *> findUnwatched(llvm::Function &F);

/// Makes Access::Peek of each load that cannot race.
void markPeeks(llvm::MutableArrayRef<MemoryAccess> Accesses,
               const Barriers &All);

/// Whether \p I is an intrinsic or inline PTX that matches. The two spell an
/// operation much alike.
bool spells(const llvm::Instruction &I, const llvm::Regex &Pattern);
/// Whether the atomic or fence \p I means nothing to other blocks.
bool hasBlockScope(const llvm::Instruction &I);
/// Whether \p I is atomic, and its result is used.
bool readsAtomically(const llvm::Instruction &I);

} // namespace cuda_index::harness

#endif
