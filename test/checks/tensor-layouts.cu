// Tensors whose strides or sizes are not what their creation suggests.
//
// RUN: %cuda-index explain %s | FileCheck %s

#include <torch/extension.h>

#define ROWS(name) __global__ void name(int *v, int width, int pitch) { if (threadIdx.x < width) v[blockIdx.x * pitch + threadIdx.x] = blockIdx.x; }

ROWS(dense)
void runDense(torch::Tensor like) {
  auto t = torch::empty({1, 3, 4, 4}, like.options()).contiguous();
  dense<<<3, 16>>>(t.data_ptr<int>(), 16, t.stride(1));
}
// CHECK-LABEL: in dense
// CHECK: unique Proved

ROWS(byOptions)
void runByOptions(torch::Tensor like) {
  auto options = like.options().memory_format(at::MemoryFormat::ChannelsLast);
  auto t = torch::empty({1, 3, 4, 4}, options);
  byOptions<<<3, 16>>>(t.data_ptr<int>(), 16, t.stride(1));
}
// CHECK-LABEL: in byOptions
// CHECK: unique Holds if

ROWS(converted)
void runConverted(torch::Tensor like) {
  auto t = torch::empty({1, 3, 4, 4}, like.options()).contiguous(at::MemoryFormat::ChannelsLast);
  converted<<<3, 16>>>(t.data_ptr<int>(), 16, t.stride(1));
}
// CHECK-LABEL: in converted
// CHECK: unique Holds if

__global__ void expanded(torch::PackedTensorAccessor32<int, 2> t) { t[blockIdx.x][threadIdx.x] = blockIdx.x; }
void runExpanded(torch::Tensor row) {
  auto t = row.expand({8, 16}).transpose(0, 1);
  expanded<<<t.size(0), t.size(1)>>>(t.packed_accessor32<int, 2>());
}
// CHECK-LABEL: in expanded
// CHECK: unique Unknown: the tensor's elements may share memory

ROWS(resized)
static void flatten(torch::Tensor t) { t.resize_({256, 1}); }
void runResized(torch::Tensor t) {
  int width = t.size(1);
  flatten(t);
  resized<<<2, 64>>>(t.data_ptr<int>(), width, t.size(1));
}
// CHECK-LABEL: in resized
// CHECK: unique {{Unknown|Holds if}}
