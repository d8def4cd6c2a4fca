file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexAnalysis STATIC ${sources})
target_link_libraries(CudaIndexAnalysis PUBLIC CudaIndexClaims)
