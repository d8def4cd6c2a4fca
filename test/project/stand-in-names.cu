// No output shows the stand-in for a name from a missing header.
//
// RUN: %cuda-index check %s 2>&1 | FileCheck %s --implicit-check-not=cuda_index
// RUN: %cuda-index explain %s 2>&1 | FileCheck %s --check-prefix=EXPLAIN --implicit-check-not=cuda_index
// CHECK: an error in {{.*}}sizeof(<undeclared>)
// EXPLAIN: store to 'out' in clear<<undeclared>>

#include "missing.h"

template <class T> __global__ void clear(T *out) { out[threadIdx.x] = 0; }
void run(Pixel *out) { clear<<<1, 32>>>(out); }

template <class T> void never() { static_assert(sizeof(T) == 0); }
template void never<Pixel>();
