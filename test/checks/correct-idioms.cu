// Idioms that resemble a fault and are none.
//
// A store that is not proved unique has its verdict above it.
//
// RUN: %cuda-index check %s | count 0
// RUN: %cuda-index check --unknown %s | FileCheck %s
// RUN: %cuda-index explain %s | grep 'unique  Proved' | count 49

#include <algorithm>
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void flatViewOfTile(float *o, const float *in) {
  __shared__ float s[16][16];
  (&s[0][0])[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  o[threadIdx.x] = s[threadIdx.x % 16][threadIdx.x / 16];
}
void runFlatViewOfTile(float *o, float *in) { flatViewOfTile<<<1, 256>>>(o, in); }

struct Msg {
  int n;
  float data[1];
};
__global__ void trailingArray(Msg *m) { m->data[threadIdx.x] = 0; }
void runTrailingArray(Msg *m) { trailingArray<<<1, 64>>>(m); }

__global__ void warpSynchronous(float *o, const float *in) {
  __shared__ float s[64];
  int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  if (t < 32) {
    float sum = s[t] + s[t + 32];
    s[t] = sum;
    __syncwarp();
    sum += s[t + 16];
    __syncwarp();
    s[t] = sum;
  }
  if (!t)
    *o = s[0];
}
void runWarpSynchronous(float *o, float *in) { warpSynchronous<<<1, 64>>>(o, in); }

__global__ void rowsLoadAlike(float *o, const float *k) {
  __shared__ float s[9];
  if (threadIdx.x < 9)
    s[threadIdx.x] = k[threadIdx.x];
  __syncthreads();
  o[(blockIdx.x * 16 + threadIdx.y) * 16 + threadIdx.x] = s[4];
}
void runRowsLoadAlike(float *o, float *k) { rowsLoadAlike<<<4, dim3(16, 16)>>>(o, k); }

__global__ void segments(float *o, const int *start) {
  for (int i = start[blockIdx.x] + threadIdx.x; i < start[blockIdx.x + 1]; i += blockDim.x)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: the address depends on loaded data
    o[i] = blockIdx.x;
}

__global__ void sieve(float *o, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x + 2;
  if (i < n)
    for (int j = 2 * i; j < n; j += i)
      // CHECK: :[[@LINE+1]]:7: exclusive: unknown: threads may store equal values
      o[j] = 0;
}
void runSieve(float *o, int n) { sieve<<<(n + 255) / 256, 256>>>(o, n); }

__global__ void triangle(float *f, const float *p, int n) {
  int i = blockIdx.x;
  float s = 0;
  for (int j = i + 1 + threadIdx.x; j < n; j += blockDim.x)
    s += p[j] * p[i];
  atomicAdd(f + i, s);
}
void runTriangle(float *f, float *p, int n) { triangle<<<n, 128>>>(f, p, n); }

__global__ void twoTileShapes(float *c, const float *a, const float *b) {
  __shared__ float A[64 * 8], B[8 * 64];
  int t = threadIdx.x;
  A[t / 8 * 8 + t % 8] = a[t / 8 * 512 + t % 8];
  B[t / 64 * 64 + t % 64] = b[t / 64 * 512 + t % 64];
  __syncthreads();
  c[t] = A[t / 64 * 8] * B[t % 64];
}
void runTwoTileShapes(float *c, float *a) { twoTileShapes<<<1, 512>>>(c, a, a); }

__global__ void packedTriangle(float *o, int n) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < y && y < n)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    o[y * (y - 1) / 2 + x] = x;
}
void runPackedTriangle(float *o, int n) {
  packedTriangle<<<dim3((n + 15) / 16, (n + 15) / 16), dim3(16, 16)>>>(o, n);
}

__global__ void rotate(float *o, const float *in, int n) {
  int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    o[(i + n / 2) % n] = in[i];
}
void runRotate(float *o, float *in, int n) { rotate<<<(n + 255) / 256, 256>>>(o, in, n); }

__global__ void vectorOrScalars(float *o, const float *in, int n) {
  int i = (blockIdx.x * 256 + threadIdx.x) * 4;
  if (i + 3 < n)
    *(float4 *)(o + i) = *(const float4 *)(in + i);
  else
    for (; i < n; ++i)
      o[i] = in[i];
}
void runVectorOrScalars(float *o, float *in, int n) {
  vectorOrScalars<<<(n + 1023) / 1024, 256>>>(o, in, n);
}

__global__ void bothEnds(float *o, int n) {
  int i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) {
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    o[i] = 0;
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    o[n - 1 - i] = 0;
  }
}
void runBothEnds(float *o, int n) { bothEnds<<<((n + 1) / 2 + 255) / 256, 256>>>(o, n); }

__global__ void chosenBlock(float *o, int which) {
  if (blockIdx.x == which)
    o[threadIdx.x] = blockIdx.x;
}

template <int BM, int BN, int BK, int TM>
__global__ void tiledProduct(float *C, const float *A, const float *B, int M, int N, int K) {
  __shared__ float As[BM * BK], Bs[BK * BN];
  int tc = threadIdx.x % BN, tr = threadIdx.x / BN, ca = threadIdx.x % BK, ra = threadIdx.x / BK;
  A += blockIdx.y * BM * K;
  B += blockIdx.x * BN;
  C += blockIdx.y * BM * N + blockIdx.x * BN;
  float r[TM] = {};
  for (int k = 0; k < K; k += BK) {
    As[ra * BK + ca] = A[ra * K + ca];
    Bs[tr * BN + tc] = B[tr * N + tc];
    __syncthreads();
    A += BK;
    B += BK * N;
    for (int d = 0; d < BK; ++d)
      for (int m = 0; m < TM; ++m)
        r[m] += As[(tr * TM + m) * BK + d] * Bs[d * BN + tc];
    __syncthreads();
  }
  for (int m = 0; m < TM; ++m)
    C[(tr * TM + m) * N + tc] = r[m];
}
void runTiledProduct(float *C, float *A, float *B, int M, int N, int K) {
  tiledProduct<64, 64, 8, 8><<<dim3(N / 64, M / 64), 512>>>(C, A, B, M, N, K);
}

__global__ void layerNorm(float *o, float *mean, const float *in, int C) {
  __shared__ float m;
  float s = 0;
  for (int i = threadIdx.x; i < C; i += blockDim.x)
    s += in[blockIdx.x * C + i];
  if (threadIdx.x == 0)
    m = s;
  __syncthreads();
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown: threads may store equal values
  mean[blockIdx.x] = m;
  for (int i = threadIdx.x; i < C; i += blockDim.x)
    o[blockIdx.x * C + i] = in[blockIdx.x * C + i] - m;
}
void runLayerNorm(float *o, float *m, float *in, int N, int C) {
  layerNorm<<<N, std::min(C, 1024)>>>(o, m, in, C);
}

__device__ float warpSum(float v) {
  for (int d = 16; d; d >>= 1)
    v += __shfl_xor_sync(~0u, v, d);
  return v;
}
__global__ void warpPerRow(float *o, const float *in, int N, int C) {
  int w = POSITION / 32;
  if (w >= N)
    return;
  float s = 0;
  for (int i = threadIdx.x % 32; i < C; i += 32)
    s += in[w * C + i];
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown: threads may store equal values
  o[w] = warpSum(s);
}
void runWarpPerRow(float *o, float *in, int N, int C) {
  warpPerRow<<<(N * 32 + 127) / 128, 128>>>(o, in, N, C);
}

__global__ void haloTile(float *o, const float *in, int w, int h) {
  __shared__ float t[18][18];
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  for (int i = threadIdx.y * 16 + threadIdx.x; i < 18 * 18; i += 256)
    t[i / 18][i % 18] = in[min(max((int)blockIdx.y * 16 + i / 18 - 1, 0), h - 1) * w +
                           min(max((int)blockIdx.x * 16 + i % 18 - 1, 0), w - 1)];
  __syncthreads();
  if (x < w && y < h)
    o[y * w + x] = t[threadIdx.y + 2][threadIdx.x + 2];
}
void runHaloTile(float *o, float *in, int w, int h) {
  haloTile<<<dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)>>>(o, in, w, h);
}

__global__ void offsetPointers(float *o, const float *in, int n) {
  __shared__ float t[256 + 6];
  int g = POSITION, l = threadIdx.x + 3;
  t[l] = in[g];
  if (threadIdx.x < 3) {
    t[l - 3] = in[g - 3];
    t[l + 256] = in[g + 256];
  }
  __syncthreads();
  o[g] = t[l - 3] + t[l + 3];
}
void runOffsetPointers() {
  float *in, *o;
  cudaMalloc(&in, (4096 + 6) * 4);
  cudaMalloc(&o, (4096 + 6) * 4);
  offsetPointers<<<16, 256>>>(o + 3, in + 3, 4096);
}

__global__ void carvedSharedMemory(float *o) {
  extern __shared__ char raw[];
  float *a = (float *)raw;
  int *b = (int *)(a + blockDim.x);
  a[threadIdx.x] = 1;
  b[threadIdx.x] = 2;
  __syncthreads();
  o[POSITION] = a[0] + b[1];
}
void runCarvedSharedMemory(float *o, int t) { carvedSharedMemory<<<4, t, t * 8>>>(o); }

__global__ void warpBarrier(float *o) {
  __shared__ float s[32];
  s[threadIdx.x] = 0;
  __syncwarp();
  s[31 - threadIdx.x] = threadIdx.x;
  __syncwarp();
  o[threadIdx.x] = s[0];
}
void runWarpBarrier(float *o) { warpBarrier<<<1, 32>>>(o); }

__global__ void otherBarriers(float *o) {
  __shared__ float s[64];
  s[threadIdx.x] = 0;
  asm volatile("bar.sync 0;" ::: "memory");
  s[63 - threadIdx.x] = threadIdx.x;
  cg::sync(cg::this_thread_block());
  s[threadIdx.x] += 1;
  __syncthreads_or(1);
  s[63 - threadIdx.x] += 1;
}
void runOtherBarriers(float *o) { otherBarriers<<<1, 64>>>(o); }

__global__ void electedLane(int *o, int *count, const int *in) {
  unsigned m = __ballot_sync(~0u, in[POSITION] > 0);
  if (threadIdx.x % 32 == __ffs(m) - 1)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: a test of loaded data may pick the threads out
    count[POSITION / 32] = threadIdx.x;
  if (cg::coalesced_threads().thread_rank() == 0)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: a test of loaded data may pick the threads out
    o[POSITION / 32] = threadIdx.x;
}
void runElectedLane(int *o, int *c, int *in) { electedLane<<<4, 64>>>(o, c, in); }

__global__ void swizzledTiles(float *o, int n) {
  int id = blockIdx.x, gm = 8, tn = n / 64, first = id / (gm * tn) * gm, m = first + id % gm,
      c = id % (gm * tn) / gm;
  o[(m * tn + c) * 64 + threadIdx.x] = 0;
}
void runSwizzledTiles(float *o) { swizzledTiles<<<16 * 16, 64>>>(o, 1024); }

__global__ void permute(float *o, const float *in, int B, int T, int NH, int d) {
  int idx = POSITION;
  if (idx < B * NH * T * d) {
    int b = idx / (NH * T * d), r = idx % (NH * T * d), nh = r / (T * d);
    r = r % (T * d);
    int n = r / d, e = r % d;
    o[b * NH * T * d + n * NH * d + nh * d + e] = in[idx];
  }
}
void runPermute(float *o, float *in, int B, int T, int NH, int C) {
  permute<<<(B * T * C + 255) / 256, 256>>>(o, in, B, T, NH, C / NH);
}

__global__ void slice(float *o, const float *in, int outer, int mid, int inner) {
  int i = POSITION;
  if (i < outer * inner)
    o[i] = in[i / inner * mid * inner + i % inner];
}
void runSlice(float *o, float *in, int a, int b, int c) {
  slice<<<(a * c + 255) / 256, 256>>>(o, in, a, b, c);
}

__global__ void butterfly(float2 *v, int half) {
  int i = POSITION, j = i / half * 2 * half + i % half;
  float2 a = v[j];
  v[j] = v[j + half];
  v[j + half] = a;
}
void runButterfly(float2 *v) {
  for (int h = 1; h < 1024; h *= 2)
    butterfly<<<2, 256>>>(v, h);
}

__global__ void byParity(float *o, int n, int parity) {
  for (int i = 2 * POSITION + parity; i < n; i += 2 * gridDim.x * blockDim.x)
    o[i] += 1;
}
void runByParity(float *o, int n) { byParity<<<8, 64>>>(o, n, 1); }

__global__ void specialisedWarps(float *o, int n) {
  if (threadIdx.x < 32) {
    for (int i = threadIdx.x; i < n; i += 32)
      o[i] = 0;
  } else
    for (int i = threadIdx.x - 32; i < n; i += blockDim.x - 32)
      o[n + i] = 1;
}
void runSpecialisedWarps(float *o, int n) { specialisedWarps<<<1, 128>>>(o, n); }

__global__ void idleFirstBlock(float *o, int n) {
  if (blockIdx.x == 0)
    return;
  for (int i = (blockIdx.x - 1) * blockDim.x + threadIdx.x; i < n;
       i += (gridDim.x - 1) * blockDim.x)
    o[i] += 1;
}
void runIdleFirstBlock(float *o, int n) { idleFirstBlock<<<9, 128>>>(o, n); }

__global__ void backwards(float *o, int n) {
  for (int i = n - 1 - POSITION; i >= 0; i -= gridDim.x * blockDim.x)
    o[i] += 1;
}
void runBackwards(float *o, int n) { backwards<<<8, 128>>>(o, n); }

__global__ void diagonal(float *m, int n) {
  for (int i = POSITION * (n + 1); i < n * n; i += gridDim.x * blockDim.x * (n + 1))
    m[i] = 1;
}
void runDiagonal(float *o, int n) { diagonal<<<8, 128>>>(o, n); }

__global__ void interleavedRanks(float *o, int n, int rank, int ranks) {
  for (int i = rank * gridDim.x * blockDim.x + POSITION; i < n; i += ranks * gridDim.x * blockDim.x)
    o[i] = 0;
}
void runInterleavedRanks(float *o, int n) {
  interleavedRanks<<<8, 64>>>(o, n, 0, 2);
  interleavedRanks<<<8, 64>>>(o, n, 1, 2);
}

// Every block counts all of the data, and so stores the same counts.
__global__ void countsInEveryBlock(int *counts, const unsigned char *in, int n) {
  __shared__ int bins[256];
  bins[threadIdx.x] = 0;
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += 256)
    atomicAdd(&bins[in[i]], 1);
  __syncthreads();
  if (threadIdx.x == 0 && blockIdx.x < 2)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: threads may store equal values
    counts[0] = bins[0];
}
void runCountsInEveryBlock(int *counts, unsigned char *in, int n) { countsInEveryBlock<<<4, 256>>>(counts, in, n); }

// The launcher's caller picks the grid, and the barrier says that it is one block.
__global__ void reverseInBlock(float *v) {
  __shared__ float copy[128];
  copy[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = copy[127 - threadIdx.x];
}
void runReverseInBlock(int blocks, float *v) { reverseInBlock<<<blocks, 128>>>(v); }

// With no launch in sight, a plane's constant size bounds the grid.
__global__ void slabs(float *volume) {
  for (int row = threadIdx.y; row < 16; row += blockDim.y)
    // CHECK: :[[@LINE+1]]:5: exclusive: holds if blockDim.x <= 32 and gridDim.x <= 2
    volume[blockIdx.y * 32 * 32 + (blockIdx.x * 16 + row) * 32 + threadIdx.x] = blockIdx.x;
}
