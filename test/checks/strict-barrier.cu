// A thread that leaves the kernel past a barrier does no harm on today's GPUs,
// so only strict mode reports it.
//
// RUN: %cuda-index check %s | count 0
// RUN: %exit 1 %cuda-index check --strict --checks=-cuda-index-overflow %s \
// RUN:   | grep '^[^ ]' | FileCheck %s --implicit-check-not=warning:

__global__ void leavesEarly(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  v[i] = 1;
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} leaves the kernel without it [cuda-index-divergent-barrier]
  __syncthreads();
}
void run(float *v, int n) { leavesEarly<<<(n + 63) / 64, 64>>>(v, n); }
