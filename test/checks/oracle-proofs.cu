// Each kernel breaks the property that is checked, so that must not be proved.
//
// RUN: %cuda-index explain %s | FileCheck %s
// RUN: %exit 1 %cuda-index check --unknown %s | FileCheck %s --check-prefix=LOADS


#define GLOBAL (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void leavesBeforeLoop(int *out, int n, int m) {
  int i = GLOBAL;
  if (i >= n)
    return;
  for (int k = threadIdx.x; k < m; k += blockDim.x)
    out[blockIdx.x * m + k] = i;
}
void runLeavesBeforeLoop(int *p, int n, int m) { leavesBeforeLoop<<<(n + 63) / 64, 64>>>(p, n, m); }
// CHECK-LABEL: store to 'out' in leavesBeforeLoop
// CHECK: covered Unknown: a test may keep a thread from its share of the loop

__global__ void loneThread(int *out, int n, int width) {
  int i = blockIdx.x * width + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runLoneThread(int *p, int n, int width) { loneThread<<<n, 1>>>(p, n, width); }
// CHECK-LABEL: store to 'out' in loneThread
// CHECK: covered Unknown

__global__ void shortGrid(int *out) {
  if (blockIdx.x != 1)
    out[GLOBAL] = 1;
}
void runShortGrid(int *p) { shortGrid<<<100 / 32, 32>>>(p); }
// CHECK-LABEL: store to 'out' in shortGrid
// CHECK: covered Unknown

__global__ void smallCaseFirst(int *small, int *out, int n) {
  int i = GLOBAL;
  if (i >= n)
    return;
  if (n < 2)
    small[i] = 0;
  out[i] = 1;
}
void runSmallCaseFirst(int *p, int *q, int n) { smallCaseFirst<<<1, 64>>>(p, q, n); }
// CHECK-LABEL: store to 'out' in smallCaseFirst
// CHECK: covered Holds if n <= 64

__global__ void negativeRemainder(int *out, int n) {
  int i = GLOBAL;
  if (i < n)
    out[(i - 1) % n] = i;
}
// CHECK-LABEL: store to 'out' in negativeRemainder
// CHECK: bounds  Unknown

__global__ void unsignedDifference(int *out, unsigned n, unsigned last) {
  unsigned i = GLOBAL;
  if (i < n)
    out[last - i] = i;
}
// CHECK-LABEL: store to 'out' in unsignedDifference
// CHECK: bounds  Unknown

__global__ void wrapsToZero(int *out) { out[threadIdx.x * 4 * 1073741824] = 1; }
void runWrapsToZero() {
  int *p;
  cudaMalloc(&p, 64);
  wrapsToZero<<<1, 4>>>(p);
}
// CHECK-LABEL: store to 'out' in wrapsToZero
// CHECK: no wrap Unknown

__global__ void narrowBlock(int *out) {
  __shared__ int tile[256];
  if (threadIdx.x < 32)
    tile[threadIdx.x / 2] = 1;
  __syncthreads();
  out[threadIdx.x] = tile[threadIdx.x];
}
void runNarrowBlock(int *p) { narrowBlock<<<1, 4>>>(p); }
// LOADS: :[[@LINE-3]]:{{.*}} reads 'tile[3]', which no thread of its block writes

__global__ void secondBufferTooSoon(int *out, int n) {
  __shared__ int tile[256];
  for (int round = 0; round < n; ++round) {
    tile[round % 2 * blockDim.x + threadIdx.x] = round;
    __syncthreads();
    out[threadIdx.x] += tile[threadIdx.x + 1];
    __syncthreads();
  }
}
void runSecondBufferTooSoon(int *p) { secondBufferTooSoon<<<1, 8>>>(p, 40); }
// LOADS: :[[@LINE-5]]:{{.*}} covered: unknown
