// Limits on dynamic shared memory and on clusters, and other ways to launch.
//
// RUN: not %cuda-index check %s -- -arch=sm_90 --default-stream per-thread | grep '^[^ ]' | FileCheck %s --implicit-check-not=warning:

#include <cooperative_groups.h>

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

template <int Id, int Static = 1> __global__ void both(float *out) {
  __shared__ float fixed[Static];
  extern __shared__ float tile[];
  fixed[0] = tile[0] = *out;
  *out = fixed[0] + tile[0];
}
constexpr auto Bytes = cudaFuncAttributeMaxDynamicSharedMemorySize;

void sharesOneLimit(float *out) { both<0, 8192><<<1, 1, 32 << 10>>>(out); }
// CHECK: :[[@LINE-1]]:35: warning: the launch fails: 32768 bytes of dynamic shared memory plus 32768 of static is past the 49152
void fitsExactly(float *out) { both<1, 8192><<<1, 1, 16 << 10>>>(out); }
void onlyCarvesOut(float *out) {
  cudaFuncSetAttribute(both<2>, cudaFuncAttributePreferredSharedMemoryCarveout,
                       100);
  both<2><<<1, 1, 64 << 10>>>(out);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: 65536 bytes
void optsInToLess(float *out) {
  cudaFuncSetAttribute(both<3>, Bytes, 64 << 10);
  both<3><<<1, 1, 96 << 10>>>(out);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: 98304 bytes of dynamic shared memory is past the 65536 that cudaFuncSetAttribute allows
void optsInToAnUnknown(float *out, int most) {
  cudaFuncSetAttribute(both<4>, Bytes, most);
  both<4><<<1, 1, 96 << 10>>>(out);
}
void optsInOnDemand(float *out, int n) {
  if (n > 20000)
    return;
  if (n * 4 > 40 << 10)
    cudaFuncSetAttribute(both<5>, Bytes, n * 4);
  both<5><<<1, 1, n * 4>>>(out);
}
void setUp() { cudaFuncSetAttribute(both<6>, Bytes, 96 << 10); }
void optedInEarlier(float *out) { both<6><<<1, 1, 96 << 10>>>(out); }

template <int Id> __global__ void __cluster_dims__(4, 4) large(float *out) {
  out[blockIdx.y * gridDim.x + blockIdx.x] = 1;
}
void allowsLargeClusters(float *out) {
  cudaFuncSetAttribute(large<0>, cudaFuncAttributeNonPortableClusterSizeAllowed,
                       1);
  large<0><<<dim3(8, 8), 1>>>(out);
}
void doesNotAllowThem(float *out) { large<1><<<dim3(8, 8), 1>>>(out); }
// CHECK: :[[@LINE-1]]:37: warning: the launch fails: 16 blocks in a cluster is past the 8

__global__ void waits(bool forGrid) {
  if (forGrid)
    cooperative_groups::this_grid().sync();
}
__global__ void asksFirst() {
  if (auto grid = cooperative_groups::this_grid(); grid.is_valid())
    grid.sync();
}
void plainLaunch() { waits<<<4, 32>>>(true); }
// CHECK: :[[@LINE-1]]:22: warning: the kernel aborts: a barrier over the whole grid needs a cooperative launch
// CHECK: note: the kernel waits for the grid here
void neverWaits() {
  waits<<<4, 32>>>(false);
  asksFirst<<<4, 32>>>();
}
void cooperates(bool can) {
  void *arguments[] = {&can};
  if (can)
    cudaLaunchCooperativeKernel((void *)waits, 4, 32, arguments, 0, 0);
  else
    waits<<<4, 32>>>(can);
}
void mayCooperate(const cudaLaunchConfig_t &config) {
  cudaLaunchKernelEx(&config, waits, true);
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
