// Global memory indexed by threadIdx alone.
//
// RUN: %warnings
// RUN: %fixes

#include <assert.h>

__global__ void add(float *c, const float *a, const float *b, int n) {
  int i = threadIdx.x;
  if (i < n)
    c[i] = a[i] + b[i];
}
void runAdd(float *c, float *a, float *b, int n) {
  add<<<(n + 255) / 256, 256>>>(c, a, b, n);
}
// CHECK: :[[@LINE-5]]:5: warning: several blocks store to 'c[0]': 'i' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-6]]:5: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid ([[#]]) and block (256), for n = [[#]]
// FIXED: int i = blockIdx.x * blockDim.x + threadIdx.x;

// The allocation vouches for the wider index.
__global__ void number(int *out) { out[threadIdx.x] = 7; }
void runNumber() {
  int *out;
  cudaMalloc(&out, 4 * 64 * sizeof(int));
  number<<<4, 64>>>(out);
}
// CHECK: :[[@LINE-6]]:36: warning: several blocks store to 'out[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-7]]:36: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (4) and block (64)
// FIXED: __global__ void number(int *out) { out[blockIdx.x * blockDim.x + threadIdx.x] = 7; }

// Nothing does here, so the fix is only suggested.
__global__ void twice(float *v) { v[threadIdx.x] *= 2; }
void runTwice(float *v) { twice<<<4, 64>>>(v); }
// CHECK: :[[@LINE-2]]:35: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-3]]:35: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-3]]:27: note: launched here with grid (4) and block (64)
// CHECK: :[[@LINE-5]]:37: note: index by the thread's position in the grid

__global__ void neverLaunched(int *out) { out[threadIdx.x] = 7; }
// CHECK: :[[@LINE-1]]:43: warning: several blocks store to 'out[0]': 'threadIdx.x' is unique only if launched with one block [cuda-index-thread-only]
// CHECK: :[[@LINE-2]]:43: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-3]]:17: note: no launch is visible; assuming grid ([[#]]) and block ([[#]])
// CHECK: :[[@LINE-4]]:47: note: index by the thread's position in the grid

__global__ void blockLoop(float *v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x)
    v[i] += 1;
}
void runBlockLoop(float *v, int n) { blockLoop<<<8, 128>>>(v, n); }
// CHECK: :[[@LINE-3]]:5: warning: several blocks store to 'v[0]': 'i' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-3]]:38: note: launched here with grid (8) and block (128), for n = [[#]]
// CHECK: :[[@LINE-7]]:16: note: index by the thread's position in the grid
// CHECK: :[[@LINE-7]]:7: note: start at the block's row, if each block has one row

__global__ void commonArray(int *left, int *right, int *both) {
  if (blockIdx.x == 0)
    left[threadIdx.x] = 1;
  else
    right[threadIdx.x] = 2;
  both[threadIdx.x] += blockIdx.x;
}
void runCommonArray(int *l, int *r, int *b) { commonArray<<<2, 32>>>(l, r, b); }
// CHECK: :[[@LINE-3]]:3: warning: several blocks store to 'both[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-4]]:3: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-3]]:47: note: launched here with grid (2) and block (32)
// CHECK: :[[@LINE-6]]:8: note: index by the thread's position in the grid
// CHECK: :[[@LINE-7]]:3: note: add atomically, if the threads are meant to share one sum

// The guard bounds a row, so it does not vouch for a position in the grid.
__global__ void rowPerBlock(float *m, const float *bias, int cols) {
  int c = threadIdx.x;
  if (c < cols)
    m[c] += bias[c];
}
void runRowPerBlock(float *m, float *b, int rows, int cols) {
  rowPerBlock<<<rows, cols>>>(m, b, cols);
}
// CHECK: :[[@LINE-5]]:5: warning: several blocks store to 'm[0]': 'c' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-6]]:5: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid ([[#]]) and block ([[#]]), for cols = [[#]], rows = [[#]]
// CHECK: :[[@LINE-10]]:11: note: index by the thread's position in the grid
// CHECK: :[[@LINE-9]]:7: note: start at the block's row, if each block has one row

// The rest is right.

__global__ void arrayPerBlock(int *left, int *right) {
  if (blockIdx.x == 0)
    left[threadIdx.x] = 1;
  else
    right[threadIdx.x] = 2;
}
void runArrayPerBlock(int *l, int *r) { arrayPerBlock<<<2, 32>>>(l, r); }

__global__ void oneBlock(float *v) { v[threadIdx.x] *= 2; }
void runOneBlock(float *v, int n) { oneBlock<<<1, n>>>(v); }

__global__ void assertsOneBlock(float *v) {
  assert(gridDim.x == 1);
  v[threadIdx.x] *= 2;
}

__global__ void advancedPointer(float *v) {
  v += blockIdx.x * blockDim.x;
  v[threadIdx.x] *= 2;
}
void runAdvancedPointer(float *v) { advancedPointer<<<4, 64>>>(v); }

__global__ void pointerPerBlock(float **rows) { rows[blockIdx.x][threadIdx.x] *= 2; }
void runPointerPerBlock(float **rows) { pointerPerBlock<<<4, 64>>>(rows); }

__global__ void histogram(int *bins, const unsigned char *in) {
  __shared__ int own[256];
  own[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&own[in[blockIdx.x * 256 + threadIdx.x]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], own[threadIdx.x]);
}
void runHistogram(int *bins, unsigned char *in) { histogram<<<4, 256>>>(bins, in); }

// FIXED: warnings left: 5
