# The library that `--run` has the driver load into the user's program.
add_library(CudaIndexWatch MODULE Driver.cpp Watch.cpp)
set_target_properties(CudaIndexWatch PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} SKIP_BUILD_RPATH ON
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(CudaIndexWatch SYSTEM PRIVATE
  ${CUDAToolkit_CUPTI_INCLUDE_DIR})
target_link_libraries(CudaIndexWatch PRIVATE CudaIndexRuntime CUDA::cuda_driver
  $<TARGET_FILE:LLVMSupport> $<TARGET_FILE:LLVMDemangle> ${CMAKE_DL_LIBS})
# The program may have an LLVM and a C++ library of its own.
target_link_options(CudaIndexWatch PRIVATE -static-libstdc++ -static-libgcc -s
  LINKER:--gc-sections,--no-undefined
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
