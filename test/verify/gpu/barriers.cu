// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --size out=256 --size partial=4 --size count=1 --arg rounds=1 \
// RUN:   --arg which=1 %s | FileCheck %s

#include <cooperative_groups.h>

__device__ unsigned id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: no fault seen: kernel 'block_barrier'
__global__ void block_barrier(int *out) {
  out[id()] = 1;
  __syncthreads();
  out[id() ^ 63] = 2;
}

// CHECK: refuted: kernel 'no_barrier'
__global__ void no_barrier(int *out) {
  out[id()] = 1;
  out[id() ^ 63] = 2;
}

// CHECK: refuted: kernel 'block_barrier_across_blocks'
__global__ void block_barrier_across_blocks(int *out) {
  out[id()] = 1;
  __syncthreads();
  out[id() ^ 64] = 2;
}

// CHECK: no fault seen: kernel 'many_barriers'
__global__ void many_barriers(int *out) {
  out[id()] = 1;
  for (int round = 0; round < 4096; ++round)
    cooperative_groups::this_thread_block().sync();
  out[id() ^ 63] = 2;
}

// CHECK: no fault seen: kernel 'warp_barrier'
__global__ void warp_barrier(int *out) {
  out[id()] = 1;
  __syncwarp();
  out[id() ^ 31] = 2;
}

// CHECK: refuted: kernel 'warp_barrier_across_warps'
__global__ void warp_barrier_across_warps(int *out) {
  out[id()] = 1;
  __syncwarp();
  out[id() ^ 32] = 2;
}

// CHECK: refuted: kernel 'fence_alone'
__global__ void fence_alone(int *out) {
  __threadfence();
  out[threadIdx.x] = id();
}

__device__ unsigned finished;
// CHECK: no fault seen: kernel 'last_block'
// CHECK: not checked: races on 'partial' after a handshake
__global__ void last_block(int *partial) {
  if (threadIdx.x != 0)
    return;
  partial[blockIdx.x] = blockIdx.x;
  __threadfence();
  if (atomicAdd(&finished, 1) == gridDim.x - 1)
    partial[0] = partial[1] = -1;
}

// CHECK: no fault seen: kernel 'grid_barrier'
__global__ void grid_barrier(int *out) {
  out[id()] = 1;
  cooperative_groups::this_grid().sync();
  out[id() ^ 255] = 2;
}

// CHECK: refuted: kernel 'after_grid_barrier'
__global__ void after_grid_barrier(int *out) {
  cooperative_groups::this_grid().sync();
  out[threadIdx.x] = id();
}

// Nothing follows the fence that another thread could wait for.
// CHECK: refuted: kernel 'fence_at_the_end'
__global__ void fence_at_the_end(int *out, int *count) {
  out[threadIdx.x] = atomicAdd(count, 1);
  __threadfence();
}

// CHECK: no fault seen: kernel 'two_buffers'
__global__ void two_buffers(int *out, int rounds) {
  __shared__ int even[64], odd[64];
  int *from = even, *to = odd;
  from[threadIdx.x] = threadIdx.x;
  for (int round = 0; round < 3 + rounds % 2; ++round) {
    __syncthreads();
    to[threadIdx.x] = from[63 - threadIdx.x];
    int *spare = from;
    from = to;
    to = spare;
  }
  out[id()] = from[threadIdx.x];
}

// CHECK: refuted: kernel 'either_buffer_collides'
__global__ void either_buffer_collides(int *out, int which) {
  __shared__ int even[64], odd[64];
  (which % 2 ? odd : even)[threadIdx.x / 2] = threadIdx.x;
  __syncthreads();
  out[id()] = even[threadIdx.x] + odd[threadIdx.x];
}

// CHECK: refuted: kernel 'either_buffer_overruns'
__global__ void either_buffer_overruns(int *out, int which) {
  __shared__ int even[64], odd[64];
  (which % 2 ? odd : even)[threadIdx.x + 1] = threadIdx.x;
  __syncthreads();
  out[id()] = even[threadIdx.x] + odd[threadIdx.x];
}
