// Qualifiers and checks.

#pragma once

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 4
#define TORCH_VERSION_PATCH 0

#define TORCH_API
#define C10_API
#define C10_EXPORT
#define TORCH_CUDA_CPP_API
#define TORCH_CUDA_CU_API
#define C10_HOST __host__
#define C10_DEVICE __device__
#define C10_HOST_DEVICE __host__ __device__
#define C10_ALWAYS_INLINE inline
#define C10_RESTRICT __restrict__
#define C10_UNUSED __attribute__((unused))
#define C10_LIKELY(Condition) (Condition)
#define C10_UNLIKELY(Condition) (Condition)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_0
#define C10_LAUNCH_BOUNDS_1(Threads) __launch_bounds__(Threads)
#define C10_LAUNCH_BOUNDS_2(Threads, Blocks) __launch_bounds__(Threads, Blocks)
#define C10_CONCATENATE_IMPL(A, B) A##B
#define C10_CONCATENATE(A, B) C10_CONCATENATE_IMPL(A, B)
#define C10_STRINGIZE(Text) #Text

namespace c10 {
struct Error : std::exception {};
template <class... Parts> std::string str(const Parts &...);
namespace detail {
[[noreturn]] void torchCheckFail();
} // namespace detail
} // namespace c10

// As in PyTorch, each is a whole statement even with no semicolon after it.
#define TORCH_CHECK(Condition, ...)                                            \
  if (!(Condition)) {                                                          \
    ::c10::detail::torchCheckFail();                                           \
  }
#define TORCH_CHECK_INDEX TORCH_CHECK
#define TORCH_CHECK_TYPE TORCH_CHECK
#define TORCH_CHECK_VALUE TORCH_CHECK
#define TORCH_CHECK_NOT_IMPLEMENTED TORCH_CHECK
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY TORCH_CHECK
#define STD_TORCH_CHECK TORCH_CHECK
#define AT_ASSERT TORCH_CHECK
#define AT_ASSERTM TORCH_CHECK
#define AT_CHECK TORCH_CHECK
#define AT_ERROR(...) ::c10::detail::torchCheckFail()
#define C10_THROW_ERROR(...) ::c10::detail::torchCheckFail()
#define TORCH_WARN(...) ;
#define TORCH_WARN_ONCE(...) ;

// A message may follow these, after `<<`.
#define CUDA_INDEX_TORCH_LOG(Condition)                                        \
  if (!(Condition))                                                            \
  ::c10::detail::torchCheckFail(), ::std::cerr
#define TORCH_CHECK_EQ(A, B) CUDA_INDEX_TORCH_LOG((A) == (B))
#define TORCH_CHECK_NE(A, B) CUDA_INDEX_TORCH_LOG((A) != (B))
#define TORCH_CHECK_LE(A, B) CUDA_INDEX_TORCH_LOG((A) <= (B))
#define TORCH_CHECK_LT(A, B) CUDA_INDEX_TORCH_LOG((A) < (B))
#define TORCH_CHECK_GE(A, B) CUDA_INDEX_TORCH_LOG((A) >= (B))
#define TORCH_CHECK_GT(A, B) CUDA_INDEX_TORCH_LOG((A) > (B))

#define CUDA_KERNEL_ASSERT(Condition) assert(Condition);
#define CUDA_KERNEL_ASSERT_MSG(Condition, Message) assert(Condition);
#define C10_CUDA_CHECK(Call) ((void)(Call))
#define C10_CUDA_CHECK_WARN C10_CUDA_CHECK
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define AT_CUDA_DRIVER_CHECK C10_CUDA_CHECK
#define TORCH_CUDABLAS_CHECK C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() ((void)0)
