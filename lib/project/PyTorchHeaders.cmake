# Writes a header under each of PyTorch's common names. It includes the named
# parts of the stand-ins in include/pytorch.

function(cuda_index_stand_in parts)
  set(text "#include <cuda_index_torch.h>\n")
  foreach(part IN LISTS parts)
    string(APPEND text "#include <cuda_index_torch/${part}.h>\n")
  endforeach()
  foreach(name IN LISTS ARGN)
    set(path share/cuda-index/include/pytorch/${name})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${path} CONTENT "${text}")
    cmake_path(GET path PARENT_PATH folder)
    install(FILES ${PROJECT_BINARY_DIR}/${path} DESTINATION ${folder})
  endforeach()
endfunction()

cuda_index_stand_in(""
  ATen/ATen.h ATen/AccumulateType.h ATen/Context.h ATen/DeviceGuard.h
  ATen/Dispatch.h ATen/Functions.h ATen/NativeFunctions.h ATen/NumericUtils.h
  ATen/OpMathType.h ATen/Operators.h ATen/Parallel.h ATen/Tensor.h
  ATen/TensorUtils.h ATen/Utils.h ATen/ceil_div.h ATen/core/Tensor.h
  ATen/core/TensorAccessor.h ATen/core/TensorBase.h ATen/CUDAGeneratorImpl.h
  ATen/cuda/CUDAGeneratorImpl.h ATen/cuda/CUDAGraphsUtils.cuh
  ATen/cuda/CUDAUtils.h ATen/cuda/Exceptions.h
  c10/core/ScalarType.h c10/cuda/CUDACachingAllocator.h c10/cuda/CUDAException.h
  c10/cuda/CUDAFunctions.h c10/cuda/CUDAGuard.h c10/cuda/CUDAStream.h
  c10/macros/Macros.h c10/util/ArrayRef.h c10/util/BFloat16.h
  c10/util/Exception.h c10/util/Float8_e4m3fn.h c10/util/Float8_e5m2.h
  c10/util/Half.h c10/util/Optional.h c10/util/complex.h c10/util/irange.h
  pybind11/pybind11.h pybind11/stl.h
  torch/all.h torch/autograd.h torch/cuda.h torch/extension.h torch/library.h
  torch/python.h torch/script.h torch/serialize/tensor.h torch/torch.h
  torch/types.h torch/version.h)
cuda_index_stand_in(blas ATen/cuda/CUDABlas.h ATen/cuda/CUDAContext.h)
cuda_index_stand_in("atomics;blas;tensor_info" ATen/cuda/CUDAApplyUtils.cuh)
cuda_index_stand_in(atomics
  ATen/cuda/Atomic.cuh ATen/native/cuda/KernelUtils.cuh THC/THCAtomics.cuh)
cuda_index_stand_in(divider ATen/cuda/detail/IntegerDivider.cuh)
cuda_index_stand_in(stable
  torch/csrc/inductor/aoti_torch/c/shim.h torch/csrc/stable/accelerator.h
  torch/csrc/stable/device.h torch/csrc/stable/library.h
  torch/csrc/stable/macros.h torch/csrc/stable/ops.h torch/csrc/stable/tensor.h
  torch/headeronly/core/Dispatch.h torch/headeronly/core/ScalarType.h
  torch/headeronly/macros/Macros.h torch/headeronly/util/BFloat16.h
  torch/headeronly/util/Exception.h torch/headeronly/util/Half.h
  torch/headeronly/util/shim_utils.h)
cuda_index_stand_in(kernel_utils ATen/cuda/detail/KernelUtils.h)
cuda_index_stand_in(tensor_info
  ATen/cuda/detail/IndexUtils.cuh ATen/cuda/detail/TensorInfo.cuh)
cuda_index_stand_in(warps ATen/cuda/DeviceUtils.cuh)
cuda_index_stand_in("thc;warps" THC/THCDeviceUtils.cuh)
cuda_index_stand_in("thc;blas" TH/TH.h THC/THC.h THC/THCGeneral.h)
