# `cpack` in the build folder writes a .deb.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cuda-index project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds faulty CUDA index formulas")
set(CPACK_PACKAGE_DESCRIPTION
  "A linter, a clang-tidy plugin and a clangd that find colliding stores,
skipped elements, bad launches and overflow in CUDA kernels.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Parsing needs Clang's and the standard library's headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libllvm${LLVM_VERSION_MAJOR}, libclang-common-${LLVM_VERSION_MAJOR}-dev, g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-tidy-${LLVM_VERSION_MAJOR}")
include(CPack)
