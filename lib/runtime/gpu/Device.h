// Launches instrumented kernels through the CUDA runtime.

#ifndef CUDA_INDEX_RUNTIME_GPU_DEVICE_H
#define CUDA_INDEX_RUNTIME_GPU_DEVICE_H

#include "runtime/Worker.h"

namespace cuda_index::harness {

/// Uses the first visible GPU. \p Modules must outlive the result.
/// A launch whose shadows exceed \p ShadowRoom bytes is watched in parts.
llvm::Expected<Backend> openDevice(llvm::ArrayRef<KernelModule> Modules,
                                   uint64_t ShadowRoom);

} // namespace cuda_index::harness

#endif
