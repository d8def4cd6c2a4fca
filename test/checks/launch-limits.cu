// Limits on dynamic shared memory and on clusters, and other ways to launch.
//
// RUN: not %cuda-index check %s -- -arch=sm_90 --default-stream per-thread | grep '^[^ ]' | FileCheck %s --implicit-check-not=warning:

__global__ void staged(float *out) {
  extern __shared__ float tile[];
  tile[threadIdx.x] = 1;
  out[threadIdx.x] = tile[threadIdx.x];
}
void tooMuchShared(float *out) { staged<<<1, 64, 64 << 10>>>(out); }
// CHECK: :[[@LINE-1]]:34: warning: the launch fails: 65536 bytes of dynamic shared memory is past the 49152

__global__ void optedIn(float *out) {
  extern __shared__ float tile[];
  tile[threadIdx.x] = 1;
  out[threadIdx.x] = tile[threadIdx.x];
}
void raisesTheLimit(float *out) {
  cudaFuncSetAttribute(optedIn, cudaFuncAttributeMaxDynamicSharedMemorySize,
                       64 << 10);
  optedIn<<<1, 64, 64 << 10>>>(out);
}

__global__ void __cluster_dims__(2, 1, 1) paired(float *out) {
  out[blockIdx.x] = 1;
}
void oddGrid(float *out) { paired<<<3, 1>>>(out); }
// CHECK: :[[@LINE-1]]:28: warning: the launch fails: gridDim.x is 3, which is no multiple of the cluster's 2

// With per-thread streams, the function's name is a macro of the toolkit's.
__global__ void wide(float *out) { out[threadIdx.x] = 1; }
void throughMacro(float *out) {
  void *arguments[] = {&out};
  cudaLaunchKernel((void *)wide, dim3(1), dim3(2048), arguments, 0, 0);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: blockDim.x is 2048

// The launch's own block is a placeholder.
__block_size__((256, 1, 1)) __global__ void sized(float *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runSized(float *out) { sized<<<16, 1>>>(out, 4096); }
