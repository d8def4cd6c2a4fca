// Nothing is proved of a loop whose macro is missing.
// RUN: %cuda-index check --unknown %s 2>&1 | FileCheck %s
#include "missing/loops.h"

__global__ void braced(int *out, int n) {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  KERNEL_LOOP(i, n) { out[i] = i; }
}

__global__ void unbraced(int *out, long n) {
  GRID_LOOP_TYPE(index, n, long)
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
    out[index] = threadIdx.x;
}
// CHECK: 0 findings; 2 kernels analysed
