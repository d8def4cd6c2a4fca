// Races through the libraries and the PTX of current GPUs.
// REQUIRES: nvcc
// RUN: %headlines

#include <cub/block/block_reduce.cuh>
#include <cuda/atomic>
#include <cuda_pipeline.h>
#include <mma.h>
using namespace nvcuda;

__global__ void awaited(float *out, const float *in) {
  __shared__ float s[256];
  __pipeline_memcpy_async(&s[threadIdx.x], &in[threadIdx.x], 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  out[threadIdx.x] = s[255 - threadIdx.x];
}

__global__ void inFlight(float *out, const float *in) {
  __shared__ float s[256];
  __pipeline_memcpy_async(&s[threadIdx.x], &in[threadIdx.x], 4);
  __pipeline_commit();
  __pipeline_wait_prior(1);
  __syncthreads();
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} reads 's[255]' {{.*}}race]
  out[threadIdx.x] = s[255 - threadIdx.x];
}

__global__ void shuffled(float *out, const float *in) {
  __shared__ float s[32];
  s[threadIdx.x] = in[threadIdx.x];
  float first = __shfl_sync(0xffffffff, in[threadIdx.x], 0);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} reads 's[31]' {{.*}}race]
  out[threadIdx.x] = s[31 - threadIdx.x] + first;
}

using Reduce = cub::BlockReduce<float, 256>;
__global__ void storageKept(float *out, const float *in) {
  __shared__ Reduce::TempStorage storage;
  float sum = Reduce(storage).Sum(in[threadIdx.x]);
  __syncthreads();
  out[threadIdx.x] = sum + Reduce(storage).Sum(1);
}

__global__ void storageReused(float *out, const float *in) {
  __shared__ Reduce::TempStorage storage;
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} reads 'storage{{.*}}race]
  float sum = Reduce(storage).Sum(in[threadIdx.x]);
  out[threadIdx.x] = sum + Reduce(storage).Sum(1);
}

__global__ void tilesOverlap(float *out) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::fill_fragment(c, blockIdx.x);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}}non-unique]
  wmma::store_matrix_sync(out + blockIdx.x * 8, c, 64, wmma::mem_row_major);
}

__global__ void counted(int *count, int *out) {
  cuda::atomic_ref<int, cuda::thread_scope_device> shared(*count);
  out[threadIdx.x] = shared.load();
  shared.fetch_add(1);
}

void run(float *out, float *in, int *count, int *seen) {
  awaited<<<1, 256>>>(out, in);
  inFlight<<<1, 256>>>(out, in);
  shuffled<<<1, 32>>>(out, in);
  storageKept<<<1, 256>>>(out, in);
  storageReused<<<1, 256>>>(out, in);
  tilesOverlap<<<4, 32>>>(out);
  counted<<<1, 256>>>(count, seen);
}
