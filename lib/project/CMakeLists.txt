file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexProject STATIC ${sources})
target_link_libraries(CudaIndexProject PUBLIC clang-cpp LLVM)
set_source_files_properties(Resources.cpp PROPERTIES COMPILE_DEFINITIONS
  "CUDA_INDEX_CLANG_BIN=\"${CUDA_INDEX_CLANG_BIN}\"")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*)
foreach(header IN LISTS headers)
  configure_file(${header} ${PROJECT_BINARY_DIR}/share/cuda-index/${header}
    COPYONLY)
endforeach()
install(DIRECTORY include DESTINATION share/cuda-index)
include(PyTorchHeaders.cmake)

# hipCUB's parts are all in its one stand-in.
set(hipcub share/cuda-index/include/hip/hipcub)
foreach(part IN ITEMS block/block_exchange block/block_load
    block/block_radix_sort block/block_reduce block/block_scan block/block_store
    device/device_radix_sort device/device_reduce device/device_scan
    device/device_select warp/warp_reduce warp/warp_scan)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${hipcub}/${part}.hpp
    CONTENT "#include <hipcub/hipcub.hpp>\n")
  cmake_path(GET part PARENT_PATH folder)
  install(FILES ${PROJECT_BINARY_DIR}/${hipcub}/${part}.hpp
    DESTINATION ${hipcub}/${folder})
endforeach()
