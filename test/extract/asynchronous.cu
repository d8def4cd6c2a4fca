// Copies that may outlast a barrier.
// REQUIRES: nvcc
// RUN: %dump
#include <cuda_pipeline.h>

__device__ void copy(float *to, const float *from) {
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(
                   (unsigned)__cvta_generic_to_shared(to)),
               "l"(from));
}
__device__ void commit() { asm volatile("cp.async.commit_group;"); }
template <int Pending> __device__ void wait() {
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending));
}

__global__ void olderGroup(const float *in) {
  __shared__ float s[3];
  copy(s, in);
  commit();
  copy(s + 1, in);
  commit();
  copy(s + 2, in);
  wait<1>();
  __syncthreads();
  wait<0>();
  __syncthreads();
  asm volatile("cp.async.wait_all;");
  __syncthreads();
}
// CHECK: kernel olderGroup
// CHECK-NEXT: shared s, bytes 12
// CHECK-NEXT: global in
// CHECK-NEXT: load 4 of in at 0
// CHECK-NEXT: store 4 of s at 0
// CHECK-NEXT: load 4 of in at 0
// CHECK-NEXT: store 4 of s at 4
// CHECK-NEXT: load 4 of in at 0
// CHECK-NEXT: store 4 of s at 8
// CHECK-NEXT: barrier block
// CHECK-NEXT: store 4 of s at 4, in flight
// CHECK-NEXT: store 4 of s at 8, in flight
// CHECK-NEXT: barrier block
// CHECK-NEXT: store 4 of s at 8, in flight
// CHECK-NEXT: barrier block

__global__ void pipelined(const float *in, int n) {
  __shared__ float s[2];
  for (int k = 0; k < n; ++k) {
    __pipeline_memcpy_async(&s[k % 2], in, 4);
    __pipeline_commit();
    __pipeline_wait_prior(1);
    __syncthreads();
  }
}
// CHECK-NEXT: kernel pipelined
// CHECK-NEXT: shared s, bytes 8, escapes, unseen stores
// CHECK-NEXT: global in
// CHECK-NEXT: loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT: load 4 of in at 0, if iteration < n, in loop 0
// CHECK-NEXT: store 4 of s at iteration % 2 * 4, if iteration < n, in loop 0
// CHECK-NEXT: barrier block, if iteration < n, in loop 0
// CHECK-NEXT: store 4 of s at iteration % 2 * 4, in flight, if iteration < n, in loop 0

__global__ void paddedWithZeros(const float4 *in, int n) {
  __shared__ float4 s;
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(
                   (unsigned)__cvta_generic_to_shared(&s)),
               "l"(in), "r"(n > 0 ? 16 : 0));
}
// CHECK-NEXT: kernel paddedWithZeros
// CHECK-NEXT: shared s
// CHECK-NEXT: global in
// CHECK-NEXT: load 16 of in at 0, if 0 < n
// CHECK-NEXT: store 16 of s at 0

// A wait for plain copies does not finish a bulk copy.
__global__ void bulk(float *out) {
  __shared__ float s[64];
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 256;"
               "cp.async.bulk.commit_group; cp.async.wait_all;" ::"l"(out),
               "r"((unsigned)__cvta_generic_to_shared(s)));
  __syncthreads();
  asm volatile("cp.async.bulk.wait_group.read 0;");
  __syncthreads();
}
// CHECK-NEXT: kernel bulk
// CHECK-NEXT: global out
// CHECK-NEXT: shared s, bytes 256
// CHECK-NEXT: load 256 of s at 0
// CHECK-NEXT: store 256 of out at 0
// CHECK-NEXT: barrier block
// CHECK-NEXT: load 256 of s at 0, in flight
// CHECK-NEXT: barrier block

__global__ void signalled(const float *in) {
  __shared__ float s[64];
  __shared__ long gate;
  unsigned address = __cvta_generic_to_shared(&gate);
  asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::"
               "bytes [%0], [%1], 256, [%2];" ::"r"(
                   (unsigned)__cvta_generic_to_shared(s)),
               "l"(in), "r"(address));
  __syncthreads();
  asm volatile("mbarrier.try_wait.parity.shared.b64 p, [%0], 0;" ::"r"(address));
}
// CHECK-NEXT: kernel signalled
// CHECK-NEXT: shared gate
// CHECK-NEXT: shared s, bytes 256, escapes, unseen stores
// CHECK-NEXT: global in
// CHECK-NEXT: load 256 of in at 0
// CHECK-NEXT: store 256 of s at 0
// CHECK-NEXT: barrier block
// CHECK-NEXT: possible barrier cluster
// CHECK-EMPTY:
