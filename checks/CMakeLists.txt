file(GLOB sources CONFIGURE_DEPENDS *.cpp fixes/*.cpp)
add_library(CudaIndexDetectors STATIC ${sources})
target_link_libraries(CudaIndexDetectors PUBLIC CudaIndexSource)
target_precompile_headers(CudaIndexDetectors REUSE_FROM CudaIndexAstHeaders)
