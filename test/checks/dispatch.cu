// Each type that a dispatch admits is checked, and no other.
//
// RUN: %exit 1 %cuda-index check %s 2>&1 | grep '^[^ ]' | FileCheck %s --implicit-check-not=warning: --implicit-check-not=cuda_index

#include <torch/csrc/stable/tensor.h>
#include <torch/extension.h>

template <int Id, class T> __global__ void reverse(T *v) {
  extern __shared__ char raw[];
  T *staged = reinterpret_cast<T *>(raw);
  staged[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = staged[255 - threadIdx.x];
}
// CHECK: :[[@LINE-4]]:3: warning: {{.*}} [cuda-index-out-of-bounds]
// CHECK: :[[@LINE+4]]:5: note: launched here

void roomForFloats(torch::Tensor v) {
  AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES(v.scalar_type(), "reverse", [&] {
    reverse<0><<<1, 256, 256 * sizeof(float)>>>(v.data_ptr<scalar_t>());
  });
}

template <class T> __global__ void oneBlock(T *v) {
  extern __shared__ char raw[];
  reinterpret_cast<T *>(raw)[threadIdx.x] = v[threadIdx.x];
  v[threadIdx.x] = threadIdx.x;
}
void onlyFloats(torch::Tensor v) {
  TORCH_CHECK(v.scalar_type() == at::kFloat);
  AT_DISPATCH_FLOATING_TYPES(v.scalar_type(), "oneBlock", [&] {
    oneBlock<<<1, 256, 256 * sizeof(float)>>>(v.data_ptr<scalar_t>());
  });
}

template <class T> __global__ void clear(T *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void oneWarningForAllTypes(const torch::stable::Tensor &v) {
  const int n = v.numel();
  auto body = [&](auto *data) { clear<<<(n + 2047) / 2048, 2048>>>(data, n); };
  // CHECK: :[[@LINE-1]]:33: warning: the launch fails
  THO_DISPATCH_SWITCH(v.scalar_type(), "clear", AT_DISPATCH_CASE_ALL_TYPES([&] {
                        body(v.mutable_data_ptr<scalar_t>());
                      }));
}

// The launcher checks that the tensor has a slot for each thread.
__global__ void number(long *slots) { slots[blockIdx.x * 32 + threadIdx.x] = threadIdx.x; }
void padded(torch::Tensor in, torch::Tensor slots) {
  const int blocks = (in.size(0) + 31) / 32;
  TORCH_CHECK(slots.size(0) == blocks * 32);
  number<<<blocks, 32>>>(static_cast<long *>(slots.data_ptr()));
}
