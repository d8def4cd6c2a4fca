// What nvcc declares in every CUDA file and Clang does not.

#ifndef CUDA_INDEX_NVCC_H
#define CUDA_INDEX_NVCC_H
#ifdef __CUDA__

#include <assert.h>
#include <math.h>
#include <new>
#include <stdio.h>
#include <time.h>

#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif

// Clang has them, but cooperative_groups.h does not know.
#define _CG_CLUSTER_INTRINSICS_AVAILABLE

// enable_if makes each a separate overload, so a project that has its own for
// Clang's sake still parses.
#define CUDA_INDEX_HOST_PICK(Result, A, B, Name, Order)                        \
  __attribute__((enable_if(true, ""))) static inline Result Name(A a, B b) {   \
    return (Result)b Order(Result) a ? b : a;                                  \
  }
#define CUDA_INDEX_HOST_BOTH(Result, A, B, Prefix)                             \
  CUDA_INDEX_HOST_PICK(Result, A, B, Prefix##min, <)                           \
  CUDA_INDEX_HOST_PICK(Result, A, B, Prefix##max, >)
#define CUDA_INDEX_HOST_SAME(Type, Prefix)                                     \
  CUDA_INDEX_HOST_BOTH(Type, Type, Type, Prefix)
#define CUDA_INDEX_HOST_PAIR(Narrow, Wide)                                     \
  CUDA_INDEX_HOST_SAME(Narrow, )                                               \
  CUDA_INDEX_HOST_SAME(Wide, )                                                 \
  CUDA_INDEX_HOST_BOTH(Wide, Narrow, Wide, )                                   \
  CUDA_INDEX_HOST_BOTH(Wide, Wide, Narrow, )
CUDA_INDEX_HOST_PAIR(int, unsigned)
CUDA_INDEX_HOST_PAIR(long, unsigned long)
CUDA_INDEX_HOST_PAIR(long long, unsigned long long)
CUDA_INDEX_HOST_PAIR(float, double)
CUDA_INDEX_HOST_SAME(unsigned, u)
CUDA_INDEX_HOST_SAME(long long, ll)
CUDA_INDEX_HOST_SAME(unsigned long long, ull)
#undef CUDA_INDEX_HOST_PAIR
#undef CUDA_INDEX_HOST_SAME
#undef CUDA_INDEX_HOST_BOTH
#undef CUDA_INDEX_HOST_PICK

// Clang knows neither attribute.
#undef __managed__
#define __managed__ __attribute__((device))
#undef __block_size__
#define CUDA_INDEX_EXTENTS(...) __VA_ARGS__
#define __block_size__(Block, ...)                                             \
  __attribute__((annotate(                                                     \
      "__block_size__",                                                        \
      CUDA_INDEX_EXTENTS Block __VA_OPT__(, CUDA_INDEX_EXTENTS __VA_ARGS__))))

// Clang refuses a cluster of over 8 blocks, so the shape goes into a note. It
// refuses any cluster for the GPU that is assumed when the flags name none.
#undef __cluster_dims__
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
#define __cluster_dims__(...)                                                  \
  __VA_OPT__(__attribute__((annotate("__cluster_dims__", __VA_ARGS__))))
#else
#define __cluster_dims__(...)                                                  \
  __VA_OPT__(__attribute__((cluster_dims(1, 1, 1),                             \
                            annotate("__cluster_dims__", __VA_ARGS__))))
#endif

// Clang has no need to tell extended lambdas from others.
#define __nv_is_extended_device_lambda_closure_type(...) __is_class(__VA_ARGS__)
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};
#define CUDA_INDEX_ATOMIC(Result, Name)                                        \
  template <class T, class... Rest>                                            \
  __device__ Result __nv_atomic_##Name(T *address, Rest...);
#define CUDA_INDEX_UPDATE(Name)                                                \
  CUDA_INDEX_ATOMIC(T, fetch_##Name) CUDA_INDEX_ATOMIC(void, Name)
CUDA_INDEX_UPDATE(add)
CUDA_INDEX_UPDATE(sub)
CUDA_INDEX_UPDATE(min)
CUDA_INDEX_UPDATE(max)
CUDA_INDEX_UPDATE(and)
CUDA_INDEX_UPDATE(or)
CUDA_INDEX_UPDATE(xor)
CUDA_INDEX_ATOMIC(void, load)
CUDA_INDEX_ATOMIC(T, load_n)
CUDA_INDEX_ATOMIC(void, store)
CUDA_INDEX_ATOMIC(void, store_n)
CUDA_INDEX_ATOMIC(void, exchange)
CUDA_INDEX_ATOMIC(T, exchange_n)
CUDA_INDEX_ATOMIC(bool, compare_exchange)
CUDA_INDEX_ATOMIC(bool, compare_exchange_n)
#undef CUDA_INDEX_UPDATE
#undef CUDA_INDEX_ATOMIC
__device__ void __nv_atomic_thread_fence(int order, int scope = 0);

// Loads and stores with cache hints, which do not change what is accessed.
template <class T> struct __cuda_index_same {
  typedef T type;
};
#define CUDA_INDEX_LOAD(Name)                                                  \
  template <class T> __device__ T Name(const T *address) { return *address; }
#define CUDA_INDEX_STORE(Name)                                                 \
  template <class T>                                                           \
  __device__ void Name(T *address,                                             \
                       typename __cuda_index_same<T>::type value) {            \
    *address = value;                                                          \
  }
CUDA_INDEX_LOAD(__ldca)
CUDA_INDEX_LOAD(__ldcg)
CUDA_INDEX_LOAD(__ldcs)
CUDA_INDEX_LOAD(__ldcv)
CUDA_INDEX_LOAD(__ldlu)
CUDA_INDEX_STORE(__stcg)
CUDA_INDEX_STORE(__stcs)
CUDA_INDEX_STORE(__stwb)
CUDA_INDEX_STORE(__stwt)
#undef CUDA_INDEX_LOAD
#undef CUDA_INDEX_STORE

#include <cuda_index_legacy.h>
#if __cplusplus >= 201103L
#include <cuda_index_unknown.h>
#endif

#endif
#endif
