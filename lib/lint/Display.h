// How places, paths and text are shown, in any format.

#ifndef CUDA_INDEX_LINT_DISPLAY_H
#define CUDA_INDEX_LINT_DISPLAY_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cuda_index {

/// Relative to \p Root if it is under it.
std::string displayPath(llvm::StringRef Path, llvm::StringRef Root);
/// The same, from the working directory.
std::string displayPath(llvm::StringRef Path);

/// Climbs out of \p Folder with `..` where it must.
std::string relativePath(llvm::StringRef Path, llvm::StringRef Folder);

/// The git checkout that a run on the real path \p Target is about: that of the
/// working directory if it holds the target. With none, the working directory.
std::string repositoryRoot(llvm::StringRef Target);

/// Replaces the bytes that are not UTF-8.
std::string asUnicode(llvm::StringRef Text);

/// Writes each byte that \p MustEscape accepts as `%XX`.
std::string percentEncode(llvm::StringRef Text,
                          llvm::function_ref<bool(char)> MustEscape);

/// A `file:` URI for an absolute path, and a relative one for any other.
std::string uriOf(llvm::StringRef Path);

} // namespace cuda_index

#endif
