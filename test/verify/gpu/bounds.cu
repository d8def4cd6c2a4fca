// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --size in=250 --size out=250 --arg n=250 --arg absent=0 --shared 128 \
// RUN:   %s | FileCheck %s

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: refuted: kernel 'one_past'
// CHECK-NEXT: bounds.cu:[[@LINE+4]]: thread (58,0,0) of block (3,0,0) stores to 'out[250]', which runs past its 250 elements
// CHECK: all of 'out[0..249]' is written
__global__ void one_past(int *out, int n) {
  if (id() <= n)
    out[id()] = 1;
}

// The load is suppressed, so the stores after it still run.
// CHECK: refuted: kernel 'far_before'
// CHECK-NEXT: loads 'in[-{{[0-9]+}}]', before its start
// CHECK: all of 'out[0..249]' is written
__global__ void far_before(const int *in, int *out, int n) {
  if (id() < n)
    out[id()] = in[id() - 2000000000];
}

// CHECK: refuted: kernel 'vector_tail'
// CHECK-NEXT: stores to 'out[250]', which runs past its 250 elements
__global__ void vector_tail(int *out, int n) {
  if (4 * id() < n)
    reinterpret_cast<int4 *>(out)[id()] = make_int4(1, 2, 3, 4);
}

// CHECK: refuted: kernel 'misaligned'
// CHECK-NEXT: stores to 'out' at the misaligned byte offset 4
__global__ void misaligned(int *out) {
  if (id() == 1)
    *reinterpret_cast<int4 *>(out + id()) = make_int4(1, 2, 3, 4);
}

// CHECK: refuted: kernel 'null'
// CHECK-NEXT: stores to the invalid address
__global__ void null(int *absent) { absent[id()] = 1; }

// CHECK: refuted: kernel 'past_shared'
// CHECK-NEXT: 'tile[{{[0-9]+}}]', which runs past its 48 elements
__global__ void past_shared(int *out) {
  __shared__ int tile[48];
  tile[threadIdx.x] = 1;
}

// CHECK: refuted: kernel 'past_dynamic_shared'
// CHECK-NEXT: 'room[{{[0-9]+}}]', which runs past its 32 elements
__global__ void past_dynamic_shared(int *out) {
  extern __shared__ int room[];
  room[threadIdx.x] = 1;
}

// CHECK: inconclusive: kernel 'past_row'
// CHECK-NEXT: of a row or member of 'tile' that has 8 elements
__global__ void past_row(int *out) {
  __shared__ int tile[32][8];
  tile[0][threadIdx.x] = 1;
}

__device__ void put(int *to) { to[threadIdx.x] = 1; }
// CHECK: inconclusive: kernel 'past_member'
// CHECK-NEXT: of a row or member of 'both' that has 8 elements
__global__ void past_member(int *out) {
  __shared__ struct {
    int few[8], many[64];
  } both;
  put(both.few);
}

__device__ int table[100];
// CHECK: refuted: kernel 'past_variable'
// CHECK-NEXT: 'table[{{[0-9]+}}]', which runs past its 100 elements
__global__ void past_variable() { table[id()] = 1; }

// CHECK: no fault seen: kernel 'skips'
// CHECK: 125 of the 250 elements of 'out' are never written, the first being 1
__global__ void skips(int *out, int n) {
  if (2 * id() < n)
    out[2 * id()] = 1;
}
