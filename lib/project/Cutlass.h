// CUTLASS and CuTe come with -I, and the analysis reads them like the project's
// own code. But they are as slow and as seldom edited as a system header.

#ifndef CUDA_INDEX_PROJECT_CUTLASS_H
#define CUDA_INDEX_PROJECT_CUTLASS_H

#include "llvm/ADT/StringRef.h"

namespace cuda_index {

/// These two go by \p Name as an `#include` spells it.
inline bool isCuteHeader(llvm::StringRef Name) {
  return Name.starts_with("cute/");
}
inline bool isCutlassHeader(llvm::StringRef Name) {
  return isCuteHeader(Name) || Name.starts_with("cutlass/");
}

/// Whether \p Path may be one of their files.
inline bool isInCutlass(llvm::StringRef Path) {
  return Path.contains("/include/cute/") || Path.contains("/include/cutlass/");
}

} // namespace cuda_index

#endif
