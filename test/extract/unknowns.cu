// The stand-ins that `check` puts in for names from a missing header.
// RUN: %dump
#include <cuda_index_unknown.h>
using namespace __cuda_index;
using View = named<1>;

__global__ void views(View from, View to) {
  if (threadIdx.x < member<2>(to))
    to(0, threadIdx.x) += from[0][threadIdx.x];
  auto copy = from(0, threadIdx.x);
  copy = 3;
}
void run(View a, View b) {
  views<<<function<3>(b), int(member<2>(b))>>>(a, b);
}
// CHECK:      kernel views
// CHECK-NEXT:   global to.state
// CHECK-NEXT:   global from.state
// CHECK-NEXT:   global from, surface, escapes, unseen stores
// CHECK-NEXT:   global to, surface, escapes, unseen stores
// CHECK-NEXT:   load 4 of from at threadIdx.x * 4, if threadIdx.x < member<2>(to)
// CHECK-NEXT:   load 4 of to at threadIdx.x * 4, if threadIdx.x < member<2>(to)
// CHECK-NEXT:   store 4 of to at threadIdx.x * 4, updates, if threadIdx.x < member<2>(to)
// CHECK-NEXT:   launch from run
// CHECK-NEXT:     grid (function<3>(b).x, function<3>(b).y, function<3>(b).z), block (member<2>(b), 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:     argument 1: buffer

__global__ void members(View *items) { member<2>(items[threadIdx.x]) = 1; }
// CHECK-NEXT: kernel members
// CHECK-NEXT:   global items, escapes, unseen stores
// CHECK-NOT: {{.+}}
