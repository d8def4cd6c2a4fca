// Host code that only looks as if it contradicted a buffer.
//
// RUN: %cuda-index check %s

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <typeinfo>
#include <utility>
#include <vector>

template <class T> static T *onDevice(size_t count) {
  T *buffer;
  cudaMalloc(&buffer, count * sizeof(T));
  return buffer;
}

__global__ void copy(float *out, const float *in) {
  out[threadIdx.x] = in[threadIdx.x];
}
__global__ void total(const float *in, float *sum) {
  atomicAdd(sum, in[threadIdx.x]);
}

// Sizes.

void partsThatAreMeant(float *host, int n, int m) {
  float *dev = onDevice<float>(n), *four = onDevice<float>(4);
  cudaMemcpy(host, dev, n / 4 * sizeof(float), cudaMemcpyDeviceToHost);
  cudaMemcpy(host, dev, m, cudaMemcpyDeviceToHost);
  cudaMemcpy(host, four, sizeof(float), cudaMemcpyDeviceToHost);
  cudaMemcpy(host, four, 4, cudaMemcpyDeviceToHost);
  cudaMemcpy(host, onDevice<float>(n * 4), n * 4, cudaMemcpyDeviceToHost);
}
void inQuarters(const float *host, int n) {
  float *dev = onDevice<float>(n);
  for (int part = 0; part < 4; ++part)
    cudaMemcpy(dev + part * (n / 4), host, n, cudaMemcpyHostToDevice);
}
void reusedForBytes(const unsigned char *pixels, int n) {
  float *scratch = onDevice<float>(n);
  cudaMemcpy(scratch, pixels, n, cudaMemcpyHostToDevice);
  cudaMemset((char *)scratch, 0, n);
}
struct Header {
  int count, rest[3];
};
void firstMember(Header *host) {
  cudaMemcpy(host, onDevice<Header>(1), sizeof(int), cudaMemcpyDeviceToHost);
}
void onlyTheCallerKnows(const float *host, int n, int m, int skipped) {
  float *dev = onDevice<float>(n);
  cudaMemcpy(dev, host, m * sizeof(float), cudaMemcpyHostToDevice);
  cudaMemcpy(dev + skipped, host, n * sizeof(float), cudaMemcpyHostToDevice);
}
void neverReached(const float *host, int n) {
  float *dev = onDevice<float>(n);
  if (n + 1 < n)
    cudaMemcpy(dev, host, (n + 1) * sizeof(float), cudaMemcpyHostToDevice);
}
template <class T> void byTypeId(const void *host) {
  T *dev = onDevice<T>(2);
  if (typeid(T) == typeid(double))
    cudaMemcpy(dev, host, 2 * sizeof(double), cudaMemcpyHostToDevice);
}
template void byTypeId<float>(const void *);
void vectorsThatGrow(const float *dev) {
  std::vector<float> grown(1), reserved;
  grown.push_back(1);
  reserved.reserve(2);
  cudaMemcpy(grown.data(), dev, 2 * sizeof(float), cudaMemcpyDeviceToHost);
  cudaMemcpy(reserved.data(), dev, 2 * sizeof(float), cudaMemcpyDeviceToHost);
}
void firstOfMany(float &first, const float *dev) {
  cudaMemcpy(&first, dev, 8 * sizeof(float), cudaMemcpyDeviceToHost);
}
void enlarge(float **buffer);
void reallocated(const float *host) {
  float *dev = onDevice<float>(1);
  enlarge(&dev);
  cudaMemcpy(dev, host, 8 * sizeof(float), cudaMemcpyHostToDevice);
}
float *workspace;
void enlargeWorkspace();
void reallocatedGlobal(const float *host) {
  workspace = onDevice<float>(1);
  enlargeWorkspace();
  cudaMemcpy(workspace, host, 8 * sizeof(float), cudaMemcpyHostToDevice);
}

// Kinds of memory.

void reachableFromBoth() {
  float *dev = onDevice<float>(256), *managed, *pinned;
  float *registered = (float *)malloc(256 * sizeof(float));
  cudaMallocManaged(&managed, 256 * sizeof(float));
  cudaMallocHost(&pinned, 256 * sizeof(float));
  cudaHostRegister(registered, 256 * sizeof(float), cudaHostRegisterMapped);
  for (float *in : {managed, pinned, registered}) {
    in[0] = 1;
    copy<<<1, 256>>>(dev, in);
    cudaMemcpy(dev, in, 256 * sizeof(float), cudaMemcpyDeviceToDevice);
  }
}
void prepare(float *buffer);
void mayBeRegistered() {
  float *host = new float[256];
  prepare(host);
  copy<<<1, 256>>>(onDevice<float>(256), host);
}
struct Managed {
  float values[256];
  void *operator new(size_t bytes);
};
void ownOperatorNew() {
  copy<<<1, 256>>>(onDevice<float>(256), (new Managed)->values);
}
void systemMemoryThroughout() {
  float *in = new float[256], out[256];
  copy<<<1, 256>>>(out, in);
}
void byDefault() {
  float host[4], *dev = onDevice<float>(4);
  cudaMemcpy(host, dev, sizeof host, cudaMemcpyDefault);
  cudaMemcpy(dev, host, sizeof host, cudaMemcpyDefault);
}
struct Mirrored {
  float *host, *dev;
};
__global__ void clearMirror(Mirrored both) { both.dev[threadIdx.x] = 0; }
void hostHalfIsLeftAlone() {
  clearMirror<<<1, 256>>>({new float[256], onDevice<float>(256)});
}
float eitherKind(int mode) {
  float *buffer = mode == 1 ? onDevice<float>(4) : new float[4];
  return mode == 2 ? buffer[0] : 0;
}
bool isOnDevice(const void *buffer);
float asksFirst() {
  float *dev = onDevice<float>(4);
  return isOnDevice(dev) ? 0 : dev[0];
}
void movesToTheHost(int rounds) {
  float *current = onDevice<float>(4), *host = new float[4];
  for (int round = 0; round < rounds; ++round) {
    if (round > 0)
      printf("%f", current[0]);
    current = host;
  }
}
void callsTheStub() {
  auto stub = copy;
  stub(onDevice<float>(256), onDevice<float>(256));
}
size_t onlyAddresses() {
  float *dev = onDevice<float>(512);
  copy<<<1, 256>>>(&dev[256], dev);
  return sizeof(dev[0]);
}

// Contents.

__global__ void clear(float *sum) { *sum = 0; }
__global__ void clearElsewhere(float *sum);
__global__ void clearAll(float **sums) { *sums[threadIdx.x] = 0; }
struct Job {
  float *sum;
};
void reset(const Job *job);

void isSet(const float *in, int how) {
  float *sums[7], zero = 0;
  for (float *&sum : sums)
    sum = onDevice<float>(1);
  cudaMemsetAsync(sums[0], 0, sizeof(float));
  cudaMemcpy(sums[1], &zero, sizeof(float), cudaMemcpyHostToDevice);
  clear<<<1, 1>>>(sums[2]);
  clearElsewhere<<<1, 1>>>(sums[3]);
  prepare(sums[4]);
  Job job{sums[5]};
  reset(&job);
  if (how)
    cudaMemset(sums[6], 0, sizeof(float));
  for (float *sum : sums)
    total<<<1, 256>>>(in, sum);
}
void setThroughATable(const float *in) {
  float *sum = onDevice<float>(1), **table = onDevice<float *>(1);
  cudaMemcpy(table, &sum, sizeof sum, cudaMemcpyHostToDevice);
  clearAll<<<1, 1>>>(table);
  total<<<1, 256>>>(in, sum);
}
void setAtAnUnknownIndex(const float *in, float **all, int i, int j) {
  float *sum = all[i] = onDevice<float>(1);
  cudaMemset(all[j], 0, sizeof(float));
  total<<<1, 256>>>(in, sum);
}
void warmsUp(const float *in) {
  float *sum = onDevice<float>(1);
  total<<<1, 256>>>(in, sum);
  cudaMemset(sum, 0, sizeof(float));
  total<<<1, 256>>>(in, sum);
}
__global__ void clearsFirst(const float *in, float *out) {
  out[threadIdx.x] = 0;
  for (int k = 0; k < 8; ++k)
    out[threadIdx.x] += in[threadIdx.x * 8 + k];
}
__global__ void exchanges(float *last) { atomicExch(last, threadIdx.x); }
void kernelSetsIt(const float *in) {
  clearsFirst<<<1, 256>>>(in, onDevice<float>(256));
  exchanges<<<1, 256>>>(onDevice<float>(1));
}
