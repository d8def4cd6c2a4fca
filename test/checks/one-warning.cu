// One root cause gives one warning, however many stores, launches or
// instantiations it reaches.
//
// RUN: %warnings
// RUN: %fixes

static int *ints(size_t count) {
  int *buffer;
  cudaMalloc(&buffer, count * sizeof(int));
  return buffer;
}

__global__ void manyStores(int *a, int *b, int *c) {
  int i = blockIdx.x + threadIdx.x;
  a[i] = threadIdx.x;
  b[i] = threadIdx.x;
  c[i] = threadIdx.x;
}
void runManyStores() { manyStores<<<4, 64>>>(ints(256), ints(256), ints(256)); }
// CHECK: :[[@LINE-5]]:3: warning: two threads store to 'a[1]': 'blockIdx.x + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:11: note: thread (1) of block (0) and thread (0) of block (1) both compute 1
// CHECK: :[[@LINE-3]]:24: note: launched here with grid (4) and block (64)
// FIXED: int i = blockIdx.x * blockDim.x + threadIdx.x;

template <class T> __global__ void manyUses(T *out) {
  if (int i = blockIdx.x + threadIdx.x; i < 256)
    out[i] = threadIdx.x;
}
void runManyUses(int *a, float *b, double *c) {
  manyUses<<<4, 64>>>(a);
  manyUses<<<8, 32>>>(a);
  manyUses<<<4, 64>>>(b);
  manyUses<<<2, 128>>>(c);
}
// CHECK: :[[@LINE-8]]:5: warning: two threads store to 'out[1]': 'blockIdx.x + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-10]]:15: note: thread (1) of block (0) and thread (0) of block (1) both compute 1
// CHECK: :[[@LINE-7]]:3: note: launched here with grid (4) and block (64)
// FIXED: if (int i = blockIdx.x * blockDim.x + threadIdx.x; i < 256)

__global__ void twoCauses(int *a, int *b) {
  a[threadIdx.x + threadIdx.y] = threadIdx.x;
  b[threadIdx.y * 4 + threadIdx.x] = threadIdx.x;
}
void runTwoCauses() { twoCauses<<<1, dim3(8, 8)>>>(ints(64), ints(64)); }
// CHECK: :[[@LINE-4]]:3: warning: two threads store to 'a[1]': 'threadIdx.x + threadIdx.y' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-5]]:5: note: thread (1,0) and thread (0,1) of block (0) both compute 1
// CHECK: :[[@LINE-3]]:23: note: launched here with grid (1) and block (8,8)
// CHECK: :[[@LINE-6]]:3: warning: two threads store to 'b[4]': 'threadIdx.y * 4 + threadIdx.x' is not unique [cuda-index-non-unique]
// CHECK: :[[@LINE-7]]:5: note: thread (0,1) and thread (4,0) of block (0) both compute 4
// CHECK: :[[@LINE-6]]:23: note: launched here with grid (1) and block (8,8)
// FIXED: a[threadIdx.x + threadIdx.y * blockDim.x] = threadIdx.x;
// FIXED: b[threadIdx.y * blockDim.x + threadIdx.x] = threadIdx.x;

// FIXED: warnings left: 0
