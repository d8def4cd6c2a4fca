// Loops whose start and step do not tile their range.
//
// RUN: %warnings
// RUN: %fixes

__global__ void blockStep(float *v, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x)
    v[i] += 1;
}
void runBlockStep(float *v, int n) { blockStep<<<4, 64>>>(v, n); }
// CHECK: :[[@LINE-4]]:3: warning: start 'blockIdx.x * blockDim.x + threadIdx.x' and step 'blockDim.x' do not tile the loop's range: two threads visit 64 [cuda-index-wrong-stride]
// CHECK: :[[@LINE-4]]:5: note: thread (0) of block (0) and thread (0) of block (1) both get here at 64
// CHECK: :[[@LINE-3]]:38: note: launched here with grid (4) and block (64), for n = [[#]]
// FIXED: for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)

__global__ void loadsOnly(float *sum, const float *v, int n) {
  float own = 0;
  int step = gridDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += step)
    own += v[i];
  atomicAdd(sum, own);
}
void runLoadsOnly(float *sum, float *v, int n) { loadsOnly<<<4, 64>>>(sum, v, n); }
// CHECK: :[[@LINE-5]]:3: warning: start 'blockIdx.x * blockDim.x + threadIdx.x' and step 'step' do not tile the loop's range: two threads visit 4 [cuda-index-wrong-stride]
// CHECK: :[[@LINE-5]]:12: note: thread (0) and thread (4) of block (0) both get here at 4
// CHECK: :[[@LINE-3]]:50: note: launched here with grid (4) and block (64), for n = [[#]]
// FIXED: int step = gridDim.x * blockDim.x;

__global__ void localStart(float *v, int n) {
  for (int i = threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    v[i] += 1;
}
void runLocalStart(float *v, int n) { localStart<<<4, 64>>>(v, n); }
// CHECK: :[[@LINE-4]]:3: warning: start 'threadIdx.x' and step 'gridDim.x * blockDim.x' do not tile the loop's range: no thread visits 64 [cuda-index-wrong-stride]
// CHECK: :[[@LINE-4]]:5: note: 'v{{\[[0-9]+\]}}' is never written
// CHECK: :[[@LINE-3]]:39: note: launched here with grid (4) and block (64), for n = [[#]]
// FIXED: for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)

__global__ void neverLaunched(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  while (i < n) {
    v[i] += 1;
    i += blockDim.x;
  }
}
// CHECK: :[[@LINE-5]]:3: warning: start 'blockIdx.x * blockDim.x + threadIdx.x' and step 'blockDim.x' do not tile the loop's range: two threads visit [[#]] [cuda-index-wrong-stride]
// CHECK: :[[@LINE-5]]:5: note: thread (0) of block (0) and thread (0) of block (1) both get here at [[#]]
// CHECK: :[[@LINE-9]]:17: note: no launch is visible; assuming grid ([[#]]) and block ([[#]]), for n = [[#]]
// FIXED: i += gridDim.x * blockDim.x;

__global__ void lanesStepByBlock(float *m, int cols) {
  int row = blockIdx.x * 4 + threadIdx.x / 32;
  for (int c = threadIdx.x % 32; c < cols; c += blockDim.x)
    m[row * cols + c] = 0;
}
void runLanesStepByBlock(float *m, int cols) { lanesStepByBlock<<<8, 128>>>(m, cols); }
// CHECK: :[[@LINE-4]]:3: warning: start 'threadIdx.x % 32' and step 'blockDim.x' do not tile the loop's range: no thread visits 32 [cuda-index-wrong-stride]
// CHECK: :[[@LINE-4]]:5: note: 'm{{\[[0-9]+\]}}' is never written
// CHECK: :[[@LINE-3]]:48: note: launched here with grid (8) and block (128), for cols = [[#]]

__global__ void unscaledStep(float *v, int n) {
  for (int i = (blockIdx.x * blockDim.x + threadIdx.x) * 2; i + 1 < n; i += gridDim.x * blockDim.x) {
    v[i] += 1;
    v[i + 1] += 1;
  }
}
void runUnscaledStep(float *v, int n) { unscaledStep<<<4, 64>>>(v, n); }
// CHECK: :[[@LINE-6]]:3: warning: start '(blockIdx.x * blockDim.x + threadIdx.x) * 2' and step 'gridDim.x * blockDim.x' do not tile the loop's range: two threads visit [[#]] [cuda-index-wrong-stride]
// CHECK: :[[@LINE-6]]:5: note: thread (0) of block (0) and thread (0) of block (2) both get here at [[#]]
// CHECK: :[[@LINE-3]]:41: note: launched here with grid (4) and block (64), for n = [[#]]
// FIXED: for (int i = (blockIdx.x * blockDim.x + threadIdx.x) * 2; i + 1 < n; i += gridDim.x * blockDim.x * 2) {

// The rest is right.

__global__ void gridStride(float *v, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    v[i] += 1;
}
void runGridStride(float *v, int n, int blocks) { gridStride<<<blocks, 64>>>(v, n); }

__global__ void blockStride(float *m, int rows, int cols) {
  for (int r = blockIdx.x; r < rows; r += gridDim.x)
    for (int c = threadIdx.x; c < cols; c += blockDim.x)
      m[r * cols + c] += 1;
}

__global__ void warpStride(float *m, int rows, int cols) {
  int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  for (int r = warp; r < rows; r += gridDim.x * blockDim.x / 32)
    for (int c = threadIdx.x & 31; c < cols; c += 32)
      m[r * cols + c] += 1;
}
void runWarpStride(float *m, int rows, int cols) { warpStride<<<8, 128>>>(m, rows, cols); }

__global__ void ownSegment(float *v, int each) {
  int end = (blockIdx.x + 1) * each;
  for (int i = blockIdx.x * each + threadIdx.x; i < end; i += blockDim.x)
    v[i] += 1;
}
void runOwnSegment(float *v, int each) { ownSegment<<<4, 64>>>(v, each); }

__global__ void downAColumn(float *m, int rows, int cols) {
  int c = blockIdx.x * blockDim.x + threadIdx.x;
  if (c < cols)
    for (int i = c; i < rows * cols; i += cols)
      m[i] += 1;
}

__global__ void ownWindow(float *o, const float *in, int k) {
  float s = 0;
  for (int j = blockIdx.x * blockDim.x + threadIdx.x; j < 65536; j += blockDim.x) {
    if (j >= (blockIdx.x + 4) * blockDim.x)
      break;
    s += in[j];
  }
  o[blockIdx.x * blockDim.x + threadIdx.x] = s;
}
void runOwnWindow(float *f, float *p) { ownWindow<<<16, 128>>>(f, p, 3); }

// FIXED: warnings left: 1
