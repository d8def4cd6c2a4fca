# Included, this defines the function below. Run as a script, it writes the
# file INPUT to OUTPUT as an array's initialiser that ends in a zero.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
  file(WRITE ${OUTPUT} "${bytes}0\n")
  return()
endif()

# Compiles device code with Clang alone and makes it ready to #include.
function(cuda_index_embed_device_code source output)
  cmake_path(ABSOLUTE_PATH source)
  add_custom_command(OUTPUT ${output}
    COMMAND ${LLVM_TOOLS_BINARY_DIR}/clang++ -xcuda --cuda-device-only
      -nocudainc -nocudalib --cuda-gpu-arch=sm_75 --cuda-feature=+ptx78
      --cuda-path-ignore-env -Wno-unknown-cuda-version -std=c++17 -O2
      -I${PROJECT_SOURCE_DIR}/lib ${ARGN} ${source} -o ${output}.bin
    COMMAND ${CMAKE_COMMAND} -DINPUT=${output}.bin -DOUTPUT=${output}
      -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${source} ${PROJECT_SOURCE_DIR}/lib/runtime/Coverage.h
      ${PROJECT_SOURCE_DIR}/lib/runtime/Stamp.h
      ${PROJECT_SOURCE_DIR}/lib/runtime/Shadow.h
      ${PROJECT_SOURCE_DIR}/lib/runtime/Probe.h
    VERBATIM)
endfunction()
