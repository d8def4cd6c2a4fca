// The views of a tensor that kernels index. `verify` runs these bodies on
// the arguments of real launches, so the members lie where PyTorch has them.

#pragma once

namespace at {

template <class T> struct DefaultPtrTraits {
  using PtrType = T *;
};
template <class T> struct RestrictPtrTraits {
  using PtrType = T *__restrict__;
};

template <class T, size_t N, template <class> class PtrTraits, class index_t>
class TensorAccessorBase {
public:
  C10_HOST_DEVICE TensorAccessorBase(T *data, const index_t *sizes,
                                     const index_t *strides)
      : data_(data), sizes_(sizes), strides_(strides) {}
  IntArrayRef sizes() const;
  IntArrayRef strides() const;
  C10_HOST_DEVICE index_t size(index_t i) const { return sizes_[i]; }
  C10_HOST_DEVICE index_t stride(index_t i) const { return strides_[i]; }
  C10_HOST_DEVICE T *data() const { return data_; }

protected:
  T *data_;
  const index_t *sizes_;
  const index_t *strides_;
};

template <class T, size_t N,
          template <class> class PtrTraits = DefaultPtrTraits,
          class index_t = int64_t>
class TensorAccessor;

/// What a subscript leaves: an element, or a view with one axis fewer.
template <class T, size_t N, template <class> class PtrTraits, class index_t>
struct OuterAxis {
  using Entry =
      std::conditional_t<N == 1, T &,
                         TensorAccessor<T, N - 1, PtrTraits, index_t>>;

  static C10_HOST_DEVICE Entry entry(index_t at, T *first, const index_t *sizes,
                                     const index_t *strides) {
    T *start = first + at * *strides;
    if constexpr (N == 1)
      return *start;
    else
      return Entry(start, &sizes[1], &strides[1]);
  }
};

template <class T, size_t N, template <class> class PtrTraits, class index_t>
class TensorAccessor : public TensorAccessorBase<T, N, PtrTraits, index_t> {
  using Axis = OuterAxis<T, N, PtrTraits, index_t>;

public:
  using TensorAccessorBase<T, N, PtrTraits, index_t>::TensorAccessorBase;
  C10_HOST_DEVICE typename Axis::Entry operator[](index_t at) const {
    return Axis::entry(at, this->data_, this->sizes_, this->strides_);
  }
};

template <class T, size_t N, template <class> class PtrTraits, class index_t>
class GenericPackedTensorAccessorBase {
public:
  template <class Index>
  GenericPackedTensorAccessorBase(T *data, const Index *sizes,
                                  const Index *strides);
  C10_HOST_DEVICE index_t size(index_t i) const { return sizes_[i]; }
  C10_HOST_DEVICE index_t stride(index_t i) const { return strides_[i]; }
  C10_HOST_DEVICE T *data() const { return data_; }

protected:
  T *data_;
  index_t sizes_[N];
  index_t strides_[N];
};

template <class T, size_t N,
          template <class> class PtrTraits = DefaultPtrTraits,
          class index_t = int64_t>
class GenericPackedTensorAccessor
    : public GenericPackedTensorAccessorBase<T, N, PtrTraits, index_t> {
  using Axis = OuterAxis<T, N, PtrTraits, index_t>;

public:
  using GenericPackedTensorAccessorBase<
      T, N, PtrTraits, index_t>::GenericPackedTensorAccessorBase;
  C10_HOST_DEVICE typename Axis::Entry operator[](index_t at) const {
    return Axis::entry(at, this->data_, this->sizes_, this->strides_);
  }
  GenericPackedTensorAccessor transpose(index_t one, index_t other) const;
};

template <class T, size_t N,
          template <class> class PtrTraits = DefaultPtrTraits,
          class index_t = int64_t>
using PackedTensorAccessor =
    GenericPackedTensorAccessor<T, N, PtrTraits, index_t>;
template <class T, size_t N,
          template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor32 =
    GenericPackedTensorAccessor<T, N, PtrTraits, int32_t>;
template <class T, size_t N,
          template <class> class PtrTraits = DefaultPtrTraits>
using PackedTensorAccessor64 =
    GenericPackedTensorAccessor<T, N, PtrTraits, int64_t>;

} // namespace at
