// Faults that show only if the sizes which are tried get through the host's
// code and the kernel's guards, and correct code that odd sizes would break.
//
// REQUIRES: nvcc
// RUN: %headlines

#include <mma.h>

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define STEP(n) ((n) * 3 / (devices + 1) + ((n) % devices ? width : height) * 2)

// CHECK: :[[@LINE+2]]:3: warning: start {{.*}} [cuda-index-wrong-stride]
__global__ void afterLongChain(float *v, size_t n) {
  for (size_t i = X; i < n; i += gridDim.x)
    v[i] *= 2;
}
void runAfterLongChain(float *v, int width, int height, int devices) {
  size_t n = width * height;
  n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n);
  n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n), n = STEP(n);
  if (n % 977 == 3 && n / 977 % 31 == 5)
    afterLongChain<<<60, 1024>>>(v, n);
}

// The stride wraps for most sizes, but it places no access.
__global__ void rowPointers(float **rows, float *m, int stride, int n) {
  int i = blockIdx.x + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:5: warning: two threads store to 'rows[1]'
    rows[i] = m + i * stride;
}
void runRowPointers(float **r, float *m, int a, int b, int c, int d, int n) {
  rowPointers<<<(n + 127) / 128, 128>>>(r, m, a * b * c * d * a * b * c * d, n);
}

__global__ void fromFirst(float *v, int first, int last) {
  int i = blockIdx.x + threadIdx.x;
  if (i >= first && i < last)
    // CHECK: :[[@LINE+1]]:5: warning: two threads store to
    v[i] += 1;
}
void runFromFirst(float *v, int first, int last) { fromFirst<<<4, 64>>>(v, first, last); }

// With `taps` past 256, blocks would run backwards.
__global__ void overlappingWindows(float *out, int taps, int n) {
  int i = blockIdx.x * (256 - taps) + threadIdx.x;
  if (threadIdx.x < 256 - taps && i < n)
    out[blockIdx.y * n + i] = i;
}
void runOverlappingWindows(float *o, int blocks, int rows, int taps, int n) {
  overlappingWindows<<<dim3(blocks, rows), 256>>>(o, taps, n);
}

__global__ void withinWindows(float *out, const float *in, int window) {
  __shared__ float s[256];
  s[threadIdx.x] = in[X];
  for (int half = window / 2; half > 0; half >>= 1) {
    if (threadIdx.x < half)
      // CHECK: :[[@LINE+1]]:25: warning: {{.*}} [cuda-index-race]
      s[threadIdx.x] += s[threadIdx.x + half];
    __syncthreads();
  }
  out[X] = s[0];
}
void runWithinWindows(float *o, float *i, int w) { withinWindows<<<4, 256>>>(o, i, w); }

// Each missing barrier is a fault of its own, even where no fix is certain.
__global__ void twoStretches(float *out) {
  __shared__ float s[65];
  s[threadIdx.x] = threadIdx.x;
  __syncthreads();
  // CHECK: :[[@LINE+1]]:21: warning: {{.*}} [cuda-index-race]
  s[threadIdx.x] += s[(threadIdx.x + 1) % 64];
  __syncthreads();
  // CHECK: :[[@LINE+1]]:21: warning: {{.*}} [cuda-index-race]
  s[threadIdx.x] *= s[(threadIdx.x + 2) % 64];
  __syncthreads();
  out[X] = s[threadIdx.x];
}
void runTwoStretches(float *o) { twoStretches<<<4, 64>>>(o); }

__global__ void tileForTensorCores(float *out, const half *in) {
  namespace wmma = nvcuda::wmma;
  __shared__ half tile[256];
  tile[threadIdx.x] = in[threadIdx.x];
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  // CHECK: :[[@LINE+1]]:29: warning: {{.*}} reads 'tile[0]' {{.*}} [cuda-index-race]
  wmma::load_matrix_sync(a, tile, 16);
  out[threadIdx.x] = a.x[0];
}
void runTileForTensorCores(float *o, half *i) { tileForTensorCores<<<1, 256>>>(o, i); }

// Each text asks for a number of its own.
int setting(const char *name);
__global__ void byNamedSizes(float *m, int w, int h) {
  int x = X, y = blockIdx.y;
  if (x < w && y < h)
    // CHECK: :[[@LINE+1]]:5: warning: two threads store to
    m[y * h + x] = x;
}
void runByNamedSizes(float *m) {
  int w = setting("width"), h = setting("height");
  byNamedSizes<<<dim3((w + 63) / 64, h), 64>>>(m, w, h);
}

__global__ void inChunks(float *v, int n) {
  int end = min((int)blockIdx.x * 512 + 512, n);
  for (int i = blockIdx.x * 512 + threadIdx.x; i < end; i += blockDim.x)
    v[i] = 0;
}
// CHECK: :[[@LINE+1]]:37: warning: the launch is too small for 'v'
void runInChunks(float *v, int n) { inChunks<<<n / 512, 64>>>(v, n); }

// CHECK: :[[@LINE+1]]:43: warning: {{.*}} [cuda-index-non-unique]
__global__ void neverLaunched(float *m) { m[blockIdx.x + threadIdx.x] = blockIdx.x; }
void runNeverLaunched(float *m, int mode) {
  if (mode - mode == 1)
    neverLaunched<<<4, 64>>>(m);
}

// The caller's `level` is from 2 to 7.
__constant__ float byLevel[6];
__global__ void pickedByCaller(float *v, int level) { v[X] = byLevel[level - 2]; }

// The caller passes 512.
__global__ void bucketOfBlock(float *v, int n) {
  if (int i = blockIdx.x * 512 + threadIdx.x; i < n)
    v[i] = 0;
}
void runBucketOfBlock(float *v, int n, int bucket) {
  bucketOfBlock<<<(n + bucket - 1) / bucket, bucket>>>(v, n);
}

// Another height of the block would come with another shift.
__global__ void shiftedRows(float *m) { m[((blockIdx.y << 0) + threadIdx.y) * 64 + threadIdx.x] = 0; }
void runShiftedRows(float *m) { shiftedRows<<<dim3(1, 8), 64>>>(m); }

// The caller's `length` is at most 256.
__global__ void upSweep(int *v, int length) {
  __shared__ int s[256];
  s[threadIdx.x] = v[threadIdx.x];
  int offset = 1;
  for (int d = length >> 1; d > 0; d >>= 1, offset *= 2) {
    __syncthreads();
    if (threadIdx.x < d)
      s[offset * (2 * threadIdx.x + 2) - 1] += s[offset * (2 * threadIdx.x + 1) - 1];
  }
  __syncthreads();
  v[threadIdx.x] = s[threadIdx.x] + s[offset - 1];
}

// Data picks the sums that are marked, and many pairs have the same sum.
__global__ void markSums(char *reached, const char *a, const char *b) {
  int x = X, y = blockIdx.y;
  if (a[x] && b[y])
    reached[x + y] = 1;
}
void runMarkSums(char *r, char *a, char *b) { markSums<<<dim3(2, 8), 64>>>(r, a, b); }

// CHECK: :[[@LINE+3]]:3: warning: start {{.*}} [cuda-index-wrong-stride]
__global__ void clearsShared(float *sums, const float *in, int n, int c) {
  extern __shared__ float s[];
  for (int i = threadIdx.x; i < c; i += gridDim.x * blockDim.x)
    s[i] = 0;
  __syncthreads();
  for (int row = blockIdx.x; row < n; row += gridDim.x)
    for (int i = threadIdx.x; i < c; i += blockDim.x)
      sums[row * c + i] = in[row * c + i] + s[i];
}
void runClearsShared(float *s, float *i, int n, int c) {
  clearsShared<<<8, 64, c * sizeof(float)>>>(s, i, n, c);
}

// With no steps at all, every position would lie before the array.
__global__ void lastStep(float *v, int steps, int n) {
  int i = X;
  if (i > n)
    return;
  // CHECK: :[[@LINE+1]]:3: warning: 'v' is written at position [[N:[0-9]+]], past the size [[N]]
  v[(steps - 1) * n + i] = 0;
}
void runLastStep(float *v, int steps, int n) { lastStep<<<(n + 63) / 64, 64>>>(v, steps, n); }

__global__ void threeStores(float *out, int used) {
  __shared__ float s[3 * 64];
  s[3 * threadIdx.x] = 0;
  s[3 * threadIdx.x + 1] = 1;
  s[3 * threadIdx.x + 2] = 2;
  // CHECK: warning: {{.*}} [cuda-index-race]
  for (int k = 0; k < 3; ++k)
    if (out[X] > 0)
      s[3 * threadIdx.x + k] += s[3 * (threadIdx.x / 2) + k];
}
void runThreeStores(float *out) { threeStores<<<1, 64>>>(out, 0); }
