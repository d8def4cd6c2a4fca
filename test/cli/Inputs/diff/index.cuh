#pragma once
#define STEP 256

__global__ void transpose(int *out, int rows, int columns) {
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  int column = blockIdx.x * blockDim.x + threadIdx.x;
  if (row < rows && column < columns)
    out[row + column] = row;
}
