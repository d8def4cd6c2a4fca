// Tensors, and the functions that make them.

#pragma once

namespace at {

class TensorBase {
public:
  int64_t dim() const;
  int64_t ndimension() const;
  int64_t numel() const;
  int64_t size(int64_t dim) const;
  int64_t stride(int64_t dim) const;
  IntArrayRef sizes() const;
  IntArrayRef strides() const;
  int64_t storage_offset() const;
  int64_t element_size() const;
  size_t itemsize() const;
  size_t nbytes() const;

  void *data_ptr() const;
  void *mutable_data_ptr() const;
  const void *const_data_ptr() const;
  template <class T> T *data_ptr() const;
  template <class T> T *mutable_data_ptr() const;
  template <class T> const T *const_data_ptr() const;

  template <class T, size_t N> TensorAccessor<T, N> accessor() const;
  template <class T, size_t N,
            template <class> class PtrTraits = DefaultPtrTraits>
  PackedTensorAccessor32<T, N, PtrTraits> packed_accessor32() const;
  template <class T, size_t N,
            template <class> class PtrTraits = DefaultPtrTraits>
  PackedTensorAccessor64<T, N, PtrTraits> packed_accessor64() const;
  template <class T, size_t N,
            template <class> class PtrTraits = DefaultPtrTraits,
            class index_t = int64_t>
  GenericPackedTensorAccessor<T, N, PtrTraits, index_t>
  generic_packed_accessor() const;

  ScalarType scalar_type() const;
  caffe2::TypeMeta dtype() const;
  TensorOptions options() const;
  Device device() const;
  DeviceIndex get_device() const;
  Layout layout() const;
  MemoryFormat suggest_memory_format() const;
  std::string toString() const;
  bool defined() const;
  bool is_contiguous(MemoryFormat = MemoryFormat::Contiguous) const;
  bool is_cpu() const;
  bool is_cuda() const;
  bool is_floating_point() const;
  bool is_complex() const;
  bool is_sparse() const;
  bool requires_grad() const;

private:
  void *impl_;
};

// A list in braces cannot be deduced, so it has an overload of its own.
#define CUDA_INDEX_TORCH_ANY(Result, Name, Qualifier, ...)                     \
  template <class... Rest> Result Name(__VA_ARGS__ const Rest &...) Qualifier; \
  template <class... Rest>                                                     \
  Result Name(__VA_ARGS__ IntArrayRef, const Rest &...) Qualifier;
#define CUDA_INDEX_TORCH_METHOD(Name) CUDA_INDEX_TORCH_ANY(Tensor, Name, const)
#define CUDA_INDEX_TORCH_IN_PLACE(Name)                                        \
  CUDA_INDEX_TORCH_ANY(Tensor &, Name, const)
#define CUDA_INDEX_TORCH_FUNCTION(Name)                                        \
  CUDA_INDEX_TORCH_ANY(Tensor, Name, , const Tensor &, )

// The operations that are both a method and a function.
// clang-format off
#define CUDA_INDEX_TORCH_OPERATIONS(F)                                         \
  F(abs) F(add) F(addmm) F(all) F(any) F(argmax) F(argmin) F(argsort) F(bmm)   \
  F(ceil) F(clamp) F(clamp_max) F(clamp_min) F(clone) F(cumsum) F(div) F(eq)   \
  F(exp) F(flatten) F(flip) F(floor) F(gather) F(ge) F(gt) F(index_select)     \
  F(le) F(log) F(lt) F(masked_fill) F(masked_select) F(matmul) F(mean) F(mm)   \
  F(mul) F(narrow) F(ne) F(neg) F(nonzero) F(norm) F(permute) F(pow) F(prod)   \
  F(reshape) F(roll) F(round) F(rsqrt) F(select) F(sigmoid) F(slice)           \
  F(softmax) F(sqrt) F(squeeze) F(sub) F(sum) F(t) F(tanh) F(transpose)        \
  F(unsqueeze) F(where)
#define CUDA_INDEX_TORCH_METHODS(F)                                            \
  F(cpu) F(cuda) F(detach) F(expand) F(expand_as) F(index) F(repeat)           \
  F(reshape_as) F(to) F(toType) F(type_as) F(view) F(view_as) F(pin_memory)
#define CUDA_INDEX_TORCH_UPDATES(F)                                            \
  F(add_) F(addmm_) F(clamp_) F(copy_) F(div_) F(fill_) F(index_put_)          \
  F(masked_fill_) F(mul_) F(normal_) F(resize_) F(resize_as_) F(scatter_)      \
  F(scatter_add_) F(squeeze_) F(sub_) F(transpose_) F(uniform_) F(unsqueeze_)  \
  F(zero_)
// clang-format on

class Tensor : public TensorBase {
public:
  Tensor();
  Tensor(const TensorBase &);

  DeprecatedTypeProperties &type() const;
  Tensor data() const;
  template <class T> T *data() const;
  Scalar item() const;
  template <class T> T item() const;
  template <class T, size_t N,
            template <class> class PtrTraits = DefaultPtrTraits,
            class index_t = int64_t>
  GenericPackedTensorAccessor<T, N, PtrTraits, index_t> packed_accessor() const;

  Tensor contiguous(MemoryFormat = MemoryFormat::Contiguous) const;
  Tensor new_empty(IntArrayRef size, TensorOptions options = {}) const;
  Tensor new_zeros(IntArrayRef size, TensorOptions options = {}) const;
  Tensor new_ones(IntArrayRef size, TensorOptions options = {}) const;
  Tensor new_full(IntArrayRef size, const Scalar &fill_value,
                  TensorOptions options = {}) const;
  Tensor max() const;
  Tensor min() const;
  std::tuple<Tensor, Tensor> max(int64_t dim, bool keepdim = false) const;
  std::tuple<Tensor, Tensor> min(int64_t dim, bool keepdim = false) const;
  std::tuple<Tensor, Tensor> sort(int64_t dim = -1, bool down = false) const;
  std::vector<Tensor> chunk(int64_t chunks, int64_t dim = 0) const;
  std::vector<Tensor> split(int64_t size, int64_t dim = 0) const;
  CUDA_INDEX_TORCH_OPERATIONS(CUDA_INDEX_TORCH_METHOD)
  CUDA_INDEX_TORCH_METHODS(CUDA_INDEX_TORCH_METHOD)
  CUDA_INDEX_TORCH_UPDATES(CUDA_INDEX_TORCH_IN_PLACE)

  Tensor &operator=(const Scalar &);
  Tensor operator-() const;
  template <class T> Tensor operator[](const T &) const;
  template <class T> Tensor &operator+=(const T &);
  template <class T> Tensor &operator-=(const T &);
  template <class T> Tensor &operator*=(const T &);
  template <class T> Tensor &operator/=(const T &);
};
using TensorList = ArrayRef<Tensor>;

#define CUDA_INDEX_TORCH_OPERATOR(Operator)                                    \
  Tensor operator Operator(const Tensor &, const Tensor &);                    \
  Tensor operator Operator(const Tensor &, const Scalar &);                    \
  Tensor operator Operator(const Scalar &, const Tensor &);
CUDA_INDEX_TORCH_OPERATOR(+)
CUDA_INDEX_TORCH_OPERATOR(-)
CUDA_INDEX_TORCH_OPERATOR(*)
CUDA_INDEX_TORCH_OPERATOR(/)
CUDA_INDEX_TORCH_OPERATOR(%)
CUDA_INDEX_TORCH_OPERATOR(&)
CUDA_INDEX_TORCH_OPERATOR(|)
CUDA_INDEX_TORCH_OPERATOR(<)
CUDA_INDEX_TORCH_OPERATOR(>)
CUDA_INDEX_TORCH_OPERATOR(<=)
CUDA_INDEX_TORCH_OPERATOR(>=)
CUDA_INDEX_TORCH_OPERATOR(==)
CUDA_INDEX_TORCH_OPERATOR(!=)
#undef CUDA_INDEX_TORCH_OPERATOR
std::ostream &operator<<(std::ostream &, const Tensor &);

CUDA_INDEX_TORCH_OPERATIONS(CUDA_INDEX_TORCH_FUNCTION)

#define CUDA_INDEX_TORCH_FACTORY(Name)                                         \
  Tensor Name(IntArrayRef size, TensorOptions options = {},                    \
              optional<MemoryFormat> = {});                                    \
  Tensor Name##_like(const Tensor &self, TensorOptions options = {},           \
                     optional<MemoryFormat> = {});
CUDA_INDEX_TORCH_FACTORY(empty)
CUDA_INDEX_TORCH_FACTORY(zeros)
CUDA_INDEX_TORCH_FACTORY(ones)
CUDA_INDEX_TORCH_FACTORY(rand)
CUDA_INDEX_TORCH_FACTORY(randn)
#undef CUDA_INDEX_TORCH_FACTORY
Tensor full(IntArrayRef size, const Scalar &fill_value,
            TensorOptions options = {});
Tensor full_like(const Tensor &self, const Scalar &fill_value,
                 TensorOptions options = {}, optional<MemoryFormat> = {});
Tensor from_blob(void *data, IntArrayRef sizes, TensorOptions options = {});
template <class... Rest> Tensor arange(const Rest &...);
Tensor cat(TensorList tensors, int64_t dim = 0);
Tensor stack(TensorList tensors, int64_t dim = 0);

struct TensorArg {
  TensorArg(const Tensor &tensor, const char *name, int position);
  const Tensor *operator->() const;
};
using CheckedFrom = const char *;
void checkAllSameGPU(CheckedFrom, ArrayRef<TensorArg>);
void checkAllSameType(CheckedFrom, ArrayRef<TensorArg>);
void checkAllContiguous(CheckedFrom, ArrayRef<TensorArg>);
optional<Device> device_of(const Tensor &);

} // namespace at
