// Two noisy patterns are off by default, and each has its own switch.
//
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.cu
// RUN: %cuda-index check k.cu | count 0
//
// RUN: echo 'CheckOptions: {cuda-index-invalid-launch.UnboundedGridAxis: true}' > .clang-tidy
// RUN: %exit 1 %cuda-index check k.cu | FileCheck %s --check-prefix=AXIS --implicit-check-not=warning:
//
// RUN: echo 'CheckOptions: {cuda-index-overflow.IntProducts: true}' > .clang-tidy
// RUN: %exit 1 %cuda-index check k.cu | FileCheck %s --check-prefix=PRODUCT --implicit-check-not=warning:
// RUN: %cuda-index check --fix k.cu
// RUN: grep -v '^//' k.cu | FileCheck %s --check-prefix=FIXED
//
// Stock clang-tidy reads and lists them too.
// RUN: %tidy --config='CheckOptions: {cuda-index-invalid-launch.UnboundedGridAxis: true, cuda-index-overflow.IntProducts: true}' %s -- \
// RUN:   | FileCheck %s --check-prefixes=AXIS,PRODUCT --implicit-check-not=warning:
// RUN: %tidy --config='{}' --dump-config -- | FileCheck %s --check-prefix=DEFAULT
// DEFAULT-DAG: cuda-index-invalid-launch.UnboundedGridAxis: 'false'
// DEFAULT-DAG: cuda-index-overflow.IntProducts: 'false'

#include <assert.h>
#include <stddef.h>

__global__ void rowPerBlock(float *m) { m[(size_t)blockIdx.y * 64 + threadIdx.x] = 0; }
void anyRows(float *m, int rows) {
  rowPerBlock<<<dim3(1, rows), 64>>>(m);
}
// AXIS: :[[@LINE-2]]:3: warning: this launch is valid only if rows <= 65535 [cuda-index-invalid-launch]
// AXIS: note: {{.*}} 'assert(rows <= 65535)' would settle it

void boundedRows(float *m, int rows) {
  assert(rows <= 65535);
  rowPerBlock<<<dim3(1, rows), 64>>>(m);
}

__global__ void intProduct(char *m, int cols) {
  int row = blockIdx.x;
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    m[row * cols + c] = 0;
}
void runIntProduct(char *m, int rows, int cols) { intProduct<<<rows, 256>>>(m, cols); }
// PRODUCT: :[[@LINE-3]]:7: warning: 'row * cols + c' fits 32 bits only if rows * cols <= 2147483647 [cuda-index-overflow]
// FIXED: m[static_cast<long long>(row) * cols + c] = 0;

__global__ void wideProduct(char *m, int cols) {
  size_t row = blockIdx.x;
  for (int c = threadIdx.x; c < cols; c += blockDim.x)
    m[row * cols + c] = 0;
}
void runWideProduct(char *m, int rows, int cols) { wideProduct<<<rows, 256>>>(m, cols); }
