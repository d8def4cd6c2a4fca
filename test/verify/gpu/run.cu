// REQUIRES: gpu, nvcc
// RUN: nvcc -arch=native --extended-lambda %s -o %t && %t > %t.plain
// RUN: %exit 1 %cuda-index verify --kernel '*' --run '%t > %t.watched' %s \
// RUN:   | FileCheck %s
// RUN: cmp %t.plain %t.watched

// RUN: %cuda-index verify --kernel variables --bundle %t.bundle %s
// RUN: %cuda-index-run --run %t --format json %t.bundle | %python -m json.tool
// RUN: %exit 1 %cuda-index-run --run '%t; exit 4' %t.bundle 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILS
// FAILS: the command exits with code 4
// FAILS: inconclusive: kernel 'variables'
// RUN: %exit 1 %cuda-index-run --run true %t.bundle \
// RUN:   | FileCheck %s --check-prefix=NO-CUDA
// RUN: %exit 1 %cuda-index-run --run 'env -u CUDA_INJECTION64_PATH %t' %t.bundle \
// RUN:   | FileCheck %s --check-prefix=NO-CUDA
// NO-CUDA: the command never starts CUDA, or it drops CUDA_INJECTION64_PATH
// RUN: env CUDA_INJECTION64_PATH=other.so %cuda-index-run --run %t %t.bundle 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TAKEN
// TAKEN: warning: {{.*}} the command runs without 'other.so'
// TAKEN: verified: kernel 'variables'

// The copies are private, and go even if the runner is killed. The pipe stays
// open until they have.
// RUN: rm -rf %t.copies && mkdir %t.copies
// RUN: env TMPDIR=%t.copies not --crash %cuda-index-run %t.bundle \
// RUN:   --run '%t; ls -la "$CUDA_INDEX_WATCH"; kill -KILL $PPID' \
// RUN:   | FileCheck %s --check-prefix=COPIES
// RUN: rmdir %t.copies
// COPIES: drwx------ {{.*}} .{{$}}
// COPIES: journal

#include <cstdio>
#include <vector>

__device__ int id() { return blockIdx.x * blockDim.x + threadIdx.x; }

__constant__ int limit;
namespace {
__device__ int picks[100];
}
namespace inner {
static __device__ int *target;
}
// CHECK: verified: kernel 'variables'
// CHECK-NEXT: in 1 launch on the program's own data
// CHECK: all of 'target[0..99]' is written
static __global__ void variables() {
  if (id() < limit)
    inner::target[picks[id()]] = id();
}

// CHECK: refuted: kernel 'own_data'
// CHECK-NEXT: different values to 'out[5]'
__global__ void own_data(const int *to, int *out) { out[to[id()]] = id(); }

// CHECK: refuted: kernel 'table'
// CHECK-NEXT: rows[2][{{[0-9]+}}]', which runs past its 124 elements
__global__ void table(int **rows) { rows[blockIdx.x][threadIdx.x] = 1; }

struct Node {
  Node *next;
  int *values;
};
// CHECK: verified: kernel 'list'
__global__ void list(Node first) {
  for (const Node *node = &first; node; node = node->next)
    node->values[threadIdx.x] += 1;
}

// CHECK: refuted: kernel 'aliased'
// CHECK-NEXT: with no barrier between
__global__ void aliased(const int *in, int *out) { out[id()] = in[id()]; }

// The end of one allocation is the start of the next.
// CHECK: verified: kernel 'range'
// CHECK: all of 'first[0..127]' is written
__global__ void range(int *first, int *last, const int *next) {
  if (id() < last - first)
    first[id()] = next[0];
}

// CHECK: verified: kernel 'each<{{.*}}lambda
template <typename Body> __global__ void each(Body body) { body(id()); }

// CHECK: verified: kernel 'many'
// CHECK-NEXT: in 13 launches
// CHECK-NEXT: not checked: further launches, past the limit of --launches 16
__global__ void many(int *out, int round) { out[threadIdx.x] = round; }

// CHECK: refuted: kernel 'refused'
// CHECK-NEXT: CUDA refuses
__global__ void refused(int *out) { out[id()] = 1; }

// CHECK: refuted: kernel 'empty_grid'
// CHECK-NEXT: CUDA refuses
__global__ void empty_grid(int *out) { out[id()] = 1; }

// CHECK: inconclusive: kernel 'truncated'
// CHECK-NEXT: and a larger grid would write them
__global__ void truncated(int *out, int n) {
  if (id() < n)
    out[id()] = 1;
}

// CHECK: inconclusive: kernel 'idle'
// CHECK-NEXT: the command never launches the kernel
__global__ void idle(int *out) { out[id()] = 1; }

template <typename T> T *upload(const std::vector<T> &values) {
  T *data;
  cudaMalloc(&data, values.size() * sizeof(T));
  cudaMemcpy(data, values.data(), values.size() * sizeof(T),
             cudaMemcpyHostToDevice);
  return data;
}
int *zeros(int count) { return upload(std::vector<int>(count)); }

int main() {
  const int count = 100;
  std::vector<int> values(count);
  for (int i = 0; i < count; ++i)
    values[i] = count - 1 - i;
  int *reversed = zeros(count);
  cudaMemcpyToSymbol(limit, &count, sizeof count);
  cudaMemcpyToSymbol(picks, values.data(), sizeof(int) * count);
  cudaMemcpyToSymbol(inner::target, &reversed, sizeof reversed);
  variables<<<2, 64>>>();
  values[7] = 5;
  own_data<<<1, count>>>(upload(values), zeros(count));
  table<<<3, 32>>>(upload<int *>({zeros(32), zeros(32), zeros(31)}));
  int *sums = zeros(32);
  list<<<1, 32>>>({upload<Node>({{upload<Node>({{nullptr, sums}}), sums}}), sums});
  int *both = zeros(65);
  aliased<<<1, 64>>>(both, both + 1);
  int *first = zeros(128), *next = zeros(128);
  range<<<3, 64>>>(first, first + 128, next);
  int *squares = zeros(64);
  each<<<1, 64>>>([=] __device__(int i) { squares[i] = i * i; });
  for (int round = 0; round < 50; ++round)
    many<<<1, 64>>>(squares, round);
  many<<<1, 32>>>(sums + 0, 0);
  refused<<<1, 2000>>>(zeros(2000));
  empty_grid<<<count / 256, 256>>>(zeros(count));
  cudaGetLastError();
  truncated<<<1, 64>>>(zeros(count), count);

  cudaMemcpy(values.data(), reversed, sizeof(int) * count, cudaMemcpyDeviceToHost);
  for (const int value : values)
    std::printf("%d\n", value);
  return cudaGetLastError() != cudaSuccess;
}
