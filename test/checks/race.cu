// A read and a write of one element with no barrier between.
//
// RUN: %headlines
// RUN: %fixes

#include <cooperative_groups.h>
namespace cg = cooperative_groups;

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void usedBeforeFilled(float *out, const float *in) {
  __shared__ float a[64], b[64];
  a[threadIdx.x] = in[POSITION];
  b[threadIdx.x] = 2 * in[POSITION];
  // CHECK: :[[@LINE+2]]:19: warning: thread (0) of block (0) reads 'a[63]' while another thread writes it, with no barrier between [cuda-index-race]
  // CHECK: :[[@LINE-3]]:3: note: thread (63) of block (0) writes it here
  out[POSITION] = a[63 - threadIdx.x] + b[63 - threadIdx.x];
}
void runUsedBeforeFilled(float *o, float *i) { usedBeforeFilled<<<4, 64>>>(o, i); }
// One barrier serves both arrays.
// FIXED: __syncthreads();

__global__ void refilledInUse(float *out, const float *in, int tiles) {
  __shared__ float tile[64];
  float sum = 0;
  for (int t = 0; t < tiles; ++t) {
    tile[threadIdx.x] = in[t * 64 + threadIdx.x];
    __syncthreads();
    for (int k = 0; k < 64; ++k)
      // CHECK: :[[@LINE+1]]:14: warning: {{.*}} reads 'tile[{{.*}} [cuda-index-race]
      sum += tile[k];
  }
  out[POSITION] = sum;
}
void runRefilledInUse(float *o, float *i, int n) { refilledInUse<<<4, 64>>>(o, i, n); }
// FIXED: __syncthreads();

__global__ void reductionSteps(float *out, const float *in) {
  extern __shared__ float s[];
  s[threadIdx.x] = in[POSITION];
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (threadIdx.x < half)
      // CHECK: :[[@LINE+1]]:25: warning: {{.*}} [cuda-index-race]
      s[threadIdx.x] += s[threadIdx.x + half];
  }
  if (threadIdx.x == 0)
    out[blockIdx.x] = s[0];
}
void runReductionSteps(float *o, float *i) { reductionSteps<<<4, 128, 512>>>(o, i); }
// FIXED: __syncthreads();

// Only the first warp gets here, so the block must not wait.
__global__ void warpExchange(float *out, const float *in) {
  __shared__ float s[32];
  if (threadIdx.x < 32) {
    s[threadIdx.x] = in[threadIdx.x];
    // CHECK: :[[@LINE+1]]:24: warning: {{.*}} [cuda-index-race]
    out[threadIdx.x] = s[31 - threadIdx.x];
  }
}
void runWarpExchange(float *o, float *i) { warpExchange<<<1, 128>>>(o, i); }
// FIXED: __syncwarp();

__global__ void lockstep(float *out, const float *in) {
  __shared__ volatile float s[64];
  int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  if (t < 32) {
    s[t] += s[t + 32];
    // CHECK: :[[@LINE+1]]:13: warning: {{.*}} [cuda-index-race]
    s[t] += s[t + 16];
  }
  if (t == 0)
    *out = s[0];
}
void runLockstep(float *o, float *i) { lockstep<<<1, 64>>>(o, i); }

__global__ void warpBarrierForBlock(float *out) {
  __shared__ float s[64];
  s[threadIdx.x] = threadIdx.x;
  __syncwarp();
  // CHECK: :[[@LINE+1]]:22: warning: {{.*}} reads 's[63]' {{.*}} [cuda-index-race]
  out[threadIdx.x] = s[63 - threadIdx.x];
}
void runWarpBarrierForBlock(float *o) { warpBarrierForBlock<<<1, 64>>>(o); }
// FIXED: __syncthreads();

__global__ void inPlace(float *v, int n) {
  int i = POSITION;
  if (i > 0 && i < n)
    // CHECK: :[[@LINE+2]]:12: warning: {{.*}} [cuda-index-race]
    // CHECK: note: write the results to a second buffer
    v[i] = v[i - 1] + v[i];
}
void runInPlace(float *v, int n) { inPlace<<<(n + 255) / 256, 256>>>(v, n); }

__global__ void clearedByOneBlock(float *total, const float *in) {
  if (POSITION == 0)
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} stores to 'total[0]' while another thread updates it atomically
    *total = 0;
  __syncthreads();
  atomicAdd(total, in[POSITION]);
}
void runClearedByOneBlock(float *t, float *i) { clearedByOneBlock<<<4, 64>>>(t, i); }

__global__ void countedBeforeCleared(int *out, const unsigned char *in) {
  __shared__ int bins[256];
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} stores to 'bins[{{.*}} [cuda-index-race]
  bins[threadIdx.x] = 0;
  atomicAdd(&bins[in[POSITION]], 1);
  __syncthreads();
  atomicAdd(&out[threadIdx.x], bins[threadIdx.x]);
}
void runCountedBeforeCleared(int *o, unsigned char *i) { countedBeforeCleared<<<4, 256>>>(o, i); }
// FIXED: __syncthreads();

// The rest are right.

__global__ void twoBuffers(float *out, const float *in, int tiles) {
  __shared__ float tile[2][64];
  float sum = 0;
  for (int t = 0; t < tiles; ++t) {
    tile[t % 2][threadIdx.x] = in[t * 64 + threadIdx.x];
    __syncthreads();
    sum += tile[t % 2][63 - threadIdx.x];
  }
  out[POSITION] = sum;
}
void runTwoBuffers(float *o, float *i, int n) { twoBuffers<<<4, 64>>>(o, i, n); }

__global__ void withinWarps(float *out) {
  __shared__ float s[64];
  s[threadIdx.x] = threadIdx.x;
  cg::tiled_partition<32>(cg::this_thread_block()).sync();
  out[threadIdx.x] = s[threadIdx.x ^ 1];
}
void runWithinWarps(float *o) { withinWarps<<<1, 64>>>(o); }

__global__ void wholeGrid(float *v, float *out) {
  v[POSITION] = 1;
  cg::this_grid().sync();
  out[POSITION] = v[gridDim.x * blockDim.x - 1 - POSITION];
}

__global__ void lastBlock(float *parts, unsigned *done, float *total) {
  __shared__ bool isLast;
  if (threadIdx.x == 0) {
    parts[blockIdx.x] = 1;
    __threadfence();
    isLast = atomicInc(done, gridDim.x) == gridDim.x - 1;
  }
  __syncthreads();
  if (isLast)
    atomicAdd(total, parts[threadIdx.x]);
}
void runLastBlock(float *p, unsigned *d, float *t) { lastBlock<<<64, 64>>>(p, d, t); }

__global__ void locked(int *lock, volatile float *total) {
  if (threadIdx.x == 0) {
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    *total = *total + 1;
    __threadfence();
    atomicExch(lock, 0);
  }
}
void runLocked(int *l, float *t) { locked<<<8, 32>>>(l, t); }

__global__ void compareAndSwap(int *most, const int *in) {
  int old = *most, seen;
  do {
    seen = old;
    old = atomicCAS(most, seen, max(seen, in[POSITION]));
  } while (old != seen);
}
void runCompareAndSwap(int *m, int *i) { compareAndSwap<<<4, 64>>>(m, i); }

// Only the last iteration reads what the first thread writes.
__global__ void appendsToWhatItSums(float *v, int n) {
  float sum = 0;
  for (int j = 0; j <= n; ++j)
    // CHECK: :[[@LINE+1]]:{{.*}} reads 'v[{{[0-9]+}}]' while another thread writes it
    sum += v[j];
  v[n + threadIdx.x] = sum;
}
void runAppends(float *v, int n) { appendsToWhatItSums<<<1, 64>>>(v, n); }
// FIXED: __syncthreads();

// The store may add to the old value, and still fills the array.
__global__ void maybeUpdates(int *out) {
  __shared__ int s[64];
  int v = 0;
  if (blockIdx.x > 8)
    v = s[threadIdx.x];
  s[threadIdx.x] = v + 1;
  __syncthreads();
  out[POSITION] = s[63 - threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0)
    s[0] = 0;
}
void runMaybeUpdates(int *out) { maybeUpdates<<<4, 64>>>(out); }

// The halo is stored for a whole block, and the last block is not whole.
__global__ void haloOfShortBlock(float *out, const float *in, int n) {
  __shared__ float tile[65];
  int i = POSITION;
  if (i < n) {
    tile[threadIdx.x] = in[i];
    if (threadIdx.x == 0)
      tile[64] = in[i + 64];
    __syncthreads();
    // CHECK: :[[@LINE+1]]:{{.*}} which no thread of its block writes
    out[i] = tile[threadIdx.x + 1];
  }
}
void runHalo(float *out, float *in, int n) {
  haloOfShortBlock<<<(n + 63) / 64, 64>>>(out, in, n);
}

// The half is not followed, and is no data that could pick any element.
__global__ void halvesRoundedUp(float *out) {
  __shared__ float s[256];
  s[threadIdx.x] = out[threadIdx.x];
  __syncthreads();
  for (int count = blockDim.x; count > 1; count = (count + 1) >> 1) {
    int half = (count + 1) >> 1;
    if (threadIdx.x >= half && threadIdx.x < count)
      s[threadIdx.x - half] += s[threadIdx.x];
    __syncthreads();
  }
  out[threadIdx.x] = s[0];
}
void runHalves(float *out, int n) { halvesRoundedUp<<<1, n>>>(out); }

// The ring is long enough for a block of few rows, and no launch is in sight.
__global__ void ringOfRows(float *out, const float *in) {
  __shared__ float ring[16][32];
  for (int row = 0; row < 32; row += 4) {
    ring[(row + 8 + threadIdx.y) % 16][threadIdx.x] = in[row];
    atomicAdd(out, ring[(row + threadIdx.y) % 16][threadIdx.x]);
    __syncthreads();
  }
}

__global__ void readsLastIteration(int *out) {
  __shared__ int s[128];
  int v = 0;
  s[64 + threadIdx.x] = 0;
  for (int k = 0; k < 4; ++k) {
    if (k != 0)
      v += s[threadIdx.x];
    s[threadIdx.x] = v + 1;
  }
  out[threadIdx.x] = v;
}
void runReadsLast(int *out) { readsLastIteration<<<1, 64>>>(out); }

// Every thread reads the one element that the first stores.
__global__ void broadcast(float *out, const float *in) {
  __shared__ float s[64];
  s[threadIdx.x] = in[POSITION];
  // CHECK: :[[@LINE+1]]:19: warning: thread (1) of block (0) reads 's[0]'
  out[POSITION] = s[0];
}
void runBroadcast(float *o, float *i) { broadcast<<<4, 64>>>(o, i); }
// FIXED: __syncthreads();

// The other threads read the total too, but only the first does anything with it.
__global__ void firstThreadAdds(float *total, const float *in) {
  float old = *total;
  if (threadIdx.x == 0)
    *total = old + in[0];
}
void runFirstThreadAdds(float *t, float *i) { firstThreadAdds<<<1, 64>>>(t, i); }

// The first block clears the flag while another may already have raised it.
__global__ void clearsFlag(int *found, const int *keys) {
  if (POSITION == 0)
    // CHECK: :[[@LINE+1]]:5: warning: two threads store to 'found[0]'
    *found = 0;
  __syncthreads();
  if (keys[POSITION] == 7)
    *found = 1;
}
void runClearsFlag(int *f, int *k) { clearsFlag<<<4, 64>>>(f, k); }

// FIXED: warnings left: 5
