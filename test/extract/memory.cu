// RUN: %dump
#include <string.h>

struct View {
  float *data;
  const float *source;
};
__device__ int counter;
__device__ void elsewhere(float *, const float *);
__device__ void elsewhere(View);

__global__ void handedOn(float *a, const float *b, float *c) {
  elsewhere(a, b);
  c[0] = counter;
}
// CHECK:      kernel handedOn
// CHECK-NEXT:   global a, escapes, unseen stores
// CHECK-NEXT:   global b, escapes
// CHECK-NEXT:   global counter, escapes, unseen stores
// CHECK-NEXT:   global c
// CHECK-NEXT:   possible barrier grid
// CHECK-NEXT:   load 4 of counter at 0
// CHECK-NEXT:   store 4 of c at 0

__global__ void handedOnInStruct(View v) { elsewhere(v); }
// CHECK-NEXT: kernel handedOnInStruct
// CHECK-NEXT:   global v.data, escapes, unseen stores
// CHECK-NEXT:   global v.source, escapes
// CHECK-NEXT:   possible barrier grid

__device__ int total;
__device__ void descend(int depth) {
  if (depth)
    descend(depth - 1);
  else
    total = 1;
}
__global__ void recursive() { descend(3); }
// CHECK-NEXT: kernel recursive
// CHECK-NEXT:   global total, escapes, unseen stores
// CHECK-NEXT:   possible barrier grid

__device__ void jump(float *a) {
  a[0] = 1;
again:
  if (a[1] > 0)
    goto again;
}
__global__ void unreadable(float *a, float *b) {
  jump(a);
  b[threadIdx.x] = 1;
}
// CHECK-NEXT: kernel unreadable
// CHECK-NEXT:   global a, escapes, unseen stores
// CHECK-NEXT:   global b
// CHECK-NEXT:   possible barrier grid
// CHECK-NEXT:   store 4 of b at threadIdx.x * 4

template <int Depth> __device__ int costly(int x) {
  if constexpr (Depth == 0)
    return x;
  else
    return costly<Depth - 1>(x) + costly<Depth - 1>(x + 1);
}
__device__ int lane() { return threadIdx.x; }
__global__ void afterCostlyCall(int *out) {
  int value = costly<25>(lane());
  out[lane()] = value;
}
// CHECK-NEXT: kernel afterCostlyCall
// CHECK-NEXT:   global out
// CHECK:        store 4 of out at threadIdx.x * 4

__global__ void throughLoadedPointer(float **rows) { rows[threadIdx.x][0] = 1; }
// CHECK-NEXT: kernel throughLoadedPointer
// CHECK-NEXT:   global rows
// CHECK-NEXT:   global <pointer>, escapes, unseen stores
// CHECK-NEXT:   load 8 of rows at threadIdx.x * 8
// CHECK-NEXT:   store 4 of <pointer> at <loaded>

struct Flags {
  int low : 4, high : 4;
};
__global__ void bitField(Flags *flags) { flags[0].low = 1; }
// CHECK-NEXT: kernel bitField
// CHECK-NEXT:   global flags, escapes, unseen stores
// CHECK-NEXT:   store 1 of flags at <unknown>

struct Flush {
  int *out;
  __device__ ~Flush() { out[threadIdx.x] = 1; }
};
__global__ void destructor(int *out) { Flush later{out}; }
// CHECK-NEXT: kernel destructor
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of out at threadIdx.x * 4

__global__ void twoViews(volatile int *out) {
  extern __shared__ float a[];
  extern __shared__ int b[];
  a[0] = 1;
  out[0] = b[1];
}
// CHECK-NEXT: kernel twoViews
// CHECK-NEXT:   shared a, dynamic
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of a at 0
// CHECK-NEXT:   load 4 of a at 4
// CHECK-NEXT:   store 4 of out at 0, volatile

__global__ void bytes(char *out, const char *in, int n) {
  memcpy(out + threadIdx.x * 8, in, 8);
  memset(out, 0, n * sizeof(int));
}
// CHECK-NEXT: kernel bytes
// CHECK-NEXT:   global out
// CHECK-NEXT:   global in
// CHECK-NEXT:   loop 0, while iteration * 4 < n * 4
// CHECK-NEXT:   load 8 of in at 0
// CHECK-NEXT:   store 8 of out at threadIdx.x * 8
// CHECK-NEXT:   store 4 of out at iteration * 4, if iteration * 4 < n * 4, in loop 0

__global__ void roundedPosition(int *out) {
  float narrow = blockIdx.x;
  double wide = blockIdx.x;
  out[(int)narrow] = 1;
  out[(int)wide] = 1;
  out[(int)(float)threadIdx.x] = 1;
}
// CHECK-NEXT: kernel roundedPosition
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of out at <unknown> * 4
// CHECK-NEXT:   store 4 of out at blockIdx.x * 4
// CHECK-NEXT:   store 4 of out at threadIdx.x * 4

__global__ void reloaded(int *cursor, int *out) {
  int before = cursor[threadIdx.x], same = cursor[threadIdx.x];
  cursor[threadIdx.x] = 0;
  out[before - same] = 1;
  out[before - cursor[threadIdx.x]] = 1;
}
// CHECK-NEXT: kernel reloaded
// CHECK-NEXT:   global cursor
// CHECK-NEXT:   global out
// CHECK-NEXT:   load 4 of cursor at threadIdx.x * 4
// CHECK-NEXT:   load 4 of cursor at threadIdx.x * 4
// CHECK-NEXT:   store 4 of cursor at threadIdx.x * 4
// CHECK-NEXT:   store 4 of out at 0
// CHECK-NEXT:   load 4 of cursor at threadIdx.x * 4
// CHECK-NEXT:   store 4 of out at (<loaded> - <loaded>) * 4

__constant__ int width;
__global__ void loadedSizes(const int *shape, int axis, int *out) {
  out[shape[0] + shape[axis] + width] = 1;
}
// CHECK-NEXT: kernel loadedSizes
// CHECK-NEXT:   global out
// CHECK-NEXT:   global shape
// CHECK-NEXT:   global width
// CHECK-NEXT:   load 4 of shape at 0
// CHECK-NEXT:   load 4 of shape at axis * 4
// CHECK-NEXT:   load 4 of width at 0
// CHECK-NEXT:   store 4 of out at (shape[0] + shape[axis] + width) * 4

__global__ void pointerTable(float *a, float *b, int which) {
  float *both[2] = {a, b};
  both[which][0] = 1;
}
// CHECK-NEXT: kernel pointerTable
// CHECK-NEXT:   global a
// CHECK-NEXT:   global b
// CHECK-NEXT:   store 4 of a at 0, if which * 8 == 0
// CHECK-NEXT:   store 4 of b at 0, if which * 8 != 0

struct Row {
  __device__ Row(int *data, int at) : data(data + at) {}
  int *data;
};
struct NamedRow : Row {
  using Row::Row;
};
__global__ void inherited(int *out) {
  int steps[2] = {3, 4};
  [=] { NamedRow(out, steps[1]).data[0] = 1; }();
}
// CHECK-NEXT: kernel inherited
// CHECK-NEXT:   global out
// CHECK-NEXT:   store 4 of out at 16
// CHECK-NOT: {{.+}}
