// Hashes a kernel's launches, alike in every parse that has the same ones.

#ifndef CUDA_INDEX_ENGINE_LAUNCHDIGEST_H
#define CUDA_INDEX_ENGINE_LAUNCHDIGEST_H

#include "extract/Extractor.h"
#include "llvm/ADT/Hashing.h"

namespace cuda_index {

llvm::hash_code digestOfLaunches(Extractor &Source,
                                 const clang::FunctionDecl &Kernel);

} // namespace cuda_index

#endif
