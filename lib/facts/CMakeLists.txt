file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexFacts STATIC ${sources})
target_link_libraries(CudaIndexFacts PUBLIC CudaIndexTerms)
