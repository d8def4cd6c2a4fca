// REQUIRES: gpu
// No buffer has a size, so no kernel is verified.
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --arg view.n=100 --arg limit=30 --arg scale=2.5 %s | FileCheck %s

#include <cstdio>
#include <cuda_bf16.h>

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

struct Base {
  char tag;
  const float *in;
};
struct View : Base {
  float *planes[2];
  short n;
};
// CHECK: inconclusive: kernel 'struct_of_pointers'
// CHECK-NEXT: no fault shows, but the size of
// CHECK-DAG: all of 'view.planes[0][0..99]' is written
// CHECK-DAG: all of 'view.planes[1][0..99]' is written
__global__ void struct_of_pointers(View view) {
  if (id() < 2 * view.n)
    view.planes[id() % 2][id() / 2] = view.in[id()];
}

// CHECK: inconclusive: kernel 'reals'
// CHECK-NEXT: no fault shows, but the size of
// CHECK: all of 'out[0..9]' is written
__global__ void reals(double *out, double scale) {
  if (id() < 4 * scale)
    out[id()] = sin(scale * id());
}

__constant__ int limit;
__device__ int offsets[2] = {0, 30};
__device__ float *target;
// CHECK: inconclusive: kernel 'variables'
// CHECK-NEXT: no fault shows, but the size of
// CHECK: all of 'target[0..59]' is written
__global__ void variables() {
  if (blockIdx.x < 2 && threadIdx.x < limit)
    target[offsets[blockIdx.x] + threadIdx.x] = 1;
}

// CHECK: inconclusive: kernel 'dynamic_shared'
// CHECK-NEXT: no fault shows, but the size of
__global__ void dynamic_shared(int *out) {
  extern __shared__ int room[];
  room[threadIdx.x] = id();
  __syncthreads();
  out[room[63 - threadIdx.x]] = 1;
}

__device__ void fill(int *out, int count) {
  if (count == 0)
    return;
  fill(out, count / 2);
  fill(out + count / 2 + 1, (count - 1) / 2);
  out[count / 2] = count;
}
// CHECK: inconclusive: kernel 'recursion'
// CHECK-NEXT: no fault shows, but the size of
// CHECK: all of 'out[0..1279]' is written
// CHECK-NOT: hello
__global__ void recursion(int *out) {
  printf("hello\n");
  int local[5];
  fill(local, 5);
  fill(out + 5 * id(), local[2]);
}

// CHECK: inconclusive: kernel 'from_texture'
// CHECK-NEXT: no fault shows, but the size of
__global__ void from_texture(cudaTextureObject_t image, float *out) {
  out[id()] = tex2D<float>(image, threadIdx.x, blockIdx.x) +
              tex1Dfetch<int>(image, id());
}

// CHECK: inconclusive: kernel 'far_apart'
// CHECK-NEXT: no fault shows, but the size of
// CHECK: out[25500001] (measured)
__global__ void far_apart(char *out) { out[id() * 100000] = 1; }

// CHECK: inconclusive: kernel 'twice<__nv_bfloat16>'
// CHECK-NEXT: no fault shows, but the size of
// CHECK: inconclusive: kernel 'twice<long>'
// CHECK-NEXT: no fault shows, but the size of
template <typename T> __global__ void twice(const T *in, T *out) {
  out[id()] = in[id()] + in[id()];
}
template __global__ void twice(const __nv_bfloat16 *, __nv_bfloat16 *);
template __global__ void twice(const long *, long *);
