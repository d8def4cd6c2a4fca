// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --size in=1024 --size out=1024 --size found=1 --size sum=1 --size most=5 \
// RUN:   --size bytes=256 --size halves=256 --size wide=256 --size to=256 \
// RUN:   %s | FileCheck %s

#include <cuda_fp16.h>

__device__ unsigned id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: no fault seen: kernel 'own_element'
// CHECK: not checked: whether all of 'out' is meant to be written
// CHECK: 768 of the 1024 elements of 'out' are never written
__global__ void own_element(int *out) { out[id()] = 1; }

// CHECK: refuted: kernel 'one_pair'
// CHECK-NEXT: collisions.cu:[[@LINE+2]]: thread ({{7|9}},0,0) of block ({{1|3}},0,0) and thread ({{7|9}},0,0) of block ({{1|3}},0,0) store different values to 'out[71]'
__global__ void one_pair(int *out) {
  out[id() == 201 ? 71 : id()] = id();
}

// CHECK: refuted: kernel 'repeated_work'
// CHECK-NEXT: store the same value to 'out[
__global__ void repeated_work(const float *in, float *out) {
  out[threadIdx.x] = in[threadIdx.x];
}

// CHECK: refuted: kernel 'overlapping_tiles'
// CHECK-NEXT: store the same value to 'out[
__global__ void overlapping_tiles(int *out) {
  for (int k = 0; k < 4; ++k)
    out[blockIdx.x * 192 + threadIdx.x * 4 + k] = 1;
}

// CHECK: no fault seen: kernel 'flag'
__global__ void flag(bool *found) { *found = true; }

// CHECK: no fault seen: kernel 'block_result'
__global__ void block_result(int *out) { out[blockIdx.x] = blockIdx.x; }

// CHECK: no fault seen: kernel 'atomics'
__global__ void atomics(float *sum, int *most) {
  atomicAdd(sum, 1.0f);
  atomicMax(most, threadIdx.x);
  atomicAdd_block(most + 1 + blockIdx.x, 1);
}

// CHECK: no fault seen: kernel 'neighbouring_bytes'
__global__ void neighbouring_bytes(char *bytes, __half *halves, double *wide) {
  bytes[id()] = id();
  halves[id()] = __float2half(id());
  wide[id()] = id();
}

// CHECK: refuted: kernel 'shared_byte'
__global__ void shared_byte(char *bytes) { bytes[id() / 2] = id(); }

// CHECK: no fault seen: kernel 'vectors'
// CHECK: all of 'out[0..1023]' is written
__global__ void vectors(float *out) {
  reinterpret_cast<float4 *>(out)[id()] = make_float4(id(), 1, 2, 3);
}

// CHECK: refuted: kernel 'scalar_inside_vector'
// CHECK-NEXT: different values to 'out[6]'
__global__ void scalar_inside_vector(float *out) {
  reinterpret_cast<float4 *>(out)[id()] = make_float4(id(), 1, 2, 3);
  if (id() == 200)
    out[6] = 9;
}

// CHECK: refuted: kernel 'streaming_store'
// CHECK-NEXT: collisions.cu:[[@LINE+2]]: {{.*}} different values to 'out[
__global__ void streaming_store(const int4 *in, int4 *out) {
  __stwt(out + threadIdx.x, __ldcs(in + id()));
}

struct Record {
  int fields[100];
};
// CHECK: refuted: kernel 'struct_copy'
__global__ void struct_copy(const Record *in, Record *out) {
  out[id() / 2] = in[id()];
}

// CHECK: refuted: kernel 'shared_memory'
// CHECK-NEXT: different values to 'tile[
__global__ void shared_memory(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x / 2] = threadIdx.x;
  __syncthreads();
  out[id()] = tile[0];
}

// CHECK: inconclusive: kernel 'scatter'
// CHECK-NEXT: no fault shows, but {{.*}} made-up data; pass --run
__global__ void scatter(const int *to, int *out) { out[to[id()]] = id(); }

// CHECK: inconclusive: kernel 'buckets'
// CHECK-NEXT: the address comes from made-up data
__global__ void buckets(const int *key, int *out) { out[key[id()] % 8] = id(); }

// CHECK: inconclusive: kernel 'idle'
// CHECK-NEXT: no store to global memory runs
__global__ void idle(int *out) {
  if (id() > 1000)
    out[0] = id();
}
