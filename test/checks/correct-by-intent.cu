// Correct code that looks like a fault, and that one rule each keeps silent.
//
// RUN: %cuda-index check %s | count 0
// RUN: %cuda-index check --unknown %s | FileCheck %s
// RUN: %cuda-index explain %s | grep 'unique  Proved' | count 12

#define X (blockIdx.x * blockDim.x + threadIdx.x)

static float *floats(size_t count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  return buffer;
}
__global__ void rest(float *v, int first, int n) {
  for (int i = first + threadIdx.x; i < n; i += blockDim.x)
    v[i] = 0;
}

// Another launch does what these leave over.
__global__ void vectors(float *v, int n) {
  if (X < n / 4)
    reinterpret_cast<float4 *>(v)[X] = float4();
}
void runVectors(float *v, int n) {
  vectors<<<(n / 4 + 63) / 64, 64>>>(v, n);
  rest<<<1, 32>>>(v, n - n % 4, n);
}
__global__ void wholeBlocks(float *v) { v[X] = 0; }
void runWholeBlocks() {
  float *v = floats(1000);
  wholeBlocks<<<1000 / 64, 64>>>(v);
  wholeBlocks<<<1, 40>>>(v + 960);
}

// The surplus threads are meant to pad.
__global__ void pads(float *v, int n) {
  if (X >= n)
    v[X] = 0;
}
void runPads(float *v, int n) { pads<<<(n + 63) / 64, 64>>>(v, n); }

// Data never picks entry 0.
__global__ void fromOne(float *out, const int *in) {
  __shared__ float table[33];
  table[threadIdx.x + 1] = threadIdx.x;
  __syncthreads();
  out[X] = table[in[X]];
}
void runFromOne(float *out, int *in) { fromOne<<<4, 32>>>(out, in); }

// Each thread walks down a column of its own, in a part of the rows.
__global__ void columns(float *m, int width, int count) {
  for (int i = X; i < count; i += width)
    m[i] = 0;
}
void runColumns(float *m, int n) { columns<<<2, 32>>>(m, 128, n); }

// The block is flat, as far as anything shows.
__global__ void flatBlock(float *m, int rows, int cols) {
  for (int y = blockIdx.y; y < rows; y += gridDim.y * blockDim.y)
    if (X < cols)
      // CHECK: :[[@LINE+1]]:7: exclusive: unknown: neither a proof nor a witness
      m[y * cols + X] = 0;
}

// The block is as high as the matrix.
__global__ void blockHigh(float *m, int rows, int cols) {
  int y = threadIdx.y;
  if (X < cols && y < rows)
    m[y * cols + X] = 0;
}
void runBlockHigh(float *m, int rows, int cols) { blockHigh<<<(cols + 15) / 16, dim3(16, 8)>>>(m, rows, cols); }

// With no launch in sight, the block may have one row.
__global__ void firstRow(float *out) {
  __shared__ float s[32];
  s[threadIdx.x] = 1;
  if (threadIdx.y == 0)
    __syncthreads();
  __syncthreads();
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown: neither a proof nor a witness
  out[X] = s[31 - threadIdx.x];
}

// One slot for each thread, and not one for each element.
__global__ void partialSums(float *sums, float *v, int n) {
  sums[X] = 0;
  for (int i = X; i < n; i += gridDim.x * blockDim.x)
    v[i] = 1;
}
void runPartialSums(float *s, float *in, int n) { partialSums<<<(n + 63) / 64, 64>>>(s, in, n); }

__device__ void lock(int *word) {
  while (atomicCAS(word, 0, 1) != 0) {
  }
}
__global__ void locksInHelper(volatile int *total, int *word) {
  lock(word);
  // CHECK: :[[@LINE+1]]:3: exclusive: unknown: a test of loaded data may pick the threads out
  *total += blockIdx.x;
  atomicExch(word, 0);
}
void runLocksInHelper(int *t, int *w) { locksInHelper<<<4, 1>>>(t, w); }

// The threads of a row take the same arm, and store the same value.
__global__ void sameArm(float *out, const float *left, const float *right, float step, int n) {
  int row = threadIdx.y;
  if (X >= n)
    return;
  if (row * step >= 1)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    out[row] = right[row];
  else
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown:
    out[row] = left[row];
}
void runSameArm(float *o, float *in, float step) { sameArm<<<1, dim3(8, 8)>>>(o, in, in, step, 8); }

// A ticket, and not blockIdx, gives each block its tile.
__global__ void ticketedTiles(float *v, int *counter, int n) {
  __shared__ int tile;
  if (threadIdx.x == 0)
    tile = atomicAdd(counter, 1);
  __syncthreads();
  int i = tile * blockDim.x + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:5: exclusive: unknown: the address depends on loaded data
    v[i] *= 2;
}
void runTicketedTiles(float *v, int *c, int n) { ticketedTiles<<<(n + 63) / 64, 64>>>(v, c, n); }
