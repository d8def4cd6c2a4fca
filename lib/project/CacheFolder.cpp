#include "project/CacheFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
namespace fs = sys::fs;

namespace cuda_index {

std::optional<std::string> cacheFolder() {
  SmallString<128> Folder(
      sys::Process::GetEnv("CUDA_INDEX_CACHE").value_or(""));
  if (Folder.empty() && sys::path::cache_directory(Folder))
    sys::path::append(Folder, "cuda-index");
  if (Folder.empty() || Folder == "none" || fs::make_absolute(Folder) ||
      fs::create_directories(Folder, /*IgnoreExisting=*/true, fs::owner_all))
    return std::nullopt;
  return Folder.str().str();
}

std::string cacheStem(StringRef Folder, StringRef Key) {
  return (Folder + "/" + CachePrefix +
          toHex(BLAKE3::hash<16>(arrayRefFromStringRef(Key))))
      .str();
}

void trimCache(StringRef Folder) {
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.MaxSizeBytes = 1 << 30;
  pruneCache(Folder, Policy);
}

} // namespace cuda_index
