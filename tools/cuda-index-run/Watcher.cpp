#include "Watcher.h"
#include "llvm/Support/FormatVariadic.h"
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;

#ifdef CUDA_INDEX_WATCHER
asm(".pushsection .rodata\n"
    "WatcherStart: .incbin \"" CUDA_INDEX_WATCHER "\"\n"
    "WatcherEnd: .popsection");
extern "C" __attribute__((visibility("hidden"))) const char WatcherStart[],
    WatcherEnd[];

/// In memory, since a temporary folder may forbid code.
Expected<std::string> unpackWatcher() {
  const int File = memfd_create("cuda-index-watch", MFD_CLOEXEC);
  if (File < 0)
    return errorCodeToError(errnoAsErrorCode());
  raw_fd_ostream Out(File, /*shouldClose=*/false, /*unbuffered=*/true);
  Out.write(WatcherStart, WatcherEnd - WatcherStart);
  return formatv("/proc/{0}/fd/{1}", getpid(), File).str();
}
#else
Expected<std::string> unpackWatcher() {
  return createStringError("this build has no --run, as its CUDA toolkit "
                           "lacked CUPTI's headers");
}
#endif
