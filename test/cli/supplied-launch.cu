// RUN: given() { %exit $1 %cuda-index check "${@:2}" - < %s; }
// RUN: given 0
// RUN: given 0 --grid 4 --block 256 --arg n=1000

// RUN: given 1 --grid 3 --block 256 --arg n=1000 | FileCheck %s
// CHECK: <stdin>:{{.*}} [cuda-index-skipped-elements]
// RUN: given 1 --block 2048 | grep invalid-launch
// RUN: given 1 --grid 4 --block 256,2 --arg n=1000 | grep warning:

// The supplied launch replaces the one in the source, or the inputs behind it.
// RUN: given 0 --extra-arg=-DLAUNCH
// RUN: given 1 --extra-arg=-DLAUNCH --grid 1 --arg size=257 | grep skipped-elements
// RUN: given 0 --extra-arg=-DLAUNCH --grid 1 --arg size=256

// It is no ground for editing the source's own launch.
// RUN: given 1 --extra-arg=-DLAUNCH --grid 1 --arg size=257 --fix | cmp - %s

// RUN: given 2 --arg m=1 2>&1 | grep 'no kernel or launcher here uses'
// RUN: given 2 --arg n=5000000000 2>&1 | grep 'does not fit'
// RUN: given 2 --grid 0 2>&1 | grep 'positive numbers'
// RUN: %exit 2 %cuda-index check --grid 1 %S 2>&1 | grep 'for one file'

__global__ void count(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i + threadIdx.y;
}

#ifdef LAUNCH
void start(int *out, int size) { count<<<(size + 255) / 256, 256>>>(out, size); }
#endif
