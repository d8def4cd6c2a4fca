// Turns any compiler's command line into one that Clang can parse CUDA with.

#ifndef CUDA_INDEX_PROJECT_COMMAND_H
#define CUDA_INDEX_PROJECT_COMMAND_H

#include "project/NvccFlags.h"
#include "clang/Tooling/CompilationDatabase.h"

namespace cuda_index {

using clang::tooling::CompileCommand;

/// Goes by the file's extension and by `-x`.
bool compilesCuda(const CompileCommand &Command);

/// Rewrites a command that runs nvcc for clang. Others are left as they are.
void translateNvcc(CompileCommand &Command);

/// Respells flags that the user typed, nvcc's or clang's, so that they mean the
/// same from any folder.
Arguments flagsFromUser(llvm::ArrayRef<std::string> Flags);

/// Makes a clang or gcc command parse the device side of its file as CUDA, for
/// one architecture, with a toolkit and nvcc's dialect. \p After and \p Before
/// go around its flags, and so do NVCC_APPEND_FLAGS and NVCC_PREPEND_FLAGS.
void completeForCuda(CompileCommand &Command,
                     llvm::ArrayRef<std::string> After = {},
                     llvm::ArrayRef<std::string> Before = {});

/// Lets \p Command find the headers that \p Other finds. Both are completed.
void addHeaderFlags(CompileCommand &Command, const CompileCommand &Other);

/// Like completeForCuda, for a tool that generates no code. Also allows
/// launches from device code.
void completeForParsing(CompileCommand &Command);

/// The flag that includes nvcc's dialect. In a completed command, the flags
/// before it are ours and those after it are the project's.
std::string dialectFlag();

/// Moves a command from the default architecture, or one that this has chosen,
/// to the next kind of GPU. Returns that, or nothing if there is none.
std::optional<std::string> useNextGeneration(CompileCommand &Command);

/// Whether a completed command has the bundled headers in place of a toolkit.
bool usesFallbackHeaders(const CompileCommand &Command);

/// What to tell the user if it has.
inline constexpr llvm::StringLiteral FallbackNotice =
    "no CUDA toolkit found, so small built-in headers stand in for it; set "
    "CUDA_PATH to use a toolkit";

} // namespace cuda_index

#endif
