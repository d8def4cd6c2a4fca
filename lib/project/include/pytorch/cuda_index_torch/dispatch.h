// AT_DISPATCH_*. Index arithmetic depends only on the size of an element, so
// the members of a family that have one size share a case.

#pragma once

namespace c10::detail {
template <class T> ScalarType dispatchedType(const T &);
} // namespace c10::detail

#define AT_DISPATCH_SWITCH(Type, Name, ...)                                    \
  [&] {                                                                        \
    switch (::c10::detail::dispatchedType(Type)) {                             \
      __VA_ARGS__ default : ::c10::detail::torchCheckFail();                   \
    }                                                                          \
  }()
#define AT_PRIVATE_CASE_TYPE_USING_HINT(Kind, Alias, ...)                      \
  case Kind: {                                                                 \
    using Alias = ::c10::impl::ScalarTypeToCPPTypeT<Kind>;                     \
    return __VA_ARGS__();                                                      \
  }
#define AT_DISPATCH_CASE(Kind, ...)                                            \
  AT_PRIVATE_CASE_TYPE_USING_HINT(Kind, scalar_t, __VA_ARGS__)
#define CUDA_INDEX_TORCH_PAIR(Kind, Alike, ...)                                \
  case ::c10::Alike:                                                           \
    AT_DISPATCH_CASE(::c10::Kind, __VA_ARGS__)

#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)                                 \
  AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND_HALF(...)                          \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)                                 \
  AT_DISPATCH_CASE(::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...)                           \
  CUDA_INDEX_TORCH_PAIR(kHalf, kBFloat16, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__)                                   \
  AT_DISPATCH_CASE(::c10::kLong, __VA_ARGS__)                                  \
  AT_DISPATCH_CASE(::c10::kShort, __VA_ARGS__)                                 \
  CUDA_INDEX_TORCH_PAIR(kByte, kChar, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...)                                        \
  CUDA_INDEX_TORCH_PAIR(kFloat, kInt, __VA_ARGS__)                             \
  CUDA_INDEX_TORCH_PAIR(kDouble, kLong, __VA_ARGS__)                           \
  AT_DISPATCH_CASE(::c10::kShort, __VA_ARGS__)                                 \
  CUDA_INDEX_TORCH_PAIR(kByte, kChar, __VA_ARGS__)
#define AT_DISPATCH_CASE_COMPLEX_TYPES(...)                                    \
  AT_DISPATCH_CASE(::c10::kComplexFloat, __VA_ARGS__)                          \
  AT_DISPATCH_CASE(::c10::kComplexDouble, __VA_ARGS__)

// A family, and the further types that come first among a macro's arguments.
#define CUDA_INDEX_TORCH_AND0(Family, Type, Name, ...)                         \
  AT_DISPATCH_SWITCH(Type, Name, AT_DISPATCH_CASE_##Family(__VA_ARGS__))
#define CUDA_INDEX_TORCH_AND1(Family, A, Type, Name, ...)                      \
  AT_DISPATCH_SWITCH(Type, Name,                                               \
                     AT_DISPATCH_CASE_##Family(__VA_ARGS__)                    \
                         AT_DISPATCH_CASE(A, __VA_ARGS__))
#define CUDA_INDEX_TORCH_AND2(Family, A, B, Type, Name, ...)                   \
  AT_DISPATCH_SWITCH(Type, Name,                                               \
                     AT_DISPATCH_CASE_##Family(__VA_ARGS__)                    \
                         AT_DISPATCH_CASE(A, __VA_ARGS__)                      \
                             AT_DISPATCH_CASE(B, __VA_ARGS__))
#define CUDA_INDEX_TORCH_AND3(Family, A, B, C, Type, Name, ...)                \
  AT_DISPATCH_SWITCH(                                                          \
      Type, Name,                                                              \
      AT_DISPATCH_CASE_##Family(__VA_ARGS__) AT_DISPATCH_CASE(A, __VA_ARGS__)  \
          AT_DISPATCH_CASE(B, __VA_ARGS__) AT_DISPATCH_CASE(C, __VA_ARGS__))
#define CUDA_INDEX_TORCH_AND4(Family, A, B, C, D, Type, Name, ...)             \
  AT_DISPATCH_SWITCH(                                                          \
      Type, Name,                                                              \
      AT_DISPATCH_CASE_##Family(__VA_ARGS__) AT_DISPATCH_CASE(A, __VA_ARGS__)  \
          AT_DISPATCH_CASE(B, __VA_ARGS__) AT_DISPATCH_CASE(C, __VA_ARGS__)    \
              AT_DISPATCH_CASE(D, __VA_ARGS__))

#define AT_DISPATCH_FLOATING_TYPES(...)                                        \
  CUDA_INDEX_TORCH_AND0(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(...)                                    \
  CUDA_INDEX_TORCH_AND1(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(...)                                   \
  CUDA_INDEX_TORCH_AND2(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(...)                                   \
  CUDA_INDEX_TORCH_AND3(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND4(...)                                   \
  CUDA_INDEX_TORCH_AND4(FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...) CUDA_INDEX_TORCH_AND0(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(...)                                         \
  CUDA_INDEX_TORCH_AND1(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(...)                                        \
  CUDA_INDEX_TORCH_AND2(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND3(...)                                        \
  CUDA_INDEX_TORCH_AND3(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND4(...)                                        \
  CUDA_INDEX_TORCH_AND4(ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...)                                        \
  CUDA_INDEX_TORCH_AND0(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(...)                                    \
  CUDA_INDEX_TORCH_AND1(INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...)                               \
  CUDA_INDEX_TORCH_AND0(FLOATING_TYPES_AND_HALF, __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(...)                                \
  CUDA_INDEX_TORCH_AND0(REDUCED_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_COMPLEX_TYPES(...)                                         \
  CUDA_INDEX_TORCH_AND0(COMPLEX_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_HALF(...)                                    \
  AT_DISPATCH_ALL_TYPES_AND(::c10::kHalf, __VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(Type, Name, ...)                               \
  AT_DISPATCH_SWITCH(                                                          \
      Type, Name,                                                              \
      AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kLong, index_t, __VA_ARGS__)      \
          AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kInt, index_t, __VA_ARGS__))

// The stand-in for `complex` lacks most of the mathematics that such code uses.
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX AT_DISPATCH_ALL_TYPES
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND AT_DISPATCH_ALL_TYPES_AND
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2 AT_DISPATCH_ALL_TYPES_AND2
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3 AT_DISPATCH_ALL_TYPES_AND3
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4 AT_DISPATCH_ALL_TYPES_AND4
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES AT_DISPATCH_FLOATING_TYPES
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1                            \
  AT_DISPATCH_FLOATING_TYPES_AND
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2                            \
  AT_DISPATCH_FLOATING_TYPES_AND2
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3                            \
  AT_DISPATCH_FLOATING_TYPES_AND3
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND4                            \
  AT_DISPATCH_FLOATING_TYPES_AND4
