// A made-up accessor is contiguous: its strides follow from its sizes.
// RUN: %cuda-index verify --bundle %t --kernel fill --grid 3,2 --block 32 %s \
// RUN:   --arg 'a.size(0)=2' --arg 'a.size(1)=3' --arg 'a.size(2)=5'
// RUN: %python %S/Inputs/list_trials.py %t | FileCheck %s
// CHECK: a.strides_[0]=15, a.strides_[1]=5, a.strides_[2]=1

// A given grid does not make the sizes real, so they can refute nothing.
// RUN: %cuda-index verify --bundle %t --kernel fill --grid 3,2 --block 32 %s
// RUN: not grep '"basis": "stated"' %t/cuda-index-bundle.json

// The members themselves cannot be set.
// RUN: %exit 2 %cuda-index verify --bundle %t --kernel fill %s \
// RUN:   --arg 'a.sizes_[0]=2' 2>&1 | FileCheck %s --check-prefix=MEMBER
// RUN: %exit 2 %cuda-index verify --bundle %t --kernel fill %s \
// RUN:   --arg 'a.strides_[0]=2' 2>&1 | FileCheck %s --check-prefix=MEMBER
// MEMBER: there are {{.*}}a.size(0)

#include <ATen/ATen.h>

__global__ void fill(at::PackedTensorAccessor32<float, 3> a) {
  if (threadIdx.x < a.size(2))
    a[blockIdx.y][blockIdx.x][threadIdx.x] = 1;
}
