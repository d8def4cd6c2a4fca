// The grid-stride loop and its launch.

#pragma once

#include <cuda_index_torch.h>

// The counter has 64 bits whatever the index has, so that it cannot wrap.
#define CUDA_KERNEL_LOOP_TYPE(i, n, index_type)                                \
  int64_t _i_n_d_e_x = int64_t(blockIdx.x) * blockDim.x + threadIdx.x;         \
  for (index_type i = _i_n_d_e_x; _i_n_d_e_x < (n);                            \
       _i_n_d_e_x += blockDim.x * gridDim.x, i = _i_n_d_e_x)
#define CUDA_KERNEL_LOOP(i, n) CUDA_KERNEL_LOOP_TYPE(i, n, int)

namespace at::cuda::detail {
constexpr int CUDA_NUM_THREADS = 1024;
inline int GET_BLOCKS(int64_t N, int64_t threads = CUDA_NUM_THREADS) {
  return (N - 1) / threads + 1;
}
} // namespace at::cuda::detail
