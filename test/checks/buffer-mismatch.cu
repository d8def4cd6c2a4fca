// Host code that contradicts what it says about a buffer.
//
// RUN: %headlines
// RUN: %tidy %s -- 2>&1 | grep '^/' | FileCheck %s --implicit-check-not=warning:
// RUN: cp %s %t.cu && %exit 1 %cuda-index check --fix %t.cu && diff %s %t.cu

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <vector>

#define TRY(call)                                                              \
  do {                                                                         \
    cudaError_t status = (call);                                               \
    if (status != cudaSuccess)                                                 \
      exit(1);                                                                 \
  } while (0)

template <class T> static T *onDevice(size_t count) {
  T *buffer;
  TRY(cudaMalloc(&buffer, count * sizeof(T)));
  return buffer;
}

static void fill(float *values, int n) {
  for (int i = 0; i < n; ++i)
    values[i] = i;
}

__global__ void negate(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = -v[i];
}
__global__ void elsewhere(float *v, int n);

// Sizes.

void copyLacksSizeof(int n) {
  float *host = (float *)malloc(n * sizeof(float)), *dev;
  TRY(cudaMalloc((void **)&dev, n * sizeof(float)));
  TRY(cudaMemcpy(dev, host, n, cudaMemcpyHostToDevice));
}
// CHECK: :[[@LINE-2]]:7: warning: only n of the n * 4 bytes of 'dev' are copied: 'n' counts elements, not bytes [cuda-index-buffer-mismatch]
// CHECK: :[[@LINE-4]]:7: note: 'dev' gets n * 4 bytes here
// CHECK: :[[@LINE-4]]:30: note: multiply by 'sizeof(float)'

void vectorLacksSizeof(const double *dev, int rows, int cols, cudaStream_t s) {
  std::vector<double> host(rows * cols);
  cudaMemcpyAsync(host.data(), dev, host.size(), cudaMemcpyDefault, s);
}
// CHECK: :[[@LINE-2]]:3: warning: only rows * cols of the rows * cols * 8 bytes of 'host.data()' are copied

void setLacksSizeof(int bins) {
  int *counts = onDevice<int>(bins + 1);
  cudaMemset(counts, 0, bins + 1);
}
// CHECK: :[[@LINE-2]]:3: warning: only bins + 1 of the (bins + 1) * 4 bytes of 'counts' are set

void smallerSizeof(const double *dev) {
  double host[100];
  cudaMemcpy(host, dev, 100 * sizeof(float), cudaMemcpyDeviceToHost);
}
// CHECK: :[[@LINE-2]]:3: warning: only 400 of the 800 bytes of 'host' are copied: '100 * sizeof(float)' counts 4 bytes for each element of 8
// CHECK: :[[@LINE-4]]:10: note: 'host' gets 800 bytes here

void sizeofPointer(float *dev, int n) {
  float *host = new float[n];
  cudaMemcpy(dev, host, sizeof(host), cudaMemcpyHostToDevice);
}
// CHECK: :[[@LINE-2]]:3: warning: only 8 of the n * 4 bytes of 'host' are copied: 'sizeof(host)' is the size of a pointer

void allocationLacksSizeof(const float *host, int n) {
  float *dev;
  cudaMalloc(&dev, n);
  cudaMemcpy(dev, host, n * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemset(dev, 0, n * sizeof(float));
}
// CHECK: :[[@LINE-4]]:3: warning: 'dev' gets only n of the n * 4 bytes that it needs: 'n' counts elements, not bytes
// CHECK: :[[@LINE-4]]:3: note: n * 4 bytes are copied here
// CHECK: :[[@LINE-6]]:21: note: multiply by 'sizeof(float)'

void largerSizeof(float *host, int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 1000;
  float *dev = onDevice<float>(n);
  cudaMemcpy(host, dev, n * sizeof(double), cudaMemcpyDeviceToHost);
}
// CHECK: :[[@LINE-2]]:3: warning: 'dev' is read past its end: n * 8 bytes are copied, and it has n * 4

void offsetPastEnd(const float *dev, int n) {
  std::unique_ptr<float[]> host(new float[n]);
  cudaMemcpy(host.get() + 1, dev, n * sizeof(float), cudaMemcpyDeviceToHost);
}
// CHECK: :[[@LINE-2]]:3: warning: 'host.get() + 1' is written past its end: n * 4 bytes are copied from byte 4 on, and it has n * 4

void scalarTooSmall(const long *dev) {
  int result;
  cudaMemcpy(&result, dev, sizeof(long), cudaMemcpyDeviceToHost);
}
// CHECK: :[[@LINE-2]]:3: warning: '&result' is written past its end: 8 bytes are copied, and it has 4

// Kinds of memory.

void swapped(int n) {
  std::vector<float> host(n);
  float *dev = onDevice<float>(n);
  cudaMemcpy(dev, &host[0], n * sizeof(float), cudaMemcpyDeviceToHost);
}
// CHECK: :[[@LINE-2]]:3: warning: 'cudaMemcpyDeviceToHost' does not fit the destination 'dev', which is device memory, nor the source '&host[0]', which is host memory
// CHECK: note: 'dev' gets device memory here
// CHECK: :[[@LINE-6]]:22: note: '&host[0]' gets host memory here

static void upload(void *to, const void *from, size_t bytes) {
  TRY(cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice));
}
void swappedInHelper(const float *dev) {
  float host[64];
  upload(host, dev, sizeof host);
}
// CHECK: :[[@LINE-6]]:7: warning: 'cudaMemcpyHostToDevice' does not fit the destination 'to', which is host memory
// CHECK: :[[@LINE-3]]:3: note: reached from this call

void hostFunctions(const float *host, int n) {
  float *dev = onDevice<float>(n);
  std::memcpy(dev, host, n * sizeof(float));
  free(dev);
}
// CHECK: :[[@LINE-3]]:3: warning: 'std::memcpy' does not fit 'dev', which is device memory
// CHECK: :[[@LINE-3]]:3: warning: 'free' does not fit 'dev', which is device memory

void readOnHost(int n) {
  float *dev;
  cudaMalloc(&dev, n * sizeof(float));
  for (int i = 0; i < n; ++i)
    printf("%f\n", dev[i]);
  printf("%f\n", *dev);
}
// CHECK: :[[@LINE-3]]:20: warning: host code reads 'dev[i]', which is in device memory
// CHECK: :[[@LINE-6]]:3: note: the device memory is allocated here

struct Settings {
  int size;
};
void writtenOnHost() {
  Settings *settings;
  cudaMalloc(&settings, sizeof(Settings));
  settings->size = 4;
}
// CHECK: :[[@LINE-2]]:3: warning: host code writes 'settings->size', which is in device memory

void hostPointer(int n) {
  float *host = new float[n], *dev = onDevice<float>(n);
  fill(host, n);
  upload(dev, host, n * sizeof(float));
  negate<<<(n + 255) / 256, 256>>>(host, n);
}
// CHECK: :[[@LINE-2]]:3: warning: 'negate' is given 'host', which is host memory
// CHECK: :[[@LINE-6]]:17: note: 'host' gets host memory here
// CHECK: note: the kernel uses it here
// CHECK: note: its copy on the device is 'to'

void kernelInAnotherFile() {
  float host[256], *dev;
  cudaMalloc(&dev, sizeof host);
  elsewhere<<<1, 256>>>(host, 256);
}
// CHECK: :[[@LINE-2]]:3: warning: 'elsewhere' is given 'host', which is host memory
// CHECK: :[[@LINE-4]]:3: note: no kernel is given this device memory

__global__ void total(const float *in, float *sum) {
  atomicAdd(sum, in[threadIdx.x]);
}
void resultOnTheStack(const float *host) {
  float sum = 0, *dev = onDevice<float>(256);
  upload(dev, host, 256 * sizeof(float));
  total<<<1, 256>>>(dev, &sum);
}
// CHECK: :[[@LINE-2]]:3: warning: 'total' is given '&sum', which is host memory

// Contents.

float neverCleared(const float *in) {
  float result, *sum = onDevice<float>(1);
  total<<<1, 256>>>(in, sum);
  cudaMemcpy(&result, sum, sizeof(float), cudaMemcpyDeviceToHost);
  cudaMemset(sum, 0, sizeof(float));
  return result;
}
// CHECK: :[[@LINE-5]]:3: warning: 'total' adds to 'sum', which nothing has set
// CHECK: note: the kernel adds to it here
// CHECK: note: this allocation does not clear the memory

__global__ void rowSums(const float *in, float *out, bool adds) {
  if (!adds)
    out[threadIdx.x] = 0;
  for (int k = 0; k < 8; ++k)
    out[threadIdx.x] += in[threadIdx.x * 8 + k];
}
void addsInPlace(const float *in, int rounds) {
  float *out = onDevice<float>(256);
  for (int round = 0; round < rounds; ++round)
    rowSums<<<1, 256>>>(in, out, true);
}
// CHECK: :[[@LINE-2]]:5: warning: 'rowSums' adds to 'out', which nothing has set
