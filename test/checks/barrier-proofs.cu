// A barrier in a loop supports a proof only if both threads pass it in an
// iteration that lies between their accesses.
//
// RUN: %cuda-index explain %s > %t || test $? = 1
// RUN: FileCheck %s < %t

// CHECK-LABEL: store to 's' in waitsEachTime
// CHECK: races
// CHECK-SAME: Proved
__global__ void waitsEachTime(int *out) {
  __shared__ int s[64];
  for (int k = 0; k < 4; ++k) {
    s[threadIdx.x] = k;
    __syncthreads();
  }
  out[threadIdx.x] = s[63 - threadIdx.x];
}
void runWaitsEachTime(int *out) { waitsEachTime<<<1, 64>>>(out); }

// CHECK-LABEL: store to 's' in waitsOnce
// CHECK: races
// CHECK-SAME: {{Unknown|Fault}}
__global__ void waitsOnce(int *out) {
  __shared__ int s[64];
  for (int k = 0; k < 4; ++k) {
    s[threadIdx.x] = k;
    if (k == 0)
      __syncthreads();
  }
  out[threadIdx.x] = s[63 - threadIdx.x];
}
void runWaitsOnce(int *out) { waitsOnce<<<1, 64>>>(out); }

// CHECK-LABEL: store to 's' in leavesFirst
// CHECK: races
// CHECK-SAME: {{Unknown|Fault}}
__global__ void leavesFirst(int *out) {
  __shared__ int s[32];
  for (int k = 0; k < 4; ++k) {
    s[threadIdx.x] = k;
    __syncwarp();
    if (threadIdx.x == 4)
      break;
  }
  out[threadIdx.x] = s[31 - threadIdx.x];
}
void runLeavesFirst(int *out) { leavesFirst<<<1, 32>>>(out); }

// Thread 0 stores in the first iteration and leaves. It passes no barrier
// before the others store there.
// CHECK-LABEL: store to 'out' in leavesBeforeNextBarrier
// CHECK: unique
// CHECK-SAME: {{Unknown|Fault}}
__global__ void leavesBeforeNextBarrier(int *out) {
  for (int k = 0; k < 4; ++k) {
    __syncthreads();
    out[threadIdx.x + 4 - k] = threadIdx.x;
    if (threadIdx.x == 0)
      break;
  }
}
void runLeavesBeforeNextBarrier(int *out) { leavesBeforeNextBarrier<<<1, 64>>>(out); }
