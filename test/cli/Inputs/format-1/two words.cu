__global__ void clear(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = 0;
}

__global__ void copy(float *out, const float *in) {
  out[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
}

void start(int *counts, float *out, const float *in, int n) {
  clear<<<(n + 2047) / 2048, 2048>>>(counts, n);
  copy<<<4, 256>>>(out, in);
}
