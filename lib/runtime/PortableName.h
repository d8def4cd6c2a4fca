// Names that are the same in Clang's build of a file and in nvcc's.

#ifndef CUDA_INDEX_RUNTIME_PORTABLENAME_H
#define CUDA_INDEX_RUNTIME_PORTABLENAME_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cuda_index::harness {

/// \p Symbol demangled, less what a compiler adds to keep a name to its file. A
/// function keeps its template arguments and parameters.
std::string portableName(llvm::StringRef Symbol);

/// Whether the program's kernel \p Launched may be the source's \p Written,
/// although their portable names differ. Compilers spell the dependent types of
/// a template's parameters apart, and PyCUDA wraps a source in `extern "C"`.
bool mayBeSameKernel(llvm::StringRef Launched, llvm::StringRef Written);

} // namespace cuda_index::harness

#endif
