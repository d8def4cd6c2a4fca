// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify --kernel '*' --grid 4 --block 64 \
// RUN:   --size huge=1000000000000 --size out=256 --time-limit 3 %s \
// RUN:   | FileCheck %s
// RUN: %exit 1 %cuda-index verify --kernel fine --grid 1 --block 2048 \
// RUN:   --format json %s | FileCheck %s --check-prefix=REFUSED

#include <cassert>

// CHECK: inconclusive: kernel 'hangs'
// CHECK-NEXT: the kernel does not finish: it ran for more than 3 s
__global__ void hangs(volatile int *ready) {
  while (ready[0] == 0) {
  }
}

// CHECK: inconclusive: kernel 'asserts'
// CHECK-NEXT: the kernel traps: device-side assert
__global__ void asserts(int *out) { assert(out[0] == 7); }

// CHECK: inconclusive: kernel 'too_large'
// CHECK-NEXT: the run is too large for this card
__global__ void too_large(double *huge) { huge[0] = 1; }

// CHECK: no fault seen: kernel 'fine'
// REFUSED: "reason": "{{.*}}CUDA refuses the launch
// REFUSED: "verdict": "refuted"
__global__ void fine(int *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}
