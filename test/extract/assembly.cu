// Inline PTX that reads or writes memory.
// REQUIRES: nvcc
// RUN: %dump \
// RUN:   -DRANK="threadIdx.x + (threadIdx.y + threadIdx.z * blockDim.y) * blockDim.x"

__device__ unsigned addressOf(const void *p) {
  return __cvta_generic_to_shared(p);
}

__global__ void plain(const float *in, float *out) {
  __shared__ float s[64];
  float a, b;
  asm("ld.global.nc.v2.f32 {%0, %1}, [%2 + 8]; // [%2], 1; 2"
      : "=f"(a), "=f"(b)
      : "l"(in + threadIdx.x));
  asm volatile("st.shared.f32 [%0], %1;" ::"r"(addressOf(s) + threadIdx.x * 4),
               "f"(a));
  asm volatile("st.volatile.global.f32 [%0+%2], %1;" ::"l"(out), "f"(b), "n"(4));
}
// CHECK: kernel plain
// CHECK-NEXT: global in
// CHECK-NEXT: shared s, bytes 256
// CHECK-NEXT: global out
// CHECK-NEXT: load 8 of in at threadIdx.x * 4 + 8
// CHECK-NEXT: store 4 of s at threadIdx.x * 4
// CHECK-NEXT: store 4 of out at 4, volatile

__global__ void predicated(float *out, int n) {
  asm volatile("{\n .reg .pred p;\n setp.ne.b32 p, %1, 0;\n"
               "@p st.global.f32 [%0], 0;\n @!p st.global.b16 [%0], 0;\n}" ::"l"(
                   out + threadIdx.x),
               "r"((int)((int)threadIdx.x < n)));
}
// CHECK-NEXT: kernel predicated
// CHECK-NEXT: global out
// CHECK-NEXT: store 4 of out at threadIdx.x * 4, if threadIdx.x < n
// CHECK-NEXT: store 2 of out at threadIdx.x * 4, if threadIdx.x >= n

__global__ void scoped(int *flag) {
  int seen;
  asm volatile("ld.acquire.gpu.global.b32 %0, [%1];" : "=r"(seen) : "l"(flag));
  asm volatile("st.release.cta.b32 [%0], 1;" ::"l"(flag + 1));
  asm volatile("red.global.add.s32 [%0], 1;" ::"l"(flag + 2));
  asm volatile("atom.cluster.add.s32 %0, [%1], 1;" : "=r"(seen) : "l"(flag + 3));
}
// CHECK-NEXT: kernel scoped
// CHECK-NEXT: global flag
// CHECK-NEXT: load 4 of flag at 0, volatile, atomic in the grid
// CHECK-NEXT: atomic 4 of flag at 4, atomic in the block
// CHECK-NEXT: atomic 4 of flag at 8
// CHECK-NEXT: atomic 4 of flag at 12, atomic in the cluster

// The address is made in PTX, moved by a loop and swizzled.
__global__ void matrices() {
  __shared__ short tile[2048];
  unsigned address, a, b;
  asm("{ .reg .u64 t; cvta.to.shared.u64 t, %1; cvt.u32.u64 %0, t; }"
      : "=r"(address)
      : "l"(tile + threadIdx.x * 8));
  for (int k = 0; k < 4; ++k, address += 512)
    asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0, %1}, [%2];"
                 : "=r"(a), "=r"(b)
                 : "r"(address ^ 16));
}
// CHECK-NEXT: kernel matrices
// CHECK-NEXT: shared tile, bytes 4096
// CHECK-NEXT: loop 0, while iteration < 4, from 0, by 1
// CHECK-NEXT: possible barrier tile 32, if iteration < 4, in loop 0
// CHECK-NEXT: load 16 of tile at threadIdx.x * 8 * 2 + iteration * 512 ^ 16, collective, if iteration < 4 && ([[RANK]]) % 32 < 16, in loop 0
// CHECK-NEXT: possible barrier tile 32, if iteration < 4, in loop 0
// CHECK-NEXT: lanes meet, if iteration < 4, in loop 0

// An address that is not understood may lead into any array that has one.
__global__ void hidden(const unsigned *table) {
  __shared__ int taken[32], untaken[32];
  untaken[0] = addressOf(taken);
  asm volatile("st.shared.b32 [%0], 0;" ::"r"(table[threadIdx.x]));
}
// CHECK-NEXT: kernel hidden
// CHECK-NEXT: shared taken, bytes 128, escapes, unseen stores
// CHECK-NEXT: shared untaken, bytes 128
// CHECK-NEXT: global table
// CHECK-NEXT: store 4 of untaken at 0
// CHECK-NEXT: load 4 of table at threadIdx.x * 4

__global__ void movedToAnotherArray(int n) {
  __shared__ int first[32], second[32];
  unsigned address = addressOf(first);
  for (int k = 0; k < n; ++k, address = addressOf(second))
    asm volatile("st.shared.b32 [%0], 0;" ::"r"(address));
}
// CHECK-NEXT: kernel movedToAnotherArray
// CHECK-NEXT: shared first, bytes 128, escapes, unseen stores
// CHECK-NEXT: shared second, bytes 128, escapes, unseen stores
// CHECK-NEXT: loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT: store 4 of first at <unknown>, if iteration < n, in loop 0

__device__ void elsewhere(unsigned);
__global__ void handedOn() {
  __shared__ int s[32];
  elsewhere(addressOf(s));
}
// CHECK-NEXT: kernel handedOn
// CHECK-NEXT: shared s, bytes 128, escapes, unseen stores
// CHECK-NEXT: possible barrier grid

// A branch may skip or repeat any instruction.
__global__ void branching(int *out) {
  asm volatile("{ again: st.global.b32 [%0], 0; @p bra again; }" ::"l"(out));
}
// CHECK-NEXT: kernel branching
// CHECK-NEXT: global out, escapes, unseen stores

// A tensor map says how much is copied, and a descriptor where a tile is.
__global__ void described(const void *map) {
  __shared__ int written[256], read[256];
  __shared__ long gate;
  asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(addressOf(&gate)));
  asm volatile("cp.async.bulk.tensor.1d.shared::cta.global.mbarrier::"
               "complete_tx::bytes [%0], [%1, {0}], [%2];" ::"r"(
                   addressOf(written)),
               "l"(map), "r"(addressOf(&gate)));
  asm volatile("wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {f}, %0, %0;" ::
                   "l"((long)(addressOf(read) >> 4)));
}
// CHECK-NEXT: kernel described
// CHECK-NEXT: shared gate, escapes
// CHECK-NEXT: shared written, bytes 1024, escapes, unseen stores
// CHECK-NEXT: global map, escapes
// CHECK-NEXT: shared read, bytes 1024, escapes
// CHECK-NEXT: possible barrier tile 128
// CHECK-EMPTY:
