// Devices, layouts and the options of a new tensor.

#pragma once

namespace caffe2 {
struct TypeMeta {
  c10::ScalarType toScalarType() const;
  size_t itemsize() const;
  c10::string_view name() const;
  template <class T> static TypeMeta Make();
  template <class T> bool Match() const;
  template <class T> bool operator==(const T &) const;
  template <class T> bool operator!=(const T &) const;
  friend bool operator==(c10::ScalarType, TypeMeta);
  friend bool operator!=(c10::ScalarType, TypeMeta);
  friend std::ostream &operator<<(std::ostream &, TypeMeta);

private:
  uint16_t index_;
};
} // namespace caffe2

namespace c10 {

enum class DeviceType : int8_t { CPU, CUDA };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA;
enum class Layout : int8_t { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;
enum class MemoryFormat : int8_t {
  Contiguous,
  Preserve,
  ChannelsLast,
  ChannelsLast3d
};
#define LEGACY_CONTIGUOUS_MEMORY_FORMAT ::c10::MemoryFormat::Contiguous

using DeviceIndex = int8_t;

struct Device {
  Device(DeviceType type, int index = -1);
  Device(const std::string &name);
  DeviceType type() const;
  DeviceIndex index() const;
  bool is_cuda() const;
  bool is_cpu() const;
  std::string str() const;
  bool operator==(const Device &) const;
  bool operator!=(const Device &) const;
};
std::ostream &operator<<(std::ostream &, const Device &);

ScalarType typeMetaToScalarType(caffe2::TypeMeta);

struct TensorOptions {
  TensorOptions();
  TensorOptions(ScalarType);
  TensorOptions(caffe2::TypeMeta);
  TensorOptions(DeviceType);
  TensorOptions(Device);
  TensorOptions(Layout);
  TensorOptions(MemoryFormat);
  caffe2::TypeMeta dtype() const;
  Device device() const;
  template <class T> TensorOptions dtype() const;
  template <class T> TensorOptions dtype(const T &) const;
  template <class T, class... Rest>
  TensorOptions device(const T &, Rest...) const;
  TensorOptions device(Device) const;
  TensorOptions layout(Layout) const;
  TensorOptions memory_format(MemoryFormat) const;
  TensorOptions requires_grad(bool) const;
  TensorOptions pinned_memory(bool) const;

private:
  ScalarType dtype_;
};

template <class T> TensorOptions dtype();
TensorOptions dtype(TensorOptions);
TensorOptions device(TensorOptions);
TensorOptions layout(Layout);
TensorOptions requires_grad(bool = true);

} // namespace c10

namespace at {

/// What `tensor.type()` returns.
struct DeprecatedTypeProperties {
  bool is_cuda() const;
  ScalarType scalarType() const;
  std::string toString() const;
  operator TensorOptions() const;
  bool operator==(const DeprecatedTypeProperties &) const;
  bool operator!=(const DeprecatedTypeProperties &) const;

private:
  ScalarType scalar_type_;
};
DeprecatedTypeProperties &CUDA(ScalarType);
DeprecatedTypeProperties &CPU(ScalarType);

} // namespace at
