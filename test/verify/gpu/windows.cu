// A launch whose shadows do not fit is watched in parts, and none is missed.

// REQUIRES: gpu
// RUN: %cuda-index verify --kernel '*' --grid 1024 --block 256 \
// RUN:   --size out=262144 --bundle %t %s
// RUN: %exit 1 %cuda-index-run %t | FileCheck %s
// RUN: %exit 1 %cuda-index-run --shadow-bytes=1000000 %t | FileCheck %s

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: no fault seen: kernel 'in_place'
// CHECK: all of 'out[0..262143]' is written
__global__ void in_place(int *out) { out[id()] += 1; }

// CHECK: refuted: kernel 'collides_first'
// CHECK-NEXT: different values to 'out[0]'
__global__ void collides_first(int *out) { out[id() == 999 ? 0 : id()] = id(); }

// CHECK: refuted: kernel 'races_midway'
// CHECK-NEXT: 'out[131072]'
__global__ void races_midway(int *out) {
  out[id()] = out[id() == 0 ? 131072 : id()] + 1;
}

// CHECK: refuted: kernel 'collides_last'
// CHECK-NEXT: different values to 'out[262143]'
__global__ void collides_last(int *out) { out[id() == 0 ? 262143 : id()] = id(); }

// CHECK: refuted: kernel 'narrow_atomic_last'
// CHECK-NEXT: both update 'out[262143]'
__global__ void narrow_atomic_last(int *out) {
  atomicAdd_block(&out[id() == 0 ? 262143 : id()], 1);
}

// CHECK: refuted: kernel 'races_in_shared_memory'
// CHECK-NEXT: 'tile[{{[0-9]+}}]'
__global__ void races_in_shared_memory(int *out) {
  __shared__ int tile[256];
  tile[threadIdx.x] = id();
  out[id()] = tile[255 - threadIdx.x];
}
