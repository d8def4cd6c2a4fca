// Instantiates the kernels and launchers that a file leaves as templates.

#ifndef CUDA_INDEX_ENGINE_TEMPLATEINSTANTIATOR_H
#define CUDA_INDEX_ENGINE_TEMPLATEINSTANTIATOR_H

#include "llvm/ADT/StringRef.h"
#include <memory>
#include <vector>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace cuda_index {

/// The frontend plugin that runs it. Its arguments are \p Headers below.
inline constexpr llvm::StringLiteral MarkingPluginName = "cuda-index-marks";

/// Invents arguments for the templates of the main file and of \p Headers, by
/// real path. Those of other headers are for their other includers to use.
std::unique_ptr<clang::ASTConsumer>
makeTemplateInstantiator(clang::CompilerInstance &Compiler,
                         std::vector<std::string> Headers);

} // namespace cuda_index

#endif
