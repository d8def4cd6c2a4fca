// Code that is right for the sizes which it expects. Nothing in it contradicts
// the condition, so that is a limit and no fault.
//
// RUN: %cuda-index check %s | count 0
// RUN: %cuda-index explain --contracts %s | FileCheck %s

#include <assert.h>

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)

// That two sizes are unrelated does not say that either is large.
__constant__ float byRow[4000];
__global__ void lookUp(float *m, int w, int h) {
  if (X < w && Y < h)
    m[Y * (size_t)w + X] = byRow[Y];
}
// CHECK: :[[@LINE+2]]: runLookUp: safe if
// CHECK: h <= 4000
void runLookUp(float *m, int w, int h) { lookUp<<<dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)>>>(m, w, h); }

__global__ void vectors(float *v, int n) {
  if (X < n / 4)
    reinterpret_cast<float4 *>(v)[X] = float4();
}
// CHECK: :[[@LINE+2]]: runVectors: safe if
// CHECK-NEXT: n % 4 == 0
void runVectors(float *v, int n) { vectors<<<(n / 4 + 255) / 256, 256>>>(v, n); }

// CHECK: :[[@LINE+1]]: runCheckedVectors: proved safe
void runCheckedVectors(float *v, int n) {
  assert(n % 4 == 0);
  vectors<<<(n / 4 + 255) / 256, 256>>>(v, n);
}

__global__ void narrowIndex(char *v, size_t n) {
  if (int i = X; i < n)
    v[i] = 0;
}
// CHECK: :[[@LINE+2]]: runNarrowIndex: safe if
// CHECK-NEXT: n <= {{2147483647|4294967295}}
void runNarrowIndex(char *v, size_t n) { narrowIndex<<<(n + 255) / 256, 256>>>(v, n); }

// A window of three rows that steps by two.
__global__ void pool(const float *in, float *out, int w, int outW, int outH) {
  float most = 0;
  for (int a = 0; a < 3; ++a)
    for (int b = 0; b < 3; ++b)
      most = fmaxf(most, in[(2 * (X / outW % outH) + a) * w + 2 * (X % outW) + b]);
  out[X] = most;
}
void runPool(float *in, float *out) { pool<<<4, 64>>>(in, out, 33, 16, 16); }

// The second array's position counts from the end of the first.
__global__ void join(float *out, const float *a, const float *b, int wa, int wb) {
  for (int k = threadIdx.x; k < wa + wb; k += blockDim.x)
    out[blockIdx.x * (wa + wb) + k] = k < wa ? a[blockIdx.x * wa + k] : b[blockIdx.x * wb + k - wa];
}
void runJoin(float *out, float *a, float *b, int rows) { join<<<rows, 64>>>(out, a, b, 100, 100); }

// A loose guard beside an exact block.
__global__ void bins(int *counts, int n) {
  if (threadIdx.x <= n)
    counts[threadIdx.x] = 0;
}
void runBins(int *counts) { bins<<<1, 32>>>(counts, 32); }

// A benchmark that sets no input does not mind what it adds to.
__global__ void step(float *x, const float *v) { x[X] += v[X]; }
void measure() {
  float *x, *v;
  cudaMalloc(&x, 1024);
  cudaMalloc(&v, 1024);
  step<<<4, 64>>>(x, v);
}

__global__ void scatter(float *v, const int *where) { v[where[X]] = 0; }
// CHECK: :[[@LINE+2]]: runScatter: undecided
// CHECK-NEXT: because the address depends on loaded data
void runScatter(float *v, int *where) { scatter<<<4, 64>>>(v, where); }

__global__ void walks(float *v, int n) {
  for (int i = X; i < n; i += gridDim.x * blockDim.x)
    v[i] = 0;
}
// CHECK: :[[@LINE+2]]: runWalks:
// CHECK: n >= 128
void runWalks(float *v, int n) { walks<<<n / 128, 128>>>(v, n); }
