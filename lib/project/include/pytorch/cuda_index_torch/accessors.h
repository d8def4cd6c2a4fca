// The views of a tensor that kernels index. `verify` runs these bodies.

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
class TensorAccessor : public TensorAccessorBase<T, N, PtrTraits, index_t> {
public:
  using TensorAccessorBase<T, N, PtrTraits, index_t>::TensorAccessorBase;
  C10_HOST_DEVICE TensorAccessor<T, N - 1, PtrTraits, index_t>
  operator[](index_t i) const {
    return {this->data_ + this->strides_[0] * i, this->sizes_ + 1,
            this->strides_ + 1};
  }
};

template <class T, template <class> class PtrTraits, class index_t>
class TensorAccessor<T, 1, PtrTraits, index_t>
    : public TensorAccessorBase<T, 1, PtrTraits, index_t> {
public:
  using TensorAccessorBase<T, 1, PtrTraits, index_t>::TensorAccessorBase;
  C10_HOST_DEVICE T &operator[](index_t i) const {
    return this->data_[this->strides_[0] * i];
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
public:
  using GenericPackedTensorAccessorBase<
      T, N, PtrTraits, index_t>::GenericPackedTensorAccessorBase;
  C10_HOST_DEVICE TensorAccessor<T, N - 1, PtrTraits, index_t>
  operator[](index_t i) const {
    return {this->data_ + this->strides_[0] * i, this->sizes_ + 1,
            this->strides_ + 1};
  }
  GenericPackedTensorAccessor transpose(index_t dim1, index_t dim2) const;
};

template <class T, template <class> class PtrTraits, class index_t>
class GenericPackedTensorAccessor<T, 1, PtrTraits, index_t>
    : public GenericPackedTensorAccessorBase<T, 1, PtrTraits, index_t> {
public:
  using GenericPackedTensorAccessorBase<
      T, 1, PtrTraits, index_t>::GenericPackedTensorAccessorBase;
  C10_HOST_DEVICE T &operator[](index_t i) const {
    return this->data_[this->strides_[0] * i];
  }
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
