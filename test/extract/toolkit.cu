// Library code that only a real toolkit declares.
// REQUIRES: nvcc
// RUN: %cuda-index dump %s -- -std=c++20 -arch=sm_90 --default-stream per-thread \
// RUN:   | FileCheck %s --match-full-lines
#include <cooperative_groups.h>
#include <cub/block/block_reduce.cuh>
#include <cuda.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <curand_kernel.h>
#include <thrust/device_vector.h>
namespace cg = cooperative_groups;

__global__ void __cluster_dims__(2, 1, 1) clustered() {
  cg::this_cluster().sync();
}
// CHECK:      kernel clustered
// CHECK-NEXT:   cluster (2, 1, 1)
// CHECK-NEXT:   barrier cluster

__global__ void nestedTiles(int *out) {
  cg::thread_block_tile<32> warp =
      cg::tiled_partition<32>(cg::this_thread_block());
  cg::thread_block_tile<8> part = cg::tiled_partition<8>(warp);
  out[part.meta_group_size()] = 1;
  out[warp.meta_group_size()] = 1;
}
// CHECK-NEXT: kernel nestedTiles
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of out at 16
// CHECK-NEXT:   store 4 of out at (blockDim.x * blockDim.y * blockDim.z + 32 - 1) / 32 * 4

__global__ void collectives(int *out) {
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage scratch;
  __shared__ cuda::barrier<cuda::thread_scope_block> gate;
  int sum = Reduce(scratch).Sum(1);
  gate.arrive_and_wait();
  cuda::atomic_ref<int>(out[threadIdx.x]).fetch_add(sum);
}
// CHECK-NEXT: kernel collectives
// CHECK-NEXT:   needs 64 threads
// CHECK-NEXT:   shared scratch
// CHECK-NEXT:   shared gate, escapes, unseen stores
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 16 of scratch at 0, collective, if {{.*}}
// CHECK-NEXT:   barrier block
// CHECK-NEXT:   load 16 of scratch at 0, collective, if {{.*}} == 0
// CHECK-NEXT:   possible barrier block
// CHECK-NEXT:   atomic 4 of out at threadIdx.x * 4

__global__ void generators(curandState *own, curandStateMtgp32 *shared) {
  curand(&own[threadIdx.x]);
  curand(&shared[blockIdx.x]);
}
// CHECK-NEXT: kernel generators
// CHECK-NEXT:   global own
// CHECK-NEXT:   global shared, escapes, unseen stores
// CHECK-NEXT:   load 48 of own at threadIdx.x * 48
// CHECK-NEXT:   store 48 of own at threadIdx.x * 48, updates
// CHECK-NEXT:   possible barrier block

__global__ void surface(cudaSurfaceObject_t image) {
  surf2Dwrite(1.0f, image, threadIdx.x * 4, threadIdx.y);
}
// CHECK-NEXT: kernel surface
// CHECK-NEXT:   global image, surface
// CHECK-NEXT:   store 4 of image at threadIdx.x * 4 + threadIdx.y * 2097152

__global__ void launched(float *v, int n) {}
void byDriver(int n) {
  thrust::device_vector<float> v(n);
  float *raw = thrust::raw_pointer_cast(v.data());
  void *arguments[] = {&raw, &n};
  CUfunction function;
  cudaGetFuncBySymbol(&function, (void *)launched);
  cuLaunchKernel(function, n, 2, 1, 32, 1, 1, 16, 0, arguments, nullptr);
}
void byRuntime(thrust::device_vector<float> &v) {
  thrust::device_ptr<float> second = v.data() + 1;
  float *raw = second.get();
  int n = v.size();
  void *arguments[] = {&raw, &n};
  cudaLaunchCooperativeKernel((void *)launched, n, 32, arguments, 8, 0);
}
void byConfiguration(float *v, int n) {
  cudaLaunchAttribute attributes[1];
  attributes[0].id = cudaLaunchAttributeClusterDimension;
  attributes[0].val.clusterDim.x = 4;
  attributes[0].val.clusterDim.y = 1;
  attributes[0].val.clusterDim.z = 1;
  cudaLaunchConfig_t config = {};
  config.gridDim = n;
  config.blockDim = 32;
  config.attrs = attributes;
  config.numAttrs = 1;
  cudaLaunchKernelEx(&config, launched, v, n);
}
// CHECK-NEXT: kernel launched
// CHECK-NEXT:   launch from byDriver
// CHECK-NEXT:     grid (n, 2, 1), block (32, 1, 1), shared 16
// CHECK-NEXT:     argument 0: buffer, allocated n * 4
// CHECK-NEXT:     argument 1: n
// CHECK-NEXT:   launch from byRuntime
// CHECK-NEXT:     grid (v.size(), 1, 1), block (32, 1, 1), shared 8, cooperative, has a companion
// CHECK-NEXT:     argument 0: buffer, at 4
// CHECK-NEXT:     argument 1: v.size()
// CHECK-NEXT:   launch from byConfiguration
// CHECK-NEXT:     grid (n, 1, 1), block (32, 1, 1), cluster (4, 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:     argument 1: n
// CHECK-NOT: {{.+}}
