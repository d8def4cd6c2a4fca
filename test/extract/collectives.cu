// What CUB and wmma do to memory.
// REQUIRES: nvcc
// RUN: %dump \
// RUN:   -DRANK="threadIdx.x + (threadIdx.y + threadIdx.z * blockDim.y) * blockDim.x"
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <mma.h>
using namespace nvcuda;

__global__ void tiles(const half *in, float *out, int ld) {
  wmma::fragment<wmma::matrix_b, 32, 8, 16, half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 32, 8, 16, float> c;
  wmma::load_matrix_sync(b, in, 64);
  wmma::store_matrix_sync(out, c, ld, wmma::mem_row_major);
}
// CHECK: kernel tiles
// CHECK-NEXT: global in
// CHECK-NEXT: global out
// CHECK-NEXT: loop 0, while iteration < 8
// CHECK-NEXT: loop 1, while iteration < 32
// CHECK-NEXT: possible barrier tile 32
// CHECK-NEXT: load 32 of in at iteration * 64 * 2, collective, if ([[RANK]]) % 32 == 0 && iteration < 8, in loop 0
// CHECK-NEXT: possible barrier tile 32
// CHECK-NEXT: possible barrier tile 32
// CHECK-NEXT: store 32 of out at iteration * ld * 4, collective, if ([[RANK]]) % 32 == 0 && iteration < 32, in loop 1
// CHECK-NEXT: possible barrier tile 32
// CHECK-NEXT: lanes meet
// CHECK-NEXT: lanes meet

__global__ void direct(const int *in, int *out, int n) {
  int items[4];
  cub::BlockLoad<int, 64, 4>().Load(in, items, n);
  cub::BlockStore<int, 64, 4, cub::BLOCK_STORE_STRIPED>().Store(out, items);
}
// CHECK-NEXT: kernel direct
// CHECK-NEXT: needs 64 threads
// CHECK-NEXT: needs 64 threads
// CHECK-NEXT: global in
// CHECK-NEXT: global out
// CHECK-NEXT: loop 0, while iteration < 4
// CHECK-NEXT: loop 1, while iteration < 4
// CHECK-NEXT: load 4 of in at (([[RANK]]) * 4 + iteration) * 4, collective, if [[RANK]] < 64 && (iteration < 4 && ([[RANK]]) * 4 + iteration < n), in loop 0
// CHECK-NEXT: store 4 of out at ([[RANK]] + iteration * 64) * 4, collective, if [[RANK]] < 64 && iteration < 4, in loop 1

__global__ void transposed(const int *in) {
  using Load = cub::BlockLoad<int, 64, 2, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  __shared__ Load::TempStorage storage;
  int items[2];
  Load(storage).Load(in, items);
}
// CHECK-NEXT: kernel transposed
// CHECK-NEXT: needs 64 threads
// CHECK-NEXT: shared storage
// CHECK-NEXT: global in
// CHECK-NEXT: loop 0, while iteration < 2
// CHECK-NEXT: load 4 of in at (([[RANK]]) / 32 * 64 + ([[RANK]]) % 32 + iteration * 32) * 4, collective, if [[RANK]] < 64 && iteration < 2, in loop 0
// CHECK-NEXT: store 256 of storage at ([[RANK]]) / 32 * 256, collective, if [[RANK]] < 64 && ([[RANK]]) % 32 == 0
// CHECK-NEXT: barrier tile 32
// CHECK-NEXT: load 256 of storage at ([[RANK]]) / 32 * 256, collective, if [[RANK]] < 64 && ([[RANK]]) % 32 == 0

__global__ void oneWarp(int *out) {
  __shared__ cub::BlockReduce<int, 32>::TempStorage block;
  __shared__ cub::WarpScan<int>::TempStorage warp;
  int sum = cub::BlockReduce<int, 32>(block).Sum(1);
  cub::WarpScan<int>(warp).InclusiveSum(1, sum);
}
// CHECK-NEXT: kernel oneWarp
// CHECK-NEXT: needs 32 threads
// CHECK-NEXT: shared block, escapes, unseen stores
// CHECK-NEXT: shared warp
// CHECK-NEXT: possible barrier block

__global__ void atomics(int *counts) {
  cuda::atomic_ref<int, cuda::thread_scope_device>(counts[0]).load();
  cuda::atomic_ref<int, cuda::thread_scope_block>(counts[1]).fetch_add(1);
  atomicAdd_block(counts + 2, 1);
  atomicAdd_system(counts + 3, 1);
  __nv_atomic_load_n(counts + 4, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_add(counts + 5, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_CLUSTER);
}
// CHECK-NEXT: kernel atomics
// CHECK-NEXT: global counts
// CHECK-NEXT: load 4 of counts at 0, volatile, atomic in the grid
// CHECK-NEXT: atomic 4 of counts at 4, atomic in the block
// CHECK-NEXT: atomic 4 of counts at 8, atomic in the block
// CHECK-NEXT: atomic 4 of counts at 12
// CHECK-NEXT: load 4 of counts at 16, volatile, atomic in the block
// CHECK-NEXT: atomic 4 of counts at 20, atomic in the cluster
// CHECK-EMPTY:
