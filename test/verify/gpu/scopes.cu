// Which threads an atomic, a fence or a barrier holds for.

// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --size out=256 --size each=4 --size one=1 %s | FileCheck %s

#include <cooperative_groups.h>
#include <cuda/atomic>

namespace cg = cooperative_groups;

__device__ unsigned id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: no fault seen: kernel 'own_counter'
__global__ void own_counter(int *each) { atomicAdd_block(each + blockIdx.x, 1); }

// CHECK: refuted: kernel 'common_counter'
// CHECK-NEXT: both update 'one[0]', where an update is atomic only within one block
__global__ void common_counter(int *one) { atomicAdd_block(one, 1); }

// CHECK: refuted: kernel 'one_block_is_narrow'
// CHECK-NEXT: atomic only within one block
__global__ void one_block_is_narrow(float *one) {
  if (blockIdx.x == 0)
    atomicAdd_block(one, 1.0f);
  else
    atomicAdd(one, 1.0f);
}

// CHECK: no fault seen: kernel 'device_and_system'
__global__ void device_and_system(int *one) {
  atomicAdd(one, 1);
  atomicAdd_system(one, 1);
}

// CHECK: no fault seen: kernel 'shared_counter'
__global__ void shared_counter(int *out) {
  __shared__ int count;
  if (threadIdx.x == 0)
    count = 0;
  __syncthreads();
  atomicAdd_block(&count, 1);
  __syncthreads();
  out[id()] = count;
}

// CHECK: no fault seen: kernel 'narrow_then_wide'
__global__ void narrow_then_wide(int *each) {
  atomicAdd_block(each + blockIdx.x, 1);
  cg::this_grid().sync();
  atomicAdd(each, 1);
}

template <cuda::thread_scope Scope> __device__ void count(int *counter) {
  cuda::atomic_ref<int, Scope>(*counter).fetch_add(1, cuda::memory_order_relaxed);
}

// CHECK: refuted: kernel 'narrow_reference'
// CHECK-NEXT: atomic only within one block
__global__ void narrow_reference(int *one) { count<cuda::thread_scope_block>(one); }

// CHECK: no fault seen: kernel 'wide_reference'
__global__ void wide_reference(int *one) { count<cuda::thread_scope_device>(one); }

__device__ unsigned finished;
// CHECK: refuted: kernel 'narrow_fence_between_blocks'
__global__ void narrow_fence_between_blocks(int *each) {
  if (threadIdx.x != 0)
    return;
  each[blockIdx.x] = blockIdx.x;
  __threadfence_block();
  each[blockIdx.x ^ 1] = 10 + atomicAdd(&finished, 1);
}

__device__ unsigned arrived[4];
// CHECK: no fault seen: kernel 'narrow_fence_in_a_block'
__global__ void narrow_fence_in_a_block(int *out) {
  out[id()] = 1;
  __threadfence_block();
  if (atomicAdd(&arrived[blockIdx.x], 1) == blockDim.x - 1)
    out[id() ^ 32] = 2;
}

// CHECK: no fault seen: kernel 'group_in_two_arms'
__global__ void group_in_two_arms(int *out) {
  const cg::thread_block block = cg::this_thread_block();
  if (threadIdx.x % 2 == 0) {
    out[id()] = out[id() + 1] = 1;
    block.sync();
  } else {
    block.sync();
    out[id()] += out[id() - 1];
  }
}

// CHECK: refuted: kernel 'group_meets_syncthreads'
// CHECK-NEXT: waits at the one at
__global__ void group_meets_syncthreads(int *out) {
  if (threadIdx.x < 32)
    cg::this_thread_block().sync();
  else
    __syncthreads();
  out[id()] = 1;
}

// CHECK: refuted: kernel 'group_in_one_arm'
// CHECK-NEXT: passes it by
__global__ void group_in_one_arm(int *out) {
  if (threadIdx.x < 32)
    cg::this_thread_block().sync();
  out[id()] = 1;
}

// CHECK: no fault seen: kernel 'warp_in_two_arms'
__global__ void warp_in_two_arms(int *out) {
  if (threadIdx.x % 2 == 0) {
    out[id()] = out[id() + 1] = 1;
    __syncwarp();
  } else {
    __syncwarp();
    out[id()] += out[id() - 1];
  }
}

// CHECK: no fault seen: kernel 'grid_in_two_arms'
__global__ void grid_in_two_arms(int *out) {
  if (threadIdx.x < 32) {
    out[id()] = out[id() + 32] = 1;
    cg::this_grid().sync();
  } else {
    cg::this_grid().sync();
    out[id() ^ 64] = 2;
  }
}
