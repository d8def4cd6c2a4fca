// Index arithmetic that wraps in 32 bits.
//
// RUN: %warnings
// RUN: %fixes

#include <assert.h>
#include <stdlib.h>

__global__ void widenedLate(char *v, size_t n) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runWidenedLate(char *v) { widenedLate<<<20000000, 256>>>(v, 5120000000); }
// CHECK: :[[@LINE-5]]:14: warning: 'blockIdx.x * blockDim.x' wraps in 32 bits: 4294967296 becomes 0 [cuda-index-overflow]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block (16777216) then misses its place in 'v'
// CHECK: :[[@LINE-3]]:32: note: launched here with grid (20000000) and block (256)
// FIXED: size_t i = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;

// The 64-bit variable shows that the product is meant to be large.
__global__ void scaledLate(float4 *v, size_t n) {
  size_t i = 64 * (blockIdx.x * blockDim.x + threadIdx.x);
  if (i < n)
    v[i].x = 0;
}
void runScaledLate(float4 *v, size_t n) { scaledLate<<<(n + 16383) / 16384, 256>>>(v, n); }
// CHECK: :[[@LINE-5]]:14: warning: '64 * (blockIdx.x * blockDim.x + threadIdx.x)' wraps in 32 bits: [[#]] becomes 0 [cuda-index-overflow]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block ([[#]]) then misses its place in 'v'
// CHECK: :[[@LINE-3]]:43: note: launched here with grid ([[#]]) and block (256), for n = [[#]]
// FIXED: size_t i = static_cast<long long>(64) * (blockIdx.x * blockDim.x + threadIdx.x);

// A default is a size that the source states.
__global__ void narrowIndex(char *v, size_t n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runNarrowIndex(char *v, int argc, char **argv) {
  size_t n = argc > 1 ? atol(argv[1]) : 3000000000;
  narrowIndex<<<(n + 255) / 256, 256>>>(v, n);
}
// CHECK: :[[@LINE-6]]:7: warning: 'i' wraps in 32 bits: [[#]] becomes -[[#]] [cuda-index-overflow]
// CHECK: :[[@LINE-7]]:5: note: thread (0) of block ([[#]]) then misses its place in 'v'
// CHECK: :[[@LINE-4]]:3: note: launched here with grid ([[#]]) and block (256), for n = [[#]]
// FIXED: long long i = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;

__global__ void castAfterProduct(char *m, int cols) {
  int row = blockIdx.x;
  char *line = m + (size_t)(row * cols);
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    line[c] = 0;
}
void runCastAfterProduct(char *m) { castAfterProduct<<<40000, 256>>>(m, 65536); }
// CHECK: :[[@LINE-5]]:29: warning: 'row * cols' wraps in 32 bits: 2147483648 becomes -2147483648 [cuda-index-overflow]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block (32768) then misses its place in 'm'
// CHECK: :[[@LINE-3]]:37: note: launched here with grid (40000) and block (256)
// FIXED: char *line = m + (size_t)(static_cast<long long>(row) * cols);

__global__ void narrowCounter(char *v, size_t n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    v[i] = 0;
}
void runNarrowCounter(char *v) { narrowCounter<<<1024, 256>>>(v, 3000000000); }
// CHECK: :[[@LINE-3]]:7: warning: 'i' wraps in 32 bits: 2147483648 becomes -2147483648 [cuda-index-overflow]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block (0) then misses its place in 'v'
// CHECK: :[[@LINE-3]]:34: note: launched here with grid (1024) and block (256)
// FIXED: for (long long i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)

// The rest is right, or has only a limit.

// Nothing says that a grid has billions of threads.
__global__ void neverLaunched(char *v, size_t n) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}

__global__ void allInt(char *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runAllInt(char *v, int n) { allInt<<<(n + 255) / 256, 256>>>(v, n); }

__global__ void widenedFirst(char *v, size_t n) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runWidenedFirst(char *v, size_t n) { widenedFirst<<<(n + 255) / 256, 256>>>(v, n); }

__global__ void smallGrid(char *v, size_t n) {
  for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    v[i] = 0;
}
void runSmallGrid(char *v, size_t n) { smallGrid<<<1024, 256>>>(v, n); }

__global__ void bounded(char *v, size_t n) {
  size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runBounded(char *v, size_t n) {
  assert(n < (1u << 30));
  bounded<<<(n + 255) / 256, 256>>>(v, n);
}

__global__ void hashes(char *v, const char *table, size_t n) {
  size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = table[((unsigned)i * 2654435761u) >> 20];
}
void runHashes(char *v, char *t, size_t n) { hashes<<<(n + 255) / 256, 256>>>(v, t, n); }

__global__ void wrapsBackwards(float *v) {
  unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i - 1 < 1022)
    v[i + ~0u] = 0;
}
void runWrapsBackwards(float *v) { wrapsBackwards<<<4, 256>>>(v); }

// Only the offset of the row is meant to be wide.
__global__ void narrowColumn(char *m, unsigned width, size_t pitch) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  if (x < width)
    m[3 * pitch + x] = 0;
}
void runNarrowColumn(char *m, unsigned width, size_t pitch) {
  narrowColumn<<<(width + 255) / 256, 256>>>(m, width, pitch);
}

__global__ void withinPitch(char *m, unsigned blocks, unsigned pitch) {
  size_t column = (blockIdx.x % blocks) * blockDim.x + threadIdx.x;
  for (size_t row = 0; row < 8; ++row)
    m[row * pitch + column] = 0;
}
void runWithinPitch(char *m, unsigned blocks, unsigned pitch) {
  withinPitch<<<blocks, 256>>>(m, blocks, pitch);
}

__global__ void addressAsInteger(char *m, int width, int step) {
  int x = blockIdx.y * blockDim.x + threadIdx.x;
  if (x < width)
    *(char *)((size_t)m + (x + (int)blockIdx.x * width) * step) = 0;
}
void runAddressAsInteger(char *m, int width, int height, int step) {
  addressAsInteger<<<dim3(height, (width + 255) / 256), 256>>>(m, width, step);
}

__global__ void countOnDevice(char *v, const size_t *count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < *count; i += gridDim.x * blockDim.x)
    v[i] = 0;
}
void runCountOnDevice(char *v, size_t *count) { countOnDevice<<<64, 256>>>(v, count); }

// FIXED: warnings left: 0
