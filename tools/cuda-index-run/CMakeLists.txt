if(NOT TARGET CudaIndexGpu)
  return()
endif()

add_executable(cuda-index-run Main.cpp Watcher.cpp)
target_compile_definitions(cuda-index-run PRIVATE
  "CUDA_INDEX_VERSION=\"${PROJECT_VERSION}\"")
# It is copied to machines that have only a driver. The targets of these
# archives would bring in shared libraries that the parts used do not need.
target_link_libraries(cuda-index-run PRIVATE CudaIndexGpu CudaIndexRuntime
  $<TARGET_FILE:LLVMSupport> $<TARGET_FILE:LLVMDemangle>)
target_link_options(cuda-index-run PRIVATE -static-libstdc++ -static-libgcc)
if(TARGET CudaIndexWatch)
  set_source_files_properties(Watcher.cpp PROPERTIES
    COMPILE_DEFINITIONS "CUDA_INDEX_WATCHER=\"$<TARGET_FILE:CudaIndexWatch>\""
    OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/lib/runtime/watch/libCudaIndexWatch.so)
  add_dependencies(cuda-index-run CudaIndexWatch)
endif()
install(TARGETS cuda-index-run)
