// Each kind of warning is confirmed by what the GPU does, fix or no fix.

// REQUIRES: gpu
// RUN: %exit 1 %cuda-index verify %s | FileCheck %s
// RUN: %exit 1 %cuda-index verify --format json %s | FileCheck %s --check-prefix=JSON
// JSON: "confirmed": true
// JSON-NEXT: "line": "{{.*}}: confirmed: in kernel 'collides'

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

// CHECK: warnings.cu:[[@LINE+2]]:{{[0-9]+}}: confirmed: in kernel 'collides', thread {{.*}} store different values to 'out[{{[0-9]+}}]'; seen on {{.+}} in the stated launch: grid (4,1,1), block (64,1,1) [cuda-index-non-unique]
__global__ void collides(int *out) {
  out[blockIdx.x + threadIdx.x] = id();
}

// CHECK: : confirmed: in kernel 'overruns', {{.*}} loads 'tile[64]', which runs past
__global__ void overruns(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = id();
  __syncthreads();
  out[id()] = tile[64 - threadIdx.x];
}

// CHECK: : confirmed: in kernel 'races', {{.*}} with no barrier between
__global__ void races(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = id();
  out[id()] = tile[63 - threadIdx.x];
}

// CHECK: : confirmed: in kernel 'diverges', {{.*}} waits at this barrier
__global__ void diverges(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = id();
  if (threadIdx.x < 40)
    __syncthreads();
  __syncthreads();
  out[id()] = tile[63 - threadIdx.x];
}

// CHECK: : confirmed: in kernel 'skips', {{.*}} never read
__global__ void skips(const int *in, int *total, int n) {
  int sum = 0;
  for (int i = id(); i < n; i += 2 * blockDim.x * gridDim.x)
    sum += in[i];
  atomicAdd(total, sum);
}

// CHECK: : confirmed: in kernel 'wraps', {{.*}} computes {{[0-9]+}}, which becomes {{[0-9]+}} in 32 bits
__global__ void wraps(char *out, size_t threads) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < threads && i % 1024 == 0)
    out[i / 1024] = 1;
}

// The allocation has room for the surplus thread.
// CHECK: : not confirmed: in kernel 'into_slack', {{.*}} pass --size out=ELEMENTS
__global__ void into_slack(int *out, int n) {
  if (id() <= n)
    out[id()] = 1;
}

// CHECK: : not confirmed: in kernel 'never_launched', {{.*}} the launch is made up
__global__ void never_launched(int *out) {
  out[blockIdx.x + threadIdx.x] = id();
}

__global__ void repeats(int *totals) { atomicAdd(&totals[id()], 1); }
__global__ void refused(int *out) { out[threadIdx.y * blockDim.x + threadIdx.x] = 1; }
__global__ void falls_short(int *out, int n) {
  if (id() < n)
    out[id()] = 1;
}

template <typename T = int> T *room(size_t count) {
  T *data;
  cudaMalloc(&data, count * sizeof(T));
  return data;
}

void run_kernels() {
  collides<<<4, 64>>>(room(256));
  overruns<<<4, 64>>>(room(256));
  races<<<4, 64>>>(room(256));
  diverges<<<4, 64>>>(room(256));
  skips<<<4, 64>>>(room(2000), room(1), 2000);
  const size_t threads = (size_t(1) << 32) + 4096;
  wraps<<<threads / 1024, 1024>>>(room<char>(threads / 1024), threads);
  const int n = 1000;
  into_slack<<<(n + 255) / 256, 256>>>(room(n + 64), n);
}

// CHECK: : confirmed: in kernel 'repeats', each write to 'totals' is made 3 times
void run_repeats() { repeats<<<dim3(4, 3), 64>>>(room(256)); }
// CHECK: : confirmed: in kernel 'refused', CUDA refuses the launch
void run_refused() { refused<<<1, dim3(40, 50)>>>(room(2000)); }
// CHECK: : confirmed: in kernel 'falls_short', {{.*}} never written
void run_falls_short(int n) { falls_short<<<n / 256, 256>>>(room(n), n); }
