// Fast divisors divide, and a greatest common divisor divides its arguments.
//
// RUN: %dump
#include <ATen/cuda/detail/IntegerDivider.cuh>
#include <numeric>

using Divider = at::cuda::detail::IntDivider<unsigned>;
__global__ void torchDivider(char *out, Divider by) {
  auto parts = by.divmod(threadIdx.x);
  out[parts.div] = out[parts.mod];
}
void runTorch(unsigned cols) { torchDivider<<<1, 1>>>(nullptr, Divider(cols)); }
// CHECK:      kernel torchDivider
// CHECK-NEXT:   global out
// CHECK-NEXT:   load 1 of out at threadIdx.x % by.divisor
// CHECK-NEXT:   store 1 of out at threadIdx.x / by.divisor{{.*}}
// CHECK-NEXT:   launch from runTorch
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: cols

namespace cutlass {
struct FastDivmod {
  int divisor;
  unsigned multiplier, shift;
  __device__ void operator()(int &quotient, int &rest, int n) const;
  __device__ int divmod(int &rest, int n) const;
};
} // namespace cutlass
__global__ void cutlassDivider(char *out, cutlass::FastDivmod by) {
  int row, col;
  by(row, col, threadIdx.x);
  out[row] = out[col];
  row = by.divmod(col, blockIdx.x);
  out[row] = out[col];
}
// CHECK-NEXT: kernel cutlassDivider
// CHECK-NEXT:   global out
// CHECK-NEXT:   load 1 of out at threadIdx.x % by.divisor
// CHECK-NEXT:   store 1 of out at threadIdx.x / by.divisor{{.*}}
// CHECK-NEXT:   load 1 of out at blockIdx.x % by.divisor
// CHECK-NEXT:   store 1 of out at blockIdx.x / by.divisor{{.*}}

__device__ unsigned fastdiv(unsigned n, uint3 by);
__global__ void tripleDivider(char *out, uint3 by) {
  out[fastdiv(threadIdx.x, by)] = 0;
}
// CHECK-NEXT: kernel tripleDivider
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 1 of out at threadIdx.x / by.z{{.*}}

template <int Width> __global__ void wide() {}
void byWidth(int n) {
  const int width = std::gcd(4, n);
  if (width == 8)
    wide<8><<<n / 8, 1>>>();
  if (width == 4)
    wide<4><<<n / 4, 1>>>();
}
// CHECK-NEXT: kernel wide<4>
// CHECK-NEXT:   launch from byWidth
// CHECK-NEXT:     grid (n / 4, 1, 1), block (1, 1, 1), if n % 4 == 0
// CHECK-NOT: {{.+}}
