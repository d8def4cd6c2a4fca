file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexProject STATIC ${sources})
target_link_libraries(CudaIndexProject PUBLIC clang-cpp LLVM)
set_source_files_properties(Resources.cpp PROPERTIES COMPILE_DEFINITIONS
  "CUDA_INDEX_CLANG_BIN=\"${CUDA_INDEX_CLANG_BIN}\"")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*)
foreach(header IN LISTS headers)
  configure_file(${header} ${PROJECT_BINARY_DIR}/share/cuda-index/${header}
    COPYONLY)
endforeach()
install(DIRECTORY include DESTINATION share/cuda-index)
include(PyTorchHeaders.cmake)
