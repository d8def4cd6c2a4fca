// %smid and %warpid used as slots.
//
// RUN: %warnings
// RUN: %fixes

__device__ unsigned smId() {
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}
__device__ unsigned warpId() {
  unsigned id;
  asm volatile("mov.u32 %0, %%warpid;" : "=r"(id));
  return id;
}
__device__ unsigned laneId() {
  unsigned id;
  asm("mov.u32 %0, %%laneid;" : "=r"(id));
  return id;
}

// The buffer may have only one slot for each SM, so the fix is a suggestion.
__global__ void slotPerSm(float *out, const float *in) {
  if (threadIdx.x == 0)
    out[smId()] = in[blockIdx.x];
}
void runSlotPerSm(float *out, float *in, int blocks) { slotPerSm<<<blocks, 64>>>(out, in); }
// CHECK: :[[@LINE-3]]:5: warning: %smid is not an exclusive slot in 'out': several blocks share an SM, and ids need not be dense; use blockIdx, or an atomic [cuda-index-hardware-id]
// CHECK: :[[@LINE-4]]:9: note: thread (0) of block (0) and thread (0) of block (1) both store to 'out[0]' if their ids are 0 and 0
// CHECK: :[[@LINE-3]]:56: note: launched here with grid ([[#]]) and block (64), for blocks = [[#]]
// CHECK: :[[@LINE-6]]:9: note: give each block a slot, if the code that reads the slots counts them so too

__global__ void roomForBlocks(int *out) {
  if (threadIdx.x == 0)
    out[smId()] = blockIdx.x;
}
void runRoomForBlocks() {
  int *out;
  cudaMalloc(&out, 512 * sizeof(int));
  roomForBlocks<<<512, 64>>>(out);
}
// CHECK: :[[@LINE-7]]:5: warning: %smid is not an exclusive slot in 'out': several blocks share an SM, and ids need not be dense; use blockIdx, or an atomic [cuda-index-hardware-id]
// CHECK: :[[@LINE-8]]:9: note: thread (0) of block (0) and thread (0) of block (1) both store to 'out[0]' if their ids are 0 and 0
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (512) and block (64)
// CHECK: :[[@LINE-10]]:9: note: give each block a slot, if the code that reads the slots counts them so too

__global__ void neverLaunched(int *out) {
  if (threadIdx.x == 0)
    out[smId()] = blockIdx.x;
}
// CHECK: :[[@LINE-2]]:5: warning: %smid is not an exclusive slot in 'out': several blocks share an SM, and ids need not be dense; use blockIdx, or an atomic [cuda-index-hardware-id]
// CHECK: :[[@LINE-3]]:9: note: thread (0) of block (0) and thread (0) of block (1) both store to 'out[0]' if their ids are 0 and 0
// CHECK: :[[@LINE-6]]:17: note: no launch is visible; assuming grid ([[#]]) and block ([[#]])
// CHECK: :[[@LINE-5]]:9: note: give each block a slot, if the code that reads the slots counts them so too

__global__ void slotPerWarp(int *out) {
  __shared__ int sums[4];
  if (threadIdx.x % 32 == 0)
    sums[warpId()] = threadIdx.x;
  __syncthreads();
  if (threadIdx.x == 0)
    out[blockIdx.x] = sums[0] + sums[1] + sums[2] + sums[3];
}
void runSlotPerWarp(int *out, int blocks) { slotPerWarp<<<blocks, 128>>>(out); }
// CHECK: :[[@LINE-6]]:5: warning: %warpid is not the warp's number in its block, so it is no slot in 'sums': blocks that share an SM share its ids, which need not be dense; use threadIdx.x / 32 [cuda-index-hardware-id]
// CHECK: :[[@LINE-7]]:10: note: with id 4 the access is past the end of 'sums'
// CHECK: :[[@LINE-3]]:45: note: launched here with grid (3) and block (128), for blocks = [[#]]
// CHECK: :[[@LINE-9]]:10: note: number the warps within the block, if the code that reads the slots counts them so too

// The rest is right.

__global__ void recordsSm(unsigned *out) {
  if (threadIdx.x == 0)
    out[blockIdx.x] = smId();
}

__global__ void countsPerSm(int *counts) { atomicAdd(&counts[smId()], 1); }

__global__ void marksSm(int *used) { used[smId()] = 1; }
void runMarksSm(int *used) { marksSm<<<512, 1>>>(used); }

__global__ void byLane(int *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x / 32 * 32 + laneId()] = threadIdx.x;
}
void runByLane(int *out) { byLane<<<4, 128>>>(out); }

// FIXED: warnings left: 4
