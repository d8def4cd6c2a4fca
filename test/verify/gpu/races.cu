// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 100 --block 64 \
// RUN:   --size out=6400 --size one=1 %s | FileCheck %s

#include <cooperative_groups.h>

__device__ unsigned id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: refuted: kernel 'neighbour_in_place'
// CHECK-NEXT: races.cu:[[@LINE+2]]: thread {{.*}} 'out[{{[0-9]+}}]' and thread {{.*}} it, with no barrier between
__global__ void neighbour_in_place(int *out) {
  out[id()] = out[id() ^ 64] + 1;
}

// CHECK: no fault seen: kernel 'own_in_place'
__global__ void own_in_place(int *out) { out[id()] += 1; }

// The thread that stores may also be the last to have loaded.
// CHECK: refuted: kernel 'one_of_many_readers'
// CHECK-NEXT: 'one[0]'
__global__ void one_of_many_readers(int *out, int *one) {
  out[id()] = *one;
  if (id() == 6399)
    *one = 7;
}

// CHECK: refuted: kernel 'no_barrier'
// CHECK-NEXT: 'tile[{{.*}} with no barrier between
__global__ void no_barrier(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = 0;
  __syncthreads();
  tile[threadIdx.x] = id();
  out[id()] = tile[63 - threadIdx.x];
}

// CHECK: refuted: kernel 'in_one_odd_block'
// CHECK-NEXT: of block (77,0,0)
__global__ void in_one_odd_block(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = id();
  if (blockIdx.x != 77)
    __syncthreads();
  out[id()] = tile[63 - threadIdx.x];
}

// CHECK: refuted: kernel 'reset_beside_atomics'
// CHECK-NEXT: atomically updates
__global__ void reset_beside_atomics(int *out) {
  __shared__ int bins[64];
  bins[threadIdx.x] = 0;
  atomicAdd(&bins[threadIdx.x / 8], 1);
  __syncthreads();
  out[id()] = bins[threadIdx.x];
}

// CHECK: no fault seen: kernel 'look_before_atomic'
__global__ void look_before_atomic(unsigned *one) {
  if (*one < id())
    atomicMax(one, id());
}

// CHECK: no fault seen: kernel 'all_store_then_load'
__global__ void all_store_then_load(int *out) {
  __shared__ int base;
  base = blockIdx.x;
  out[id()] = base;
}

// CHECK: no fault seen: kernel 'half_warp_barriers'
__global__ void half_warp_barriers(int *out) {
  __shared__ int tile[64];
  if (threadIdx.x % 32 < 16)
    __syncwarp(0xFFFF);
  tile[threadIdx.x] = id();
  __syncwarp();
  out[id()] = tile[threadIdx.x ^ 16];
}

// CHECK: refuted: kernel 'different_barriers'
// CHECK-NEXT: waits at this barrier, and {{.*}} waits at the one at
__global__ void different_barriers(int *out) {
  if (threadIdx.x < 32) {
    out[id()] = 1;
    __syncthreads();
  } else {
    __syncthreads();
    out[id()] = 2;
  }
}

// CHECK: refuted: kernel 'passed_by'
// CHECK-NEXT: races.cu:[[@LINE+3]]: {{.*}} passes it by and goes on to {{.*}}races.cu:[[@LINE+4]]
__global__ void passed_by(int *out) {
  if (threadIdx.x < 32)
    __syncthreads();
  out[id()] = 1;
}

// CHECK: no fault seen: kernel 'early_return'
__global__ void early_return(int *out) {
  out[id()] = 0;
  if (threadIdx.x >= 40)
    return;
  __syncthreads();
  out[id()] = 1;
}

// CHECK: inconclusive: kernel 'unwritten'
// CHECK-NEXT: which no thread has stored to
__global__ void unwritten(int *out) {
  __shared__ int tile[64];
  if (id() < 64)
    tile[threadIdx.x] = 1;
  __syncthreads();
  out[id()] = tile[0];
}

// Only one thread takes the ticket, and a barrier passes that on.
__device__ unsigned tickets;
// CHECK: no fault seen: kernel 'last_block_sums'
__global__ void last_block_sums(int *out) {
  __shared__ bool last;
  out[id()] = 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    __threadfence();
    last = atomicAdd(&tickets, 1) == gridDim.x - 1;
    __threadfence();
  }
  __syncthreads();
  if (last)
    out[id()] = out[threadIdx.x + (blockIdx.x == 0 ? 64 : 0)];
}
