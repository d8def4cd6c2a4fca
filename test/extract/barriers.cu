// RUN: %dump
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace cg = cooperative_groups;

__global__ void placed(int *out, int n) {
  out[0] = 1;
  if (n > 2)
    __syncthreads();
  for (int i = 0; i < n; ++i) {
    __syncwarp();
    out[1] = 1;
  }
}
// CHECK:      kernel placed
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT:   store 4 of out at 0
// CHECK-NEXT:   barrier block, if 2 < n
// CHECK-NEXT:   barrier tile 32, if iteration < n, in loop 0
// CHECK-NEXT:   store 4 of out at 4, if iteration < n, in loop 0
// CHECK-NEXT:   lanes meet, if iteration < n, in loop 0

__global__ void warps(int *out, unsigned mask) {
  __syncwarp(0xffffffff);
  __syncwarp(0xffff);
  __syncwarp(mask);
  __shfl_down_sync(mask, 1, 1);
  __syncthreads_count(1);
}
// CHECK-NEXT: kernel warps
// CHECK-NEXT:   barrier tile 32
// CHECK-NEXT:   possible barrier tile 32
// CHECK-NEXT:   possible barrier tile 32
// CHECK-NEXT:   barrier block
// CHECK-NEXT:   lanes meet
// CHECK-NEXT:   lanes meet, mask 65535
// CHECK-NEXT:   lanes meet, mask mask
// CHECK-NEXT:   lanes meet, mask mask

__device__ void meet(cg::thread_group group) { group.sync(); }
__global__ void groups() {
  cg::thread_block block = cg::this_thread_block();
  block.sync();
  cg::sync(cg::tiled_partition<8>(block));
  cg::this_grid().sync();
  cg::coalesced_threads().sync();
  meet(block);
}
// CHECK-NEXT: kernel groups
// CHECK-NEXT:   barrier block, number 0
// CHECK-NEXT:   barrier tile 8
// CHECK-NEXT:   barrier grid
// CHECK-NEXT:   possible barrier tile 32
// CHECK-NEXT:   barrier block, number 0

__global__ void assembly() {
  asm volatile("bar.sync 0;");
  asm volatile("bar.sync 1, 64;");
  asm volatile("{ @p barrier.sync 0; }");
  asm volatile("barrier.cluster.wait;");
  asm volatile("bar.warp.sync 1;");
}
// CHECK-NEXT: kernel assembly
// CHECK-NEXT:   barrier block
// CHECK-NEXT:   possible barrier block
// CHECK-NEXT:   barrier block, number 0, if <unknown>
// CHECK-NEXT:   possible barrier cluster
// CHECK-NEXT:   possible barrier tile 32
// CHECK-NEXT:   lanes meet, mask 1

__device__ int asynchronous_wait(int x) { return x; }
__global__ void noBarriers(int *out) {
  asm volatile("membar.gl;");
  __threadfence();
  __nanosleep(1);
  out[0] = asynchronous_wait(1) + sinf(2);
}
// CHECK-NEXT: kernel noBarriers
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of out at 0

__device__ int elsewhere(int);
__global__ void unfollowed() { elsewhere(1); }
// CHECK-NEXT: kernel unfollowed
// CHECK-NEXT:   possible barrier grid

__global__ void lock(int *mutex, int *out) {
  while (atomicCAS(mutex, 0, 1) != 0) {
  }
  out[0] += 1;
}
// CHECK-NEXT: kernel lock
// CHECK-NEXT:   global mutex
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while <loaded> != 0
// CHECK-NEXT:   atomic 4 of mutex at 0, in loop 0
// CHECK-NEXT:   possible barrier grid
// CHECK-NEXT:   load 4 of out at 0, if <loaded>
// CHECK-NEXT:   store 4 of out at 0, updates, if <loaded>

__global__ void retry(int *top, int *out) {
  int seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS(top, expected, expected * 2);
  } while (seen != expected);
  out[0] = 1;
}
// CHECK-NEXT: kernel retry
// CHECK-NEXT:   global top
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while 1, repeats if <loaded> != <unknown>
// CHECK-NEXT:   atomic 4 of top at 0, in loop 0
// CHECK-NEXT:   store 4 of out at 0

// A shuffle comes after the loads of what it exchanges, and orders nothing else.
__global__ void reduced(int *out) {
  __shared__ int sums[32];
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  out[0] = cg::reduce(warp, sums[threadIdx.x], cg::plus<int>());
  sums[0] = __shfl_sync(-1, threadIdx.x, 0);
}
// CHECK-NEXT: kernel reduced
// CHECK-NEXT:   shared sums, bytes 128
// CHECK-NEXT:   global out
// CHECK-NEXT:   load 4 of sums at threadIdx.x * 4
// CHECK-NEXT:   possible barrier tile 32
// CHECK-NEXT:   store 4 of out at 0
// CHECK-NEXT:   store 4 of sums at 0
// CHECK-NEXT:   lanes meet
// CHECK-NOT: {{.+}}
