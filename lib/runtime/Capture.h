// Copies the arguments of a launch out of the user's program. Runs inside it.

#ifndef CUDA_INDEX_RUNTIME_CAPTURE_H
#define CUDA_INDEX_RUNTIME_CAPTURE_H

#include "runtime/Bundle.h"
#include "llvm/ADT/ArrayRef.h"

namespace cuda_index::harness {

struct Allocation {
  uint64_t Start = 0, Bytes = 0;
  /// See MemoryCopy.
  bool MayGoOn = false;
};

/// The GPU's memory as a kernel that is about to start will find it.
class ProgramMemory {
public:
  virtual ~ProgramMemory() = default;
  virtual std::optional<Allocation> allocationAt(uint64_t Address) = 0;
  virtual std::optional<Allocation> variable(llvm::StringRef PortableName) = 0;
  virtual llvm::Error read(uint64_t Address,
                           llvm::MutableArrayRef<char> To) = 0;
};

/// Completes \p Shape, which has only its extents, from the bytes of each of
/// the \p Parameters. Copies no buffer yet.
llvm::Error readArguments(const KernelModule &Module,
                          llvm::ArrayRef<std::string> Parameters,
                          ProgramMemory &Memory, Launch &Shape);

/// Equal for launches that differ only in where their buffers lie and what they
/// hold.
std::string identityOf(Launch Shape);

/// Writes each variable and buffer to a file whose path starts with \p Prefix,
/// and adds the buffers that their pointers lead to.
llvm::Error copyMemory(const KernelModule &Module, ProgramMemory &Memory,
                       llvm::StringRef Prefix, Launch &Shape);

/// \p Bits as a number of the field's type.
Scalar scalarFor(const Field &Of, uint64_t Bits);

} // namespace cuda_index::harness

#endif
