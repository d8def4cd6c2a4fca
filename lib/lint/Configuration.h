// Reads the .clang-tidy files that apply to a source file.

#ifndef CUDA_INDEX_LINT_CONFIGURATION_H
#define CUDA_INDEX_LINT_CONFIGURATION_H

#include "clang-tidy/ClangTidyOptions.h"
#include "project/Project.h"

namespace cuda_index {

/// Options that enable only our checks. \p Checks are globs that apply last.
/// Unlike clang-tidy, fails if a configuration file is malformed.
llvm::Expected<clang::tidy::ClangTidyOptions>
configurationFor(llvm::StringRef File, llvm::StringRef Checks);

/// The ways to compile \p File, with the extra flags of its configuration.
llvm::Expected<std::vector<clang::tooling::CompileCommand>>
configuredCommands(const Project &Owner, llvm::StringRef File);

/// Likewise for Project::commandForText.
llvm::Expected<std::pair<clang::tooling::CompileCommand, std::set<std::string>>>
configuredCommand(const Project &Owner, llvm::StringRef File,
                  llvm::StringRef Text, llvm::ArrayRef<std::string> Flags);

/// False for a malformed configuration, which linting the file reports.
bool turnsAllChecksOff(llvm::StringRef File, llvm::StringRef Checks);

/// Fails on a glob that matches none of our checks.
llvm::Error validateChecks(llvm::StringRef Checks);

} // namespace cuda_index

#endif
