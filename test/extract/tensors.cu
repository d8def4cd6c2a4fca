// What a launcher's checks and calls say of a tensor's type, size and strides.
//
// RUN: %dump
#include <torch/csrc/stable/ops.h>
#include <torch/extension.h>

template <class T> __global__ void each() {}
void everyType(torch::Tensor x) {
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.scalar_type(), "each", [&] {
    each<scalar_t><<<1, 1, x.element_size()>>>();
  });
}
// CHECK:      kernel each<float>
// CHECK-NEXT:   launch from everyType
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), shared 4
// CHECK-NEXT: kernel each<double>
// CHECK-NEXT:   launch from everyType
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), shared 8
// CHECK-NEXT: kernel each<c10::Half>
// CHECK-NEXT:   launch from everyType
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), shared 2

template <class T> __global__ void admitted() {}
void oneType(torch::Tensor x, torch::Tensor y) {
  TORCH_CHECK(x.dtype() == torch::kDouble && y.dtype() == x.dtype());
  AT_DISPATCH_ALL_TYPES(y.type(), "admitted",
                        [&] { admitted<scalar_t><<<1, 1>>>(); });
}
// CHECK-NEXT: kernel admitted<double>
// CHECK-NEXT:   launch from oneType
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)

__global__ void two(void *a, void *b) {}
// CHECK-NEXT: kernel two

void untyped(torch::Tensor x, torch::Tensor y) {
  TORCH_CHECK(x.scalar_type() == at::kHalf || x.scalar_type() == at::kBFloat16);
  TORCH_CHECK(x.sizes().equals(y.sizes()));
  two<<<x.numel(), 1>>>(x.data_ptr(), y.data_ptr());
}
// CHECK-NEXT:   launch from untyped
// CHECK-NEXT:     grid (x.numel(), 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated x.numel() * 2
// CHECK-NEXT:     argument 1: buffer

void made(torch::Tensor x, int n) {
  TORCH_CHECK(x.element_size() == 2);
  auto same = x.new_empty({n}),
       other = torch::zeros({n}, x.options().dtype(at::kLong).device(x.device()));
  two<<<n, 1>>>(same.data_ptr(), other.data_ptr());
}
// CHECK-NEXT:   launch from made
// CHECK-NEXT:     grid (n, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated n * 2
// CHECK-NEXT:     argument 1: buffer, allocated n * 8

void checked(torch::Tensor points, torch::Tensor out) {
  TORCH_CHECK(points.dim() == 2 && points.size(1) == 3);
  TORCH_CHECK(out.numel() >= points.size(0));
  two<<<points.size(0), 1>>>(points.data_ptr<float>(), out.data_ptr<float>());
}
// CHECK-NEXT:   launch from checked
// CHECK-NEXT:     grid (points.size(0), 1, 1), block (1, 1, 1), if {{.*}}
// CHECK-NEXT:     argument 0: buffer, allocated points.size(0) * 3 * 4, copied 3
// CHECK-NEXT:     argument 1: buffer, allocated out.numel() * 4

void prepare(torch::Tensor out);
void resized(int n) {
  auto lent = torch::empty({0}), kept = torch::empty({n});
  prepare(lent);
  two<<<n, 1>>>(lent.data_ptr<float>(), kept.data_ptr<float>());
}
// CHECK-NEXT:   launch from resized
// CHECK-NEXT:     grid (n, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:     argument 1: buffer, allocated n * 4

void stable(const torch::stable::Tensor &x) {
  STD_TORCH_CHECK(x.scalar_type() == torch::headeronly::ScalarType::Float);
  auto like = torch::stable::empty_like(x),
       bytes = torch::stable::new_zeros(x, {x.numel()}, at::kByte);
  two<<<x.numel(), 1>>>(like.mutable_data_ptr(), bytes.data_ptr());
}
// CHECK-NEXT:   launch from stable
// CHECK-NEXT:     grid (x.numel(), 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated x.numel() * 4
// CHECK-NEXT:     argument 1: buffer, allocated x.numel()

__global__ void strides() {}
void contiguous(torch::Tensor x, torch::Tensor y) {
  TORCH_CHECK(x.is_contiguous() && x.dim() == 3);
  TORCH_CHECK(y.is_contiguous(at::MemoryFormat::ChannelsLast) && y.dim() == 4);
  strides<<<dim3(x.stride(0), x.stride(-2), x.stride(2)), y.stride(3)>>>();
}
// CHECK-NEXT: kernel strides
// CHECK-NEXT:   launch from contiguous
// CHECK-NEXT:     grid (x.size(1) * x.size(2), x.size(2), 1), block (y.stride(3), 1, 1)
// CHECK-NOT: {{.+}}
