// Finds the kernels that a C++ file keeps in strings, as for NVRTC.

#ifndef CUDA_INDEX_EMBEDDED_CXXSTRINGS_H
#define CUDA_INDEX_EMBEDDED_CXXSTRINGS_H

#include "embedded/Embedding.h"

namespace cuda_index {

/// A program is the literals of one expression, or of statements in a row that
/// add to one variable. What stands between two of them is a hole.
std::vector<EmbeddedProgram> programsInStrings(const std::string &Text);

} // namespace cuda_index

#endif
