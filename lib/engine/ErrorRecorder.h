// Marks the functions in which Clang reports an error.

#ifndef CUDA_INDEX_ENGINE_ERRORRECORDER_H
#define CUDA_INDEX_ENGINE_ERRORRECORDER_H

#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace cuda_index {

/// Whether Clang goes on from this error with the AST that nvcc would build.
bool isHarmlessError(unsigned DiagnosticId);

std::unique_ptr<clang::ASTConsumer>
makeErrorRecorder(clang::CompilerInstance &Compiler);

} // namespace cuda_index

#endif
