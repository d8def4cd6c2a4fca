// A missing header costs only what depends on it. Each faulty kernel here, or
// its launch, uses names that nothing declares.
// RUN: %exit 1 %cuda-index check %s 2> %t | grep '^[^ ]' | FileCheck %s --implicit-check-not=warning:
// RUN: FileCheck %s --check-prefix=ERR --implicit-check-not=error < %t
// RUN: %cuda-index dump %s | grep '^kernel unknownScalars'

#include "absent/config.h"
#include <absent/vision.hpp>

using namespace vision;
using vision::Size;
REGISTER_PLUGIN(fill, "name", 3)

class EXPORTED Filter : public vision::Plugin {
  void run(vision::Image &image) override;
};

HOST_DEVICE int twice(int value) { return 2 * value; }

__global__ void unknownScalars(real *out, index_t n) {
  index_t i = blockIdx.x + threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
    out[i] = (real)twice(threadIdx.x);
}

__global__ void unknownClasses(const vision::View<uchar3> src, glm::vec3 *out) {
  int i = blockIdx.x + threadIdx.x;
  glm::vec3 colour = glm::vec3(src(0, i).x, 0.f, 0.f) * 2.f;
  if (i < src.cols && colour.x > 0.f)
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
    out[i] = glm::normalize(colour) + threadIdx.x;
}

__global__ void unknownConstant(float *out) {
  __shared__ float tile[TILE];
  tile[0] = 0;
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[blockIdx.x + threadIdx.x] = threadIdx.x;
}

template <class T> __global__ void unknownLoop(T *out, int n) {
  CUDA_1D_KERNEL_LOOP(i, n) { out[i] = i; }
}

// The function may well read threadIdx.
__global__ void unknownIndex(int *out) { out[vision::globalId()] = threadIdx.x; }

__global__ void launchedWithUnknowns(float *out, int n) {
  int i = threadIdx.x;
  if (i < n)
    // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-thread-only]
    out[i] = blockIdx.x;
}

__global__ void vectorArithmetic(float3 *out, float3 step) {
  float3 sum = 2 * step - step / 3.f;
  sum += -step * threadIdx.x;
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[blockIdx.x + threadIdx.x] = sum;
}

__global__ void unknownComplex(cufftComplex *out) {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[blockIdx.x + threadIdx.x].x = threadIdx.x;
}

texture<float, 2, cudaReadModeElementType> oldTexture(0, cudaFilterModePoint);

__global__ void oldToolkit(float *out) {
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [cuda-index-non-unique]
  out[blockIdx.x + threadIdx.x] = tex2D(oldTexture, threadIdx.x, 0);
}

void Filter::run(vision::Image &image) {
  CHECK_GT(image.rows, 0) << "no rows: " << image.rows;
  LOG_START(float)
  vision::Buffer<float> buffer = vision::zeros({image.rows, 3});
  auto *out = buffer.data<float>();
  const int n = image.size().area();
  unknownScalars<<<divUp(n, 256), 256>>>(buffer.data<real>(), n);
  unknownClasses<<<dim3(divUp(n, 256), 1), 256>>>(image, image.pixels);
  unknownConstant<<<4, 32>>>(image.pixels);
  unknownLoop<float><<<4, 32>>>(image.pixels, n);
  unknownIndex<<<4, 32>>>(image.pixels);
  launchedWithUnknowns<<<4, 256, 0, vision::stream()>>>(out, n);
  cudaBindTexture(0, oldTexture, out);
  oldToolkit<<<4, 32>>>(out);
  cudaThreadSynchronize();
}

// ERR: note: headers not found: 'absent/config.h', 'absent/vision.hpp'
// ERR: note: names that nothing declares were guessed from their use:
// ERR: 7 findings; 9 kernels analysed
