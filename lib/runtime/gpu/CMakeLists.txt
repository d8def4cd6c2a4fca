include(../DeviceCode.cmake)
cuda_index_embed_device_code(Kernels.cu Kernels.inc -S)

add_library(CudaIndexGpu STATIC Device.cpp Gpu.cpp Kernels.inc)
target_include_directories(CudaIndexGpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(CudaIndexGpu PUBLIC CudaIndexRuntime CUDA::cudart_static)
