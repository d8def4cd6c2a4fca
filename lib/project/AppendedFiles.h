// Parses other source files after the main one, as a unity build would, so that
// their launches and allocations are in the same AST as its kernels.

#ifndef CUDA_INDEX_PROJECT_APPENDEDFILES_H
#define CUDA_INDEX_PROJECT_APPENDEDFILES_H

#include "project/Frontend.h"
#include "clang/Basic/SourceLocation.h"

namespace clang {
class Preprocessor;
} // namespace clang

namespace cuda_index {

inline constexpr unsigned NothingAppended = ~0U;
/// Comes after the main file's own text, whose last line may end in a
/// backslash.
inline constexpr llvm::StringLiteral AppendedSeparator = "\n\n";

/// Replaces the text of \p MainFile with one that ends by including the files
/// in `Options.Appended`. Returns where that part starts.
unsigned appendFiles(const std::string &MainFile, FrontendOptions &Options);

/// Keeps an appended file from reading a header again that has no guard.
void readHeadersOnce(clang::Preprocessor &PP, unsigned AppendedAt);

/// Of \p Loc, or of the `#include` that leads to it. Zero if there is none.
unsigned offsetInMainFile(const clang::SourceManager &Sources,
                          clang::SourceLocation Loc);

} // namespace cuda_index

#endif
