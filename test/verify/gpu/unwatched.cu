// What the harness cannot see neither verifies nor refutes, whether the code is
// right or wrong.
// REQUIRES: gpu, nvcc, async-copies
// RUN: nvcc -std=c++17 -arch=native %s -o %t
// RUN: %exit 1 %cuda-index verify --kernel '*' --run %t %s | FileCheck %s
// RUN: %exit 1 %cuda-index verify --kernel '*' %s \
// RUN:   | FileCheck %s --check-prefix=MADE-UP --implicit-check-not=refuted: \
// RUN:       --implicit-check-not=verified:
// MADE-UP: 0 verified, 0 refuted

// DEFINE: %{try} = %exit 1 %cuda-index verify --run '%t all' --candidate %t.cu %s --kernel
// One edit also moves the product, and the other copies asynchronously.
// RUN: sed 's/x <= n) flags/x < n) flags/; s/sync(flagged,/sync(flagged + 8,/' %s > %t.cu
// RUN: %{try} flags_product | FileCheck %s --check-prefix=EDIT
// RUN: sed 's/x <= n) copy/x < n) copy/; s/^  row.x. = in.x.;/  fetch(row + x, in + x); __pipeline_wait_prior(0);/' %s > %t.cu
// RUN: %{try} plain_copy | FileCheck %s --check-prefix=EDIT
// EDIT: inconclusive: the edit
// EDIT-NEXT: the harness cannot see what this accesses
// This one fetches the same texel, as the texture rounds its coordinate down.
// RUN: sed 's/x <= n) texels/x < n) texels/; s/(image, x, 0)/(image, x + 0.5f, 0)/' %s > %t.cu
// RUN: %{try} from_texture | FileCheck %s --check-prefix=TEXEL
// TEXEL: inconclusive: the edit

#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda_pipeline.h>
#include <mma.h>

using namespace nvcuda;
namespace cg = cooperative_groups;

__device__ auto product(const half *in) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fill_fragment(sum, 0);
  wmma::load_matrix_sync(a, in, 16);
  wmma::load_matrix_sync(b, in, 16);
  wmma::mma_sync(sum, a, b, sum);
  return sum;
}

// CHECK: inconclusive: kernel 'tiles'
__global__ void tiles(const half *in, float *out) {
  wmma::store_matrix_sync(out + 256 * blockIdx.x, product(in), 16,
                          wmma::mem_row_major);
}

// CHECK: inconclusive: kernel 'through_shared'
__global__ void through_shared(const half *in, float *out) {
  __shared__ alignas(32) half staged[256];
  __shared__ alignas(32) float result[256];
  for (int i = threadIdx.x; i < 256; i += 32)
    staged[i] = in[i];
  __syncwarp();
  wmma::store_matrix_sync(result, product(staged), 16, wmma::mem_row_major);
  __syncwarp();
  for (int i = threadIdx.x; i < 256; i += 32)
    out[i] = result[i];
}

// Its one access of unknown extent lies wholly past the end.
// CHECK: inconclusive: kernel 'tile_past_end'
// CHECK-NEXT: the harness cannot see what this accesses
__global__ void tile_past_end(float *out) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> zeros;
  wmma::fill_fragment(zeros, 0);
  out[threadIdx.x] = 1;
  wmma::store_matrix_sync(out + 32, zeros, 16, wmma::mem_row_major);
}

// CHECK: inconclusive: kernel 'flags_product'
__global__ void flags_product(const half *in, float *flagged, int *flags, int n) {
  const int x = threadIdx.x;
  if (x <= n) flags[x] = 1;
  wmma::store_matrix_sync(flagged, product(in), 16, wmma::mem_row_major);
}

__device__ void fetch(float *to, const float *from) {
  __pipeline_memcpy_async(to, from, sizeof(float));
  __pipeline_commit();
}

// CHECK: inconclusive: kernel 'waits'
__global__ void waits(const float *in, float *out) {
  __shared__ float row[32];
  fetch(row + threadIdx.x, in + threadIdx.x);
  __pipeline_wait_prior(0);
  __syncthreads();
  out[threadIdx.x] = row[31 - threadIdx.x];
}

// CHECK: inconclusive: kernel 'does_not_wait'
__global__ void does_not_wait(const float *in, float *out) {
  __shared__ float row[32];
  row[threadIdx.x] = 0;
  fetch(row + threadIdx.x, in + threadIdx.x);
  __syncthreads();
  out[threadIdx.x] = row[31 - threadIdx.x];
}

// CHECK: inconclusive: kernel 'group_copy'
__global__ void group_copy(const float *in, float *out) {
  __shared__ alignas(16) float row[32];
  cg::memcpy_async(cg::this_thread_block(), row, in, sizeof row);
  cg::wait(cg::this_thread_block());
  out[threadIdx.x] = row[31 - threadIdx.x];
}

// CHECK: inconclusive: kernel 'barrier_copy'
__global__ void barrier_copy(const float *in, float *out) {
  __shared__ alignas(16) float row[32];
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> ready;
  if (threadIdx.x == 0)
    init(&ready, blockDim.x);
  __syncthreads();
  cuda::memcpy_async(row + threadIdx.x, in + threadIdx.x, sizeof(float), ready);
  ready.arrive_and_wait();
  out[threadIdx.x] = row[31 - threadIdx.x];
}

// CHECK: verified: kernel 'plain_copy'
__global__ void plain_copy(const float *in, float *copy, int n) {
  __shared__ float row[32];
  const int x = threadIdx.x;
  row[x] = in[x];
  __syncthreads();
  if (x <= n) copy[x] = row[31 - x];
}

// CHECK: no fault seen: kernel 'from_texture'
// CHECK: not checked: which texels are fetched, and what they hold
__global__ void from_texture(cudaTextureObject_t image, float *texels, int n) {
  const int x = threadIdx.x;
  if (x <= n) texels[x] = tex2D<float>(image, x, 0);
}

// The real texels are 0, so these two are right, and the third is wrong.
// CHECK: inconclusive: kernel 'index_from_texture'
__global__ void index_from_texture(cudaTextureObject_t image, float *out) {
  out[threadIdx.x + int(64 * tex2D<float>(image, threadIdx.x, 0))] = 1;
}

// CHECK: inconclusive: kernel 'branch_on_texture'
__global__ void branch_on_texture(cudaTextureObject_t image, float *out) {
  if (tex2D<float>(image, threadIdx.x, 0) != 0)
    out[0] = threadIdx.x;
}

// CHECK: inconclusive: kernel 'loop_on_texture'
__global__ void loop_on_texture(cudaTextureObject_t image, float *out) {
  const int count = tex2D<float>(image, 0, 0) == 0 ? 2 : 1;
  for (int i = 0; i < count; ++i)
    out[threadIdx.x + i] = threadIdx.x;
}

template <typename T> T *zeros(int count) {
  T *data;
  cudaMalloc(&data, count * sizeof(T));
  cudaMemset(data, 0, count * sizeof(T));
  return data;
}

// With an argument, it also makes the launches that overrun by one.
int main(int argc, char **) {
  cudaResourceDesc source = {cudaResourceTypePitch2D};
  source.res.pitch2D = {zeros<float>(128), cudaCreateChannelDesc<float>(), 128, 1, 512};
  const cudaTextureDesc sampling = {};
  cudaTextureObject_t image;
  cudaCreateTextureObject(&image, &source, &sampling, nullptr);

  tiles<<<2, 32>>>(zeros<half>(256), zeros<float>(512));
  through_shared<<<1, 32>>>(zeros<half>(256), zeros<float>(256));
  tile_past_end<<<1, 32>>>(zeros<float>(32));
  for (auto *kernel : {waits, does_not_wait, group_copy, barrier_copy})
    kernel<<<1, 32>>>(zeros<float>(32), zeros<float>(32));
  for (auto *kernel : {index_from_texture, branch_on_texture, loop_on_texture})
    kernel<<<1, 32>>>(image, zeros<float>(32));
  for (int n = 32; n > 32 - argc; --n) {
    flags_product<<<1, 32>>>(zeros<half>(256), zeros<float>(256), zeros<int>(n), n);
    plain_copy<<<1, 32>>>(zeros<float>(32), zeros<float>(n), n);
    from_texture<<<1, 32>>>(image, zeros<float>(n), n);
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
