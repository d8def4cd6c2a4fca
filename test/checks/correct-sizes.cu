// Ways in which a size is bounded, padded or divides evenly. None is a fault.
//
// A store that is not proved unique has its verdict above it.
//
// RUN: %cuda-index check %s | count 0
// RUN: %cuda-index check --unknown %s | FileCheck %s
// RUN: %cuda-index explain %s | grep 'unique  Proved' | count 45

#include <algorithm>
#include <assert.h>
#include <stdexcept>
#include <stdint.h>
#include <stdlib.h>

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)
#define GUARDED(name) __global__ void name(float *v, int n) { if (POSITION < n) v[POSITION] = 0; }
#define UNGUARDED(name) __global__ void name(float *v) { v[POSITION] = 0; }

GUARDED(throws)
void runThrows(float *v, int n) {
  if (n % 256)
    throw std::runtime_error("x");
  throws<<<n / 256, 256>>>(v, n);
}

GUARDED(powerOfTwo)
void runPowerOfTwo(float *v, int log) {
  int n = 1024 << log;
  powerOfTwo<<<n / 256, 256>>>(v, n);
}

GUARDED(maskedUp)
void runMaskedUp(float *v, int m) {
  int n = (m + 255) & ~255;
  maskedUp<<<n / 256, 256>>>(v, n);
}

GUARDED(doubling)
void runDoubling(float *v) {
  for (int n = 256; n < 1 << 20; n *= 2)
    doubling<<<n / 256, 256>>>(v, n);
}

GUARDED(blockAtMostSize)
void runBlockAtMostSize(float *v, int n) {
  int t = n < 256 ? n : 256;
  blockAtMostSize<<<(n + t - 1) / t, t>>>(v, n);
}

GUARDED(dividingBlock)
void runDividingBlock(float *v, int n) {
  int t = 256;
  while (n % t)
    t /= 2;
  dividingBlock<<<n / t, t>>>(v, n);
}

GUARDED(occupancy)
void runOccupancy(float *v, int n) {
  int t, b;
  cudaOccupancyMaxPotentialBlockSize(&b, &t, occupancy);
  occupancy<<<(n + t - 1) / t, t>>>(v, n);
}

UNGUARDED(wholeRows)
void runWholeRows(float *v, int rows) { wholeRows<<<(rows * 1024 + 255) / 256, 256>>>(v); }

UNGUARDED(opaquePadding)
int roundUp(int a, int b);
void runOpaquePadding(int n) {
  float *v;
  cudaMalloc(&v, roundUp(n, 256) * 4);
  opaquePadding<<<(n + 255) / 256, 256>>>(v);
}

__global__ void pitchedRows(float *v, size_t pitch) {
  ((float *)((char *)v + blockIdx.y * pitch))[blockIdx.x * 32 + threadIdx.x] = 0;
}
void runPitchedRows(int w, int h) {
  float *v;
  size_t p;
  cudaMallocPitch(&v, &p, w * 4, h);
  pitchedRows<<<dim3((w + 31) / 32, h), 32>>>(v, p);
}

__global__ void kernelAsserts(float *v, int n) {
  assert(n % blockDim.x == 0);
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runKernelAsserts(float *v, int n) { kernelAsserts<<<n / 256, 256>>>(v, n); }

__global__ void lastBlockTakesTail(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    v[i] = 0;
  if (blockIdx.x == gridDim.x - 1 && i + blockDim.x < n)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    v[i + blockDim.x] = 0;
}
void runLastBlockTakesTail(float *v, int n) { lastBlockTakesTail<<<n / 256, 256>>>(v, n); }

__global__ void narrowCaller(float *v, size_t n) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runNarrowCaller(float *v, int n) { narrowCaller<<<(n + 255) / 256, 256>>>(v, n); }

template <int B> __global__ void switchOnBlockSize(float *o) {
  __shared__ float s[B];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  o[blockIdx.x * B + threadIdx.x] = s[B - 1 - threadIdx.x];
}
void runSwitchOnBlockSize(float *o, int t) {
  switch (t) {
  case 64:
    switchOnBlockSize<64><<<4, t>>>(o);
    break;
  case 128:
    switchOnBlockSize<128><<<4, t>>>(o);
    break;
  }
}

__global__ void callersBlockSize(float *o) {
  __shared__ float s[128];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  o[blockIdx.x * blockDim.x + threadIdx.x] = s[0];
}
void runCallersBlockSize(float *o, int t) { callersBlockSize<<<4, t>>>(o); }

__global__ void wholeVectors(float *o, int n) {
  int i = POSITION;
  if (i < n / 4)
    ((float4 *)o)[i] = float4{};
}
void runWholeVectors(float *o, int rows) {
  int n = rows * 768;
  wholeVectors<<<(n / 4 + 255) / 256, 256>>>(o, n);
}

__global__ void listedSizes(float *o, int n) {
  int i = POSITION;
  if (i < n)
    o[i] = 0;
}
void runListedSizes(float *o) {
  for (int n : {256, 1024, 4096})
    listedSizes<<<n / 256, 256>>>(o, n);
}

__global__ void roundings(float *o, int n) {
  int i = POSITION;
  if (i < n)
    o[i] = 0;
}
void runRoundings(float *o, int n) {
  dim3 g(n / 256);
  if (n % 256)
    g.x++;
  roundings<<<g, 256>>>(o, n);
  int b = n / 256 + !!(n % 256);
  roundings<<<b, 256>>>(o, n);
  div_t d = div(n, 256);
  roundings<<<d.quot + (d.rem > 0), 256>>>(o, n);
  roundings<<<(int)ceilf((float)n / 256), 256>>>(o, n);
  roundings<<<-(-n >> 8), 256>>>(o, n);
}

template <class I> __global__ void indexTypeBySize(char *o, I n) {
  I i = (I)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    o[i] = 0;
}
void runIndexTypeBySize(char *o, int64_t n) {
  if (n <= INT32_MAX - 256)
    indexTypeBySize<int><<<(n + 255) / 256, 256>>>(o, n);
  else
    indexTypeBySize<int64_t><<<(n + 255) / 256, 256>>>(o, n);
}

bool fits32(int64_t);
template <class I> __global__ void checkedToFit(char *o, I n) {
  I i = (I)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    o[i] = 0;
}
void runCheckedToFit(char *o, int64_t n) {
  if (fits32(n))
    checkedToFit<int><<<(n + 255) / 256, 256>>>(o, n);
}

__global__ void traps(float *o, int n) {
  int i = POSITION;
  if (i >= n)
    __trap();
  o[i] = 0;
}
void runTraps(float *o, int n) { traps<<<(n + 255) / 256, 256>>>(o, n); }

__global__ void jumps(float *o, int n) {
  int i = POSITION;
  if (i >= n)
    goto done;
  o[i] = 0;
done:;
}
void runJumps(float *o, int n) { jumps<<<(n + 255) / 256, 256>>>(o, n); }

__constant__ int Count;
__global__ void constantBound(float *o) {
  int i = POSITION;
  if (i < Count)
    o[i] = 0;
}
void runConstantBound(float *o, int n) { constantBound<<<(n + 255) / 256, 256>>>(o); }

__global__ void endPointer(float *o, float *end) {
  float *p = o + POSITION;
  if (p < end)
    *p = 0;
}
void runEndPointer(float *o, int n) { endPointer<<<(n + 255) / 256, 256>>>(o, o + n); }

__global__ void lastIndex(float *o, int last) {
  int i = POSITION;
  if (i <= last)
    o[i] = 0;
}
void runLastIndex(float *o, int n) { lastIndex<<<(n + 255) / 256, 256>>>(o, n - 1); }

__global__ void ghostCells(float *o, int n) {
  int i = POSITION;
  if (i >= 1 && i <= n)
    o[i] = 0;
}
void runGhostCells(int n) {
  float *o;
  cudaMalloc(&o, (n + 2) * 4);
  ghostCells<<<(n + 256) / 256, 256>>>(o, n);
}

__global__ void alignedBytes(float *o, int n) { o[POSITION] = n; }
void runAlignedBytes(int n) {
  float *o;
  size_t bytes = n * 4;
  bytes = (bytes + 1023) & ~1023;
  cudaMallocManaged(&o, bytes);
  alignedBytes<<<(n + 255) / 256, 256>>>(o, n);
}

GUARDED(checkedByCall)
void require(bool ok, const char *why);
void runCheckedByCall(float *v, int n) {
  require(n % 256 == 0, "n");
  checkedByCall<<<n / 256, 256>>>(v, n);
}

__global__ void halves(float *a, int first, int n) {
  int i = first + blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = i;
}
void runHalves(float *a, cudaStream_t s, cudaStream_t t) {
  halves<<<8, 256, 0, s>>>(a, 0, 4096);
  halves<<<8, 256, 0, t>>>(a, 2048, 4096);
}

__global__ void bulkAndRemainder(float *a, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    a[i] = 0;
}
void runBulkAndRemainder(float *a, int n) {
  bulkAndRemainder<<<n / 256, 256>>>(a, n);
  cudaMemset(a + n / 256 * 256, 0, n % 256 * sizeof(float));
}

__global__ void countsFromOne(int *length, const int *start, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 0 && i <= n)
    length[i - 1] = start[i] - start[i - 1];
}
void runCountsFromOne(int *length, int *start) {
  int n = 1000;
  countsFromOne<<<(n + 255) / 256, 256>>>(length, start, n);
}

// A loop reaches the extra element whatever the grid was sized for.
__global__ void fencePosts(int *start, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i <= n; i += blockDim.x * gridDim.x)
    start[i] = 3 * i;
}
void runFencePosts(int *start, int n) {
  cudaMalloc(&start, (n + 1) * sizeof(int));
  fencePosts<<<(n + 255) / 256, 256>>>(start, n);
}

__global__ void wholeBlocksOnly(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] += 1;
}
void runThenFinishOnHost(float *mapped, int n) {
  int blocks = n / 256;
  wholeBlocksOnly<<<blocks, 256>>>(mapped, n);
  cudaDeviceSynchronize();
  for (int i = blocks * 256; i < n; ++i)
    mapped[i] += 1;
}
class PaddedByConstructor {
  int size;

public:
  explicit PaddedByConstructor(int wanted) : size((wanted + 255) / 256 * 256) {}
  void step(float *v) { wholeBlocksOnly<<<size / 256, 256>>>(v, size); }
};

// An int bounds the position, so the author means it to fit one.
__global__ void boundedByInt(float *v, size_t rows, size_t columns) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, count = rows * columns;
  if (i < count)
    v[i] = 0;
}
void runBoundedByInt(float *v, size_t rows, size_t columns) {
  boundedByInt<<<(rows * columns + 255) / 256, 256>>>(v, rows, columns);
}
