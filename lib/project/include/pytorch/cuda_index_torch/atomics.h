// Atomics for every element type.

#pragma once

#include <cuda_index_torch.h>

template <class T, class Value> __device__ T gpuAtomicAdd(T *address, Value v) {
  return atomicAdd(address, static_cast<T>(v));
}
template <class T, class Value>
__device__ void gpuAtomicAddNoReturn(T *address, Value v) {
  gpuAtomicAdd(address, v);
}
template <class T, class Value> __device__ T gpuAtomicMul(T *address, Value v);
template <class T, class Value> __device__ T gpuAtomicMax(T *address, Value v);
template <class T, class Value> __device__ T gpuAtomicMin(T *address, Value v);

__device__ at::Half atomicAdd(at::Half *address, at::Half value);
__device__ at::BFloat16 atomicAdd(at::BFloat16 *address, at::BFloat16 value);
__device__ void atomicAdd(uint8_t *address, uint8_t value);
__device__ void atomicAdd(int8_t *address, int8_t value);
__device__ void atomicAdd(int16_t *address, int16_t value);
__device__ void atomicAdd(int64_t *address, int64_t value);
__device__ void atomicAdd(bool *address, bool value);

namespace at::native {
template <class T, class Index>
__device__ void fastAtomicAdd(T *tensor, Index index, Index numel, T value,
                              bool fast_atomics) {
  gpuAtomicAdd(tensor + index, value);
}
} // namespace at::native
