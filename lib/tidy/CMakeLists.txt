add_library(CudaIndexTidyAdapter STATIC NoLint.cpp PreambleNumber.cpp
  TidyAdapter.cpp)
target_link_libraries(CudaIndexTidyAdapter PUBLIC CudaIndexEngine)

add_library(CudaIndexChecks OBJECT IndexCheck.cpp Module.cpp)
target_link_libraries(CudaIndexChecks PUBLIC CudaIndexTidyAdapter)

# With its own LLVM libraries it loads in any clang-tidy, so that the guard runs.
add_library(cuda-index-plugin MODULE VersionGuard.cpp)
target_link_libraries(cuda-index-plugin PRIVATE CudaIndexChecks clang-cpp LLVM)
set_target_properties(cuda-index-plugin PROPERTIES OUTPUT_NAME cuda-index PREFIX "")
install(TARGETS cuda-index-plugin DESTINATION lib)
