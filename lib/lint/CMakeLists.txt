file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexLint STATIC ${sources})
target_link_libraries(CudaIndexLint
  PUBLIC CudaIndexEmbedded CudaIndexProject CudaIndexTidyAdapter clangTidy)

# `explain CHECK-NAME`, SARIF and clangd's links read the manual.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cuda-index)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs
  ${PROJECT_BINARY_DIR}/share/cuda-index/docs SYMBOLIC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/cuda-index)
