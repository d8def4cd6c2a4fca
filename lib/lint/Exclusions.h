// The files and folders that the user wants no findings in.

#ifndef CUDA_INDEX_LINT_EXCLUSIONS_H
#define CUDA_INDEX_LINT_EXCLUSIONS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"

namespace cuda_index {

class Exclusions {
public:
  /// \p Patterns are those of `--exclude`, and must outlive the result.
  /// \p Checks are the globs of `--checks`.
  static llvm::Expected<Exclusions> create(llvm::ArrayRef<std::string> Patterns,
                                           llvm::StringRef Checks);

  /// Whether a pattern matches the real path \p File or a folder above it, or
  /// its .clang-tidy turns all our checks off.
  bool contains(llvm::StringRef File) const;

private:
  bool matches(llvm::StringRef Path) const;

  std::string Here, Checks;
  /// Those with a slash match from the working directory, others at any depth.
  std::vector<llvm::GlobPattern> Paths, Names;
  /// Patterns that name something as they stand.
  std::vector<std::string> Existing;
  mutable llvm::StringMap<bool> FolderIsOff;
};

} // namespace cuda_index

#endif
