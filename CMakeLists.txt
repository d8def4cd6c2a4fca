cmake_minimum_required(VERSION 3.22)
project(cuda-index VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(Clang REQUIRED CONFIG HINTS ${LLVM_DIR}/../clang)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${CLANG_INCLUDE_DIRS})
include_directories(lib .)
add_compile_options(-Wall -Wextra -Wno-unused-parameter
  -Wno-missing-field-initializers -Wno-deprecated-declarations)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
endif()

option(CUDA_INDEX_SANITIZE "Build with ASan and UBSan" OFF)
if(CUDA_INDEX_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

set(CUDA_INDEX_CLANG_BIN ${LLVM_TOOLS_BINARY_DIR})
option(CUDA_INDEX_SELF_CONTAINED "Need no LLVM at run time" OFF)
if(CUDA_INDEX_SELF_CONTAINED)
  include(tools/package/SelfContained.cmake)
endif()

# Adds each folder that matches the pattern and has a CMakeLists.txt.
function(cuda_index_add_folders pattern)
  file(GLOB lists CONFIGURE_DEPENDS ${pattern}/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder} ${ARGN})
  endforeach()
endfunction()

if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  set(only_plugin EXCLUDE_FROM_ALL)
endif()
cuda_index_add_folders(lib/* ${only_plugin})
add_subdirectory(checks)
if(only_plugin)
  set_target_properties(cuda-index-plugin PROPERTIES EXCLUDE_FROM_ALL FALSE)
  message(STATUS "Only the plugin is built with LLVM ${LLVM_VERSION_MAJOR}; "
    "the commands need LLVM 22")
  return()
endif()

cuda_index_add_folders(tools/*)

find_package(GTest QUIET)
option(BUILD_TESTING "Build the tests" ${GTest_FOUND})
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(test)
endif()

# tools/package.sh adds those of a self-contained build, which bundles more.
if(NOT CUDA_INDEX_SELF_CONTAINED)
  include(tools/package/Licences.cmake)
endif()
include(tools/package/Debian.cmake)
