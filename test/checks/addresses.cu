// An address is followed however it is spelled. Each fault has a right twin.
//
// RUN: %warnings

#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__global__ void reassigned(int *wrong, int *right) {
  int i = threadIdx.y;
  i += threadIdx.x;
  wrong[i] = threadIdx.x;
  i = threadIdx.y;
  i *= 8;
  i += threadIdx.x;
  right[i] = threadIdx.x;
}
// CHECK: :[[@LINE-6]]:3: warning: two threads store to 'wrong[1]': 'i' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:9: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+172]]:3: note: launched here with grid (1) and block (8,8)

__global__ void advanced(int *wrong, int *right) {
  wrong += threadIdx.y;
  wrong += threadIdx.x;
  *wrong = threadIdx.x;
  right += threadIdx.y * 8;
  right += threadIdx.x;
  *right = threadIdx.x;
}
// CHECK: :[[@LINE-5]]:3: warning: two threads store to 'wrong[1]': the ranges that they write overlap [cuda-index-non-unique]
// CHECK: :[[@LINE-6]]:3: note: thread (1,0) and thread (0,1) of block (0) both store there
// CHECK: :[[@LINE+161]]:3: note: launched here with grid (1) and block (8,8)

struct Point {
  int x, y;
};
__global__ void members(int *wrong, int *right) {
  Point p{(int)threadIdx.x, (int)threadIdx.y};
  wrong[p.x + p.y] = p.x;
  right[p.x + p.y * 8] = p.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[1]': 'p.x + p.y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+150]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-6]]:15: note: scale each position by the extents before it

__global__ void references(int *wrong, int *right) {
  int &a = wrong[threadIdx.x + threadIdx.y];
  int &b = right[threadIdx.x + threadIdx.y * 8];
  a = threadIdx.x;
  b = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[1]': 'threadIdx.x + threadIdx.y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-6]]:18: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+140]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-8]]:32: note: scale each position by the extents before it

__device__ int sum(int x, int y) { return x + y; }
__device__ void flatten(int x, int y, int &result) { result = x + 8 * y; }
__global__ void helpers(int *wrong, int *right) {
  wrong[sum(threadIdx.x, threadIdx.y)] = threadIdx.x;
  int i;
  flatten(threadIdx.x, threadIdx.y, i);
  right[i] = threadIdx.x;
}
// CHECK: :[[@LINE-5]]:3: warning: two threads store to 'wrong[1]': 'x + y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-9]]:43: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+128]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-11]]:47: note: scale each position by the extents before it

struct View {
  int *data;
  int stride;
  __device__ int &operator()(int x, int y) const { return data[y * stride + x]; }
};
__global__ void accessors(int *wrong, int *right) {
  View narrow{wrong, 4}, wide{right, 8};
  narrow(threadIdx.x, threadIdx.y) = threadIdx.x;
  wide(threadIdx.x, threadIdx.y) = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[4]': 'y * stride + x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-8]]:64: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE+114]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-10]]:64: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen

__global__ void lambdas(int *wrong, int *right) {
  int y = threadIdx.y;
  auto skewed = [&](int x) { return x + y; };
  auto put = [=](int x) { right[x + y * 8] = x; };
  wrong[skewed(threadIdx.x)] = threadIdx.x;
  put(threadIdx.x);
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[1]': 'x + y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-6]]:37: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+103]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-8]]:41: note: scale each position by the extents before it

#define AT(x, y, stride) ((y) * (stride) + (x))
__global__ void macros(int *wrong, int *right) {
  wrong[AT(threadIdx.x, threadIdx.y, 4)] = threadIdx.x;
  right[AT(threadIdx.x, threadIdx.y, 8)] = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[4]': 'threadIdx.y * 4 + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-7]]:27: note: expanded from macro 'AT'
// CHECK: :[[@LINE+93]]:3: note: launched here with grid (1) and block (8,8)

__global__ void shifts(int *wrong, int *right) {
  wrong[(threadIdx.y << 2) + threadIdx.x] = threadIdx.x;
  right[threadIdx.y << 3 | threadIdx.x] = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[4]': '(threadIdx.y << 2) + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE+86]]:3: note: launched here with grid (1) and block (8,8)

__global__ void masks(int *wrong, int *right) {
  int i = threadIdx.y * 8 + threadIdx.x;
  wrong[i & 31] = i;
  right[i & 63] = i;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[0]': 'i & 31' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (0,0) and thread (0,4) of block (0) both compute 0
// CHECK: :[[@LINE+78]]:3: note: launched here with grid (1) and block (8,8)

__global__ void mul24(int *wrong, int *right) {
  wrong[__mul24(threadIdx.y, 4) + threadIdx.x] = threadIdx.x;
  right[__umul24(threadIdx.y, blockDim.x) + threadIdx.x] = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[4]': '__mul24(threadIdx.y, 4) + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE+71]]:3: note: launched here with grid (1) and block (8,8)

__global__ void vectors(float *wrong, float *right) {
  int i = threadIdx.y * 8 + threadIdx.x;
  *reinterpret_cast<float4 *>(wrong + i / 2 * 4) = make_float4(i, i, i, i);
  reinterpret_cast<float4 *>(right)[i] = make_float4(i, i, i, i);
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[0]': 'i / 2' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:39: note: thread (0,0) and thread (1,0) of block (0) both compute 0
// CHECK: :[[@LINE+63]]:3: note: launched here with grid (1) and block (8,8)

// The wrong pitch is in elements.
__global__ void pitched(int *wrong, int *right) {
  ((int *)((char *)wrong + threadIdx.y * 8))[threadIdx.x] = threadIdx.x;
  ((int *)((char *)right + threadIdx.y * 8 * sizeof(int)))[threadIdx.x] = threadIdx.x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[2]': the ranges that they write overlap [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:3: note: thread (0,1) and thread (2,0) of block (0) both store there
// CHECK: :[[@LINE+55]]:3: note: launched here with grid (1) and block (8,8)

__global__ void registers(int *wrong, int *right) {
  unsigned x, y, width;
  asm("mov.u32 %0, %%tid.x;" : "=r"(x));
  asm("mov.u32 %0, %%tid.y;" : "=r"(y));
  asm("mov.u32 %0, %%ntid.x;" : "=r"(width));
  wrong[x + y] = x;
  right[x + y * width] = x;
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[1]': 'x + y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE+44]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-6]]:13: note: scale each position by the extents before it

__global__ void tileRanks(int *wrong, int *right) {
  cg::thread_block block = cg::this_thread_block();
  auto warp = cg::tiled_partition<32>(block);
  wrong[warp.thread_rank()] = block.thread_rank();
  right[warp.meta_group_rank() * warp.size() + warp.thread_rank()] = block.thread_rank();
}
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'wrong[0]': 'warp.thread_rank()' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (0,0) and thread (0,4) of block (0) both compute 0
// CHECK: :[[@LINE+34]]:3: note: launched here with grid (1) and block (8,8)

__global__ void gridRanks(int *wrong, int *right) {
  wrong[cg::this_thread_block().thread_rank()] += 1;
  right[cg::this_grid().thread_rank()] += 1;
}
// CHECK: :[[@LINE-3]]:3: warning: several blocks store to 'wrong[0]': 'cg::this_thread_block().thread_rank()' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-4]]:3: note: thread (0,0) of block (0) and thread (0,0) of block (1) both store there
// CHECK: :[[@LINE+27]]:3: note: launched here with grid (2) and block (8,8)

template <int Stride> __global__ void instantiated(int *out) {
  out[threadIdx.y * Stride + threadIdx.x] = threadIdx.x;
}
// CHECK: :[[@LINE-2]]:3: warning: two threads store to 'out[4]': 'threadIdx.y * Stride + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-3]]:7: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE+22]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-5]]:7: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen

void run(int *a, int *b, float *c, float *d) {
  dim3 block(8, 8);
  reassigned<<<1, block>>>(a, b);
  advanced<<<1, block>>>(a, b);
  members<<<1, block>>>(a, b);
  references<<<1, block>>>(a, b);
  helpers<<<1, block>>>(a, b);
  accessors<<<1, block>>>(a, b);
  lambdas<<<1, block>>>(a, b);
  macros<<<1, block>>>(a, b);
  shifts<<<1, block>>>(a, b);
  masks<<<1, block>>>(a, b);
  mul24<<<1, block>>>(a, b);
  vectors<<<1, block>>>(c, d);
  pitched<<<1, block>>>(a, b);
  registers<<<1, block>>>(a, b);
  tileRanks<<<1, block>>>(a, b);
  gridRanks<<<2, block>>>(a, b);
  instantiated<8><<<1, block>>>(a);
  instantiated<4><<<1, block>>>(a);
}
