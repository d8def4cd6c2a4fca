// Faults that show only through a library call, a tuned launch or a second
// variable.
//
// RUN: %exit 1 %cuda-index check %s | FileCheck %s --implicit-check-not=warning:

#include <cuda_fp16.h>

__global__ void toSurface(cudaSurfaceObject_t image) {
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} does not depend on blockIdx.x [cuda-index-non-unique]
  surf2Dwrite(1.0f * blockIdx.x, image, threadIdx.x * 4, blockIdx.y);
}
void runToSurface(cudaSurfaceObject_t image) { toSurface<<<dim3(4, 8), 32>>>(image); }

__global__ void spacedByGrid(float *v) {
  // CHECK: :[[@LINE+1]]:3: warning: 'v[64]' is never written: it falls in a gap between blocks
  v[blockIdx.x * gridDim.x + threadIdx.x] = 0;
}
void runSpacedByGrid(float *v) { spacedByGrid<<<100, 64>>>(v); }

__global__ void counted(int *total, const int *in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    atomicAdd(total, in[i]);
}
void runCounted(int *total, int *in, int n) {
  int blocks[] = {64, 128, 256};
  for (int j = 0; j < 3; ++j) {
    // CHECK: :[[@LINE+1]]:5: warning: the launch is too small for 'in'
    counted<<<n / blocks[j], blocks[j]>>>(total, in, n);
  }
}

__global__ void halfProduct(half *out, const half *a, const half *b, int n) {
  half sum = 0;
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} [cuda-index-wrong-stride]
  for (int i = threadIdx.x + blockDim.x + blockIdx.x; i < n; i += gridDim.x * blockDim.x)
    sum = a[i] * b[i] + sum;
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}
void runHalfProduct(half *out, half *a, half *b) { halfProduct<<<8, 32>>>(out, a, b, 4096); }

__global__ void walksAlong(float *sum, const float *in, int n) {
  const float *next = in + threadIdx.x;
  int step = gridDim.x * blockDim.x;
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} no thread visits 32 [cuda-index-wrong-stride]
  for (int i = threadIdx.x; i < n; i += step, next += step)
    atomicAdd(sum, *next);
}
void runWalksAlong(float *sum, float *in, int n) { walksAlong<<<8, 32>>>(sum, in, n); }

// Data picks one of two stores, so one of them runs.
__device__ bool take(int *value);
__global__ void eitherWay(int *out) {
  int value;
  if (take(&value))
    out[threadIdx.x] = value;
  else
    out[threadIdx.x] = -1;
}
// CHECK: :[[@LINE-4]]:5: warning: {{.*}} [cuda-index-thread-only]
void runEitherWay(int *out) { eitherWay<<<4, 64>>>(out); }

struct Line {
  float *points;
  int count;
};
__global__ void child(Line *lines, int which, int count) {
  int i = threadIdx.x;
  if (i < count)
    lines[which].points[i] = i;
}
// CHECK: :[[@LINE-2]]:5: warning: several blocks store to 'lines[which].points[0]'
__global__ void parent(Line *lines) {
  int which = blockIdx.x * blockDim.x + threadIdx.x;
  child<<<4, 32>>>(lines, which, 128);
}

__global__ void tail(float *rows, int width, int pitch) {
  for (int i = (width & ~7) + threadIdx.x; i < width; ++i)
    rows[blockIdx.x * pitch + i] *= 2;
}
// CHECK: :[[@LINE-2]]:5: warning: two threads store to
void runTail(float *rows, int count, int width, int pitch) {
  tail<<<count, 128>>>(rows, width, pitch);
}

__global__ void sparseBlocks(float *total, const float *in) {
  atomicAdd(total, in[blockIdx.x * gridDim.x + threadIdx.x]);
}
// CHECK: :[[@LINE-2]]:20: warning: two threads do the same work on 'in'
void runSparseBlocks(float *total, float *in, int blocks) {
  sparseBlocks<<<blocks, 256>>>(total, in);
}

__global__ void splitPosition(float *out, int rows, int columns) {
  int i = blockIdx.x * gridDim.x + threadIdx.x;
  if (i < rows * columns)
    out[i % columns * rows + i / columns] = 0;
}
// CHECK: :[[@LINE-2]]:5: warning: {{.*}} it falls in a gap between blocks
void runSplitPosition(float *out) {
  splitPosition<<<(4000 * 300 + 63) / 64, 64>>>(out, 4000, 300);
}

// A helper that is handed the launcher is followed, loops and all.
__global__ void timed(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i <= n)
    v[i] = 0;
}
// CHECK: :[[@LINE-2]]:5: warning: 'v' is written past its end
static void launchTimed(float *v) { timed<<<8, 256>>>(v, 1000); }
static void repeat(const char *name, void (*launch)(float *), float *v) {
  for (int i = 0; i < 10; ++i)
    launch(v);
}
void runTimed() {
  float *v;
  cudaMalloc(&v, 1000 * sizeof(float));
  repeat("timed", launchTimed, v);
}

// What a block gathers in a loop over the grid is its own.
__global__ void totalOfBlock(float *totals, const float *in, int n) {
  __shared__ float partial[64];
  float own = 0;
  for (int i = blockIdx.x * 64 + threadIdx.x; i < n; i += gridDim.x * 64)
    own += in[i];
  partial[threadIdx.x] = own;
  __syncthreads();
  if (threadIdx.x == 0)
    totals[0] = partial[0] + partial[63];
}
// CHECK: :[[@LINE-2]]:5: warning: two threads store to 'totals[0]'
void runTotalOfBlock(float *totals, float *in, int n) { totalOfBlock<<<12, 64>>>(totals, in, n); }

__global__ void countsOfBlock(int *counts, const unsigned char *in, int n) {
  __shared__ int bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * 256 + threadIdx.x; i < n; i += gridDim.x * 256)
    atomicAdd(&bins[in[i]], 1);
  __syncthreads();
  counts[threadIdx.x] = bins[threadIdx.x];
}
// CHECK: :[[@LINE-2]]:3: warning: several blocks store to 'counts[0]'
void runCountsOfBlock(int *counts, unsigned char *in, int n) { countsOfBlock<<<12, 256>>>(counts, in, n); }

// The witness names the size, not what chooses between it and its default.
__global__ void sizedByUser(float *v) { v[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
// CHECK: :[[@LINE-1]]:41: warning: 'v' is written at position
// CHECK: note: launched here with {{.*}}, for count = [[#]]{{$}}
void runSizedByUser(float *v, int words, char **word) {
  int count = words > 1 ? atoi(word[1]) : 1024;
  sizedByUser<<<(count + 255) / 256, 256>>>(v);
}
