// Makes Clang accept what nvcc accepts.

#ifndef CUDA_INDEX_PROJECT_NVCCDIALECT_H
#define CUDA_INDEX_PROJECT_NVCCDIALECT_H

#include "llvm/ADT/StringRef.h"
#include <functional>

namespace clang {
class Preprocessor;
class Token;
} // namespace clang

namespace cuda_index {

/// The bundled header with nvcc's declarations. In a file that is made to
/// include it, a frontend plugin also mends what no header can.
extern const llvm::StringLiteral DialectHeader;

/// The text that Clang must see to read \p Text as nvcc does, if it differs.
/// It has the same length, so offsets hold for both. \p Text ends in a null.
std::optional<std::string> respellForClang(llvm::StringRef Text);

/// A token watcher that mends inline PTX. The plugin installs one.
std::function<void(const clang::Token &)>
inlinePtxMender(clang::Preprocessor &PP);

} // namespace cuda_index

#endif
