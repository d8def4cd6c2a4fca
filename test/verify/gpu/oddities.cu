// Faults that stay in bounds and collide with nothing. Only a test of the values
// could tell them from design, so none is refuted, and none passes.
// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' %s | FileCheck %s
// RUN: %cuda-index verify --kernel wrong_value %s | FileCheck %s --check-prefix=VALUE

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: inconclusive: kernel 'skips_inputs'
// CHECK-NEXT: 128 of the 256 elements of 'in' are never read
__global__ void skips_inputs(const int *in, int *out) { out[id()] = in[id() / 2]; }

// CHECK: inconclusive: kernel 'sums_twice'
// CHECK-NEXT: may be summed more than once
__global__ void sums_twice(const int *in, int *out) { atomicAdd(&out[id()], in[id()]); }

// CHECK: inconclusive: kernel 'splits'
// CHECK-NEXT: a quotient and a remainder that do not add up
__global__ void splits(int *out) {
  const int i = id();
  out[i] = 100 * (i / 8) + i % 32;
}

// Nothing shows here, so the verdict says no more than that.
// VALUE: no fault seen: kernel 'wrong_value'
// VALUE: not checked: the values
// VALUE: 0 verified, 0 refuted, 0 inconclusive, 1 with no fault seen
__global__ void wrong_value(const int *in, int *out) { out[id()] = in[id()] - 1; }

void run() {
  int *in, *out;
  cudaMalloc(&in, 256 * sizeof(int));
  cudaMalloc(&out, 256 * sizeof(int));
  skips_inputs<<<4, 64>>>(in, out);
  sums_twice<<<dim3(4, 2), 64>>>(in, out);
  splits<<<4, 64>>>(out);
  wrong_value<<<4, 64>>>(in, out);
}
