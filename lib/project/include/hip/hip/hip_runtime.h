// The headers in this folder let HIP be parsed as CUDA, with no ROCm installed.

#ifndef CUDA_INDEX_HIP_RUNTIME_H
#define CUDA_INDEX_HIP_RUNTIME_H

#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>

#ifdef __HIP_PLATFORM_AMD__
#define __HIPCC__ 1
#define __HIP_DEVICE_COMPILE__ 1
#endif

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

template <class... Ts, class Kernel = void (*)(Ts...)>
void hipLaunchKernelGGL(Kernel, dim3, dim3, unsigned, hipStream_t, Ts...);

#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(Type, Name) extern __shared__ Type Name[];
#define hipLaunchKernelGGL(Kernel, Grid, Block, Bytes, Stream, ...)            \
  Kernel<<<Grid, Block, Bytes, Stream>>>(__VA_ARGS__)
#define hipExtLaunchKernelGGL(Kernel, Grid, Block, Bytes, Stream, Start, Stop, \
                              Flags, ...)                                      \
  Kernel<<<Grid, Block, Bytes, Stream>>>(__VA_ARGS__)

#define unsafeAtomicAdd atomicAdd
#define safeAtomicAdd atomicAdd
#define atomicAddNoRet atomicAdd
#define __builtin_amdgcn_s_barrier __syncthreads
#define __builtin_amdgcn_wave_barrier __syncwarp
#define __builtin_amdgcn_readfirstlane(Value) __shfl(Value, 0)
#define __lane_id()                                                            \
  ((threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) %     \
   warpSize)

#endif

// This asks for the function, with which a kernel's name may hold commas. The
// file defines it after the forced inclusion, so the guard must not hide it.
#ifdef HIP_TEMPLATE_KERNEL_LAUNCH
#undef hipLaunchKernelGGL
#endif
