// Streams, device guards and random number generators.

#pragma once

namespace c10 {

#define CUDA_INDEX_TORCH_GUARD(Name)                                           \
  struct Name {                                                                \
    template <class... Arguments> explicit Name(const Arguments &...);         \
    template <class T> void set_device(const T &);                             \
    void set_index(int);                                                       \
  };
CUDA_INDEX_TORCH_GUARD(DeviceGuard)
CUDA_INDEX_TORCH_GUARD(OptionalDeviceGuard)
CUDA_INDEX_TORCH_GUARD(NoGradGuard)

namespace cuda {

CUDA_INDEX_TORCH_GUARD(CUDAGuard)
CUDA_INDEX_TORCH_GUARD(OptionalCUDAGuard)
CUDA_INDEX_TORCH_GUARD(CUDAStreamGuard)
#undef CUDA_INDEX_TORCH_GUARD

struct CUDAStream {
  operator cudaStream_t() const;
  cudaStream_t stream() const;
  void synchronize() const;
  DeviceIndex device_index() const;
};
CUDAStream getCurrentCUDAStream(int device = -1);
CUDAStream getDefaultCUDAStream(int device = -1);
CUDAStream getStreamFromPool(bool isHighPriority = false, int device = -1);
void setCurrentCUDAStream(CUDAStream);
DeviceIndex current_device();
DeviceIndex device_count();
void set_device(int);
void device_synchronize();
cudaError_t MaybeSetDevice(int);

} // namespace cuda
} // namespace c10

namespace at {

struct PhiloxCudaState {
  uint64_t seed_, offset_;
};
struct CUDAGeneratorImpl {
  std::mutex mutex_;
  PhiloxCudaState philox_cuda_state(uint64_t increment);
  std::pair<uint64_t, uint64_t> philox_engine_inputs(uint64_t increment);
};
struct Generator {};
template <class T>
T *get_generator_or_default(const optional<Generator> &, const Generator &);

namespace cuda {

using namespace c10::cuda;

cudaDeviceProp *getCurrentDeviceProperties();
cudaDeviceProp *getDeviceProperties(int device);
int warp_size();

template <class T> C10_HOST_DEVICE T ATenCeilDiv(T items, T per_group) {
  return ceil_div(items, per_group);
}

namespace detail {
const Generator &getDefaultCUDAGenerator(int device = -1);
} // namespace detail
namespace philox {
C10_HOST_DEVICE std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState);
} // namespace philox

} // namespace cuda
} // namespace at
