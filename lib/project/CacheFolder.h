// Where preludes and results are kept between runs.

#ifndef CUDA_INDEX_PROJECT_CACHEFOLDER_H
#define CUDA_INDEX_PROJECT_CACHEFOLDER_H

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace cuda_index {

/// LLVM prunes only the files whose names start with this.
inline constexpr llvm::StringLiteral CachePrefix = "llvmcache-";

/// Nothing if the cache is off or cannot be made.
std::optional<std::string> cacheFolder();

/// The path, but for an extension, of the entry that \p Key stands for.
std::string cacheStem(llvm::StringRef Folder, llvm::StringRef Key);

/// Past the limit on its size, drops what was used longest ago.
void trimCache(llvm::StringRef Folder);

} // namespace cuda_index

#endif
