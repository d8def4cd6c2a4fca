// A missing library that computes types and constants by calls, as CuTe does.
// RUN: %exit 1 %cuda-index check %s 2>&1 | FileCheck %s --implicit-check-not=warning:

#include <missing/layouts.hpp>

template <int Rows, class Element = library::half_t> struct Traits {
  using Tile = decltype(tiled(Layout<Shape<Int<Rows>, _16>>{}));
  using Mover = decltype(make_mover(Tile{}));
  static constexpr int Count = size(Tile{});
  static constexpr int Threads = 128;
  static_assert(Count == Rows * 16);
};
using Chosen = Traits<8, library::half_t>;

template <class Config> __global__ void k(const float *in, float *out) {
  __shared__ float staged[Config::Count];
  __shared__ float sums[Config::Threads];
  typename Config::Mover mover;
  auto tile = view(in, typename Config::Tile{});
  auto mine = typename Config::Mover{}.slice(threadIdx.x);
  static_assert(decltype(rank(tile))::value == 2);
  if (coordinate(mine) == 0)
    out[0] = *reinterpret_cast<const float *>(start(tile));
  // The length of this array is only a guess, so no warning rests on it.
  staged[threadIdx.x] = 0;
  sums[threadIdx.x] = in[threadIdx.x];
  // CHECK: :[[@LINE+1]]:{{.*}} reads 'sums[127]' while another thread writes it
  out[1 + threadIdx.x] = sums[127 - threadIdx.x];
}

void launch(const float *in, float *out) { k<Chosen><<<1, 128>>>(in, out); }
// CHECK: 1 kernel analysed
