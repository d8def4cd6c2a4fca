// CuTe's tensors are followed. Its algorithms and its work on types are not.
// RUN: %dump

namespace cute {
template <int N> struct C {};
__device__ constexpr C<0> _;
template <int N> __device__ constexpr C<N> depth(C<N> n) { return depth(n); }
template <class Do> __device__ constexpr C<1> apply(Do each) {
  each();
  return {};
}
struct Tensor {
  float *data;
  __device__ float &operator()(const C<0> &, int at) const { return data[at]; }
};
template <class From, class To>
__device__ void copy(const From &from, To &&to) {
  to(_, 0) = from(_, 0);
}
} // namespace cute

__global__ void k(float *in, float *out, float *other) {
  cute::depth(cute::C<3>());
  cute::Tensor from{in}, to{out}, plain{other};
  cute::copy(from, to);
  __syncthreads();
  cute::apply([&] { plain(cute::_, threadIdx.x) = 1; });
}
// CHECK:      kernel k
// CHECK-NEXT:   global in, escapes, unseen stores
// CHECK-NEXT:   global out, escapes, unseen stores
// CHECK-NEXT:   global other
// CHECK-NEXT:   possible barrier tile 128
// CHECK-NEXT:   barrier block
// CHECK-NEXT:   store 4 of other at threadIdx.x * 4
// CHECK-EMPTY:
