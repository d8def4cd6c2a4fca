# Installs the licence texts of the libraries that are linked in statically.

# conda keeps a package's licences in its cache, not in the environment.
function(cuda_index_conda_licences result package)
  file(GLOB record ${LLVM_INSTALL_PREFIX}/conda-meta/${package}-[0-9]*.json)
  set(files)
  if(record)
    file(READ ${record} text)
    string(JSON cached ERROR_VARIABLE absent GET "${text}" link source)
    file(GLOB_RECURSE files ${cached}/info/licenses/*)
  endif()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Takes the files that the user names, or else those of the conda package, or
# else those of the first pattern that matches.
function(cuda_index_install_licence name conda_package)
  string(TOUPPER CUDA_INDEX_LICENCE_${name} option)
  set(${option} "" CACHE FILEPATH "The licence text to install for ${name}")
  set(files ${${option}})
  if(NOT files)
    cuda_index_conda_licences(files ${conda_package})
  endif()
  foreach(pattern IN LISTS ARGN)
    if(NOT files)
      file(GLOB files LIST_DIRECTORIES false ${pattern})
    endif()
  endforeach()
  if(NOT files)
    install(CODE "message(WARNING \"No licence text was found for ${name}. \
Before you pass these programs on, name it with -D${option}=FILE.\")")
    return()
  endif()

  # Debian's files only point to the texts that many packages share.
  set(shared_folder /usr/share/common-licenses)
  foreach(file IN LISTS files)
    file(READ ${file} text)
    string(REGEX MATCHALL "${shared_folder}/[A-Za-z0-9.-]*[A-Za-z0-9]" shared
      "${text}")
    foreach(path IN LISTS file shared)
      if(EXISTS ${path})
        file(REAL_PATH ${path} real)
        cmake_path(GET path FILENAME shown)
        install(FILES ${real} DESTINATION share/cuda-index/licences/${name}
          RENAME ${shown})
      endif()
    endforeach()
  endforeach()
endfunction()

cuda_index_install_licence(llvm llvmdev
  ${LLVM_INSTALL_PREFIX}/LICENSE.TXT
  /usr/share/doc/llvm-${LLVM_VERSION_MAJOR}-dev/copyright
  /usr/share/licenses/llvm*/LICENSE*)

if(TARGET cuda-index-run)
  cuda_index_install_licence(gcc libstdcxx
    ${LLVM_INSTALL_PREFIX}/share/licenses/libstdc++/*
    /usr/share/doc/libstdc++6/copyright
    /usr/share/licenses/libgcc/*
    /usr/share/licenses/gcc-libs/*)
  file(REAL_PATH ${CUDAToolkit_BIN_DIR} cuda_bin)
  cmake_path(GET cuda_bin PARENT_PATH cuda)
  cuda_index_install_licence(cuda cuda-cudart-static_linux-64
    ${cuda}/EULA.txt
    ${cuda}/dist-info/nvidia_cuda_runtime-*/licenses/*
    /usr/share/doc/cuda-cudart-dev-*/copyright
    /usr/share/doc/nvidia-cuda-dev/copyright)
endif()
