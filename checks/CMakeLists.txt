file(GLOB sources CONFIGURE_DEPENDS *.cpp fixes/*.cpp)
add_library(CudaIndexWordings STATIC ${sources})
target_link_libraries(CudaIndexWordings PUBLIC CudaIndexSource)
target_precompile_headers(CudaIndexWordings REUSE_FROM CudaIndexAstHeaders)
