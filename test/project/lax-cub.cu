// Calls of CUB that nvcc, or an older toolkit, accepts.
// REQUIRES: nvcc
// RUN: %cuda-index check %s 2>&1 | FileCheck %s --implicit-check-not=note
#include <cub/block/block_reduce.cuh>

template <int Threads> __global__ void total(const float *in, float *out) {
  using Reduce = cub::BlockReduce<float, Threads>;
  __shared__ typename Reduce::TempStorage storage;
  float mine[2] = {in[threadIdx.x], 1};
  float sum = Reduce(storage).Sum<2>(mine);
  __syncthreads();
  float most = Reduce(storage).Reduce(sum, cub::Max(), blockDim.x);
  if (threadIdx.x == 0)
    *out = most;
}
void run(const float *in, float *out) { total<128><<<1, 128>>>(in, out); }
// CHECK: 0 findings; 1 kernel analysed
