// Finds source files on disk.

#ifndef CUDA_INDEX_PROJECT_SOURCETREE_H
#define CUDA_INDEX_PROJECT_SOURCETREE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cuda_index {

/// In either case. \p Extensions are in lower case, with their dots.
bool hasExtension(llvm::StringRef Path,
                  llvm::ArrayRef<llvm::StringRef> Extensions);
/// `.cu`, `.cuh` or `.hip`.
bool hasCudaExtension(llvm::StringRef Path);
bool isHeader(llvm::StringRef Path);
/// A CUDA or C++ file, or any header.
bool isSource(llvm::StringRef Path);

/// The absolute path, with no links, of a file or folder that exists.
llvm::Expected<std::string> realPath(const llvm::Twine &Path);

struct Listing {
  /// Sorted.
  std::vector<std::string> Files;
  std::map<std::string, std::error_code> Unreadable;
};

/// The files that are wanted under the real path \p Folder. Hidden folders and
/// CMake build trees are left out. A link to a folder is followed if \p Follows
/// is given and says so, unless it leads up from \p Folder.
Listing filesUnder(llvm::StringRef Folder,
                   llvm::function_ref<bool(llvm::StringRef)> IsWanted,
                   llvm::function_ref<bool(llvm::StringRef)> Follows = {},
                   unsigned Depth = ~0U);

/// The top of the checkout or, failing that, of the build files above \p File.
std::optional<std::string> projectRootOf(llvm::StringRef File);

/// Counts the folders between two files.
size_t distanceBetween(llvm::StringRef Origin, llvm::StringRef Path);

/// Orders \p Paths by the folders between them and \p Origin, then by likeness
/// of name.
void sortByCloseness(std::vector<std::string> &Paths, llvm::StringRef Origin);

} // namespace cuda_index

#endif
