// HIP's vector types have arithmetic, and CUDA's do not.

#pragma once

#include <cuda_runtime.h>

template <class T> struct __hip_vector {};
#define CUDA_INDEX_VECTOR(Name)                                                \
  template <> struct __hip_vector<Name> {                                      \
    typedef Name type;                                                         \
  };
#define CUDA_INDEX_VECTORS(Name)                                               \
  CUDA_INDEX_VECTOR(Name##2)                                                   \
  CUDA_INDEX_VECTOR(Name##3) CUDA_INDEX_VECTOR(Name##4)
CUDA_INDEX_VECTORS(char)
CUDA_INDEX_VECTORS(uchar)
CUDA_INDEX_VECTORS(short)
CUDA_INDEX_VECTORS(ushort)
CUDA_INDEX_VECTORS(int)
CUDA_INDEX_VECTORS(uint)
CUDA_INDEX_VECTORS(float)
CUDA_INDEX_VECTORS(double)
#undef CUDA_INDEX_VECTORS
#undef CUDA_INDEX_VECTOR

// As templates, these give way to the project's own.
#define CUDA_INDEX_OPERATOR(Operator)                                          \
  template <class T, class Other>                                              \
  __host__ __device__ typename __hip_vector<T>::type operator Operator(        \
      const T &, const Other &);                                               \
  template <class S, class T, char (*)[__is_arithmetic(S) ? 1 : -1] = nullptr> \
  __host__ __device__ typename __hip_vector<T>::type operator Operator(        \
      const S &, const T &);                                                   \
  template <class T, class Other>                                              \
  __host__ __device__ typename __hip_vector<T>::type &operator Operator## =    \
      (T &, const Other &);
CUDA_INDEX_OPERATOR(+)
CUDA_INDEX_OPERATOR(-)
CUDA_INDEX_OPERATOR(*)
CUDA_INDEX_OPERATOR(/)
CUDA_INDEX_OPERATOR(%)
CUDA_INDEX_OPERATOR(^)
CUDA_INDEX_OPERATOR(&)
CUDA_INDEX_OPERATOR(|)
CUDA_INDEX_OPERATOR(<<)
CUDA_INDEX_OPERATOR(>>)
#undef CUDA_INDEX_OPERATOR
template <class T>
__host__ __device__ typename __hip_vector<T>::type operator-(const T &);
