// The data of a launch in a CUDA graph cannot be copied, so the kernel gets a
// verdict only if the program makes the same launch outside one too.
// REQUIRES: gpu, nvcc
// RUN: nvcc -arch=native %s -o %t && %t > %t.plain
// RUN: %exit 1 %cuda-index verify --kernel '*' --run '%t > %t.watched' %s \
// RUN:   | FileCheck %s
// RUN: cmp %t.plain %t.watched

#include <cstdio>

// CHECK: verified: kernel 'warmed_up'
__global__ void warmed_up(int *out) { out[threadIdx.x] += 1; }

// CHECK: verified: kernel 'same_node'
__global__ void same_node(int *out) { out[threadIdx.x] += 2; }

// Each of these is sound with one block, and collides in its graph.
// CHECK: inconclusive: kernel 'captured'
// CHECK-NEXT: a launch in a CUDA graph cannot be copied
__global__ void captured(int *out) { out[threadIdx.x] = blockIdx.x; }

// CHECK: inconclusive: kernel 'added'
// CHECK-NEXT: a launch in a CUDA graph cannot be copied
__global__ void added(int *out) { out[threadIdx.x] = blockIdx.x; }

// CHECK: inconclusive: kernel 'added_as_any_node'
// CHECK-NEXT: a launch in a CUDA graph cannot be copied
__global__ void added_as_any_node(int *out) { out[threadIdx.x] = blockIdx.x; }

// CHECK: inconclusive: kernel 'updated'
// CHECK-NEXT: a launch in a CUDA graph cannot be copied
__global__ void updated(int *out) { out[threadIdx.x] = blockIdx.x; }

// Reading the variable would add a copy to the graph.
__constant__ int step;
// CHECK: inconclusive: kernel 'with_variable'
// CHECK-NEXT: a launch in a CUDA graph cannot be copied
__global__ void with_variable(int *out) { out[threadIdx.x] += step; }

// CHECK: refuted: kernel 'faulty_outside'
__global__ void faulty_outside(int *out) { out[threadIdx.x] = blockIdx.x; }

int main() {
  int *sums, *scratch;
  cudaMalloc(&sums, 32 * sizeof(int));
  cudaMalloc(&scratch, 32 * sizeof(int));
  cudaMemset(sums, 0, 32 * sizeof(int));
  for (auto *kernel : {warmed_up, same_node, with_variable})
    kernel<<<1, 32>>>(sums);
  for (auto *kernel : {captured, added, added_as_any_node, updated})
    kernel<<<1, 32>>>(scratch);
  faulty_outside<<<2, 32>>>(scratch);

  cudaStream_t stream;
  cudaGraph_t graph;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  warmed_up<<<1, 32, 0, stream>>>(sums);
  with_variable<<<1, 32, 0, stream>>>(sums);
  captured<<<2, 32, 0, stream>>>(scratch);
  faulty_outside<<<3, 32, 0, stream>>>(scratch);
  cudaStreamEndCapture(stream, &graph);

  cudaGraphNode_t node;
  void *onSums[] = {&sums}, *onScratch[] = {&scratch};
  cudaKernelNodeParams launch = {(void *)added, 2, 32, 0, onScratch};
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  cudaGraphNodeParams any = {cudaGraphNodeTypeKernel};
  any.kernel = {(void *)added_as_any_node, dim3(2), dim3(32), 0, onScratch};
#if CUDART_VERSION >= 13000
  cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &any);
#else
  cudaGraphAddNode(&node, graph, nullptr, 0, &any);
#endif
  launch = {(void *)updated, 1, 32, 0, onScratch};
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  cudaGraphExec_t ready;
  cudaGraphInstantiate(&ready, graph);
  launch.gridDim = 2;
  cudaGraphExecKernelNodeSetParams(ready, node, &launch);
  cudaGraphLaunch(ready, stream);
  size_t nodes;
  cudaGraphGetNodes(graph, nullptr, &nodes);

  cudaGraphCreate(&graph, 0);
  launch = {(void *)same_node, 1, 32, 0, onSums};
  cudaGraphAddKernelNode(&node, graph, nullptr, 0, &launch);
  cudaGraphInstantiate(&ready, graph);
  cudaGraphLaunch(ready, stream);

  int first;
  cudaMemcpy(&first, sums, sizeof first, cudaMemcpyDeviceToHost);
  std::printf("%d after %zu nodes\n", first, nodes);
  return cudaGetLastError() != cudaSuccess;
}
