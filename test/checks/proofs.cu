// Stores that are proved unique, not merely left alone.
//
// RUN: %cuda-index check --checks=-cuda-index-overflow --unknown %s | grep exclusive | FileCheck %s --implicit-check-not=unknown: --implicit-check-not='holds if'

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

// Too many for a proof of each pair.
__global__ void planes(float *v, int n) {
  int i = POSITION;
  if (i >= n)
    return;
#define FOUR(k) v[(k) * n + i] = v[(k + 1) * n + i] = v[(k + 2) * n + i] = v[(k + 3) * n + i] = 0;
#define SIXTEEN(k) FOUR(k) FOUR(k + 4) FOUR(k + 8) FOUR(k + 12)
  SIXTEEN(0) SIXTEEN(16) SIXTEEN(32) SIXTEEN(48)
}

__global__ void pairsFarApart(float *v) {
  int i = 2 * POSITION;
  v[i] = 0, v[i + 1] = 0, v[i + 4096] = 0, v[i + 4097] = 0, v[i + 8192] = 0, v[i + 8193] = 0;
}
void runPairsFarApart(float *v) { pairsFarApart<<<8, 256>>>(v); }

__global__ void oneTrip(float *v) {
  for (int k = 0; k < 1; ++k)
    v[POSITION + k] = 0;
}
void runOneTrip(float *v) { oneTrip<<<8, 256>>>(v); }

__global__ void butterfly(int *v, unsigned stride) {
  unsigned low = 2 * POSITION - (POSITION & (stride - 1));
  v[low] = 0;
  v[low + stride] = 1;
}
void runButterfly(int *v, unsigned length) {
  for (unsigned stride = 256; stride > 0; stride >>= 1)
    butterfly<<<length / 512, 256>>>(v, stride);
}

__global__ void permute(float *v) {
  int i = POSITION;
  if (i < 24 * 42 * 20 * 32)
    v[((i % 32 * 20 + i / 32 % 20) * 24 + i / (640 * 42)) * 42 + i / 640 % 42] = 0;
}
void runPermute(float *v) { permute<<<2520, 256>>>(v); }

__global__ void windows(float *columns, int n, int size) {
  int i = POSITION;
  if (i >= n)
    return;
  columns += i;
  for (int y = 0; y < size; ++y)
    for (int x = 0; x < size; ++x) {
      *columns = 0;
      columns += n;
    }
}

__global__ void stepsIfActive(float *v, int n) {
  int i = POSITION;
  bool active = i < n;
  for (int k = 0; k < 8; ++k)
    if (active) {
      v[i] = 0;
      i += n;
    }
}

__global__ void rowPerWarp(float *v, int rows) {
  int row = blockIdx.x * (blockDim.x / 32) + threadIdx.x / 32;
  if (row < rows && threadIdx.x % 32 == 0)
    v[row] = row;
}
void runRowPerWarp(float *v, int rows) {
  int sizes[] = {32, 64, 128};
  for (int j = 0; j < 3; ++j)
    rowPerWarp<<<(rows * 32 + sizes[j] - 1) / sizes[j], sizes[j]>>>(v, rows);
}

// These are not proved.

__global__ void anyBlock(float *v, int rows) {
  int row = blockIdx.x * (blockDim.x / 32) + threadIdx.x / 32;
  if (row < rows && threadIdx.x % 32 == 0)
    // CHECK: proofs.cu:[[@LINE+1]]:5: exclusive: holds if size % 32 == 0
    v[row] = row;
}
void runAnyBlock(float *v, int rows, int size) {
  anyBlock<<<(rows * 32 + size - 1) / size, size>>>(v, rows);
}

__global__ void besideScatter(float *v, const int *where) {
  // CHECK: proofs.cu:[[@LINE+1]]:3: exclusive: unknown:
  v[POSITION] = 0;
  // CHECK: proofs.cu:[[@LINE+1]]:3: exclusive: unknown: the address depends on loaded data
  v[where[POSITION]] = 1;
}

// The index is 0 for every thread once it has been shifted out.
__global__ void doublesUntilItWraps(float *v) {
  unsigned i = blockIdx.x + 8;
  for (int k = 0; k < 20; ++k) {
    i *= 8;
    // CHECK: proofs.cu:[[@LINE+1]]:5: exclusive: unknown:
    v[i + k] = 0;
  }
}
void runDoublesUntilItWraps(float *v) { doublesUntilItWraps<<<8, 1>>>(v); }

// At 64 the product wraps to 0, and every thread gets past the guard.
__global__ void guardThatWraps(int *v) {
  for (unsigned k = threadIdx.x; k < 72; ++k)
    if (k * 67108864 <= 3 && v[8])
      // CHECK: proofs.cu:[[@LINE+1]]:7: exclusive: unknown:
      v[0] = 1;
}
void runGuardThatWraps(int *v) { guardThatWraps<<<1, 3>>>(v); }
