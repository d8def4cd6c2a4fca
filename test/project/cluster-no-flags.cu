// A kernel with clusters is read, with its shape, when no flag names a GPU.
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s

template <int Size>
__global__ __cluster_dims__(Size, 1, 1) void k(int *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

// CHECK: :[[@LINE+1]]:{{.*}} [cuda-index-invalid-launch]
void launch(int *out) { k<2><<<3, 32>>>(out); }
// CHECK: 1 kernel analysed
