// RUN: %dump
#include <ATen/cuda/Atomic.cuh>
#include <ATen/ceil_div.h>
#include <torch/extension.h>

using Matrix =
    torch::PackedTensorAccessor32<float, 2, torch::RestrictPtrTraits>;
__global__ void accessors(Matrix out) {
  if (threadIdx.x < out.size(1))
    gpuAtomicAdd(&out[blockIdx.x][0], out[blockIdx.x][threadIdx.x]);
}
void withAccessor(torch::Tensor t) {
  accessors<<<t.numel(), t.size(-1)>>>(
      t.packed_accessor32<float, 2, torch::RestrictPtrTraits>());
}
// CHECK:      kernel accessors
// CHECK-NEXT:   global out
// CHECK-NEXT:   load 4 of out at blockIdx.x * out.size(1) * 4 + threadIdx.x * 4, blockIdx.x * out.size(1) * 4 + threadIdx.x * 4 within out.size(0) * out.size(1) * 4, threadIdx.x * 4 within out.size(1) * 4, if threadIdx.x < out.size(1)
// CHECK-NEXT:   atomic 4 of out at blockIdx.x * out.size(1) * 4, if threadIdx.x < out.size(1)
// CHECK-NEXT:   launch from withAccessor
// CHECK-NEXT:     grid (t.size(0) * t.size(1), 1, 1), block (t.size(1), 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:     argument 0+8: t.size(0)
// CHECK-NEXT:     argument 0+12: t.size(1)
// CHECK-NEXT:     argument 0+16: t.stride(0)
// CHECK-NEXT:     argument 0+20: t.stride(1)

template <class T> __global__ void raw(const T *in, T *out, int n) {}
void like(const torch::Tensor &input) {
  auto out = torch::empty_like(input);
  AT_DISPATCH_FLOATING_TYPES(input.scalar_type(), "raw", [&] {
    raw<<<at::ceil_div<int64_t>(input.numel(), 256), 256>>>(
        input.contiguous().data_ptr<scalar_t>(), out.data_ptr<scalar_t>(),
        out.numel());
  });
}
void listed(torch::Tensor a, torch::Tensor b) {
  TORCH_CHECK(b.size(0) == a.size(1), "inner sizes differ");
  TORCH_CHECK(a.size(0) > 4);
  auto out = torch::zeros({a.size(0), b.size(0)}, a.options());
  raw<<<a.sizes()[0], out.size(1)>>>(a.data_ptr<float>(), out.data_ptr<float>(),
                                     out.stride(0));
}
void sameSizes(torch::Tensor a, torch::Tensor b) {
  TORCH_CHECK(a.sizes() == b.sizes());
  raw<<<a.numel(), 1>>>(a.data_ptr<float>(), b.data_ptr<float>(), b.numel());
}
void unknownRank(torch::Tensor a) {
  raw<float><<<a.size(0), a.size(1)>>>(nullptr, nullptr, a.numel());
}
void rows(torch::Tensor a) {
  auto flat = a.view({-1, a.size(-1)});
  raw<float><<<flat.size(0), flat.size(1)>>>(nullptr, nullptr, 0);
}
void derived(torch::Tensor a) {
  auto turned = a.transpose(0, 1);
  raw<float><<<a.size(0), turned.size(1)>>>(nullptr, nullptr, 0);
}
void permuted(torch::Tensor a) {
  TORCH_CHECK(a.is_cuda());
  auto turned = a.permute({1, 0}).contiguous();
  raw<float><<<turned.size(0), turned.stride(0)>>>(nullptr, nullptr, 0);
}
void quotient(torch::Tensor a) {
  raw<float><<<a.size(0), a.numel() / a.size(0)>>>(nullptr, nullptr, 0);
}
// CHECK-NEXT: kernel raw<float>
// CHECK-NEXT:   launch from like
// CHECK-NEXT:     grid ((input.numel() + 256 - 1) / 256, 1, 1), block (256, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated input.numel() * 4
// CHECK-NEXT:     argument 1: buffer, allocated input.numel() * 4
// CHECK-NEXT:     argument 2: input.numel()
// CHECK-NEXT:   launch from listed
// CHECK-NEXT:     grid (a.size(0), 1, 1), block (b.size(0), 1, 1), if 4 < a.size(0)
// CHECK-NEXT:     argument 0: buffer, copied b.size(0)
// CHECK-NEXT:     argument 1: buffer, allocated a.size(0) * b.size(0) * 4
// CHECK-NEXT:     argument 2: b.size(0)
// CHECK-NEXT:   launch from sameSizes
// CHECK-NEXT:     grid (a.numel(), 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated a.numel() * 4
// CHECK-NEXT:     argument 1: buffer, allocated a.numel() * 4
// CHECK-NEXT:     argument 2: a.numel()
// CHECK-NEXT:   launch from unknownRank
// CHECK-NEXT:     grid (a.size(0), 1, 1), block (a.size(1), 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: 0
// CHECK-NEXT:     argument 2: a.numel()
// CHECK-NEXT:     computed: a.numel()
// CHECK-NEXT:   launch from rows
// CHECK-NEXT:     grid (a.numel() / a.size(-1), 1, 1), block (a.size(-1), 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: 0
// CHECK-NEXT:     argument 2: 0
// CHECK-NEXT:   launch from derived
// CHECK-NEXT:     grid (a.size(0), 1, 1), block (turned.size(1), 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: 0
// CHECK-NEXT:     argument 2: 0
// CHECK-NEXT:     computed: turned.size(1)
// CHECK-NEXT:   launch from permuted
// CHECK-NEXT:     grid (a.size(1), 1, 1), block (a.size(0), 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: 0
// CHECK-NEXT:     argument 2: 0
// CHECK-NEXT:   launch from quotient
// CHECK-NEXT:     grid (a.size(0), 1, 1), block (a.numel() / a.size(0), 1, 1)
// CHECK-NEXT:     argument 0: 0
// CHECK-NEXT:     argument 1: 0
// CHECK-NEXT:     argument 2: 0
// CHECK-NEXT: kernel raw<double>
// CHECK-NEXT:   launch from like
// CHECK-NEXT:     grid ((input.numel() + 256 - 1) / 256, 1, 1), block (256, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated input.numel() * 8
// CHECK-NEXT:     argument 1: buffer, allocated input.numel() * 8
// CHECK-NEXT:     argument 2: input.numel()
// CHECK-NOT: {{.+}}
