// A proof must also hold for the launches that host code makes in ways that are
// not followed, and for what a jump or an exception leaves in its variables.
//
// RUN: %exit 1 %cuda-index explain %s | FileCheck %s

#include <algorithm>
#include <functional>
#include <stdlib.h>

#define TILES(name) __global__ void name(int *v) { v[blockIdx.x * 64 + threadIdx.x] = blockIdx.x; }
#define ROWS(name) __global__ void name(int *v, int width, int pitch) { if (threadIdx.x < width) v[blockIdx.x * pitch + threadIdx.x] = blockIdx.x; }
bool fails();

TILES(skipped)
void runSkipped(int *v, bool wide) {
  int block = 128;
  if (wide)
    goto start;
  block = 64;
start:
  skipped<<<2, block>>>(v);
}
// CHECK-LABEL: in skipped
// CHECK: unique {{Fault|Unknown|Holds if}}

TILES(cleanedUp)
void runCleanedUp(int *v) {
  int block = 128;
  if (fails())
    goto done;
  block = 64;
  cleanedUp<<<2, block>>>(v);
done:
  cudaFree(v);
}
// CHECK-LABEL: in cleanedUp
// CHECK: unique Proved

TILES(retried)
void runRetried(int *v) {
  int block = 64;
retry:
  retried<<<2, block>>>(v);
  block *= 2;
  if (fails())
    goto retry;
}
// CHECK-LABEL: in retried
// CHECK: unique Holds if blockDim.x <= 64

TILES(recovered)
void runRecovered(int *v) {
  int block = 64;
  try {
    block = 128;
    fails();
    block = 64;
  } catch (...) {
  }
  recovered<<<2, block>>>(v);
}
// CHECK-LABEL: in recovered
// CHECK: unique {{Unknown|Holds if}}

ROWS(swallowed)
void runSwallowed(int *v, int width, int pitch) {
  try {
    if (pitch < width)
      throw 0;
  } catch (int) {
  }
  swallowed<<<2, 64>>>(v, width, pitch);
}
// CHECK-LABEL: in swallowed
// CHECK: unique Holds if pitch >= width

TILES(guarded)
int runGuarded(int *v) {
  int block = 128;
  try {
    fails();
    block = 64;
    guarded<<<2, block>>>(v);
  } catch (...) {
    return 1;
  }
  guarded<<<3, block>>>(v);
  return 0;
}
// CHECK-LABEL: in guarded
// CHECK: unique Proved
// CHECK-LABEL: in guarded
// CHECK: unique Proved

TILES(recursive)
static void grow(int *v, int block) {
  recursive<<<2, block>>>(v);
  if (block < 256)
    grow(v, 2 * block);
}
void runRecursive(int *v) { grow(v, 64); }
// CHECK-LABEL: in recursive
// CHECK: unique {{Unknown|Holds if}}

TILES(calledBack)
void runCalledBack(int *v, int *blocks) {
  auto start = [=](int block) { calledBack<<<2, block>>>(v); };
  start(64);
  std::for_each(blocks, blocks + 3, start);
}
// CHECK-LABEL: in calledBack
// CHECK: unique {{Unknown|Holds if}}

// Whoever calls this launcher, the block is the same.
TILES(wrapped)
static void startWrapped(int *v, int grid) { wrapped<<<grid, 64>>>(v); }
std::function<void(int *, int)> runWrapped(int *v) {
  startWrapped(v, 2);
  return startWrapped;
}
// CHECK-LABEL: in wrapped
// CHECK: unique Proved

TILES(inGraph)
void runInGraph(int *v) { inGraph<<<2, 64>>>(v); }
void describe(cudaKernelNodeParams &node) { node.func = (void *)inGraph; }
// CHECK-LABEL: in inGraph
// CHECK: unique Holds if blockDim.x <= 64

TILES(configured)
void runConfigured(int *v) {
  auto kernel = configured;
  cudaFuncSetCacheConfig(kernel, cudaFuncCachePreferL1);
  kernel<<<2, 64>>>(v);
}
// CHECK-LABEL: in configured
// CHECK: unique Proved

TILES(optional)
static int option = 64;
static int *options[] = {&option};
void runOptional(int *v) {
  *options[0] = 128;
  optional<<<2, option>>>(v);
}
// CHECK-LABEL: in optional
// CHECK: unique {{Fault|Unknown|Holds if}}

ROWS(aliased)
int columns;
void runAliased(int *v, int *result) {
  int width = columns;
  *result = 1;
  aliased<<<2, 64>>>(v, width, columns);
}
// CHECK-LABEL: in aliased
// CHECK: unique {{Unknown|Holds if}}

ROWS(drawn)
void runDrawn(int *v) { drawn<<<2, 64>>>(v, rand(), rand()); }
// CHECK-LABEL: in drawn
// CHECK: unique Holds if rand(){{.*}}#2

__global__ void layered(int *v) { v[threadIdx.x] = clock(); }
void runLayered(int *v, dim3 block) {
  if (block.z >= 2)
    layered<<<1, block>>>(v);
}
// CHECK-LABEL: in layered
// CHECK: unique {{Fault|Unknown|Holds if}}

__device__ int table[128];
__global__ void twoWays(int *v) { v[threadIdx.x] = table[threadIdx.x]; }
void runTwoWays() {
  int *v;
  cudaGetSymbolAddress((void **)&v, table);
  twoWays<<<1, 64>>>(v + 1);
}
// CHECK-LABEL: in twoWays
// CHECK: unique Unknown: the launch makes two arrays share memory

__global__ void listed(int **v) { v[0][threadIdx.x] = v[1][threadIdx.x]; }
void runListed(int **list, int *v) {
  list[0] = v;
  list[1] = v + 1;
  listed<<<1, 64>>>(list);
}
// CHECK-LABEL: in listed
// CHECK: unique Unknown: the launch makes two arrays share memory

TILES(plainlyWrong)
void runPlainlyWrong(int *v) try {
  plainlyWrong<<<2, 128>>>(v);
} catch (...) {
  exit(1);
}
// CHECK-LABEL: in plainlyWrong
// CHECK: unique Fault
