// REQUIRES: gpu, clusters
// RUN: %exit 1 %cuda-index verify --kernel '*' %s -- -arch=sm_90 | FileCheck %s

#include <cooperative_groups.h>

// CHECK: no fault seen: kernel 'by_attribute'
// CHECK: cluster (4,1,1)
__global__ void by_attribute(int *out) {
  const int block = cooperative_groups::this_grid().cluster_rank() * 4 +
                    cooperative_groups::this_cluster().block_rank();
  out[block * blockDim.x + threadIdx.x] = block;
}

// CHECK: refuted: kernel 'uneven'
// CHECK-NEXT: CUDA refuses the launch
__global__ void __cluster_dims__(4, 1, 1) uneven(int *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = 1;
}

void run() {
  int *out;
  cudaMalloc(&out, 16 * 64 * sizeof(int));
  cudaLaunchAttribute shape;
  shape.id = cudaLaunchAttributeClusterDimension;
  shape.val.clusterDim.x = 4;
  shape.val.clusterDim.y = 1;
  shape.val.clusterDim.z = 1;
  cudaLaunchConfig_t launch = {};
  launch.gridDim = 16;
  launch.blockDim = 64;
  launch.attrs = &shape;
  launch.numAttrs = 1;
  cudaLaunchKernelEx(&launch, by_attribute, out);
  uneven<<<5, 64>>>(out);
}
