// A witness must be able to happen, and must blame what is at fault.
//
// RUN: %headlines

#define GLOBAL (blockIdx.x * blockDim.x + threadIdx.x)

// The tile is filled once, and serves every later iteration.
__global__ void filledOnce(int *out, const int *in) {
  __shared__ int tile[4];
  int sum = 0;
  for (int k = 0; k < 4; ++k) {
    if (k == 0) {
      tile[threadIdx.x] = in[threadIdx.x];
      __syncthreads();
    }
    sum += tile[k];
  }
  out[GLOBAL] = sum;
}
void runFilledOnce(int *p, int *q) { filledOnce<<<8, 4>>>(p, q); }

// No data passes both tests.
__global__ void contraryTests(int *out, const int *flags) {
  if (flags[blockIdx.x] == 0 && flags[blockIdx.x] > 0)
    out[blockIdx.x] += 1;
}
void runContraryTests(int *p, int *q) { contraryTests<<<8, 32>>>(p, q); }

// Blocks overlap, and so no thread gets past the end.
// CHECK: :[[@LINE+1]]:{{.*}} warning: two threads store to 'out[16]'
__global__ void closeBlocks(int *out) { out[blockIdx.x * 16 + threadIdx.x] = threadIdx.x; }
void runCloseBlocks(int *p, int n) { closeBlocks<<<(n + 63) / 64, 64>>>(p); }

// The loop only ever makes the length smaller.
__global__ void fold(float *v, int half, int n) {
  if (int i = GLOBAL; i + half < n)
    v[i] += v[i + half];
}
void runFold(float *v) {
  cudaMalloc(&v, 1000 * sizeof(float));
  cudaMemset(v, 1, 1000 * sizeof(float));
  for (int length = 1000; length > 1; length = (length + 1) / 2)
    fold<<<((length + 1) / 2 + 127) / 128, 128>>>(v, (length + 1) / 2, length);
}
