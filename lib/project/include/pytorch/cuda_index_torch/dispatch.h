// AT_DISPATCH_*. Index arithmetic is the same for every element type, so each
// runs its body for one type of the family.

#pragma once

#define CUDA_INDEX_TORCH_AS(Alias, Element, Type, ...)                         \
  [&] {                                                                        \
    (void)(Type);                                                              \
    using Alias = Element;                                                     \
    return __VA_ARGS__();                                                      \
  }()
#define AT_DISPATCH_INDEX_TYPES(Type, Name, ...)                               \
  CUDA_INDEX_TORCH_AS(index_t, int64_t, Type, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(Type, Name, ...)                            \
  CUDA_INDEX_TORCH_AS(scalar_t, int, Type, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(Also, ...)                              \
  AT_DISPATCH_INTEGRAL_TYPES(__VA_ARGS__)
#define AT_DISPATCH_COMPLEX_TYPES(Type, Name, ...)                             \
  CUDA_INDEX_TORCH_AS(scalar_t, ::c10::complex<float>, Type, __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(Type, Name, ...)                    \
  CUDA_INDEX_TORCH_AS(scalar_t, ::c10::Half, Type, __VA_ARGS__)

#define AT_DISPATCH_FLOATING_TYPES(Type, Name, ...)                            \
  CUDA_INDEX_TORCH_AS(scalar_t, float, Type, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(A, ...)                                 \
  AT_DISPATCH_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(A, B, ...)                             \
  AT_DISPATCH_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(A, B, C, ...)                          \
  AT_DISPATCH_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND4(A, B, C, D, ...)                       \
  AT_DISPATCH_FLOATING_TYPES(__VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_ALL_TYPES AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_ALL_TYPES_AND AT_DISPATCH_FLOATING_TYPES_AND
#define AT_DISPATCH_ALL_TYPES_AND2 AT_DISPATCH_FLOATING_TYPES_AND2
#define AT_DISPATCH_ALL_TYPES_AND3 AT_DISPATCH_FLOATING_TYPES_AND3
#define AT_DISPATCH_ALL_TYPES_AND4 AT_DISPATCH_FLOATING_TYPES_AND4
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND AT_DISPATCH_FLOATING_TYPES_AND
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2 AT_DISPATCH_FLOATING_TYPES_AND2
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3 AT_DISPATCH_FLOATING_TYPES_AND3
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4 AT_DISPATCH_FLOATING_TYPES_AND4
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1                            \
  AT_DISPATCH_FLOATING_TYPES_AND
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2                            \
  AT_DISPATCH_FLOATING_TYPES_AND2
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3                            \
  AT_DISPATCH_FLOATING_TYPES_AND3
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND4                            \
  AT_DISPATCH_FLOATING_TYPES_AND4
#define AT_DISPATCH_ALL_TYPES_AND_HALF AT_DISPATCH_FLOATING_TYPES

#define AT_DISPATCH_SWITCH(Type, Name, ...)                                    \
  [&] {                                                                        \
    switch (Type) {                                                            \
      __VA_ARGS__                                                              \
    default:                                                                   \
      ::c10::detail::torchCheckFail();                                         \
    }                                                                          \
  }()
#define AT_PRIVATE_CASE_TYPE_USING_HINT(Kind, Alias, ...)                      \
  case Kind: {                                                                 \
    using Alias = ::c10::impl::ScalarTypeToCPPTypeT<Kind>;                     \
    return __VA_ARGS__();                                                      \
  }
#define AT_DISPATCH_CASE(Kind, ...)                                            \
  AT_PRIVATE_CASE_TYPE_USING_HINT(Kind, scalar_t, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES AT_DISPATCH_CASE_FLOATING_TYPES
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND_HALF AT_DISPATCH_CASE_FLOATING_TYPES
