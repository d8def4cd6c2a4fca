file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexSource STATIC ${sources})
target_link_libraries(CudaIndexSource PUBLIC CudaIndexAnalysis CudaIndexExtract)
target_precompile_headers(CudaIndexSource REUSE_FROM CudaIndexAstHeaders)
