// Finds source files on disk.

#ifndef CUDA_INDEX_PROJECT_SOURCETREE_H
#define CUDA_INDEX_PROJECT_SOURCETREE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace cuda_index {

/// `.cu` or `.cuh`.
bool hasCudaExtension(llvm::StringRef Path);
bool isHeader(llvm::StringRef Path);

/// The absolute path, with no links, of a file or folder that exists.
llvm::Expected<std::string> realPath(const llvm::Twine &Path);

/// The CUDA and C++ files and all headers under a folder, sorted. Hidden
/// folders, CMake build trees and links to folders are left out.
llvm::Expected<std::vector<std::string>> sourcesUnder(llvm::StringRef Folder,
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
