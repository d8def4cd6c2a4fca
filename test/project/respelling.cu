// nvcc sees a fault in each of these kernels, and plain Clang sees none.
// RUN: %exit 1 %cuda-index check %s | FileCheck %s --implicit-check-not=warning:
// RUN: %build/libexec/cuda-index/clang-tidy '-checks=-*,cuda-index-*' %s -- \
// RUN:   | FileCheck %s --implicit-check-not=warning:

// A fix changes nothing else, though Clang read other text.
// RUN: rm -rf %t && mkdir %t && cp %s %t/k.cu
// RUN: %exit 1 %cuda-index check --fix %t/k.cu
// RUN: sed 's/^  out.blockIdx.x +/  out[blockIdx.x * blockDim.x +/' %s | diff - %t/k.cu

#ifdef __NVCC__
__global__ void forNvcc(int *out) {
  __device__ __shared__ int unused[32];
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[blockIdx.x + threadIdx.x] = threadIdx.x;
}
#endif

__global__ void fill(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}

void launch(int *out, int n) {
  int *cells;
  cudaMalloc(&cells, 128 * sizeof(int));
  forNvcc<<<4, 32>>>(cells);
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-invalid-launch]
  fill << <1, 2048 >> > (out, 2048);
#ifndef __CUDA_ARCH__
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-invalid-launch]
  fill<<<1, 4096>>>(out, 4096);
#endif
}
