// Fixes in a loop macro, for an overflow and for a race, on a real run.
// REQUIRES: gpu, nvcc
// RUN: nvcc -arch=native %s -o %t
// DEFINE: %{try} = %cuda-index verify --run %t --candidate %t.cu %s --kernel
// RUN: sed 's/i += blockDim.x)$/i += blockDim.x * gridDim.x)/' %s > %t.cu
// RUN: %{try} looped | FileCheck %s
// RUN: sed 's/= blockIdx.x . pitch;/= size_t(blockIdx.x) * pitch;/' %s > %t.cu
// RUN: %{try} wraps | FileCheck %s
// RUN: sed 's|^  /. wait ./|  __syncthreads();|' %s > %t.cu
// RUN: %{try} races | FileCheck %s
// CHECK: verified: the edit
// CHECK-NEXT: only before the fix (real launch 1)

#define FOR_EACH(i, n)                                                         \
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < (n); i += blockDim.x)

__global__ void looped(int *v, int n) {
  FOR_EACH(i, n) v[i] += 1;
}

__global__ void wraps(float *rows, unsigned pitch) {
  const size_t start = blockIdx.x * pitch;
  *reinterpret_cast<float *>(reinterpret_cast<char *>(rows) + start) = blockIdx.x;
}

__global__ void races(int *v) {
  __shared__ int tile[64];
  tile[threadIdx.x] = v[threadIdx.x];
  /* wait */
  v[threadIdx.x] = tile[63 - threadIdx.x];
}

template <typename T> T *zeros(size_t count) {
  T *data;
  cudaMalloc(&data, count * sizeof(T));
  cudaMemset(data, 0, count * sizeof(T));
  return data;
}

int main() {
  looped<<<4, 64>>>(zeros<int>(1000), 1000);
  wraps<<<1025, 1>>>(zeros<float>(size_t{1025} << 20), 1 << 22);
  races<<<1, 64>>>(zeros<int>(64));
  return cudaDeviceSynchronize() != cudaSuccess;
}
