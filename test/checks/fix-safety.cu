// What a fix may not touch.
//
// RUN: %warnings
// RUN: %fixes

static int *ints(size_t count) {
  int *buffer;
  cudaMalloc(&buffer, count * sizeof(int));
  return buffer;
}

#define INDEX(x, y) ((x) + (y))
__global__ void inMacroBody(int *out) {
  out[INDEX(threadIdx.x, threadIdx.y)] = threadIdx.x;
}
void runInMacroBody(int *out) { inMacroBody<<<1, dim3(8, 8)>>>(out); }
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'out[1]': 'threadIdx.x + threadIdx.y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:7: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-7]]:22: note: expanded from macro 'INDEX'
// CHECK: :[[@LINE-4]]:33: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-9]]:28: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen

#define BLOCKS(n) ((n) / 256)
__global__ void gridInMacro(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runGridInMacro(int *out) { gridInMacro<<<BLOCKS(1000), 256>>>(out, 1000); }
// CHECK: :[[@LINE-1]]:33: warning: the launch is too small for 'out': the last 232 of 1000 positions of 'i' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-5]]:7: note: 'i' should run up to 1000, but stops before 768
// CHECK: :[[@LINE-3]]:33: note: launched here with grid (3) and block (256)

__device__ int add(int a, int b) { return a + b; }
__global__ void usesHelperWrongly(int *out) {
  out[add(threadIdx.x, threadIdx.y)] = threadIdx.x;
}
__global__ void usesHelperRightly(int *out) {
  out[add(threadIdx.x, threadIdx.y * 8)] = threadIdx.x;
}
void runHelpers(int *out) {
  usesHelperWrongly<<<1, dim3(8, 8)>>>(out);
  usesHelperRightly<<<1, dim3(8, 8)>>>(out);
}
// CHECK: :[[@LINE-9]]:3: warning: two threads store to 'out[1]': 'a + b' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-12]]:43: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-5]]:3: note: launched here with grid (1) and block (8,8)

__device__ int lane() { return threadIdx.x; }
__global__ void laneAsPosition(int *out, int n) {
  int i = lane();
  if (i < n)
    out[i] += 1;
}
__global__ void laneAsLane(int *out) { out[blockIdx.x * 64 + lane()] = 1; }
void runLanes(int *out, int n) {
  laneAsPosition<<<(n + 63) / 64, 64>>>(out, n);
  laneAsLane<<<4, 64>>>(out);
}
// CHECK: :[[@LINE-7]]:5: warning: several blocks store to 'out[0]': 'i' does not depend on blockIdx [cuda-index-thread-only]
// CHECK: :[[@LINE-8]]:5: note: thread (0) of block (0) and thread (0) of block (1) both store there
// CHECK: :[[@LINE-5]]:3: note: launched here with grid ([[#]]) and block (64), for n = [[#]]
// CHECK: :[[@LINE-10]]:9: note: start at the block's row, if each block has one row

// A helper with no other user is mended in place.
__device__ int position() { return blockIdx.x + threadIdx.x; }
__global__ void onlyUser(int *out) {
  out[position()] = threadIdx.x;
}
void runOnlyUser() { onlyUser<<<4, 64>>>(ints(256)); }
// CHECK: :[[@LINE-3]]:3: warning: two threads store to 'out[1]': 'blockIdx.x + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-6]]:36: note: thread (1) of block (0) and thread (0) of block (1) both compute 1
// CHECK: :[[@LINE-3]]:22: note: launched here with grid (4) and block (64)
// FIXED: __device__ int position() { return blockIdx.x * blockDim.x + threadIdx.x; }

// The macro's argument is the user's own text.
#define STORE(place, value) place = value
__global__ void inMacroArgument(int *out) {
  STORE(out[threadIdx.x + threadIdx.y], threadIdx.x);
}
void runInMacroArgument() { inMacroArgument<<<1, dim3(8, 8)>>>(ints(64)); }
// CHECK: :[[@LINE-3]]:9: warning: two threads store to 'out[1]': 'threadIdx.x + threadIdx.y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-6]]:29: note: expanded from macro 'STORE'
// CHECK: :[[@LINE-5]]:13: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-4]]:29: note: launched here with grid (1) and block (8,8)
// FIXED: STORE(out[threadIdx.x + (threadIdx.y * blockDim.x)], threadIdx.x);

// The loads move with the store.
__global__ void twins(int *out, const int *in, int width, int height) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < width && y < height)
    out[x + y] = in[x + y] + x;
}
void runTwins(int *out, int *in) { twins<<<dim3(4, 2), dim3(16, 16)>>>(out, in, 64, 32); }
// CHECK: :[[@LINE-3]]:5: warning: two threads store to 'out[1]': 'x + y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (1,0) and thread (0,1) of block (0,0) both compute 1
// CHECK: :[[@LINE-3]]:36: note: launched here with grid (4,2) and block (16,16)
// FIXED: out[x + y * width] = in[x + y * width] + x;

__global__ void needsParentheses(int *out, int n) {
  int x = threadIdx.x, y = threadIdx.y;
  if (x < n + 1)
    out[x + y] = x;
}
void runNeedsParentheses() { needsParentheses<<<1, dim3(8, 8)>>>(ints(48), 5); }
// CHECK: :[[@LINE-3]]:5: warning: two threads store to 'out[1]': 'x + y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-4]]:9: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-3]]:30: note: launched here with grid (1) and block (8,8)
// FIXED: out[x + y * (n + 1)] = x;

#define THREADS 1 << 8
__global__ void keepsParentheses(int *out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = i;
}
void runKeepsParentheses(int *out, int n) {
  keepsParentheses<<<n / (THREADS), THREADS>>>(out, n);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch is too small for 'out' when n % 256 != 0: the last 8 of [[#]] positions of 'i' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-7]]:7: note: 'i' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-4]]:3: note: launched here with grid ([[#]]) and block ([[#]]), for n = [[#]]
// FIXED: keepsParentheses<<<(n + (THREADS) - 1) / (THREADS), THREADS>>>(out, n);

template <class T> __global__ void noAtomicForShort(T *sum, const T *in) {
  sum[0] += in[threadIdx.x];
}
void runNoAtomicForShort(float *s, short *t) {
  noAtomicForShort<<<1, 64>>>(s, s + 1);
  noAtomicForShort<<<1, 64>>>(t, t + 1);
}
// CHECK: :[[@LINE-6]]:3: warning: two threads store to 'sum[0]': the index does not depend on threadIdx.x [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:3: note: thread (0) and thread (1) of block (0) both store there
// CHECK: :[[@LINE-5]]:3: note: launched here with grid (1) and block (64)

__host__ __device__ int plus(int a, int b) { return a + b; }
__global__ void helperOfHostCode(int *o, int w, int h) {
  int x = threadIdx.x, y = threadIdx.y;
  o[plus(x, y)] = x;
}
void runHelperOfHostCode(int *o) { helperOfHostCode<<<1, dim3(8, 8)>>>(o, 8, 8); }
int hostUse(int a) { return plus(a, 3); }
// CHECK: :[[@LINE-4]]:3: warning: two threads store to 'o[1]': 'a + b' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-8]]:53: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-4]]:36: note: launched here with grid (1) and block (8,8)

__host__ __device__ int divide(int a, int b) { return a / b; }
__global__ void dividesLikeHostCode(float *v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    v[i] = 0;
}
void runDividesLikeHostCode(float *v, int n) { dividesLikeHostCode<<<divide(n, 256), 256>>>(v, n); }
int mean(int total, int count) { return divide(total, count); }
// CHECK: :[[@LINE-2]]:48: warning: the launch is too small for 'v' when n % 256 != 0: the last 8 of [[#]] positions of 'i' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-6]]:7: note: 'i' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-4]]:48: note: launched here with grid ([[#]]) and block (256), for n = [[#]]

// The stride passed in is wrong, and another use passes a right one.
struct View {
  int *data;
  int stride;
  __device__ int &operator()(int x, int y) const { return data[y * stride + x]; }
};
__global__ void accessors(int *wrong, int *right) {
  View narrow{wrong, 4}, wide{right, 16};
  narrow(threadIdx.x, threadIdx.y) = threadIdx.x;
  wide(threadIdx.x, threadIdx.y) = threadIdx.x;
}
template <int Stride> __global__ void instantiated(int *out) {
  out[threadIdx.y * Stride + threadIdx.x] = threadIdx.x;
}
__global__ void parameter(int *out, int stride) {
  out[threadIdx.y * stride + threadIdx.x] = threadIdx.x;
}
void runStrides(int *a, int *b) {
  dim3 block(8, 8);
  accessors<<<1, block>>>(a, b);
  instantiated<16><<<1, block>>>(a);
  instantiated<4><<<1, block>>>(a);
  parameter<<<1, block>>>(a, 16);
  parameter<<<1, block>>>(a, 4);
}
// CHECK: :[[@LINE-17]]:3: warning: two threads store to 'wrong[4]': 'y * stride + x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-22]]:64: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-8]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-24]]:64: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen
// CHECK: :[[@LINE-17]]:3: warning: two threads store to 'out[4]': 'threadIdx.y * Stride + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-18]]:7: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-10]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-20]]:7: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen
// CHECK: :[[@LINE-18]]:3: warning: two threads store to 'out[4]': 'threadIdx.y * stride + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-19]]:7: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-12]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-21]]:7: note: scale each position by the extents before it, if the stride is wrong here, and not where it is chosen

// A second factor would make these unique, but far too sparse.
__global__ void shifted(int *out) { out[(threadIdx.y << 2) + threadIdx.x] = threadIdx.x; }
__global__ void mul24(int *out) { out[__mul24(threadIdx.y, 4) + threadIdx.x] = threadIdx.x; }
void runScales(int *a) {
  shifted<<<1, dim3(8, 8)>>>(a);
  mul24<<<1, dim3(8, 8)>>>(a);
}
// CHECK: :[[@LINE-6]]:37: warning: two threads store to 'out[4]': '(threadIdx.y << 2) + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:41: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-5]]:3: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-8]]:35: warning: two threads store to 'out[4]': '__mul24(threadIdx.y, 4) + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-9]]:39: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-7]]:3: note: launched here with grid (1) and block (8,8)

// More blocks would change what threadIdx.x and blockDim.x mean.
__global__ void needsOneBlock(float *out, const float *in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = in[threadIdx.x] + blockDim.x;
}
void runNeedsOneBlock(float *o, float *in, int n) { needsOneBlock<<<1, n>>>(o, in, n); }
// CHECK: :[[@LINE-1]]:53: warning: the launch fails: blockDim.x is [[#]], past the limit of 1024 [cuda-index-invalid-launch]
// CHECK: :[[@LINE-2]]:53: note: launched here with grid (1) and block ([[#]]), for n = [[#]]

__global__ void transposedPosition(float *v, int n) {
  int i = threadIdx.x * blockDim.x + blockIdx.x;
  if (i < n)
    v[i] += 1;
}
void runTransposedPosition(float *v, int n) { transposedPosition<<<(n + 255) / 256, 256>>>(v, n); }
// CHECK: :[[@LINE-1]]:47: warning: the launch is too small for 'v' when (n + 255) / 256 + 65280 < n: the last [[#]] of [[#]] positions of 'i' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-5]]:7: note: 'i' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-3]]:47: note: launched here with grid ([[#]]) and block (256), for n = [[#]]

// FIXED: warnings left: 14
