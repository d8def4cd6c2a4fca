// HIP is parsed as CUDA, with headers that respell its names.

#ifndef CUDA_INDEX_PROJECT_HIP_H
#define CUDA_INDEX_PROJECT_HIP_H

#include "project/NvccFlags.h"
#include "clang/Tooling/CompilationDatabase.h"

namespace cuda_index {

/// Whether the file's name, the compiler or a flag says that it is HIP.
bool compilesHip(const clang::tooling::CompileCommand &Command);

/// Whether the file is HIP and does not serve CUDA too.
bool isOnlyHip(const std::string &File);

/// The flags that stand for the HIP compiler's, given the project's \p Flags.
Arguments hipFlags(llvm::ArrayRef<std::string> Flags);

bool hasHipFlags(const clang::tooling::CompileCommand &Command);

/// Whether the folder has ROCm's own headers, which do not parse as CUDA.
bool holdsRocm(const llvm::Twine &Folder);

} // namespace cuda_index

#endif
