#include "index.cuh"

__global__ void count(int *out, int n) {
  int i = blockIdx.x * STEP + threadIdx.x;
  if (i >= n) return;
  out[i] = i;
}

void startCount() {
  int *out;
  cudaMalloc(&out, 1000 * sizeof(int));
  count<<<4, 256>>>(out, 1000);
}
