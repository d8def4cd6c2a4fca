// Tells the preambles that our clangd precompiles apart. The number is kept in
// a macro, so each parse learns which one it really began with.

#ifndef CUDA_INDEX_TIDY_PREAMBLENUMBER_H
#define CUDA_INDEX_TIDY_PREAMBLENUMBER_H

#include <cstdint>
#include <optional>

namespace clang {
class Preprocessor;
} // namespace clang

namespace cuda_index {

/// Call it before \p PP reads the preamble.
void numberPreamble(clang::Preprocessor &PP);

std::optional<uint64_t> preambleNumber(clang::Preprocessor &PP);

} // namespace cuda_index

#endif
