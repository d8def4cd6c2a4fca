// Stores that collide in ways which are not followed, and so are not proved.
//
// RUN: %exit 2 %cuda-index check --unknown %s 2> %t | FileCheck %s
//
// A kernel that cannot be read to its end does not count as analysed.
//
// RUN: FileCheck %s --check-prefix=LOST < %t
// LOST: was not analysed: reading it stopped: a pointer that a loop moves to another variable
// LOST-COUNT-2: was not analysed: reading it stopped: the destructor of a temporary
// LOST-COUNT-3: was not analysed: reading it stopped: the destructor of a member or an element
// LOST: 2 findings{{.*}}; 16 kernels analysed, 6 not analysed

#include <assert.h>
#include <math.h>
#include <string.h>

// From its second pass on, the loop clears the index.
namespace loop_pointer_to_local {
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int j = t, z = 0;
  int *p = &z;
  for (int i = 0; i < n; i++) {
    *p = 0;
    p = &j;
  }
  out[j] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

// A destructor may change an index, or store.
namespace dtor_temporary {
struct G {
  int &j;
  __device__ ~G() {
    j = 0;
  }
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int j = t;
  G{j};
  out[j] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace dtor_parameter {
struct G {
  int &j;
  __device__ ~G() {
    j = 0;
  }
};
__device__ void use(G g) {
}
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int j = t;
  use({j});
  out[j] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace dtor_member {
struct G {
  int &j;
  __device__ ~G() {
    j = 0;
  }
};
struct H {
  G g;
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int j = t;
  {
    H h{{j}};
  }
  out[j] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace dtor_base {
struct B {
  int *p;
  __device__ ~B() {
    p[threadIdx.x + 1] = 2;
  }
};
struct D : B {
  __device__ D(int *q) {
    p = q;
  }
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[t] = 1;
  D d(out);
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace dtor_array {
struct G {
  int *p;
  __device__ ~G() {
    p[threadIdx.x + 1] = 0;
  }
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[t] = 1;
  G g[1] = {{out}};
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

// Unseen code may keep an address, or change a mutable member.
namespace escaped_local {
__device__ void keep(int *);
__device__ void clearKept();
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int j;
  keep(&j);
  j = t;
  clearKept();
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[j] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace mutable_member {
struct M {
  mutable int c;
  __device__ void reset() const; /* c = 0, elsewhere */
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  M m{t};
  m.reset();
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[m.c] = t;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

// A pointer that is not understood may lead back into the array.
namespace aligned_carve {
__global__ void k(int *out) {
  int t = threadIdx.x;
  extern __shared__ int a[];
  int *b = (int *)(((size_t)(a + 32) + 15) & ~(size_t)15);
  a[t] = 1;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  b[t] = 2;
  __syncthreads();
  out[t] = a[t];
}
void run(int *out) {
  k<<<1, 64, 4096>>>(out);
}
}

namespace shuffled_pointer {
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int *p = (int *)__shfl_sync(~0u, (unsigned long long)(out + t), 0);
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[t] = 1;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  p[t % 32 + 1] = 2;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace memcpy_pointer {
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  int *p;
  memcpy(&p, &out, sizeof p);
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[t] = 1;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  p[t + 1] = 2;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

namespace shared_pointer {
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  __shared__ int *p;
  if (t == 0)
    p = out + 1;
  __syncthreads();
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[t] = 1;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  p[t] = 2;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

// A number whose sign the code tests may be negative.
namespace negative_asserted {
__global__ void k(int *out, int s) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + s, 0)] = t;
}
void run(int *out, int s) {
  assert(s >= -4 && s <= 4);
  k<<<1, 256>>>(out, s);
}
}

namespace negative_only {
__global__ void k(int *out, int s) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + s, 0)] = t;
}
void run(int *out, int s) {
  if (s < 0)
    k<<<1, 256>>>(out, s);
}
}

namespace negative_float {
__global__ void k(int *out, int s) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + s, 0)] = t;
}
void run(int *out, int n) {
  k<<<1, 256>>>(out, (int)floor(-2.5 * n));
}
}

namespace negative_loaded {
__global__ void k(int *out, const signed char *shift) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + shift[0], 0)] = t;
}
void run(int *out, const signed char *shift) {
  k<<<1, 256>>>(out, shift);
}
}

namespace negative_loop {
__global__ void k(int *out, int s) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + s, 0)] = t;
}
void run(int *out, int n) {
  int s = 0;
  for (int i = 0; i < n; i++)
    s = 2 * s - 1;
  k<<<1, 256>>>(out, s);
}
}

namespace negative_table {
__constant__ int DX[3] = {-1, 0, 1};
__global__ void k(int *out, int d) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  out[max(t + DX[d], 0)] = t;
}
void run(int *out, int d) {
  k<<<1, 256>>>(out, d);
}
}

// The elements of an array are constructed too.
namespace ctor_array {
extern __shared__ int s[];
struct B {
  __device__ B() {
    // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: warning: two threads store
    s[threadIdx.x + 1] = 1;
  }
};
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  B b[2];
  s[t] = 2;
  __syncthreads();
  out[t] = s[t];
}
void run(int *out, int n) {
  k<<<1, 64, 1024>>>(out, n);
}
}

// An element of a vector is part of its array.
namespace gnu_vector {
typedef int v4 __attribute__((vector_size(16)));
__global__ void k(int *out, int n) {
  int t = threadIdx.x;
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: warning: two threads store
  out[t] = 1;
  ((v4 *)out)[t][1] = 2;
}
void run(int *out, int n) {
  k<<<1, 64>>>(out, n);
}
}

// The loop moves the pointer on to another array.
__global__ void movesOn(int *a, int *b, int n) {
  int *p = a;
  for (int k = 0; k < n; ++k) {
    // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
    p[threadIdx.x + 1] = k;
    p = b;
  }
  // CHECK-DAG: :[[@LINE+1]]:{{[0-9]+}}: exclusive: unknown:
  b[threadIdx.x] = 0;
}
void runMovesOn(int *a, int *b, int n) {
  movesOn<<<1, 64>>>(a, b, n);
}

// Reading a bit-field reads its array.
struct Bits {
  unsigned low : 4, high : 28;
};
__global__ void readsBits(Bits *p, int *out) {
  // RUN: %cuda-index explain %s:%(line+2) | FileCheck %s --check-prefix=BITS
  // BITS: races {{ *}}Unknown
  p[threadIdx.x] = p[threadIdx.x + 64];
  out[threadIdx.x] = p[63 - threadIdx.x].low;
}
void runReadsBits(Bits *p, int *out) { readsBits<<<1, 64>>>(p, out); }
