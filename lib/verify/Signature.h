// Takes a kernel's parameters apart into the scalars and pointers to build.

#ifndef CUDA_INDEX_VERIFY_SIGNATURE_H
#define CUDA_INDEX_VERIFY_SIGNATURE_H

#include "verify/Instrument.h"

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace cuda_index::harness {

struct Leaf : Field {
  std::string Type;
  /// Of a real.
  const llvm::fltSemantics *Format = nullptr;
  /// The kernel names its parameter.
  bool Referenced = true;

  /// Whether the harness can make one up.
  bool isBuildable() const { return What != Kind::Handle && Depth == 0; }
};

/// The leaves of the parameters, then those of the device variables.
std::vector<Leaf> leavesOf(const clang::FunctionDecl &Kernel,
                           const InstrumentedKernel &Compiled);

} // namespace cuda_index::harness

#endif
