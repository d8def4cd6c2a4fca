// Stating a condition in the launcher is offered, and settles the matter.
//
// RUN: grep -v '^//' %s > %t.cu
// RUN: %exit 1 %cuda-index check %t.cu | FileCheck %s
// RUN: %tidy --config='CheckOptions: {Strict: true, cuda-index-overflow.Strict: false}' --fix-notes %t.cu --
// RUN: FileCheck %s --check-prefix=STATED < %t.cu
// RUN: %cuda-index check --strict --checks=-cuda-index-overflow %t.cu

#include <assert.h>

#define X (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void staged(float *v, int n) {
  __shared__ float tile[256];
  if (X < n)
    tile[X] = v[X];
}
// CHECK: warning: 'tile' is written past its end when count > 256
// CHECK: note: check the sizes, if no caller passes others
// STATED: assert(count <= 256);
// STATED-NEXT: staged<<<
void runStaged(float *v, int count) {
  staged<<<(count + 255) / 256, 256>>>(v, count);
}

__global__ void wholeBlocks(float *v) { v[X] = 0; }
// STATED: assert(n % 64 == 0);
// STATED-NEXT: wholeBlocks<<<
void runWholeBlocks(float *v, int n) {
  wholeBlocks<<<n / 64, 64>>>(v);
}
