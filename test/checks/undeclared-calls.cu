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
// FIXED: __syncthreads();

// What `smooth` does with an element is not known, so the fix is a suggestion.
__global__ void unscaled(float *v) {
  int i = blockIdx.x + threadIdx.x;
  // CHECK: :[[@LINE+1]]:3: warning: two threads store to
  v[i] = smooth(v[i]);
}
void runUnscaled(float *v) { cudaMalloc(&v, 256 * sizeof(float)); unscaled<<<4, 64>>>(v); }

// The barrier is missing whichever height the tile has.
template <int Rows> __global__ void anyHeight(float *out) {
  __shared__ float s[Rows * 8];
  s[threadIdx.x] = threadIdx.x;
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} [cuda-index-race]
  out[AT_POSITION] = s[threadIdx.x + Rows];
}
template <int Rows> void runAnyHeight(float *o) { anyHeight<Rows><<<4, Rows * 4>>>(o); }

// FIXED: warnings left: 2
