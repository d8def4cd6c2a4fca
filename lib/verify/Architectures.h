// Which GPU architectures to compile a file for.

#ifndef CUDA_INDEX_VERIFY_ARCHITECTURES_H
#define CUDA_INDEX_VERIFY_ARCHITECTURES_H

#include "clang/Tooling/CompilationDatabase.h"

namespace clang {
class SourceManager;
} // namespace clang

namespace cuda_index::harness {

/// Those of the build, oldest first, but none before sm_75. Never empty.
std::vector<std::string>
architecturesOf(const clang::tooling::CompileCommand &Command);

/// \p Command for one architecture, with a version of PTX that has it.
clang::tooling::CompileCommand
retargeted(clang::tooling::CompileCommand Command,
           llvm::StringRef Architecture);

/// Whether the PTX for \p Architecture runs on all later GPUs too.
bool isPortable(llvm::StringRef Architecture);

/// Whether the user's own code may differ between architectures.
bool dependsOnArchitecture(const clang::SourceManager &Sources);

} // namespace cuda_index::harness

#endif
