// What `explain` says of each store, and which stores a line selects.
//
// RUN: %exit 1 %cuda-index explain %s | FileCheck %s --implicit-check-not="store to '"

__global__ void right(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runRight(int *out) { right<<<2, 4>>>(out, 8); }
// CHECK:      verdicts.cu:[[@LINE-3]]:5: store to 'out' in right
// CHECK-NEXT:   index   blockIdx.x * blockDim.x + threadIdx.x
// CHECK-NEXT:   when    blockIdx.x * blockDim.x + threadIdx.x < n
// CHECK-NEXT:   launch  grid (2) and block (4)
// CHECK-NEXT:   range   elements 0 to 7
// CHECK-NEXT:   covers  all of 0 to 7
// CHECK-NEXT:   bounds  Proved
// CHECK-NEXT:   covered Proved
// CHECK-NEXT:   no wrap Proved
// CHECK-NEXT:   unique  Proved: no two threads store to one element
// CHECK:        0:0 0:1 0:2 0:3 1:0 1:1 1:2 1:3
// CHECK-NEXT:   --- --- --- --- --- --- --- ---
// CHECK-NEXT:     0   1   2   3   4   5   6   7

__global__ void collides(int *out) { out[blockIdx.x + threadIdx.x] = threadIdx.x; }
void runCollides(int *out) { collides<<<2, 4>>>(out); }
// CHECK:      verdicts.cu:[[@LINE-2]]:38: store to 'out' in collides
// CHECK:        range   elements 0 to 4
// CHECK:        unique  Fault: thread (1) of block (0) and thread (0) of block (1) store to element 1
// CHECK:            1:0 1:1 1:2
// CHECK-NEXT:   0:0 0:1 0:2 0:3 1:3
// CHECK-NEXT:   --- !!! !!! !!! ---
// CHECK-NEXT:     0   1   2   3   4{{$}}

__global__ void scatter(int *out, const int *where) { out[where[threadIdx.x]] = threadIdx.x; }
// CHECK:      verdicts.cu:[[@LINE-1]]:55: store to 'out' in scatter
// CHECK:        launch  none visible
// CHECK:        unique  Unknown: the address depends on loaded data

__global__ void two(int *first, int *second) {
  first[threadIdx.x] = 1;
  second[threadIdx.x] = 2;
}
void runTwo(int *a, int *b) { two<<<1, 4>>>(a, b); }
// CHECK: store to 'first' in two
// CHECK: store to 'second' in two

// A store's line selects it, and any other line of a kernel all of its stores.
// Only a fault among those gives exit code 1.
// RUN: %cuda-index explain %s:%(line-8) | FileCheck %s --check-prefix=SECOND --implicit-check-not="store to '"
// RUN: %cuda-index explain %s:%(line-11) | FileCheck %s --check-prefixes=FIRST,SECOND --implicit-check-not="store to '"
// FIRST: store to 'first' in two
// SECOND: store to 'second' in two
