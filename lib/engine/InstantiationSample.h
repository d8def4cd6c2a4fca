// Instantiates only a sample of a kernel that a dispatch has multiplied.
//
// Five switches of four cases each make a thousand kernels. Clang takes far
// longer over them than the analysis, whose budget reaches only a few dozen.

#ifndef CUDA_INDEX_ENGINE_INSTANTIATIONSAMPLE_H
#define CUDA_INDEX_ENGINE_INSTANTIATIONSAMPLE_H

#include "llvm/ADT/StringRef.h"
#include <memory>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace cuda_index {

/// The argument of the marking plugin that asks for it. Other clang-tidy checks
/// need every instantiation, so only `check` passes it.
inline constexpr llvm::StringLiteral SampleArgument = "sample";

/// The sample has each value of each template argument if it can, and then each
/// pair of values. A template that it leaves incomplete is marked Sampled.
std::unique_ptr<clang::ASTConsumer>
makeInstantiationSampler(clang::CompilerInstance &Compiler);

} // namespace cuda_index

#endif
