// Sizes that are known through an owner, or in a host loop.
//
// RUN: %exit 1 %cuda-index check %s | grep ': warning: .*\[cuda-index' | FileCheck %s --implicit-check-not=warning:

#include <memory>

#define POSITION (blockIdx.x * blockDim.x + threadIdx.x)

struct Release {
  void operator()(float *buffer) const { cudaFree(buffer); }
};
static std::unique_ptr<float[], Release> floats(size_t count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  return std::unique_ptr<float[], Release>(buffer);
}

__global__ void steps(float *out, const float *in, int n) {
  if (POSITION < n)
    // CHECK: :[[@LINE+1]]:{{.*}} 'in' is read past its end
    out[POSITION] = in[POSITION + 1] - in[POSITION];
}
void runSteps() {
  auto out = floats(1000), in = floats(1000);
  steps<<<4, 256>>>(out.get(), in.get(), 1000);
}

__global__ void replaced(float *v) { v[POSITION] = 0; }
void runReplaced() {
  auto v = floats(10);
  v = floats(1024);
  replaced<<<4, 256>>>(v.get());
}

__global__ void wholeChunks(float *v, int n) {
  if (POSITION < n)
    // CHECK: :[[@LINE+1]]:{{.*}} 'v' is written past its end
    v[POSITION] = 0;
}
void runWholeChunks() {
  auto v = floats(1000);
  for (int start = 0; start < 1000; start += 300)
    wholeChunks<<<3, 128>>>(v.get() + start, 300);
}

__global__ void shortLastChunk(float *v, int n) {
  if (POSITION < n)
    v[POSITION] = 0;
}
void runShortLastChunk() {
  auto v = floats(1000);
  for (int start = 0; start < 1000; start += 300)
    shortLastChunk<<<3, 128>>>(v.get() + start, min(300, 1000 - start));
}

__global__ void evenShares(float *v, int n) {
  int share = n / (gridDim.x * blockDim.x);
  for (int i = POSITION * share; i < (POSITION + 1) * share; ++i)
    // CHECK: :[[@LINE+1]]:{{.*}} the last 1696 of 100000 elements of 'v' are never written
    v[i] = 0;
}
void runEvenShares() { evenShares<<<8, 256>>>(floats(100000).get(), 100000); }

__global__ void lastTakesRest(float *v, int n) {
  int share = n / (gridDim.x * blockDim.x);
  int end = POSITION == gridDim.x * blockDim.x - 1 ? n : (POSITION + 1) * share;
  for (int i = POSITION * share; i < end; ++i)
    v[i] = 0;
}
void runLastTakesRest() { lastTakesRest<<<8, 256>>>(floats(100000).get(), 100000); }

__global__ void firstFew(float *out, const float *sorted, int n) {
  if (threadIdx.x < n)
    out[threadIdx.x] = sorted[threadIdx.x];
}
void runFirstFew() { firstFew<<<1, 32>>>(floats(32).get(), floats(1000).get(), 1000); }

__global__ void pixels(float *rgb, int w, int h) {
  int x = POSITION, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    // CHECK: :[[@LINE+1]]:{{.*}} [cuda-index-non-unique]
    rgb[y * w + x * 3] = x;
}
void runPixels(float *rgb, int w, int h) {
  pixels<<<dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)>>>(rgb, w, h);
}

template <class Body> __global__ void forEach(Body body) {
  // CHECK: warning: several blocks store to 'body.sums[0]'
  body(threadIdx.x);
}
void runForEach(float *sums) {
  forEach<<<4, 64>>>([=] __device__(int i) { sums[i] += 1; });
}
