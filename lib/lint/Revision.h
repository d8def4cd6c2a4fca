// Asks git how the working tree differs from a commit.

#ifndef CUDA_INDEX_LINT_REVISION_H
#define CUDA_INDEX_LINT_REVISION_H

#include "project/Frontend.h"
#include <set>

namespace cuda_index {

/// Paths are absolute, with no links. A submodule counts as a folder.
class Revision {
public:
  /// \p Name is a commit of the checkout that holds the working directory.
  static llvm::Expected<Revision> open(llvm::StringRef Name);

  /// Whether the commit has the file, under this name or an earlier one.
  bool hasTextOf(const std::string &Path) const;
  bool hasChanged(const std::string &Path) const {
    return Changed.count(Path) || !Files.count(Path);
  }
  /// Whether \p Path goes through a link of the checkout that the commit lacks
  /// or has otherwise.
  bool hasNewLink(llvm::StringRef Path) const;
  /// The name in the working tree of a file that may have been renamed.
  std::string currentName(const std::string &Path) const;
  /// The commit's files that have been deleted or renamed.
  const std::set<std::string> &removed() const { return Removed; }

  /// The commit's text of each changed or deleted file that \p IsWanted. One
  /// that was renamed is there under both names.
  llvm::Expected<FileContents>
  oldText(llvm::function_ref<bool(const std::string &)> IsWanted) const;

private:
  struct Blob {
    /// The checkout, or the submodule, that stores it.
    std::string Repository, Id;
    bool IsLink = false;
  };

  llvm::Error addRepository(const std::string &Folder, llvm::StringRef Commit);
  void addChanges(const std::string &Folder, llvm::StringRef Diff);
  llvm::Expected<std::string> gitIn(const std::string &Folder,
                                    std::vector<llvm::StringRef> Words,
                                    llvm::StringRef Input = "") const;

  /// Ends in a slash, as the folders of submodules do.
  std::string Root;
  std::map<std::string, Blob> Files;
  std::set<std::string> Changed, Removed;
  std::map<std::string, std::string> NewNames;
};

} // namespace cuda_index

#endif
