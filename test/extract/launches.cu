// RUN: %dump
#include <cuda.h>
#include <initializer_list>
#include <utility>

__global__ void tuned(float *v) {}
void tune(float *v) {
  for (int block : {64, 128})
    tuned<<<1, block>>>(v);
  for (int round = 0; round < 3; ++round)
    tuned<<<1, 32>>>(v);
}
// CHECK:      kernel tuned
// CHECK-NEXT:   launch from tune
// CHECK-NEXT:     grid (1, 1, 1), block (64, 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:   launch from tune
// CHECK-NEXT:     grid (1, 1, 1), block (128, 1, 1)
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:   launch from tune
// CHECK-NEXT:     grid (1, 1, 1), block (32, 1, 1)
// CHECK-NEXT:     argument 0: buffer

__global__ void copied(float *in, float *out, float *rare) {}
void copy(float *in, float *out, float *rare, float *host, int n, bool check) {
  cudaMemcpy(in, host, n * 4, cudaMemcpyHostToDevice);
  copied<<<1, 1>>>(in, out, rare);
  cudaMemset(out, 0, n * 8);
  if (check)
    cudaMemset(rare, 0, n);
}
// CHECK-NEXT: kernel copied
// CHECK-NEXT:   launch from copy
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, copied n * 4
// CHECK-NEXT:     argument 1: buffer, copied n * 8
// CHECK-NEXT:     argument 2: buffer

__global__ void raised() {}
__global__ void notRaised() {}
void raise() {
  cudaFuncSetAttribute(raised, cudaFuncAttributeMaxDynamicSharedMemorySize,
                       65536);
  raised<<<1, 1, 65536>>>();
  notRaised<<<1, 1, 65536>>>();
}
// CHECK-NEXT: kernel raised
// CHECK-NEXT:   launch from raise
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), shared 65536, opts in to 65536
// CHECK-NEXT: kernel notRaised
// CHECK-NEXT:   launch from raise
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), shared 65536

__global__ void pitched(float *v, size_t pitch) {}
void pitch(size_t width, size_t height) {
  float *v;
  size_t pitch;
  cudaMallocPitch(&v, &pitch, width, height);
  pitched<<<1, 1>>>(v, pitch);
}
// CHECK-NEXT: kernel pitched
// CHECK-NEXT:   launch from pitch
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1), if (width + 512 - 1) / 512 * 512 >= width
// CHECK-NEXT:     argument 0: buffer, allocated (width + 512 - 1) / 512 * 512 * height
// CHECK-NEXT:     argument 1: (width + 512 - 1) / 512 * 512

__global__ void bulk(float *v) {}
void rest(float *v, int from);
void masked(float *v, int n) {
  bulk<<<n / 256, 256>>>(v);
  rest(v, n & ~255);
}
void otherSize(float *v, int n, int m) {
  bulk<<<n / 256, 256>>>(v);
  rest(v, m % 256);
}
// CHECK-NEXT: kernel bulk
// CHECK-NEXT:   launch from masked
// CHECK-NEXT:     grid (n / 256, 1, 1), block (256, 1, 1), has a companion
// CHECK-NEXT:     argument 0: buffer
// CHECK-NEXT:   launch from otherSize
// CHECK-NEXT:     grid (n / 256, 1, 1), block (256, 1, 1)
// CHECK-NEXT:     argument 0: buffer

__global__ void stepped(float *from, float *to) {}
void simulate(int steps) {
  float *a, *b;
  cudaMalloc(&a, 64);
  cudaMalloc(&b, 64);
  for (int t = 0; t < steps; ++t) {
    stepped<<<1, 16>>>(a, b);
    std::swap(a, b);
  }
}
// CHECK-NEXT: kernel stepped
// CHECK-NEXT:   launch from simulate
// CHECK-NEXT:     grid (1, 1, 1), block (16, 1, 1), if round < steps
// CHECK-NEXT:     argument 0: buffer, allocated 64
// CHECK-NEXT:     argument 1: buffer, allocated 64

__global__ void sized(int n) {}
struct Shape {
  int count() const;
};
int divUp(int, int);
void unknownCalls(const Shape &shape) {
  sized<<<divUp(shape.count(), 256), 256>>>(shape.count());
}
// CHECK-NEXT: kernel sized
// CHECK-NEXT:   launch from unknownCalls
// CHECK-NEXT:     grid (divUp(shape.count(), 256), 1, 1), block (256, 1, 1)
// CHECK-NEXT:     argument 0: shape.count()
// CHECK-NEXT:     computed: divUp(shape.count(), 256)

struct Settings {
  int width, height;
};
__constant__ Settings settings;
__global__ void configured() {}
void configure(int n) {
  Settings chosen{n, 4};
  cudaMemcpyToSymbol(settings, &chosen, sizeof(chosen));
  configured<<<1, 1>>>();
}
// CHECK-NEXT: kernel configured
// CHECK-NEXT:   launch from configure
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument -1: n
// CHECK-NEXT:     argument -1+4: 4

__global__ void counted(int all, int some) {}
void count(const float *scores, int n) {
  int all = 0, some = 0;
  for (int i = 0; i < n; ++i) {
    all += 2;
    if (scores[i] > 0)
      ++some;
  }
  counted<<<1, 1>>>(all, some);
}
// CHECK-NEXT: kernel counted
// CHECK-NEXT:   launch from count
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: max(n, 0) * 2
// CHECK-NEXT:     argument 1: some
// CHECK-NEXT:     computed: some
// CHECK-NOT: {{.+}}
