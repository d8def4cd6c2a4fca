// Strict mode reports an all-int offset wherever nothing keeps it small.
//
// RUN: %cuda-index check %s | count 0
// RUN: %exit 1 %cuda-index check --strict %s | grep '^[^ ].*index-overflow' > %t
// RUN: FileCheck %s < %t --implicit-check-not=warning:

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

// The host's own product wraps first.
__global__ void wrapsOnHostToo(float *v, int m, int n) {
  // CHECK: warning: 'i' fits 32 bits only if m * n <= 2147483647
  for (int i = POSITION; i < m * n; i += gridDim.x * blockDim.x)
    v[i] = 0;
}
void runWrapsOnHostToo(float *v, int m, int n) {
  wrapsOnHostToo<<<(m * n + 255) / 256, 256>>>(v, m, n);
}

// The need for a long enough pitch does not hide this one, and the first block
// has the last row.
__global__ void lastRowFirst(float *m, int cols, int pitch) {
  int row = gridDim.x - (blockIdx.x + 1);
  for (int i = threadIdx.x; i < cols; i += blockDim.x)
    // CHECK: :[[@LINE+1]]:7: warning: 'row * pitch + i' fits 32 bits only if
    m[row * pitch + i] = i;
}
void runLastRowFirst(float *m, int rows, int cols, int pitch) {
  lastRowFirst<<<rows, 128>>>(m, cols, pitch);
}

// One condition of one launcher draws one warning.
// CHECK: warning: {{.*}} fits 32 bits only if rows * cols <= 2147483647
__device__ int startOf(int row, int cols) { return row * cols; }
__global__ void clears(float *m, int cols) { m[startOf(blockIdx.x, cols)] = 0; }
__global__ void sets(float *m, int cols) { m[startOf(blockIdx.x, cols)] = 1; }
void runBoth(float *m, int rows, int cols) {
  clears<<<rows, 1>>>(m, cols);
  sets<<<rows, 1>>>(m, cols);
}
