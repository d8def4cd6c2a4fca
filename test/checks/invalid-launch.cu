// Launches that the device refuses.
//
// RUN: %warnings
// RUN: %fixes

#include <assert.h>

__global__ void fill(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}

void oneHugeBlock(int *out) {
  fill<<<1, 4096>>>(out, 4096);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: blockDim.x is 4096, past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (1) and block (4096)
// FIXED: fill<<<(4096 + 255) / 256, 256>>>(out, 4096);

__global__ void sized(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void blockIsTheSize(int *out, int n) {
  sized<<<1, n>>>(out, n);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: blockDim.x is [[N:[0-9]+]], past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (1) and block ([[N]]), for n = [[N]]
// FIXED: sized<<<(n + 255) / 256, 256>>>(out, n);

__global__ void swapped(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runSwapped(int *out, int n) {
  int threads = 256, blocks = (n + threads - 1) / threads;
  swapped<<<threads, blocks>>>(out, n);
}
// CHECK: :[[@LINE-2]]:3: warning: grid and block are swapped, so the launch fails: [[#]] threads in a block is past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (256) and block ([[#]]), for n = [[#]]
// FIXED: swapped<<<blocks, threads>>>(out, n);

__global__ void few(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void roundsToZero(int *out) {
  int n = 100;
  few<<<n / 256, 256>>>(out, n);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: gridDim.x is 0 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (0) and block (256)
// FIXED: few<<<(n + 255) / 256, 256>>>(out, n);

__global__ void empty() {}
void limits() {
  empty<<<1, dim3(64, 32)>>>();
  empty<<<1, dim3(1, 1, 65)>>>();
  empty<<<dim3(1, 65536), 32>>>();
  empty<<<dim3(1, 1, 65536), 32>>>();
  empty<<<dim3(4, 4, 0), 32>>>();
}
// CHECK: :[[@LINE-6]]:3: warning: the launch fails: 2048 threads in a block is past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-7]]:3: note: launched here with grid (1) and block (64,32)
// CHECK: :[[@LINE-7]]:3: warning: the launch fails: blockDim.z is 65, past the limit of 64 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-8]]:3: note: launched here with grid (1) and block (1,1,65)
// CHECK: :[[@LINE-8]]:3: warning: the launch fails: gridDim.y is 65536, past the limit of 65535 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-9]]:3: note: launched here with grid (1,65536) and block (32)
// CHECK: :[[@LINE-9]]:3: warning: the launch fails: gridDim.z is 65536, past the limit of 65535 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-10]]:3: note: launched here with grid (1,1,65536) and block (32)
// CHECK: :[[@LINE-10]]:3: warning: the launch fails: gridDim.z is 0 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-11]]:3: note: launched here with grid (4,4,0) and block (32)

__global__ void __launch_bounds__(128) bounded() {}
void pastLaunchBounds() {
  bounded<<<1, 256>>>();
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: 256 threads in a block is past the limit of 128 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (1) and block (256)

__global__ void image(int *out, int w, int h) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < w && y < h)
    out[y * w + x] = x;
}
void swappedShapes(int *out) {
  dim3 block(16, 16), grid((1920 + 15) / 16, (1080 + 15) / 16);
  image<<<block, grid>>>(out, 1920, 1080);
}
// CHECK: :[[@LINE-2]]:3: warning: grid and block are swapped, so the launch fails: 8160 threads in a block is past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-3]]:3: note: launched here with grid (16,16) and block (120,68)
// FIXED: image<<<grid, block>>>(out, 1920, 1080);

// The rest is right.

void atTheLimits() {
  empty<<<dim3(2147483647, 65535, 65535), 1024>>>();
  empty<<<1, dim3(4, 4, 64)>>>();
  bounded<<<1, 128>>>();
}

__global__ void checked(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void asserted(int *out, int n) {
  assert(n <= 1024);
  checked<<<1, n>>>(out, n);
}
template <int N> void deadBranch(int *out) {
  if (N <= 1024)
    checked<<<1, N>>>(out, N);
}
template void deadBranch<4096>(int *);

void callersShape(dim3 grid, dim3 block) { empty<<<grid, block>>>(); }

__global__ void countedTwice(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void gridAndBlockAreTheSize(int *out, int n) {
  countedTwice<<<(n - 1) / 128 + 1, n>>>(out, n);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch fails: blockDim.x is {{[0-9]+}}, past the limit of 1024
// CHECK: :[[@LINE-3]]:3: note: launched here with grid

// FIXED: warnings left: 7
