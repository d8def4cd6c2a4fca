// Names that are the same in Clang's build of a file and in nvcc's.

#ifndef CUDA_INDEX_RUNTIME_PORTABLENAME_H
#define CUDA_INDEX_RUNTIME_PORTABLENAME_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cuda_index::harness {

/// \p Symbol demangled, less what a compiler adds to keep a name to its file. A
/// function keeps its template arguments and parameters.
std::string portableName(llvm::StringRef Symbol);

/// The same without parameters, whose dependent types compilers spell apart.
llvm::StringRef withoutParameters(llvm::StringRef Portable);

} // namespace cuda_index::harness

#endif
