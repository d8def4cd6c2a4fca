# LLVM's own clang-tidy and clangd, linked with our checks. They have no hooks
# for nvcc's command lines, so the linker redirects a few of their calls.

# Defines, for each NAME SYMBOL pair, the macro NAME and a --wrap for SYMBOL.
function(cuda_index_add_drop_in name source)
  set(target cuda-index-${name})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE CudaIndexChecks CudaIndexLint)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/cuda-index)
  while(ARGN)
    list(POP_FRONT ARGN macro symbol)
    target_compile_definitions(${target} PRIVATE "${macro}=\"${symbol}\"")
    target_link_options(${target} PRIVATE LINKER:--wrap=${symbol})
  endwhile()
  install(TARGETS ${target} DESTINATION libexec/cuda-index)
endfunction()

cuda_index_add_drop_in(clang-tidy ClangTidy.cpp
  RUN_CLANG_TIDY _ZN5clang4tidy12runClangTidyERNS0_16ClangTidyContextERKNS_7tooling19CompilationDatabaseEN4llvm8ArrayRefINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEEENS7_18IntrusiveRefCntPtrINS7_3vfs17OverlayFileSystemEEEbbNS7_9StringRefEb)
target_link_libraries(cuda-index-clang-tidy PRIVATE clangTidyMain)
# For other plugins that the user loads.
if(NOT CUDA_INDEX_SELF_CONTAINED)
  set_target_properties(cuda-index-clang-tidy PROPERTIES ENABLE_EXPORTS ON)
endif()

if(NOT TARGET clangdMain)
  message(STATUS "This LLVM lacks clangd's libraries; clangd is not built")
  return()
endif()
cuda_index_add_drop_in(clangd Clangd.cpp
  EXPAND_RESPONSE_FILES _ZN5clang7tooling19expandResponseFilesESt10unique_ptrINS0_19CompilationDatabaseESt14default_deleteIS2_EEN4llvm18IntrusiveRefCntPtrINS6_3vfs10FileSystemEEE
  MANGLE_COMMAND _ZNK5clang6clangd14CommandManglerclERNS_7tooling14CompileCommandEN4llvm9StringRefE
  DIAGNOSTICS_TO_JSON _ZN5clang6clangd6toJSONERKNS0_24PublishDiagnosticsParamsE
  IS_FAST_TIDY_CHECK _ZN5clang6clangd15isFastTidyCheckEN4llvm9StringRefE
  GET_TIDY_OPTIONS _ZN5clang6clangd21getTidyOptionsForFileEN4llvm12function_refIFvRNS_4tidy16ClangTidyOptionsENS1_9StringRefEEEES6_)
# As files: the clangdMain target would bring in gRPC, and nothing refers to
# the refactorings.
target_link_libraries(cuda-index-clangd PRIVATE
  $<TARGET_FILE:clangdMain>
  -Wl,--whole-archive $<TARGET_FILE:clangDaemonTweaks> -Wl,--no-whole-archive
  clangDaemon)
