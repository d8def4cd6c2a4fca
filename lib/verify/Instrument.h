// Routes a kernel's memory accesses through the probes.

#ifndef CUDA_INDEX_VERIFY_INSTRUMENT_H
#define CUDA_INDEX_VERIFY_INSTRUMENT_H

#include "verify/DeviceCode.h"
#include "verify/SourceLines.h"

namespace cuda_index::harness {

struct InstrumentedKernel {
  KernelModule Module;
  /// For each of the module's variables; null if it is shared or local.
  std::vector<const clang::VarDecl *> Declarations;
  /// It has a grid-wide barrier.
  bool Cooperative = false;
  /// It uses its cluster, and leaves the shape of that to the launch.
  bool NeedsCluster = false;
  /// The pointers in parameters that accesses go through, if all are known.
  std::optional<std::vector<Slot>> Accessed;
};

/// What to check besides the accesses and barriers.
struct WatchedArithmetic {
  /// That quotients and remainders add up.
  bool Splits = false;
  /// That nothing wraps on these lines.
  llvm::ArrayRef<SourceLine> WrapsOn;
};

llvm::Expected<InstrumentedKernel> instrument(const DeviceCode &Code,
                                              const clang::FunctionDecl &Kernel,
                                              const SourceLines &Lines,
                                              const WatchedArithmetic &Watch);

} // namespace cuda_index::harness

#endif
