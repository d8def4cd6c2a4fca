// Guesses who includes a header from file names alone. Finding out for sure
// needs each source's command, which takes a millisecond or two a file.

#ifndef CUDA_INDEX_PROJECT_INCLUDENAMES_H
#define CUDA_INDEX_PROJECT_INCLUDENAMES_H

#include "llvm/ADT/StringSet.h"
#include <vector>

namespace cuda_index {

class IncludeNames {
public:
  /// Reads \p File, unless it has been read.
  void add(llvm::StringRef File);

  /// Of the files added, all that include \p Header, directly or through
  /// others, and perhaps more.
  llvm::StringSet<> possibleIncluders(llvm::StringRef Header) const;

private:
  llvm::StringSet<> Files;
  llvm::StringMap<std::vector<llvm::StringRef>> IncludersByName;
  /// These include a file such as "table.def", which is never added.
  std::vector<llvm::StringRef> MayIncludeAnything;
};

} // namespace cuda_index

#endif
