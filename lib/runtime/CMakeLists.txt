# Its users supply LLVM's Support and Demangle libraries, shared or static.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexRuntime STATIC ${sources})
target_link_libraries(CudaIndexRuntime PRIVATE CudaIndexTerms)

find_package(CUDAToolkit 12.8 QUIET)
if(CUDAToolkit_FOUND)
  add_subdirectory(gpu)
else()
  message(STATUS "No CUDA toolkit 12.8 or later: skipping cuda-index-run")
endif()
find_path(CUDAToolkit_CUPTI_INCLUDE_DIR cupti.h HINTS ${CUDAToolkit_INCLUDE_DIRS}
  ${CUDAToolkit_BIN_DIR}/../extras/CUPTI/include)
if(TARGET CUDA::cuda_driver AND CUDAToolkit_CUPTI_INCLUDE_DIR)
  add_subdirectory(watch)
else()
  message(STATUS "No CUPTI headers or driver stub: skipping 'verify --run'")
endif()
