// A clang-tidy of another major version would load the plugin, run none of its
// checks and report a clean file. This stops it instead.

#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <string>

/// Returns 0 if the program does not say.
static long hostMajorVersion() {
  // A direct call could bind to the library that the plugin brought along.
  void *Symbol = dlsym(dlopen(nullptr, RTLD_LAZY),
                       "_ZN5clang19getClangFullVersionB5cxx11Ev");
  if (!Symbol)
    return 0;
  std::string Banner = reinterpret_cast<std::string (*)()>(Symbol)();
  const std::string Marker = "clang version ";
  size_t Start = Banner.find(Marker);
  return Start == std::string::npos
             ? 0
             : std::strtol(&Banner[Start + Marker.size()], nullptr, 10);
}

// Runs before the static objects that register the checks.
__attribute__((constructor(101))) static void refuseOtherVersions() {
  long Host = hostMajorVersion();
  if (Host == 0 || Host == LLVM_VERSION_MAJOR)
    return;
  std::fprintf(stderr,
               "error: the cuda-index plugin was built for LLVM %d, but this "
               "is clang-tidy %ld; "
               "use clang-tidy-%d or 'cuda-index check'\n",
               LLVM_VERSION_MAJOR, Host, LLVM_VERSION_MAJOR);
  std::_Exit(2);
}
