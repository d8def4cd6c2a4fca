// Five common kernels, and a main that times one of them:
// kernels NAME [LAUNCHES].

#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

constexpr int Tile = 32, Threads = 256, Bins = 256;

__global__ void stencil(const float *in, float *out, int side) {
  __shared__ float patch[Tile + 2][Tile + 2];
  const int left = blockIdx.x * Tile - 1, top = blockIdx.y * Tile - 1;
  for (int r = threadIdx.y; r < Tile + 2; r += blockDim.y)
    for (int c = threadIdx.x; c < Tile + 2; c += blockDim.x) {
      const int x = left + c, y = top + r;
      patch[r][c] =
          x >= 0 && x < side && y >= 0 && y < side ? in[y * side + x] : 0;
    }
  __syncthreads();
  const int c = threadIdx.x + 1;
  for (int r = threadIdx.y + 1; r <= Tile; r += blockDim.y)
    out[(top + r) * side + left + c] =
        0.2F * (patch[r][c] + patch[r - 1][c] + patch[r + 1][c] +
                patch[r][c - 1] + patch[r][c + 1]);
}

__global__ void product(const float *a, const float *b, float *out, int side) {
  __shared__ float left[Tile][Tile], right[Tile][Tile];
  const int x = blockIdx.x * Tile + threadIdx.x;
  const int y = blockIdx.y * Tile + threadIdx.y;
  float sum = 0;
  for (int start = 0; start < side; start += Tile) {
    left[threadIdx.y][threadIdx.x] = a[y * side + start + threadIdx.x];
    right[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * side + x];
    __syncthreads();
    for (int k = 0; k < Tile; ++k)
      sum += left[threadIdx.y][k] * right[k][threadIdx.x];
    __syncthreads();
  }
  out[y * side + x] = sum;
}

__global__ void reduction(const float *in, float *sums, int n) {
  __shared__ float partial[Threads];
  const int i = blockIdx.x * 2 * Threads + threadIdx.x;
  partial[threadIdx.x] =
      (i < n ? in[i] : 0) + (i + Threads < n ? in[i + Threads] : 0);
  __syncthreads();
  for (unsigned half = Threads / 2; half > 0; half /= 2) {
    if (threadIdx.x < half)
      partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0)
    sums[blockIdx.x] = partial[0];
}

__global__ void transpose(const float *in, float *out, int side) {
  __shared__ float patch[Tile][Tile + 1];
  const int left = blockIdx.x * Tile, top = blockIdx.y * Tile;
  for (int r = threadIdx.y; r < Tile; r += blockDim.y)
    patch[r][threadIdx.x] = in[(top + r) * side + left + threadIdx.x];
  __syncthreads();
  for (int r = threadIdx.y; r < Tile; r += blockDim.y)
    out[(left + r) * side + top + threadIdx.x] = patch[threadIdx.x][r];
}

__global__ void histogram(const unsigned char *in, unsigned *counts, int n) {
  __shared__ unsigned own[Bins];
  own[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n;
       i += gridDim.x * blockDim.x)
    atomicAdd(&own[in[i]], 1);
  __syncthreads();
  atomicAdd(&counts[threadIdx.x], own[threadIdx.x]);
}

template <typename T> static T *filled(size_t count) {
  std::vector<T> values(count);
  for (size_t i = 0; i < count; ++i)
    values[i] = static_cast<T>(i * 2654435761U >> 24 & 255);
  T *data = nullptr;
  cudaMalloc(&data, count * sizeof(T));
  cudaMemcpy(data, values.data(), count * sizeof(T), cudaMemcpyHostToDevice);
  return data;
}

/// The second launch does not pay for loading the kernel.
static int launches = 2;

template <typename... Arguments>
static int time(void (*kernel)(Arguments...), dim3 grid, dim3 block,
                std::common_type_t<Arguments>... arguments) {
  cudaEvent_t start, stop;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  float best = 1e30F;
  for (int round = 0; round < launches; ++round) {
    cudaEventRecord(start);
    kernel<<<grid, block>>>(arguments...);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    float milliseconds = 0;
    cudaEventElapsedTime(&milliseconds, start, stop);
    best = std::min(best, milliseconds);
  }
  std::printf("milliseconds %f\n", best);
  return cudaGetLastError() != cudaSuccess;
}

int main(int argc, char **argv) {
  const std::string name = argc >= 2 ? argv[1] : "";
  if (argc == 3)
    launches = std::stoi(argv[2]);
  const int side = 4096, n = side * side, small = 1024;
  const dim3 tiles(side / Tile, side / Tile), rows(Tile, 8);
  if (name == "stencil")
    return time(stencil, tiles, rows, filled<float>(n), filled<float>(n), side);
  if (name == "product")
    return time(product, dim3(small / Tile, small / Tile), dim3(Tile, Tile),
                filled<float>(small * small), filled<float>(small * small),
                filled<float>(small * small), small);
  if (name == "reduction")
    return time(reduction, n / (2 * Threads), Threads, filled<float>(n),
                filled<float>(n / (2 * Threads)), n);
  if (name == "transpose")
    return time(transpose, tiles, rows, filled<float>(n), filled<float>(n),
                side);
  if (name == "histogram")
    return time(histogram, 1024, Bins, filled<unsigned char>(4 * n),
                filled<unsigned>(Bins), 4 * n);
  return 2;
}
