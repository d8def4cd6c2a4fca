// The grid-stride loop and its launch.

#pragma once

#include <cuda_index_torch.h>

// The position is tested before it is narrowed, so a narrow Type cannot wrap
// back into range.
#define CUDA_KERNEL_LOOP_TYPE(Name, Count, Type)                               \
  for (int64_t position__ = threadIdx.x + int64_t{blockDim.x} * blockIdx.x;    \
       position__ < (Count); position__ += gridDim.x * blockDim.x)             \
    if (Type Name = position__; true)
#define CUDA_KERNEL_LOOP(Name, Count) CUDA_KERNEL_LOOP_TYPE(Name, Count, int)

namespace at::cuda::detail {
constexpr int CUDA_NUM_THREADS = 1024;
inline int GET_BLOCKS(int64_t items, int64_t per_block = CUDA_NUM_THREADS) {
  return ceil_div(items, per_block);
}
} // namespace at::cuda::detail
