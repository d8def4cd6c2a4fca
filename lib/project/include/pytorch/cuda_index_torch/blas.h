// The handles of NVIDIA's libraries.

#pragma once

#include <cuda_index_torch.h>

#if __has_include(<cublas_v2.h>)
#include <cublas_v2.h>
#endif

struct cublasContext;

namespace at::cuda {
::cublasContext *getCurrentCUDABlasHandle();
} // namespace at::cuda
