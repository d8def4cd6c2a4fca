// Barriers that only some threads of a block reach, and unwritten shared memory.
//
// RUN: %headlines

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)
#define GRID(n) (n + 63) / 64, 64

__global__ void othersGoOn(float *out, const float *in, int n) {
  __shared__ float s[64];
  s[threadIdx.x] = 0;
  if (POSITION < n) {
    s[threadIdx.x] = in[POSITION];
    // CHECK: :[[@LINE+2]]:5: warning: thread (0) of block (15) waits at this barrier, but thread (63) of block (15) goes on without it [cuda-index-divergent-barrier]
    // CHECK: :[[@LINE-3]]:7: note: the two threads part at 'POSITION < n'
    __syncthreads();
    out[POSITION] = s[0];
  }
  // CHECK: :[[@LINE+1]]:3: note: thread (63) of block (15) goes on to this barrier
  __syncthreads();
}
void runOthersGoOn(float *o, float *i, int n) { othersGoOn<<<GRID(n)>>>(o, i, n); }

__global__ void unequalPasses(float *v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    v[i] = 0;
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} waits at this barrier
    __syncthreads();
  }
  __syncthreads();
}
void runUnequalPasses(float *v) { unequalPasses<<<1, 64>>>(v, 100); }

__global__ void leavesHoles(float *out, const float *in, int n) {
  __shared__ float s[64];
  if (POSITION >= n)
    return;
  s[threadIdx.x] = in[POSITION];
  __syncthreads();
  // CHECK: :[[@LINE+1]]:19: warning: {{.*}} reads 's[63]', which no thread of its block writes [cuda-index-divergent-barrier]
  out[POSITION] = s[63 - threadIdx.x];
}
void runLeavesHoles(float *o, float *i, int n) { leavesHoles<<<GRID(n)>>>(o, i, n); }

__global__ void noNeutralValue(float *out, const float *in, int n) {
  __shared__ float s[64];
  if (POSITION < n)
    s[threadIdx.x] = in[POSITION];
  __syncthreads();
  for (int half = 32; half > 0; half /= 2) {
    if (threadIdx.x < half)
      // CHECK: :[[@LINE+1]]:25: warning: {{.*}} reads 's[63]', which no thread of its block writes [cuda-index-skipped-elements]
      s[threadIdx.x] += s[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    out[blockIdx.x] = s[0];
}
void runNoNeutralValue(float *o, float *i, int n) { noNeutralValue<<<GRID(n)>>>(o, i, n); }

__global__ void maskTooWide(float *v) {
  float own = v[threadIdx.x];
  if (threadIdx.x < 16)
    // CHECK: :[[@LINE+1]]:{{.*}} waits here for each lane in the mask
    own += __shfl_down_sync(~0u, own, 8);
  __syncthreads();
  v[threadIdx.x] = own;
}
void runMaskTooWide(float *v) { maskTooWide<<<1, 64>>>(v); }

// The rest are right.

__global__ void harmlessReturn(float *out, const float *in, int n) {
  __shared__ float s[64];
  if (POSITION >= n)
    return;
  s[threadIdx.x] = in[POSITION];
  __syncthreads();
  out[POSITION] = s[threadIdx.x] - s[0];
}
void runHarmlessReturn(float *o, float *i, int n) { harmlessReturn<<<GRID(n)>>>(o, i, n); }

__global__ void wholeBlocks(float *v) {
  if (POSITION < 128)
    __syncthreads();
  __syncthreads();
  v[POSITION] = 0;
}
void runWholeBlocks(float *v) { wholeBlocks<<<4, 64>>>(v); }

// The thread that would skip the barrier has already left.
__global__ void leftEarlier() {
  for (int k = 0; k < 4; ++k) {
    if (threadIdx.x < k)
      __syncthreads();
    __syncthreads();
    if (threadIdx.x == 1)
      return;
  }
}
void runLeftEarlier() { leftEarlier<<<1, 2>>>(); }
