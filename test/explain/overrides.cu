// --grid, --block and --arg replace what the source says.

__global__ void fill(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x + threadIdx.y;
  if (i < n)
    out[i * STEP] = threadIdx.x;
}
void run(int *out, int count) { fill<<<(count + 3) / 4, 4>>>(out, count); }

// A launcher's parameter sizes the grid as well.
// RUN: %cuda-index explain %s --arg count=12 -- -DSTEP=1 | FileCheck %s --check-prefix=LAUNCHER
// LAUNCHER:      launch  grid (3) and block (4)
// LAUNCHER-NEXT: range   elements 0 to 11
// LAUNCHER-NEXT: covers  all of 0 to 11
// LAUNCHER:      unique  Proved

// RUN: %exit 1 %cuda-index explain %s --grid 1 --arg n=6 -- -DSTEP=1 | FileCheck %s --check-prefix=SHORT
// SHORT:      launch  grid (1) and block (4)
// SHORT-NEXT: range   elements 0 to 3
// SHORT-NEXT: covers  2 of the elements 0 to 5 are left out, the first being 4
// SHORT:      0:0 0:1 0:2 0:3   .   .{{$}}

// RUN: %cuda-index explain %s --grid 1 --block 4 --arg n=4 -- -DSTEP=2 | FileCheck %s --check-prefix=GAPS
// GAPS:      range   elements 0 to 6
// GAPS-NEXT: covers  3 of the elements 0 to 6 are left out, the first being 1
// GAPS:      0:0   . 0:1   . 0:2   . 0:3

// RUN: %exit 1 %cuda-index explain %s --grid 1 --block 4,2 --arg n=5 --svg %t.svg -- -DSTEP=1 \
// RUN:   | FileCheck %s --check-prefix=WIDER
// WIDER: launch  grid (1) and block (4,2)
// WIDER: unique  Fault: thread (1,0) and thread (0,1) of block (0) store to element 1
// WIDER: --- !!! !!! !!! ---

// The picture is well-formed, and has a box for each thread: 0 and 7 are alone
// at the ends, and the other six meet in pairs.
// RUN: %python -c 'import sys, xml.dom.minidom; xml.dom.minidom.parse(sys.argv[1])' %t.svg
// RUN: grep 'class="single".*>0:[07]<' %t.svg | count 2
// RUN: grep 'class="collision".*>0:[1-6]<' %t.svg | count 6

// The picture leaves out the threads that the guard stops.
// RUN: %cuda-index explain %s --arg count=6 -- -DSTEP=1 | FileCheck %s --check-prefix=GUARDED
// GUARDED: with grid (2) and block (4)
// GUARDED: 0:0 0:1 0:2 0:3 1:0 1:1{{$}}

// RUN: %cuda-index explain %s --block 2048 -- -DSTEP=1 | FileCheck %s --check-prefix=INVALID
// INVALID: launch {{.*}} block (2048){{.*}}; no device accepts this launch

// RUN: %cuda-index explain %s --grid 1 --arg n=0 -- -DSTEP=1 | FileCheck %s --check-prefix=IDLE
// IDLE: range   none: no thread runs this store
