// Correct code whose safety rests on something that the caller sees to.
//
// A store that is not proved unique has its verdict above it.
//
// RUN: %cuda-index check %s | count 0
// RUN: %cuda-index check --unknown %s | FileCheck %s
// RUN: %cuda-index explain %s | grep 'unique  Proved' | count 20

#include <assert.h>
#include <utility>

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

// The radius is smaller than the width.
__global__ void rightEdge(float *rows, int width, int radius) {
  for (int x = width - radius; x < width; ++x)
    // CHECK: :[[@LINE+1]]:5: exclusive: holds if width >= radius
    rows[POSITION * width + x] = threadIdx.x;
}

// One block fits the constant row length exactly.
__global__ void fixedRows(float *out) {
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * 17 + POSITION] += 1;
}
void runFixedRows(float *out) { fixedRows<<<1, dim3(17, 17)>>>(out); }

// A caller that names a slot launches one block.
__global__ void optionalSlot(float *sums, int slot) {
  if (threadIdx.x == 0)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: the caller may leave an axis at 1
    sums[slot == 0 ? blockIdx.x : slot] += 1;
}

// A stride of 1 comes with a depth of 1, which code elsewhere works out.
int depthFor(int n);
__global__ void planes(float *out, int stride) {
  if (threadIdx.x == 0)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: the caller may leave an axis at 1
    out[blockIdx.z * stride + blockIdx.x] += 1;
}
void runPlanes(float *out, int n) {
  int depth = depthFor(n);
  planes<<<dim3(8, 1, depth), 32>>>(out, 1);
}

// A pair carries the launch shape whole.
std::pair<dim3, dim3> oneBlock() { return {dim3(1), dim3(64)}; }
__global__ void small(float *out) { out[threadIdx.x] += 1; }
void runSmall(float *out) {
  std::pair<dim3, dim3> shape = oneBlock();
  small<<<shape.first, shape.second>>>(out);
}

// Threads that sort through shared memory are one block by design.
__global__ void reverseOneBlock(int *data) {
  __shared__ int staged[256];
  staged[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = staged[255 - threadIdx.x];
}

// An int stride says that the array fits an int.
// CHECK: :[[@LINE+1]]:49: exclusive: holds if stride >= 32
__global__ void intRows(float *m, int stride) { m[blockIdx.x * stride + threadIdx.x] = 0; }
void runIntRows(float *m, size_t rows, int stride) { intRows<<<rows, 32>>>(m, stride); }

// No image is billions wide with a smaller pitch.
__global__ void pitched(float *out, size_t pitch, size_t width, size_t height) {
  size_t x = POSITION, y = blockIdx.y;
  if (x < width && y < height)
    // CHECK: :[[@LINE+1]]:5: exclusive: holds if pitch >= width
    out[y * pitch + x] = 0;
}
void runPitched(float *out, size_t pitch, size_t width, size_t height) {
  pitched<<<dim3((width + 63) / 64, height), 64>>>(out, pitch, width, height);
}

// The buffer has a spare block.
__global__ void unguarded(float *v) { v[POSITION] = 0; }
void runUnguarded(int n) {
  float *v;
  cudaMalloc(&v, (n + 256) * sizeof(float));
  unguarded<<<(n + 255) / 256, 256>>>(v);
}

__global__ void exits(float *v, int n) {
  if (POSITION >= n)
    asm("exit;");
  v[POSITION] = 0;
}
void runExits(float *v, int n) { exits<<<(n + 255) / 256, 256>>>(v, n); }

__global__ void ownBarrier(float *v, volatile int *arrived) {
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown:
  v[POSITION] = 0;
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicAdd((int *)arrived, 1);
    while (*arrived < gridDim.x) {
    }
  }
  __syncthreads();
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown:
  v[255 - POSITION] = threadIdx.x;
}
void runOwnBarrier(float *v, int *arrived) { ownBarrier<<<4, 64>>>(v, arrived); }

__global__ void warmedUp(float *v, int n) {
  if (POSITION < n)
    v[POSITION] = 0;
}
void runWarmedUp(float *v) {
  warmedUp<<<1, 1>>>(v, 4096);
  warmedUp<<<16, 256>>>(v, 4096);
}

// An unsigned counter stops at 0; it does not go on past it.
__global__ void countsDown(float *v, const float *table, unsigned rounds) {
  for (unsigned r = rounds - 1; r > 0; --r)
    v[POSITION] += table[4 * r];
}
void runCountsDown(float *v) {
  float *table;
  cudaMalloc(&table, 44 * sizeof(float));
  countsDown<<<4, 64>>>(v, table, 11);
}

// The sizes of a witness must fit the program's own arithmetic.
__global__ void layers(float *v, int side, int depth) {
  int cell = POSITION + (blockIdx.y * blockDim.y + threadIdx.y) * side;
  for (int k = 0; k < depth; ++k, cell += side * side)
    v[cell] = 0;
}
void runLayers(int side, int depth) {
  float *v;
  cudaMalloc(&v, side * side * depth * sizeof(float));
  layers<<<dim3(side / 64, side / 4), dim3(64, 4)>>>(v, side, depth);
}

// Every thread gets the same result from a vote, whatever went into it.
__global__ void votes(int *all, const int *flags) {
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown: threads may store equal values
  all[blockIdx.x] = __syncthreads_and(all[blockIdx.x] && flags[POSITION]);
}
void runVotes(int *all, int *flags) { votes<<<8, 64>>>(all, flags); }

// Meant for a block of 4 x 4 x 2, which is launched from another file.
__global__ void halves(bool *out, const bool *in) {
  __shared__ bool cube[64];
  unsigned cell = threadIdx.z * 16 + threadIdx.y * 4 + threadIdx.x;
  cube[cell] = in[in[blockIdx.x] * 64 + cell];
  cube[cell + 32] = in[in[blockIdx.x] * 64 + cell + 32];
  __syncthreads();
  if (cell == 0)
    out[blockIdx.x] = cube[0] && cube[63];
}

// What lies between two blocks' stores is read, and folded into them.
__global__ void foldsInPlace(int *v, unsigned n) {
  unsigned i = blockIdx.x * blockDim.x * 2 + threadIdx.x;
  if (i + blockDim.x < n)
    v[i] += v[i + blockDim.x];
}
void runFoldsInPlace(int *v) { foldsInPlace<<<16, 128>>>(v, 4096); }

// Never launched here, and meant for one warp.
__global__ void rotates(int *v) {
  v[threadIdx.x] = __shfl_sync(~0u, v[threadIdx.x], threadIdx.x + 1);
}

__global__ void symmetric(float *m, const float *v, int n) {
  int j = POSITION, i = blockIdx.y * blockDim.y + threadIdx.y;
  if (i < n && j < n) {
    float distance = fabsf(v[i] - v[j]);
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: threads may store equal values
    m[i * n + j] = distance;
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: threads may store equal values
    m[j * n + i] = distance;
  }
}
void runSymmetric(float *m, float *v) { symmetric<<<dim3(7, 7), dim3(16, 16)>>>(m, v, 100); }

void runWarmedUpByOneBlock(float *v) {
  warmedUp<<<1, 32>>>(v, 4096);
  warmedUp<<<16, 256>>>(v, 4096);
}

// The states are allocated for the threads, and the loop does the rest.
__global__ void statePerThread(float *out, const float *states, int n) {
  float state = 0;
  if (POSITION < n)
    state = states[POSITION];
  for (int i = POSITION; i < n; i += gridDim.x * blockDim.x)
    out[i] = state;
}
void runStatePerThread(float *out, int n) {
  int blocks = min(128, (n + 255) / 256);
  float *states;
  cudaMalloc(&states, blocks * 256 * sizeof(float));
  statePerThread<<<blocks, 256>>>(out, states, n);
}

// A block is a row, so the unused size is no limit for the position.
__global__ void blockPerRow(int *out, const int *in, int pitch, int unused) {
  out[POSITION] = in[blockIdx.x * pitch + threadIdx.x];
}

// The array says that no block is large enough for the branch.
__global__ void unrolledForAnyBlock(int *out) {
  __shared__ int s[128];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  if (blockDim.x >= 1024 && threadIdx.x < 512)
    s[threadIdx.x] += s[threadIdx.x + 512];
  __syncthreads();
  out[POSITION] = s[0];
}

// Each thread adds a value of its own to all later periods.
__global__ void seasonalTotal(int *total, const int *in, int n) {
  int own = in[POSITION];
  for (int i = POSITION; i < n; i += blockDim.x)
    atomicAdd(&total[i], own);
}
void runSeasonalTotal(int *t, int *in) { seasonalTotal<<<8, 96>>>(t, in, 768); }

__global__ void oneBlockIfItFits(int *v, int n) {
  if (POSITION < n)
    v[POSITION] = n;
}
void runOneBlockIfItFits(int *v, int n, int mostThreads) {
  if (n <= mostThreads)
    oneBlockIfItFits<<<1, n>>>(v, n);
}
