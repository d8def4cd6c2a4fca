// Asks git how the working tree differs from a commit.

#ifndef CUDA_INDEX_LINT_REVISION_H
#define CUDA_INDEX_LINT_REVISION_H

#include "project/Frontend.h"
#include <set>

namespace cuda_index {

/// Paths are absolute, with no links.
class Revision {
public:
  /// \p Name is a commit of the checkout that holds the working directory.
  static llvm::Expected<Revision> open(llvm::StringRef Name);

  /// Whether the commit lacks the file, under this name or an earlier one.
  bool isNew(llvm::StringRef Path) const;
  bool hasChanged(const std::string &Path) const {
    return Blobs.count(Path) || isNew(Path);
  }
  /// The name in the working tree of a file that may have been renamed.
  std::string currentName(const std::string &Path) const;

  /// The commit's text of each changed or deleted file that \p IsWanted. One
  /// that was renamed is there under both names.
  llvm::Expected<FileContents>
  oldText(llvm::function_ref<bool(const std::string &)> IsWanted) const;

private:
  void addChanges(llvm::StringRef RawDiff);

  std::string Root;
  /// Files and whole folders.
  std::set<std::string, std::less<>> Added;
  std::map<std::string, std::string> Blobs, NewNames;
};

} // namespace cuda_index

#endif
