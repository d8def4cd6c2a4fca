// A launch is read however it is made.
//
// RUN: %warnings

__global__ void chevrons(int *v) { v[threadIdx.x] += 1; }
void viaChevrons(int *v, cudaStream_t stream) { chevrons<<<2, 32, 0, stream>>>(v); }
// CHECK: :[[@LINE-2]]:36: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-3]]:36: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-3]]:49: note: launched here with grid (2) and block (32)
// CHECK: :[[@LINE-5]]:38: note: index by the thread's position in the grid

__global__ void runtime(int *v) { v[threadIdx.x] += 1; }
void viaRuntime(int *v) {
  void *arguments[] = {&v};
  cudaLaunchKernel((void *)runtime, dim3(3), dim3(32), arguments, 0, 0);
}
// CHECK: :[[@LINE-5]]:35: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-6]]:35: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (3) and block (32)
// CHECK: :[[@LINE-8]]:37: note: index by the thread's position in the grid

__global__ void extended(int *v) { v[threadIdx.x] += 1; }
void viaConfig(int *v) {
  cudaLaunchConfig_t config = {};
  config.gridDim = 4;
  config.blockDim = dim3(32);
  cudaLaunchKernelEx(&config, extended, v);
}
// CHECK: :[[@LINE-7]]:36: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-8]]:36: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (4) and block (32)
// CHECK: :[[@LINE-10]]:38: note: index by the thread's position in the grid

__global__ void cooperative(int *v) { v[threadIdx.x] += 1; }
void viaCooperative(int *v) {
  void *arguments[] = {&v};
  cudaLaunchCooperativeKernel((void *)cooperative, 5, 32, arguments);
}
// CHECK: :[[@LINE-5]]:39: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-6]]:39: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (5) and block (32)
// CHECK: :[[@LINE-8]]:41: note: index by the thread's position in the grid

#define DISPATCH(wide, ...)                                                    \
  if (wide) {                                                                  \
    using T = double;                                                          \
    __VA_ARGS__;                                                               \
  } else {                                                                     \
    using T = float;                                                           \
    __VA_ARGS__;                                                               \
  }
template <class T> __global__ void dispatched(T *v) { v[threadIdx.x] += 1; }
void viaMacro(void *v, bool wide) {
  DISPATCH(wide, dispatched<T><<<9, 32>>>((T *)v));
}
// CHECK: :[[@LINE-4]]:55: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-5]]:55: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:18: note: launched here with grid (9) and block (32)
// CHECK: :[[@LINE-7]]:57: note: index by the thread's position in the grid

template <class T> __global__ void inLambda(T *v) { v[threadIdx.x] += 1; }
template <class T> __global__ void rightInLambda(T *v) { v[threadIdx.x] += 1; }
void viaLambda(void *v, bool wide) {
  DISPATCH(wide, [&] { inLambda<T><<<10, 32>>>((T *)v); }());
  DISPATCH(wide, [&] { rightInLambda<T><<<1, 32>>>((T *)v); }());
}
// CHECK: :[[@LINE-6]]:53: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-7]]:53: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-5]]:24: note: launched here with grid (10) and block (32)
// CHECK: :[[@LINE-9]]:55: note: index by the thread's position in the grid

template <class Kernel, class... Arguments>
void launch(Kernel kernel, int blocks, Arguments... arguments) {
  kernel<<<blocks, 32>>>(arguments...);
}
__global__ void wrapped(int *v) { v[threadIdx.x] += 1; }
void viaWrapper(int *v) { launch(wrapped, 7, v); }
// CHECK: :[[@LINE-2]]:35: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-3]]:35: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-6]]:3: note: launched here with grid (7) and block (32)
// CHECK: :[[@LINE-5]]:37: note: index by the thread's position in the grid

constexpr int ceilDiv(int a, int b) { return (a + b - 1) / b; }
struct Shape {
  dim3 grid, block;
};
Shape shapeFor(int n) { return {dim3(ceilDiv(n, 32)), dim3(32)}; }
__global__ void computed(int *v) { v[threadIdx.x] += 1; }
void viaHelpers(int *v) {
  Shape shape = shapeFor(256);
  computed<<<shape.grid, shape.block>>>(v);
}
// CHECK: :[[@LINE-5]]:36: warning: several blocks store to 'v[0]': 'threadIdx.x' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-6]]:36: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (8) and block (32)
// CHECK: :[[@LINE-8]]:38: note: index by the thread's position in the grid

// Arguments are bound to parameters through the array of their addresses.
__global__ void bound(int *out, int stride) { out[blockIdx.x * stride + threadIdx.x] = threadIdx.x; }
void viaArguments(int *out) {
  int stride = 16;
  void *arguments[] = {&out, &stride};
  cudaLaunchKernel((void *)bound, 2, 32, arguments, 0, 0);
}
// CHECK: :[[@LINE-6]]:47: warning: two threads store to 'out[16]': 'blockIdx.x * stride + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:51: note: thread (0) of block (1) and thread (16) of block (0) both compute 16
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (2) and block (32)
// CHECK: :[[@LINE-9]]:51: note: scale each position by the extents before it

// A launch that went unseen would leave these with the no-launch warning.
__global__ void rightRuntime(int *v) { v[threadIdx.x] += 1; }
__global__ void rightExtended(int *v) { v[threadIdx.x] += 1; }
__global__ void rightWrapped(int *v) { v[threadIdx.x] += 1; }
__global__ void rightPointer(int *v) { v[threadIdx.x] += 1; }
void oneBlockEach(int *v) {
  void *arguments[] = {&v};
  cudaLaunchKernel((void *)rightRuntime, 1, 32, arguments, 0, 0);
  cudaLaunchConfig_t config = {};
  config.gridDim = 1;
  config.blockDim = 32;
  cudaLaunchKernelEx(&config, rightExtended, v);
  launch(rightWrapped, 1, v);
  auto kernel = rightPointer;
  kernel<<<1, 32>>>(v);
}
