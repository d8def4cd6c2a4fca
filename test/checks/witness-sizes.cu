// The note on a launch names only the sizes that have a say in it.
//
// RUN: %headlines

__global__ void fill(int *out) { out[blockIdx.x + threadIdx.x] = threadIdx.x; }
// CHECK: warning: two threads store
// CHECK: note: launched here with grid ({{[0-9]+}}) and block (2), for blocks = {{[0-9]+$}}
void run(int *out, int blocks, int wanted) {
  if (wanted > 2)
    fill<<<blocks, min(wanted, 2)>>>(out);
}
