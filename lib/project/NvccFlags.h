// Reads nvcc's command-line syntax.

#ifndef CUDA_INDEX_PROJECT_NVCCFLAGS_H
#define CUDA_INDEX_PROJECT_NVCCFLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace cuda_index {

using Arguments = std::vector<std::string>;

/// nvcc reads `-DA,B` as two macros; other compilers and their users mean one.
enum class Commas : bool { Literal, SeparateValues };

/// Splits as a shell would.
Arguments splitWords(llvm::StringRef Text);

/// Respells nvcc's options for Clang, drops those that cannot change a parse
/// and leaves all other words as they are. Response files are read from
/// \p Files; one that cannot be read stays in the result as `@name`.
Arguments respellNvccFlags(llvm::ArrayRef<std::string> Flags, Commas Style,
                           llvm::vfs::FileSystem &Files);

} // namespace cuda_index

#endif
