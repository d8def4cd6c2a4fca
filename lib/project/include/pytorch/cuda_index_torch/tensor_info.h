// Tensors of any rank in a kernel.

#pragma once

#include <cuda_index_torch.h>

#define MAX_TENSORINFO_DIMS 25

namespace at::cuda::detail {

template <class T, class IndexType> struct TensorInfo {
  TensorInfo();
  TensorInfo(T *p, int dim, IndexType *sizes, IndexType *strides);
  void reduceDim(int dim);
  int collapseDims(int excludeDim = -1);
  C10_HOST_DEVICE bool isContiguous() const;

  T *data;
  IndexType sizes[MAX_TENSORINFO_DIMS];
  IndexType strides[MAX_TENSORINFO_DIMS];
  int dims;
};

template <class T, class IndexType, int Dims> struct IndexToOffset {
  static C10_HOST_DEVICE IndexType get(IndexType linearId,
                                       const TensorInfo<T, IndexType> &info);
};

template <class T, class IndexType>
TensorInfo<T, IndexType> getTensorInfo(const TensorBase &);
bool canUse32BitIndexMath(const TensorBase &, int64_t max_elem = INT_MAX);

} // namespace at::cuda::detail
