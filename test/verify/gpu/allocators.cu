// A buffer has its real size, whatever made it.

// REQUIRES: gpu, nvcc
// RUN: nvcc -arch=native %s -o %t -lcuda
// RUN: %exit 1 %cuda-index verify --kernel '*' --run %t %s | FileCheck %s

#include <cstdlib>
#include <cuda.h>

__device__ void fill(int *out, int first, int last) {
  const int i = first + blockIdx.x * blockDim.x + threadIdx.x;
  if (i < last)
    out[i] = i;
}
#define KERNEL(name)                                                           \
  __global__ void name(int *out, int first, int last) { fill(out, first, last); }

// CHECK: verified: kernel 'in_pieces'
// CHECK: all of '(out - {{[0-9]+}})[0..{{[0-9]+}}]' is written
KERNEL(in_pieces)
// CHECK: refuted: kernel 'past_the_pieces'
KERNEL(past_the_pieces)
// CHECK: inconclusive: kernel 'beyond_a_hole'
// CHECK-NEXT: may have mapped more of 'out' there
KERNEL(beyond_a_hole)
// CHECK: verified: kernel 'pooled'
// CHECK: all of 'out[0..249]' is written
KERNEL(pooled)
// CHECK: refuted: kernel 'past_pooled'
// CHECK-NEXT: 'out[256]', which runs past its 256 elements
KERNEL(past_pooled)
// CHECK: verified: kernel 'pinned'
// CHECK: all of 'out[0..249]' is written
KERNEL(pinned)
// CHECK: refuted: kernel 'past_pinned'
// CHECK-NEXT: 'out[256]', which runs past its 256 elements
KERNEL(past_pinned)
// CHECK: verified: kernel 'registered'
KERNEL(registered)
// CHECK: inconclusive: kernel 'registered_in_pieces'
// CHECK-NEXT: may have mapped more of 'out' there
KERNEL(registered_in_pieces)

void run(void (*kernel)(int *, int, int), int *out, int first, int last) {
  kernel<<<(last - first + 255) / 256, 256>>>(out, first, last);
}

int main() {
  cudaFree(nullptr);
  CUmemAllocationProp kind{};
  kind.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  kind.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  size_t bytes;
  cuMemGetAllocationGranularity(&bytes, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
  const int piece = bytes / sizeof(int);
  // Far apart, so that no two ranges adjoin.
  auto mapped = [&](int pieces, int hole) {
    CUdeviceptr start;
    cuMemAddressReserve(&start, pieces * bytes, 64 * bytes, 0, 0);
    for (int k = 0; k < pieces; ++k) {
      if (k == hole)
        continue;
      CUmemGenericAllocationHandle handle;
      cuMemCreate(&handle, bytes, &kind, 0);
      cuMemMap(start + k * bytes, bytes, 0, handle, 0);
      const CUmemAccessDesc access{kind.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
      cuMemSetAccess(start + k * bytes, bytes, &access, 1);
    }
    return reinterpret_cast<int *>(start);
  };
  int *whole = mapped(4, -1);
  run(in_pieces, whole + piece, -piece, 3 * piece);
  run(beyond_a_hole, mapped(3, 1), 2 * piece, 3 * piece);

  // The overruns land in the next allocation.
  int *pool[3], *host[3];
  for (int k = 0; k < 3; ++k) {
    const size_t size = (k == 2 ? 250 : 256) * sizeof(int);
    cudaMallocAsync(&pool[k], size, nullptr);
    cudaMallocHost(&host[k], size);
  }
  run(pooled, pool[2], 0, 250);
  run(past_pooled, pool[1], 0, 257);
  run(pinned, host[2], 0, 250);
  run(past_pinned, host[1], 0, 257);

  constexpr int page = 16384;
  int *own = static_cast<int *>(aligned_alloc(page * sizeof(int), 2 * page * sizeof(int)));
  for (int k = 0; k < 2; ++k)
    cudaHostRegister(own + k * page, page * sizeof(int), cudaHostRegisterMapped);
  cudaHostGetDevicePointer(&own, own, 0);
  run(registered, own, 0, page);
  run(registered_in_pieces, own, 0, 2 * page);
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 1;

  // Last, as it ends the context.
  run(past_the_pieces, whole, 0, 4 * piece + 1);
}
