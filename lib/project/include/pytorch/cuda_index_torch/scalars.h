// Element types, and the small value types that calls take.

#pragma once

namespace c10 {

#define CUDA_INDEX_TORCH_FLOAT(Name, Bits)                                     \
  struct alignas(Bits) Name {                                                  \
    Bits x;                                                                    \
    Name() = default;                                                          \
    C10_HOST_DEVICE Name(float);                                               \
    C10_HOST_DEVICE operator float() const;                                    \
    C10_HOST_DEVICE Name &operator+=(float);                                   \
    C10_HOST_DEVICE Name &operator-=(float);                                   \
    C10_HOST_DEVICE Name &operator*=(float);                                   \
    C10_HOST_DEVICE Name &operator/=(float);
#define CUDA_INDEX_TORCH_NATIVE(Name, Native)                                  \
  C10_HOST_DEVICE Name(const Native &);                                        \
  C10_HOST_DEVICE operator Native() const;
// clang-format off
CUDA_INDEX_TORCH_FLOAT(Half, uint16_t) CUDA_INDEX_TORCH_NATIVE(Half, __half) };
CUDA_INDEX_TORCH_FLOAT(BFloat16, uint16_t)
  CUDA_INDEX_TORCH_NATIVE(BFloat16, __nv_bfloat16) };
CUDA_INDEX_TORCH_FLOAT(Float8_e4m3fn, uint8_t) };
CUDA_INDEX_TORCH_FLOAT(Float8_e5m2, uint8_t) };
CUDA_INDEX_TORCH_FLOAT(Float8_e4m3fnuz, uint8_t) };
CUDA_INDEX_TORCH_FLOAT(Float8_e5m2fnuz, uint8_t) };
// clang-format on
#undef CUDA_INDEX_TORCH_FLOAT
#undef CUDA_INDEX_TORCH_NATIVE

template <class T>
constexpr bool is_reduced_floating_point_v =
    std::is_same_v<T, Half> || std::is_same_v<T, BFloat16>;

namespace detail {
/// The type of `A + B`, if either is a 16-bit float.
template <class A, class B>
using Promoted = std::enable_if_t<
    (is_reduced_floating_point_v<A> &&
     (std::is_arithmetic_v<B> || std::is_same_v<A, B>)) ||
        (is_reduced_floating_point_v<B> && std::is_arithmetic_v<A>),
    std::conditional_t<std::is_floating_point_v<B> || std::is_integral_v<A>, B,
                       A>>;
} // namespace detail

#define CUDA_INDEX_TORCH_OPERATOR(Result, Operator)                            \
  template <class A, class B, class Sum = detail::Promoted<A, B>>              \
  C10_HOST_DEVICE Result operator Operator(A, B);
CUDA_INDEX_TORCH_OPERATOR(Sum, +)
CUDA_INDEX_TORCH_OPERATOR(Sum, -)
CUDA_INDEX_TORCH_OPERATOR(Sum, *)
CUDA_INDEX_TORCH_OPERATOR(Sum, /)
CUDA_INDEX_TORCH_OPERATOR(bool, <)
CUDA_INDEX_TORCH_OPERATOR(bool, >)
CUDA_INDEX_TORCH_OPERATOR(bool, <=)
CUDA_INDEX_TORCH_OPERATOR(bool, >=)
CUDA_INDEX_TORCH_OPERATOR(bool, ==)
CUDA_INDEX_TORCH_OPERATOR(bool, !=)
#undef CUDA_INDEX_TORCH_OPERATOR
C10_HOST_DEVICE Half operator-(Half);
C10_HOST_DEVICE BFloat16 operator-(BFloat16);

template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T real_, imag_;
  complex() = default;
  C10_HOST_DEVICE complex(T real, T imag = T());
  template <class U> C10_HOST_DEVICE complex(const complex<U> &);
  C10_HOST_DEVICE T real() const;
  C10_HOST_DEVICE T imag() const;
  C10_HOST_DEVICE void real(T);
  C10_HOST_DEVICE void imag(T);
  C10_HOST_DEVICE complex operator-() const;
#define CUDA_INDEX_TORCH_OPERATOR(Operator)                                    \
  C10_HOST_DEVICE complex &operator Operator## = (complex);                    \
  friend C10_HOST_DEVICE complex operator Operator(complex, complex);
  CUDA_INDEX_TORCH_OPERATOR(+)
  CUDA_INDEX_TORCH_OPERATOR(-)
  CUDA_INDEX_TORCH_OPERATOR(*)
  CUDA_INDEX_TORCH_OPERATOR(/)
#undef CUDA_INDEX_TORCH_OPERATOR
};

// Each row: the C++ type, its ScalarType, and another name for its constant.
// clang-format off
#define CUDA_INDEX_TORCH_TYPES(Row)                                            \
  Row(uint8_t, Byte, UInt8)                                                    \
  Row(int8_t, Char, Int8)                                                      \
  Row(int16_t, Short, Int16)                                                   \
  Row(int, Int, Int32)                                                         \
  Row(int64_t, Long, Int64)                                                    \
  Row(::c10::Half, Half, Float16)                                              \
  Row(float, Float, Float32)                                                   \
  Row(double, Double, Float64)                                                 \
  Row(::c10::complex<::c10::Half>, ComplexHalf, C32)                           \
  Row(::c10::complex<float>, ComplexFloat, C64)                                \
  Row(::c10::complex<double>, ComplexDouble, C128)                             \
  Row(bool, Bool, B8)                                                          \
  Row(::c10::BFloat16, BFloat16, BF16)                                         \
  Row(::c10::Float8_e4m3fn, Float8_e4m3fn, F8E4)                               \
  Row(::c10::Float8_e5m2, Float8_e5m2, F8E5)                                   \
  Row(::c10::Float8_e4m3fnuz, Float8_e4m3fnuz, F8E4UZ)                         \
  Row(::c10::Float8_e5m2fnuz, Float8_e5m2fnuz, F8E5UZ)                         \
  Row(uint16_t, UInt16, U16)                                                   \
  Row(uint32_t, UInt32, U32)                                                   \
  Row(uint64_t, UInt64, U64)
// clang-format on

#define CUDA_INDEX_TORCH_ROW(Type, Name, Alias) Name,
enum class ScalarType : int8_t {
  CUDA_INDEX_TORCH_TYPES(CUDA_INDEX_TORCH_ROW) Undefined
};
#undef CUDA_INDEX_TORCH_ROW

template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType Kind>
using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<Kind>::type;
} // namespace impl

#define CUDA_INDEX_TORCH_ROW(Type, Name, Alias)                                \
  constexpr ScalarType k##Name = ScalarType::Name, k##Alias = k##Name;         \
  template <>                                                                  \
  struct CppTypeToScalarType<Type>                                             \
      : std::integral_constant<ScalarType, k##Name> {};                        \
  template <> struct impl::ScalarTypeToCPPType<k##Name> {                      \
    using type = Type;                                                         \
  };
CUDA_INDEX_TORCH_TYPES(CUDA_INDEX_TORCH_ROW)
#undef CUDA_INDEX_TORCH_ROW

size_t elementSize(ScalarType);
const char *toString(ScalarType);
bool isFloatingType(ScalarType);
bool isIntegralType(ScalarType, bool includeBool = false);
std::ostream &operator<<(std::ostream &, ScalarType);

struct Scalar {
  Scalar();
  template <class T, class = decltype(double(std::declval<T>()))> Scalar(T);
  template <class T> T to() const;
  int toInt() const;
  int64_t toLong() const;
  float toFloat() const;
  double toDouble() const;
  bool toBool() const;
};

using std::make_optional;
using std::nullopt;
using std::nullopt_t;
using std::optional;
using std::string_view;
template <class T> using List = std::vector<T>;
template <class T, unsigned N = 0> using SmallVector = std::vector<T>;
template <class T> using intrusive_ptr = std::shared_ptr<T>;
using DimVector = std::vector<int64_t>;
using SymInt = int64_t;

template <class T> class ArrayRef {
public:
  using value_type = T;
  ArrayRef();
  ArrayRef(const T &only);
  ArrayRef(const T *data, size_t length);
  ArrayRef(const T *begin, const T *end);
  ArrayRef(const std::initializer_list<T> &items);
  template <class A> ArrayRef(const std::vector<T, A> &items);
  template <size_t N> ArrayRef(const std::array<T, N> &items);
  template <size_t N> ArrayRef(const T (&items)[N]);
  const T *begin() const;
  const T *end() const;
  const T *data() const;
  size_t size() const;
  bool empty() const;
  const T &front() const;
  const T &back() const;
  const T &operator[](size_t at) const;
  const T &at(size_t at) const;
  ArrayRef slice(size_t first) const;
  ArrayRef slice(size_t first, size_t count) const;
  bool equals(ArrayRef other) const;
  std::vector<T> vec() const;
  friend bool operator==(ArrayRef, ArrayRef);
  friend bool operator!=(ArrayRef, ArrayRef);
  friend std::ostream &operator<<(std::ostream &, ArrayRef);

private:
  const T *Data;
  size_t Length;
};
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;
using SymIntArrayRef = IntArrayRef;

template <class I> struct integer_range {
  C10_HOST_DEVICE const I *begin() const;
  C10_HOST_DEVICE const I *end() const;
};
template <class I> C10_HOST_DEVICE integer_range<I> irange(I end);
template <class First, class I>
C10_HOST_DEVICE integer_range<I> irange(First begin, I end);

} // namespace c10

template <> struct std::numeric_limits<c10::Half> : numeric_limits<float> {};
template <>
struct std::numeric_limits<c10::BFloat16> : numeric_limits<float> {};

namespace at {

using namespace c10;

template <class T>
using opmath_type =
    std::conditional_t<is_reduced_floating_point_v<T>, float, T>;
template <class T, bool IsCuda>
using acc_type =
    std::conditional_t<std::is_integral_v<T>, int64_t, opmath_type<T>>;

template <class T> C10_HOST_DEVICE T ceil_div(T items, T per_group) {
  return (items + per_group - 1) / per_group;
}
template <class T> C10_HOST_DEVICE T round_up(T items, T per_group) {
  return per_group * ceil_div(items, per_group);
}

} // namespace at

namespace torch {
using namespace at;
using Dtype = ScalarType;
} // namespace torch

// PyTorch has these in c10. Here they have the name that the analysis knows.
__device__ c10::Half __ldg(const c10::Half *);
__device__ c10::BFloat16 __ldg(const c10::BFloat16 *);
