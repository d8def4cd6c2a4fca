// A kernel that an #if leaves idle is not clean. With no flags it is checked
// for the first kind of GPU that gives it work.
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s --implicit-check-not=warning
// RUN: %cuda-index check %s -- -arch=sm_80 2>&1 | FileCheck %s --check-prefix=FIXED

template <int Rows> struct Hopper {
  __device__ static void run(int *out) {
#if __CUDA_ARCH__ == 900
    // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}}non-unique]
    out[blockIdx.x + threadIdx.x] = threadIdx.x;
#else
    __trap();
#endif
  }
};
template <class Work> __global__ void hopper(int *out) { Work::run(out); }

__global__ void blackwell(int *out) {
#ifdef __CUDA_ARCH_FEAT_SM100_ALL
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}}non-unique]
  out[blockIdx.x + threadIdx.x] = threadIdx.x;
#endif
}

__global__ void never(int *out) {
#if __CUDA_ARCH__ < 500
  out[0] = threadIdx.x;
#endif
}

__global__ void empty() {}

void run(int *out) {
  hopper<Hopper<2>><<<4, 64>>>(out);
  blackwell<<<4, 64>>>(out);
}
// CHECK: note: kernel 'never' {{.*}} an #if leaves it nothing to store
// CHECK: 3 kernels analysed, 1 switched off
// FIXED: 1 kernel analysed, 3 switched off
