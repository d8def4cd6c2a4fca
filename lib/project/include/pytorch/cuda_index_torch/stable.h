// The stable interface, whose operations are functions and not methods.

#pragma once

namespace torch::headeronly {
using namespace c10;
template <class T> using HeaderOnlyArrayRef = ArrayRef<T>;
using IntHeaderOnlyArrayRef = IntArrayRef;
} // namespace torch::headeronly

namespace torch::stable {

using c10::Device;
using c10::DeviceType;
using c10::ScalarType;

namespace accelerator {
using DeviceIndex = int32_t;
using c10::DeviceGuard;
DeviceIndex getCurrentDeviceIndex();
} // namespace accelerator

struct Tensor : at::TensorBase {
  Tensor();
  accelerator::DeviceIndex get_device_index() const;
};

#define CUDA_INDEX_TORCH_STABLE(Name)                                          \
  template <class... Rest> Tensor Name(const Tensor &, const Rest &...);       \
  template <class... Rest>                                                     \
  Tensor Name(const Tensor &, c10::IntArrayRef, const Rest &...);
CUDA_INDEX_TORCH_STABLE(clone)
CUDA_INDEX_TORCH_STABLE(contiguous)
CUDA_INDEX_TORCH_STABLE(copy_)
CUDA_INDEX_TORCH_STABLE(empty_like)
CUDA_INDEX_TORCH_STABLE(fill_)
CUDA_INDEX_TORCH_STABLE(flatten)
CUDA_INDEX_TORCH_STABLE(narrow)
CUDA_INDEX_TORCH_STABLE(new_empty)
CUDA_INDEX_TORCH_STABLE(new_zeros)
CUDA_INDEX_TORCH_STABLE(reshape)
CUDA_INDEX_TORCH_STABLE(to)
CUDA_INDEX_TORCH_STABLE(transpose)
CUDA_INDEX_TORCH_STABLE(view)
CUDA_INDEX_TORCH_STABLE(zero_)
#undef CUDA_INDEX_TORCH_STABLE
template <class... Rest> Tensor empty(c10::IntArrayRef, const Rest &...);

} // namespace torch::stable

int32_t aoti_torch_get_current_cuda_stream(int32_t device, void **stream);

#define STABLE_TORCH_LIBRARY TORCH_LIBRARY
#define STABLE_TORCH_LIBRARY_FRAGMENT TORCH_LIBRARY_FRAGMENT
#define STABLE_TORCH_LIBRARY_IMPL TORCH_LIBRARY_IMPL
#define TORCH_BOX(Function) Function
#define TORCH_ERROR_CODE_CHECK(Call) ((void)(Call));
#define STD_CUDA_CHECK C10_CUDA_CHECK
#define STD_CUDA_KERNEL_LAUNCH_CHECK C10_CUDA_KERNEL_LAUNCH_CHECK
#define THO_DISPATCH_SWITCH AT_DISPATCH_SWITCH
#define THO_DISPATCH_CASE AT_DISPATCH_CASE
