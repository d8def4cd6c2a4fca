// nvcc accepts this with warnings, and Clang does not.
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s --implicit-check-not=error:

template <class T> struct Cell {
  typedef T Value;
  int offset;
  template <int N> __device__ T scaled(T v) const { return v * N; }
  template <class U> __device__ U zero() const { return 0; }
};

template <class T> struct Shifted : Cell<T> {
  __device__ int slot() const { return offset + blockIdx.x + threadIdx.x; }
};

namespace {
struct Unlinked {
  int value;
};
} // namespace

template <class T> __global__ void k(T *out, const T *bias, Shifted<T> cell) {
  extern __shared__ Unlinked scratch[];
  scratch[threadIdx.x].value = 0;
  Cell<T>::Value sum = cell.scaled<2>(threadIdx.x);
  sum += cell.zero<float>();
  if (bias > 0)
    sum += bias[0];
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[cell.slot()] = sum;
}

void run(float *out) { k<<<4, 64>>>(out, out + 1024, Shifted<float>()); }
// CHECK: 1 kernel analysed
