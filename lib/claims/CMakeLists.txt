file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexClaims STATIC ${sources})
target_link_libraries(CudaIndexClaims PUBLIC CudaIndexFacts)
