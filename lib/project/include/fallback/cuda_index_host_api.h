// The common part of the runtime API.

#pragma once

enum cudaError {
  cudaSuccess,
  cudaErrorInvalidValue,
  cudaErrorMemoryAllocation,
  cudaErrorInvalidConfiguration = 9,
  cudaErrorNoDevice = 100,
  cudaErrorNotReady = 600,
  cudaErrorUnknown = 999
};
enum cudaMemcpyKind {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault
};
enum cudaDeviceAttr {
  cudaDevAttrMaxThreadsPerBlock = 1,
  cudaDevAttrMaxSharedMemoryPerBlock = 8,
  cudaDevAttrWarpSize = 10,
  cudaDevAttrClockRate = 13,
  cudaDevAttrMultiProcessorCount = 16,
  cudaDevAttrIntegrated = 18,
  cudaDevAttrComputeMode = 20,
  cudaDevAttrMaxThreadsPerMultiProcessor = 39,
  cudaDevAttrComputeCapabilityMajor = 75,
  cudaDevAttrComputeCapabilityMinor = 76,
  cudaDevAttrCooperativeLaunch = 95
};
enum cudaComputeMode { cudaComputeModeDefault, cudaComputeModeProhibited = 2 };
enum cudaFuncAttribute { cudaFuncAttributeMaxDynamicSharedMemorySize = 8 };
enum __cuda_index_flags {
  cudaHostRegisterMapped = 2,
  cudaStreamDefault = 0,
  cudaStreamNonBlocking = 1,
  cudaEventDisableTiming = 2,
  cudaHostAllocDefault = 0,
  cudaHostAllocMapped = 2,
  cudaMemAttachGlobal = 1
};

typedef cudaError cudaError_t;
typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;

struct cudaDeviceProp {
  char name[256];
  size_t totalGlobalMem, totalConstMem, sharedMemPerBlock,
      sharedMemPerBlockOptin, sharedMemPerMultiprocessor;
  int major, minor, warpSize, regsPerBlock, multiProcessorCount,
      maxThreadsPerBlock, maxThreadsPerMultiProcessor, maxThreadsDim[3],
      maxGridSize[3], l2CacheSize, memoryBusWidth, managedMemory,
      concurrentKernels, canMapHostMemory, cooperativeLaunch;
};

struct cudaLaunchConfig_t {
  dim3 gridDim, blockDim;
  size_t dynamicSmemBytes;
  cudaStream_t stream;
  struct cudaLaunchAttribute *attrs;
  unsigned numAttrs;
};

// Clang turns <<<>>> into a call to one of these.
extern "C" {
cudaError_t cudaConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem = 0,
                              cudaStream_t stream = 0);
unsigned __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim,
                                     size_t sharedMem = 0, void *stream = 0);
__device__ void *cudaGetParameterBuffer(size_t alignment, size_t size);
__device__ cudaError_t cudaLaunchDevice(void *func, void *parameterBuffer,
                                        dim3 gridDim, dim3 blockDim,
                                        unsigned sharedMem,
                                        cudaStream_t stream);
}

template <class T>
cudaError_t cudaLaunchKernel(T *func, dim3 gridDim, dim3 blockDim, void **args,
                             size_t sharedMem = 0, cudaStream_t stream = 0);
template <class T>
cudaError_t cudaLaunchCooperativeKernel(T *func, dim3 gridDim, dim3 blockDim,
                                        void **args, size_t sharedMem = 0,
                                        cudaStream_t stream = 0);
template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config,
                               void (*kernel)(Parameters...),
                               Arguments &&...args);

template <class T> cudaError_t cudaMalloc(T **devPtr, size_t size);
template <class T>
cudaError_t cudaMallocAsync(T **devPtr, size_t size, cudaStream_t stream);
template <class T>
cudaError_t cudaMallocManaged(T **devPtr, size_t size,
                              unsigned flags = cudaMemAttachGlobal);
template <class T>
cudaError_t cudaMallocPitch(T **devPtr, size_t *pitch, size_t width,
                            size_t height);
cudaError_t cudaMemcpy(void *dst, const void *src, size_t count,
                       cudaMemcpyKind kind);
cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count,
                            cudaMemcpyKind kind, cudaStream_t stream = 0);
template <class T>
cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *src, size_t count,
                               size_t offset = 0,
                               cudaMemcpyKind kind = cudaMemcpyHostToDevice);
template <class T>
cudaError_t cudaMemcpyToSymbolAsync(
    const T &symbol, const void *src, size_t count, size_t offset = 0,
    cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0);
cudaError_t cudaMemset(void *devPtr, int value, size_t count);
cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count,
                            cudaStream_t stream = 0);
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attr, int device);
__host__ __device__ const char *cudaGetErrorString(cudaError_t error);
__host__ __device__ const char *cudaGetErrorName(cudaError_t error);

// The project's compiler checks the arguments of these.
#define CUDA_INDEX_ANY_CALL(Name)                                              \
  template <class... Arguments>                                                \
  __host__ __device__ cudaError_t Name(const Arguments &...);
CUDA_INDEX_ANY_CALL(cudaFree)
CUDA_INDEX_ANY_CALL(cudaFreeAsync)
CUDA_INDEX_ANY_CALL(cudaFreeHost)
CUDA_INDEX_ANY_CALL(cudaMallocHost)
CUDA_INDEX_ANY_CALL(cudaHostAlloc)
CUDA_INDEX_ANY_CALL(cudaHostRegister)
CUDA_INDEX_ANY_CALL(cudaHostUnregister)
CUDA_INDEX_ANY_CALL(cudaHostGetDevicePointer)
CUDA_INDEX_ANY_CALL(cudaMemcpy2D)
CUDA_INDEX_ANY_CALL(cudaMemcpy2DAsync)
CUDA_INDEX_ANY_CALL(cudaMemset2D)
CUDA_INDEX_ANY_CALL(cudaMemcpyFromSymbol)
CUDA_INDEX_ANY_CALL(cudaGetSymbolAddress)
CUDA_INDEX_ANY_CALL(cudaMemPrefetchAsync)
CUDA_INDEX_ANY_CALL(cudaMemGetInfo)
CUDA_INDEX_ANY_CALL(cudaGetLastError)
CUDA_INDEX_ANY_CALL(cudaPeekAtLastError)
CUDA_INDEX_ANY_CALL(cudaDeviceSynchronize)
CUDA_INDEX_ANY_CALL(cudaDeviceReset)
CUDA_INDEX_ANY_CALL(cudaGetDevice)
CUDA_INDEX_ANY_CALL(cudaSetDevice)
CUDA_INDEX_ANY_CALL(cudaGetDeviceCount)
CUDA_INDEX_ANY_CALL(cudaGetDeviceProperties)
CUDA_INDEX_ANY_CALL(cudaStreamCreate)
CUDA_INDEX_ANY_CALL(cudaStreamCreateWithFlags)
CUDA_INDEX_ANY_CALL(cudaStreamCreateWithPriority)
CUDA_INDEX_ANY_CALL(cudaStreamDestroy)
CUDA_INDEX_ANY_CALL(cudaStreamSynchronize)
CUDA_INDEX_ANY_CALL(cudaStreamQuery)
CUDA_INDEX_ANY_CALL(cudaStreamWaitEvent)
CUDA_INDEX_ANY_CALL(cudaEventCreate)
CUDA_INDEX_ANY_CALL(cudaEventCreateWithFlags)
CUDA_INDEX_ANY_CALL(cudaEventDestroy)
CUDA_INDEX_ANY_CALL(cudaEventRecord)
CUDA_INDEX_ANY_CALL(cudaEventQuery)
CUDA_INDEX_ANY_CALL(cudaEventSynchronize)
CUDA_INDEX_ANY_CALL(cudaEventElapsedTime)
CUDA_INDEX_ANY_CALL(cudaFuncSetAttribute)
CUDA_INDEX_ANY_CALL(cudaOccupancyMaxActiveBlocksPerMultiprocessor)
CUDA_INDEX_ANY_CALL(cudaOccupancyMaxPotentialBlockSize)
CUDA_INDEX_ANY_CALL(cudaProfilerStart)
CUDA_INDEX_ANY_CALL(cudaProfilerStop)
CUDA_INDEX_ANY_CALL(cudaMallocArray)
CUDA_INDEX_ANY_CALL(cudaFreeArray)
CUDA_INDEX_ANY_CALL(cudaMemcpy2DToArray)
CUDA_INDEX_ANY_CALL(cudaMemcpyToArray)
CUDA_INDEX_ANY_CALL(cudaCreateTextureObject)
CUDA_INDEX_ANY_CALL(cudaDestroyTextureObject)
CUDA_INDEX_ANY_CALL(cudaCreateSurfaceObject)
CUDA_INDEX_ANY_CALL(cudaDestroySurfaceObject)
#undef CUDA_INDEX_ANY_CALL
