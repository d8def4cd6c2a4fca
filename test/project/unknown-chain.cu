// Clang complains of one of these names in each parse. They are guessed at once.
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s

#include <missing/tiles.hpp>

template <class T> struct Holder {
  __device__ int known() const { return 16; }
};

template <class T> __global__ void k(T *in, float *out) {
  auto view = f1(f2(f3(f4(f5(f6(f7(f8(f9(f10(f11(f12(in))))))))))));
  auto a = view.m1();
  auto b = a.m2();
  auto c = b.m3();
  auto d = c.m4();
  Tile tile = d.m5();
  // CHECK: :[[@LINE+1]]:3: warning: two threads store to 'out[16]'
  out[blockIdx.x * Holder<T>().known() + threadIdx.x] = threadIdx.x;
}

void launch(float *in, float *out) { k<<<4, 32>>>(in, out); }
// CHECK: 1 kernel analysed
