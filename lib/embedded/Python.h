// Runs the reader in the folder `python`, which parses with CPython's own
// `ast`.

#ifndef CUDA_INDEX_EMBEDDED_PYTHON_H
#define CUDA_INDEX_EMBEDDED_PYTHON_H

#include "embedded/Embedding.h"

namespace cuda_index {

/// Sets the programs and the problems of all \p Files, with one process.
llvm::Error readPython(llvm::ArrayRef<Embedding *> Files);

} // namespace cuda_index

#endif
