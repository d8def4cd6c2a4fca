// REQUIRES: nvcc
// RUN: %exit 1 %cuda-index check %s | FileCheck %s --implicit-check-not=warning:

#include <thrust/device_vector.h>

__global__ void steps(int *out, const int *in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = in[i + 1] - in[i];
}
// CHECK: :[[@LINE-2]]:14: warning: 'in' is read past its end
void runSteps() {
  thrust::device_vector<int> out(1000), in(1000);
  steps<<<4, 256>>>(out.data().get(), thrust::raw_pointer_cast(in.data()), 1000);
}

__global__ void clear(int *v) { v[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void runGrown(const thrust::device_vector<int> &other) {
  thrust::device_vector<int> resized(10), assigned(10), extended(1023);
  resized.resize(1024);
  assigned = other;
  extended.push_back(0);
  clear<<<4, 256>>>(resized.data().get());
  clear<<<4, 256>>>(assigned.data().get());
  clear<<<4, 256>>>(extended.data().get());
}
