// No fault hides behind a row that reads alike, or behind earlier launches.
//
// RUN: %exit 1 %cuda-index explain %s | FileCheck %s

__global__ void twice(int *v, int pitch) { v[blockIdx.x * pitch + threadIdx.x] = blockIdx.x; }
void runTwice(int *v) {
  twice<<<2, 8>>>(v, 8);
  twice<<<2, 8>>>(v, 4);
}
// CHECK-LABEL: in twice
// CHECK: unique Fault

__global__ void late(int *v) { v[blockIdx.x * 64 + threadIdx.x] = blockIdx.x; }
void runLate(int *v) {
  for (int block = 4; block <= 128; block *= 2)
    late<<<2, block>>>(v);
}
// CHECK-LABEL: in late
// CHECK:      launch grid (2) and block (128)
// CHECK:      unique Fault

__global__ void besideAtomic(int *v) {
  v[threadIdx.x] = 0;
  atomicAdd(&v[threadIdx.x + 1], 1);
}
void runBesideAtomic(int *v) { besideAtomic<<<1, 64>>>(v); }
// CHECK-LABEL: in besideAtomic
// CHECK: races Fault: {{.+}} meet at element

__global__ void summed(int *v) { *v += threadIdx.x; }
void runSummed(int *v) { summed<<<1, 64>>>(v); }
// CHECK-LABEL: in summed
// CHECK: races Fault: {{.+}} store to element 0

__device__ int neighbour(int value) {
  __shared__ int slots[64];
  slots[threadIdx.x] = value;
  __syncthreads();
  return slots[(threadIdx.x + 32) % 64];
}
__global__ void passedOn(int *v) { v[threadIdx.x] = neighbour(neighbour(threadIdx.x)); }
void runPassedOn(int *v) { passedOn<<<1, 64>>>(v); }
// CHECK-LABEL: store to 'slots' in passedOn
// CHECK: races Fault
