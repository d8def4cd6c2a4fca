// An alias of a type from a missing header costs no kernel, and a thread's own
// matrix of such a type draws no warning.
//
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s
// CHECK: [cuda-index-non-unique]
// CHECK: : 1 finding{{.*}}; 1 kernel analysed{{$}}

#include <absent/matrices.h>

template <typename Group, typename Real>
__global__ void exponential(const Real *in, Real *out) {
  using Tangent = algebra::Matrix<Real, Group::K, 1>;
  typedef algebra::Matrix<Real, Group::N, 1> Data;
  int i = blockIdx.x + threadIdx.x;
  Tangent a(in + i);
  Data b(in + i);
  b(0, 1) = threadIdx.x;
  out[i] = threadIdx.x;
}
