// Wrappers of the warp-level intrinsics.

#pragma once

#include <cuda_index_torch.h>

#define CUDA_INDEX_TORCH_SHUFFLE(Name, Intrinsic)                              \
  template <class T>                                                           \
  __device__ T Name(T value, int lane, int width = 32,                         \
                    unsigned mask = 0xffffffff) {                              \
    return Intrinsic(mask, value, lane, width);                                \
  }
CUDA_INDEX_TORCH_SHUFFLE(WARP_SHFL, __shfl_sync)
CUDA_INDEX_TORCH_SHUFFLE(WARP_SHFL_UP, __shfl_up_sync)
CUDA_INDEX_TORCH_SHUFFLE(WARP_SHFL_DOWN, __shfl_down_sync)
CUDA_INDEX_TORCH_SHUFFLE(WARP_SHFL_XOR, __shfl_xor_sync)
#undef CUDA_INDEX_TORCH_SHUFFLE

inline __device__ unsigned WARP_BALLOT(int vote, unsigned mask = 0xffffffff) {
  return __ballot_sync(mask, vote);
}
inline __device__ unsigned ACTIVE_MASK() { return __activemask(); }
