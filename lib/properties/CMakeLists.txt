file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexProperties STATIC ${sources})
target_link_libraries(CudaIndexProperties PUBLIC CudaIndexAnalysis)
