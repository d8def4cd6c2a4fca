file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexPolicy STATIC ${sources})
target_link_libraries(CudaIndexPolicy PUBLIC CudaIndexWordings CudaIndexProperties)
target_precompile_headers(CudaIndexPolicy REUSE_FROM CudaIndexAstHeaders)
