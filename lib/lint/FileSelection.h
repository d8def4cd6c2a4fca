// Turns the paths that the user named into files.

#ifndef CUDA_INDEX_LINT_FILESELECTION_H
#define CUDA_INDEX_LINT_FILESELECTION_H

#include "project/Project.h"
#include <map>

namespace cuda_index {

/// All paths are real ones.
struct FileSelection {
  /// With no paths, takes the files that the project's database lists.
  static llvm::Expected<FileSelection>
  find(const Project &Owner, llvm::ArrayRef<std::string> Paths,
       llvm::function_ref<bool(llvm::StringRef)> IsExcluded);

  /// The files to check, and those of all the files that were given by name.
  std::set<std::string> Subjects, Given;
  std::vector<std::string> Folders;
  /// The files whose kernels are in a form that is not read, and why.
  std::map<std::string, llvm::StringRef> Unsupported;
};

/// Whether the file may hold one of \p Words, in any encoding. One that cannot
/// be read may hold anything.
bool mayMention(const std::string &File, llvm::ArrayRef<llvm::StringRef> Words);

} // namespace cuda_index

#endif
