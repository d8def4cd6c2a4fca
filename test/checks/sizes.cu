// A size means what it computes, however it is spelled.
//
// RUN: %cuda-index check --unknown %s | FileCheck %s --implicit-check-not=unknown: --implicit-check-not=covered:

#include <stdlib.h>

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)
#define CLEAR(name) __global__ void name(float *v, int n) { if (POSITION < n) v[POSITION] = 0; }

// The host picks the block and the grid by one test.
CLEAR(chosen)
void runChosen(float *v, int n, int c) {
  int threads = c <= 128 ? c : 1, blocks = c <= 128 ? (n + c - 1) / c : n;
  chosen<<<blocks, threads>>>(v, n);
}

// A test of the divisor is no part of a division that rounds up.
// CHECK: :[[@LINE+1]]:{{.*}} covered: {{holds if|unknown:}}
CLEAR(testsDivisor)
void runTestsDivisor(float *v, int n, int c) { testsDivisor<<<c <= 128 ? (n + c - 1) / c : 1, c>>>(v, n); }

CLEAR(byDiv)
void runByDiv(float *v, int n) {
  div_t parts = div(n, 256);
  byDiv<<<parts.quot + (parts.rem != 0), 256>>>(v, n);
}

// A quotient is bounded by the guard on its dividend.
__global__ void least(const float *x, float *out, int n, int c, int s) {
  int i = POSITION;
  if (i >= n * s)
    return;
  int b = i / s, p = i - b * s;
  float v = 0;
  for (int k = 0; k != c; ++k)
    v = fminf(v, x[b * c * s + p + k * s]);
  out[i] = v;
}
void runLeast(float *out, int n, int c, int s) {
  float *x;
  cudaMalloc(&x, sizeof(float) * n * c * s);
  least<<<(n * s + 255) / 256, 256>>>(x, out, n, c, s);
}

// What a loop halves stays within the block, whatever size that has.
__global__ void reduce(float *out, const float *in) {
  extern __shared__ float s[];
  s[threadIdx.x] = in[POSITION];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half >>= 1) {
    if (threadIdx.x < half)
      // CHECK: :[[@LINE+1]]:{{.*}} covered: holds if (threads & threads - 1) == 0
      s[threadIdx.x] += s[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    out[blockIdx.x] = s[0];
}
void runReduce(float *out, float *in, int blocks, int threads) {
  reduce<<<blocks, threads, threads * sizeof(float)>>>(out, in);
}

// Two stores fill a tile side by side.
__global__ void halves(float *out) {
  __shared__ float tile[16][32];
  tile[threadIdx.y][threadIdx.x] = 1;
  tile[threadIdx.y][threadIdx.x + 16] = 2;
  __syncthreads();
  out[threadIdx.y * 16 + threadIdx.x] = tile[threadIdx.x][2 * threadIdx.y];
}
void runHalves(float *out) { halves<<<1, dim3(16, 16)>>>(out); }

// The inner loop ends where the outer one is.
__global__ void earlier(float *out, const float *in, int n) {
  for (int j = 0; POSITION < n && j < POSITION; ++j)
    out[POSITION] += in[j];
}
void runEarlier(float *out, float *in, int n) { earlier<<<(n + 63) / 64, 64>>>(out, in, n); }
