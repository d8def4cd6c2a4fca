# Links LLVM and the C++ library into the programs, and installs the headers
# that parsing needs beside them. tools/package.sh sets up the toolchain.

# LLVM's own targets name its two shared libraries. Both become a linker script
# that lists the static ones.
file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a
  ${LLVM_LIBRARY_DIR}/libLLVM[A-Z]*.a)
list(JOIN archives "\" \"" archives)
set(script ${PROJECT_BINARY_DIR}/StaticLLVM.ld)
file(CONFIGURE OUTPUT ${script} CONTENT
  "GROUP(\"${archives}\" -l:libz.a -l:libzstd.a AS_NEEDED(-ldl -lpthread -lrt))")
set_target_properties(LLVM clang-cpp PROPERTIES
  IMPORTED_LOCATION_RELEASE ${script})

set(CMAKE_SKIP_RPATH ON)
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-L${LLVM_LIBRARY_DIR} -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--icf=safe,--as-needed)

# Relative to the prefix, and out of the way of any LLVM that is installed there.
set(clang share/cuda-index/clang)
set(CUDA_INDEX_CLANG_BIN ${clang}/bin)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include
  DESTINATION ${clang}/lib/clang/${LLVM_VERSION_MAJOR})

# For machines with no C++ compiler. Clang knows a GCC by its crtbegin.o.
set(sysroot share/cuda-index/sysroot)
file(GLOB gcc RELATIVE ${LLVM_LIBRARY_DIR} ${LLVM_LIBRARY_DIR}/gcc/*/*)
install(DIRECTORY ${LLVM_INSTALL_PREFIX}/${LLVM_HOST_TRIPLE}/sysroot/usr/include
  DESTINATION ${sysroot}/usr)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/${gcc}/include/c++
  DESTINATION ${sysroot}/usr/lib/${gcc}/include)
install(FILES ${LLVM_LIBRARY_DIR}/${gcc}/crtbegin.o
  DESTINATION ${sysroot}/usr/lib/${gcc})
