// What a missing header declares may be a barrier, unless it is called for its
// result.
//
// RUN: %headlines
// RUN: %fixes

#include "no-such-header.h"

#define AT_POSITION (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void computes(float *out, const float *in) {
  __shared__ float s[64];
  s[threadIdx.x] = in[threadIdx.x];
  float shift = smooth(in[0]);
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} [cuda-index-race]
  out[threadIdx.x] = s[63 - threadIdx.x] + shift;
}
__global__ void mayWait(float *out, const float *in) {
  __shared__ float s[64];
  s[threadIdx.x] = in[threadIdx.x];
  waitForBlock();
  out[threadIdx.x] = s[63 - threadIdx.x];
}
void run(float *o, float *i) {
  computes<<<1, 64>>>(o, i);
  mayWait<<<1, 64>>>(o, i);
}

// The standard formula is right whatever `smooth` does, unlike a new barrier.
__global__ void unscaled(float *v) {
  int i = blockIdx.x + threadIdx.x;
  // FIXED: int i = blockIdx.x * blockDim.x + threadIdx.x;
  // CHECK: :[[@LINE+1]]:3: warning: two threads store to
  v[i] = smooth(v[i]);
}
void runUnscaled(float *v, int n) { cudaMalloc(&v, n * sizeof(float)); unscaled<<<n / 64, 64>>>(v); }

// The barrier is missing whichever height the tile has.
template <int Rows> __global__ void anyHeight(float *out) {
  __shared__ float s[Rows * 8];
  s[threadIdx.x] = threadIdx.x;
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} [cuda-index-race]
  out[AT_POSITION] = s[threadIdx.x + Rows];
}
template <int Rows> void runAnyHeight(float *o) { anyHeight<Rows><<<4, Rows * 4>>>(o); }
// FIXED: warnings left: 2
