// Each suppression hides the fault in its kernel, and `--stats` counts that.
//
// RUN: %cuda-index check --stats %s > %t.stats 2>&1
// RUN: sed -n 's/^SUPPRESSION([A-Za-z]*, "\([a-z-]*\)".*/\1/p' %root/lib/analysis/Suppressions.def > %t.names
// RUN: for name in $(cat %t.names); do \
// RUN:   grep -q "suppressed as $name$" %t.stats || exit 1; \
// RUN:   %exit 1 %cuda-index check --lift=$name %s > /dev/null || exit 1; \
// RUN: done
//
// Strict mode calls what may rest on the caller undecided, and accepts a hash.
//
// RUN: %exit 1 %cuda-index check --strict %s | FileCheck %s --implicit-check-not='on purpose'
// CHECK: note: this may not happen, because other code may do the rest

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)
#define GRID(n) (n + 63) / 64, 64

__global__ void largeSizesOnly(float *v, int n) {
  for (int k = 0; k < n; ++k)
    v[POSITION << 6 | k] = POSITION;
}

__global__ void computedSize(float *v, int n) {
  if (POSITION < n)
    v[POSITION] = 0;
}
int divisorOf(int);
void runComputedSize(float *v, int n) {
  int threads = divisorOf(n);
  computedSize<<<n / threads, threads>>>(v, n);
}

__global__ void guessedAxis(float *v, bool oneBlock) {
  if (oneBlock)
    v[threadIdx.x] = 0;
}

__global__ void dataGuard(int *found, const int *keys) {
  if (keys[POSITION] == 7)
    *found = POSITION;
}
void runDataGuard(int *f, int *k) { dataGuard<<<4, 64>>>(f, k); }

__global__ void equalValues(int *flag) { *flag = 1; }
void runEqualValues(int *f) { equalValues<<<4, 64>>>(f); }

__global__ void smAndWarp(float *v) {
  unsigned sm, warp;
  asm("mov.u32 %0, %%smid;" : "=r"(sm));
  asm("mov.u32 %0, %%warpid;" : "=r"(warp));
  v[(sm * 64 + warp) * 32 + threadIdx.x % 32] = blockIdx.x;
}
void runSmAndWarp(float *v) { smAndWarp<<<256, 64>>>(v); }

__global__ void otherLaunch(float *v, int n) {
  if (POSITION < n)
    v[POSITION] = 0;
}
void runOtherLaunch(float *v, int n) {
  otherLaunch<<<n / 64, 64>>>(v, n);
  otherLaunch<<<1, 64>>>(v + n / 64 * 64, n % 64);
}

__global__ void handlesSurplus(int *mask, int n) { mask[POSITION] = POSITION < n; }
void runHandlesSurplus(int *m, int n) { handlesSurplus<<<GRID(n)>>>(m, n); }

__global__ void twoTables(float *out, const float *a, const float *b) {
  out[POSITION] = a[POSITION / 5] + b[POSITION % 7];
}
void runTwoTables(float *o, float *a, float *b) { twoTables<<<4, 64>>>(o, a, b); }

__global__ void meantToWrap(char *out, const char *table) {
  out[POSITION] = table[POSITION * 2654435761u >> 8];
}
void runMeantToWrap(char *o, char *t) { meantToWrap<<<4, 64>>>(o, t); }

__global__ void sharedFlag(int *least, const int *in) {
  if (*least > 0)
    atomicMin(least, in[POSITION]);
}
void runSharedFlag(int *l, int *i) { sharedFlag<<<4, 64>>>(l, i); }

__global__ void unusedValue(float *out, const float *in, int n) {
  __shared__ float s[64];
  if (POSITION < n)
    s[threadIdx.x] = in[POSITION];
  float mine = s[threadIdx.x];
  if (POSITION < n)
    out[POSITION] = mine;
}
void runUnusedValue(float *o, float *i, int n) { unusedValue<<<GRID(n)>>>(o, i, n); }

template <int Rows> __global__ void inventedNumber(float *v) {
  __shared__ float s[Rows / 2];
  s[threadIdx.x] = 1;
  v[threadIdx.x] = s[threadIdx.x];
}
template <int Rows> void runInventedNumber(float *v) { inventedNumber<Rows><<<1, 24>>>(v); }

#include "Inputs/launched-elsewhere.h"
__global__ void unseenLaunch(float *v) { v[threadIdx.x] = 0; }
