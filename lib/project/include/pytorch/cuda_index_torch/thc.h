// THC, the C interface that PyTorch had until 1.11.

#pragma once

#include <cuda_index_torch.h>

struct THCState;
struct THCudaTensor;
struct THCudaIntTensor;
struct THCudaLongTensor;

#define THCudaCheck C10_CUDA_CHECK
#define THAssert(Condition) TORCH_CHECK(Condition)
#define THArgCheck TORCH_CHECK
#define THError AT_ERROR

cudaStream_t THCState_getCurrentStream(THCState *);
void *THCudaMalloc(THCState *, size_t bytes);
void THCudaFree(THCState *, void *);
float *THCudaTensor_data(THCState *, const THCudaTensor *);
int64_t THCudaTensor_size(THCState *, const THCudaTensor *, int dim);
int64_t THCudaTensor_stride(THCState *, const THCudaTensor *, int dim);
int64_t THCudaTensor_nElement(THCState *, const THCudaTensor *);

template <class T> C10_HOST_DEVICE T THCCeilDiv(T items, T per_group) {
  return at::ceil_div(items, per_group);
}
template <class T> C10_HOST_DEVICE T THCRoundUp(T items, T per_group) {
  return at::round_up(items, per_group);
}

namespace at {
struct Context {
  THCState *lazyInitCUDA();
  cuda::CUDAStream getCurrentCUDAStream();
};
Context &globalContext();
} // namespace at
