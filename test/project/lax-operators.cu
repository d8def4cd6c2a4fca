// What nvcc accepts keeps nvcc's meaning.
// RUN: %cuda-index dump %s | FileCheck %s --match-full-lines

struct Divisor {
  unsigned value;
  __device__ operator unsigned() const { return value; }
  __device__ int operator*(int) const { return 7; }
};
__device__ unsigned operator/(unsigned, const Divisor &) { return 5; }

__global__ void ownOperators(char *out, long n, Divisor d) {
  out[n / d] = 0;
  out[d * (n + 1)] = 0;
}
// CHECK:      kernel ownOperators
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 1 of out at 5
// CHECK-NEXT:   store 1 of out at 7

template <class T> __device__ void clear(T *at) {
  *static_cast<int *>(static_cast<void *>(at + 8)) = 0;
}
__global__ void byBytes(void *bytes, int *words) {
  clear(bytes);
  clear(words);
  // The comma that is put in here must not move the later edits.
  asm("" ::"r"(1) "r"(2));
  bytes += 16;
  *static_cast<int *>(bytes + 4) = 0;
}
// CHECK-NEXT: kernel byBytes
// CHECK-NEXT:   global bytes
// CHECK-NEXT:   global words
// CHECK-NEXT:   store 4 of bytes at 8
// CHECK-NEXT:   store 4 of words at 32
// CHECK-NEXT:   store 4 of bytes at 20

struct Padded {
  char first;
  char rows[2][2] alignas(16);
};
__global__ void aligned(Padded *out) {
  extern __shared__ char raw[] alignas(double);
  out->rows[0][0] = 0;
}
// CHECK-NEXT: kernel aligned
// CHECK:        store 1 of out at 16{{.*}}

constexpr char Rounding[] = "rz";
__global__ void spliced(float *out) {
  asm("add.%1.f32 %0, %0, %0;" : "+f"(out[1]) : "C"(Rounding));
}
// CHECK-NEXT: kernel spliced
// CHECK:        store 4 of out at 4{{.*}}
