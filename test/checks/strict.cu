// A limit is silent by default. `--unknown` and `explain` state its
// condition, and strict mode warns of it.
//
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.cu
// RUN: %cuda-index check k.cu | count 0
// RUN: %cuda-index check --unknown k.cu | FileCheck %s --check-prefix=NEED
// RUN: %cuda-index explain k.cu | FileCheck %s --check-prefix=EXPLAIN
// RUN: %exit 1 %cuda-index check --strict --checks=-cuda-index-overflow k.cu \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: %tidy --config='CheckOptions: {Strict: true, cuda-index-overflow.Strict: false}' k.cu -- \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: %exit 1 %cuda-index check --strict --checks=-cuda-index-undecided k.cu > decided
// RUN: grep 'only if' decided && not grep 'not decided' decided
// RUN: echo 'CheckOptions: {cuda-index-overflow.Strict: true}' > .clang-tidy
// RUN: %exit 1 %cuda-index check k.cu | FileCheck %s --check-prefix=WIDTH

#include <assert.h>

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

__global__ void pitched(float *m, int cols, int ld) {
  int row = blockIdx.x;
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    // NEED: k.cu:[[@LINE+5]]:5: exclusive: holds if ld >= cols
    // EXPLAIN: unique Holds if ld >= cols
    // CHECK: :[[@LINE+3]]:5: warning: this store to 'm' is unique only if ld >= cols [cuda-index-non-unique]
    // CHECK: note: nothing confirms or contradicts this; 'assert(ld >= cols)' would settle it
    // WIDTH: :[[@LINE+1]]:7: warning: 'row * ld + c' fits 32 bits only if rows * ld + cols <= 2147483647
    m[row * ld + c] = 0;
}
void runPitched(float *m, int rows, int cols, int ld) { pitched<<<rows, 64>>>(m, cols, ld); }

__global__ void checked(float *m, int cols, int ld) {
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    // EXPLAIN: unique Proved
    m[blockIdx.x * ld + c] = 0;
}
void runChecked(float *m, int rows, int cols, int ld) {
  assert(ld >= cols);
  checked<<<rows, 64>>>(m, cols, ld);
}

// NEED: k.cu:[[@LINE+2]]:{{.*}}: holds if blockDim.x <= 128
// CHECK: :[[@LINE+1]]:{{.*}} warning: this store to 'v' is unique only if blockDim.x <= 128
__global__ void standIn(float *v) { v[blockIdx.x * 128 + threadIdx.x] = threadIdx.x; }

__global__ void perRow(float *v) { v[blockIdx.y] = 0; }
// CHECK: :[[@LINE+2]]:{{.*}} warning: this launch is valid only if rows <= 65535
// CHECK: 'assert(rows <= 65535)'
void runPerRow(float *v, int rows) { perRow<<<dim3(1, rows), 1>>>(v); }

__global__ void perThread(float *v) { v[threadIdx.x] = 0; }
// CHECK: :[[@LINE+2]]:{{.*}} warning: this launch is valid only if n <= 1024
// CHECK: 'assert(n <= 1024)'
void runPerThread(float *v, int n) { perThread<<<1, n>>>(v); }

__global__ void wholeBlocks(float *v) { v[POSITION] = 0; }
// CHECK: :[[@LINE-1]]:41: warning: all that is called for of 'v' is written only if n % 64 == 0
// CHECK: 'assert(n % 64 == 0)'
void runWholeBlocks(float *v, int n) { wholeBlocks<<<n / 64, 64>>>(v); }

// CHECK: :[[@LINE+1]]:{{.*}} warning: 'counts' is updated at an index that is loaded from memory
__global__ void histogram(int *counts, const int *keys) { counts[keys[POSITION]]++; }

// CHECK: :[[@LINE+1]]:{{.*}} warning: whether this store to 'v' stays in bounds is not decided: {{.*}} [cuda-index-undecided]
__global__ void reversedBits(float *v) { v[__brev(POSITION)] = 0; }
