file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexEmbedded STATIC ${sources})
target_link_libraries(CudaIndexEmbedded PUBLIC CudaIndexProject)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/cuda-index)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/python
  ${PROJECT_BINARY_DIR}/share/cuda-index/python SYMBOLIC)
install(DIRECTORY python DESTINATION share/cuda-index
  FILES_MATCHING PATTERN *.py)
