// Faults in what a kernel reads or adds atomically, and in its loops over the grid.
//
// RUN: %headlines

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)
#define GRID(n) (n + 63) / 64, 64

static float *floats(size_t n) {
  float *p;
  cudaMalloc(&p, n * sizeof(float));
  return p;
}

__global__ void addedTwice(float *total, const float *in, int n) {
  int i = blockIdx.x + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:22: warning: two threads do the same work on 'in': 'blockIdx.x + threadIdx.x' is not unique [cuda-index-non-unique]
    atomicAdd(total, in[i]);
}

__global__ void scatter(float *out, const int *where, int n) {
  int i = threadIdx.x;
  if (i < n)
    out[where[i]] = 1;
}
// CHECK: :[[@LINE-2]]:9: warning: 'i' is threadIdx.x alone and the kernel never reads blockIdx.x
void runScatter(float *o, int *w, int n) { scatter<<<GRID(n)>>>(o, w, n); }

__global__ void firstBlocksInput(float *out, const float *in, int n) {
  if (POSITION < n)
    // CHECK: :[[@LINE+1]]:21: warning: 'threadIdx.x' reaches only the first 64 of the [[#]] elements of 'in', {{.*}} [cuda-index-thread-only]
    out[POSITION] = in[threadIdx.x];
}
void runFirstBlocksInput(float *o, int n) { firstBlocksInput<<<GRID(n)>>>(o, floats(n), n); }

__global__ void rowsOfOtherAxis(float *y, const float *m, const float *x, int rows, int cols) {
  int r = POSITION;
  float sum = 0;
  for (int c = 0; r < rows && c < cols; ++c)
    // CHECK: :[[@LINE+1]]:12: warning: the rows of 'm' are read 'rows' elements apart, but their position runs to 'cols'
    sum += m[r * rows + c] * x[c];
  if (r < rows)
    y[r] = sum;
}

__global__ void rowsByMul24(float *out, const float *in, unsigned w, unsigned h) {
  unsigned x = POSITION, y = blockIdx.y;
  if (x < w && y < h)
    // CHECK: :[[@LINE+1]]:{{.*}} warning: the rows of 'in' are read 'h' elements apart
    out[__umul24(y, w) + x] = in[__umul24(y, h) + x];
}

__global__ void beforeItsGuard(float *out, const float *in, int n) {
  // CHECK: :[[@LINE+1]]:13: warning: 'in' is read at position [[N:[0-9]+]], past the size [[N]]
  float v = in[POSITION];
  if (POSITION < n)
    out[POSITION] = v;
}
void runBeforeItsGuard(float *o, float *i, int n) { beforeItsGuard<<<GRID(n)>>>(o, i, n); }

__global__ void drifting(float *out, const float *in, int n) {
  for (int i = POSITION; i < n; i += gridDim.x * blockDim.x) {
    in += 2 * i;
    // CHECK: :[[@LINE+1]]:14: warning: 'in' is advanced on each pass, so the offsets add up{{.*}} [cuda-index-wrong-stride]
    out[i] = in[0] + in[1];
  }
}
void runDrifting(float *o, float *i, int n) { drifting<<<8, 64>>>(o, i, n); }

__global__ void leavesEarly(float *out, const int *mask, int n) {
  for (int i = POSITION; i < n; i += gridDim.x * blockDim.x) {
    if (!mask[i])
      // CHECK: :[[@LINE+2]]:7: warning: this 'return' also skips the thread's later elements
      // CHECK: note: go on with the next element
      return;
    out[i] = 1;
  }
}
void runLeavesEarly(float *o, int *m, int n) { leavesEarly<<<8, 64>>>(o, m, n); }

// The rest are right.

__global__ void table(float *out, const float *weights, int n) {
  if (POSITION < n)
    out[POSITION] = weights[threadIdx.x];
}
void runTable(float *o, int n) { table<<<GRID(n)>>>(o, floats(64), n); }

__global__ void convolution(float *out, const float *in, const float *taps) {
  atomicAdd(&out[blockIdx.x], in[blockIdx.x + threadIdx.x] * taps[threadIdx.x]);
}
void runConvolution(float *o, float *i, float *t, int n) { convolution<<<n, 32>>>(o, i, t); }

__global__ void broadcast(float *out, const float *bias, int rows, int cols) {
  int c = POSITION, r = blockIdx.y;
  if (r < rows && c < cols)
    out[r * cols + c] += bias[c];
}
