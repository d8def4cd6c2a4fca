# Links LLVM and the C++ library into the programs, and installs the headers
# that parsing needs beside them. tools/package.sh sets up the toolchain.

# LLVM's own targets name its two shared libraries. Both become a linker script
# that lists the static ones.
file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a
  ${LLVM_LIBRARY_DIR}/libLLVM*.a)
list(JOIN archives "\" \"" archives)
set(commands "GROUP(\"${archives}\" -l:libz.a -l:libzstd.a)\n")

# Two cuts keep each package under 100 MB. Nothing that links LLVM catches an
# exception, so the unwinding tables can go.
string(APPEND commands
  "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;\n")
# clang-tidy starts every target's assembler for Microsoft's `__asm` blocks, which
# exist only on x86. The others become a call that is harmless to repeat.
set(unused ${LLVM_TARGETS_TO_BUILD})
list(REMOVE_ITEM unused NVPTX X86)
foreach(target IN LISTS unused)
  foreach(part TargetMC AsmParser)
    string(APPEND commands
      "LLVMInitialize${target}${part} = LLVMInitializeX86TargetInfo;\n")
  endforeach()
endforeach()

set(script ${PROJECT_BINARY_DIR}/StaticLLVM.ld)
file(CONFIGURE OUTPUT ${script} CONTENT "${commands}")
set_target_properties(LLVM clang-cpp PROPERTIES
  IMPORTED_LOCATION_RELEASE ${script})

set(CMAKE_SKIP_RPATH ON)
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-L${LLVM_LIBRARY_DIR} -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--icf=all,--as-needed)
# These would be 15 MB of relocations, which take time at every start too.
add_link_options($<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-no-pie>)
# Before glibc 2.34 these are not part of libc.
link_libraries(dl pthread rt)

# Relative to the prefix, and out of the way of any LLVM that is installed there.
set(clang share/cuda-index/clang)
set(CUDA_INDEX_CLANG_BIN ${clang}/bin)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include
  DESTINATION ${clang}/lib/clang/${LLVM_VERSION_MAJOR}
  REGEX "/(altivec|arm_|hexagon_|omp|opencl-|riscv_)" EXCLUDE)

# For machines with no C++ compiler. Clang knows a GCC by its crtbegin.o.
set(sysroot share/cuda-index/sysroot)
file(GLOB gcc RELATIVE ${LLVM_LIBRARY_DIR} ${LLVM_LIBRARY_DIR}/gcc/*/*)
install(DIRECTORY ${LLVM_INSTALL_PREFIX}/${LLVM_HOST_TRIPLE}/sysroot/usr/include
  DESTINATION ${sysroot}/usr)
install(DIRECTORY ${LLVM_LIBRARY_DIR}/${gcc}/include/c++
  DESTINATION ${sysroot}/usr/lib/${gcc}/include)
install(FILES ${LLVM_LIBRARY_DIR}/${gcc}/crtbegin.o
  DESTINATION ${sysroot}/usr/lib/${gcc})
