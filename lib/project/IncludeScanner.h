// Follows #include lines without running the preprocessor.

#ifndef CUDA_INDEX_PROJECT_INCLUDESCANNER_H
#define CUDA_INDEX_PROJECT_INCLUDESCANNER_H

#include "clang/Lex/HeaderSearchOptions.h"
#include "llvm/ADT/StringMap.h"
#include <set>
#include <string>
#include <vector>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace cuda_index {

/// Whether the folder came with -I or -iquote.
bool isProjectFolder(const clang::HeaderSearchOptions::Entry &Folder);

/// The folders that Clang searches when run in \p Directory, as absolute paths.
std::vector<clang::HeaderSearchOptions::Entry>
searchFolders(const clang::CompilerInvocation &Invocation,
              llvm::StringRef Directory);

/// Takes every branch of every `#if`, and does not enter system headers.
class IncludeScanner {
public:
  struct Reach {
    /// Real paths, without the main file.
    std::set<std::string> ProjectFiles;
    /// These two as the directives spell them.
    std::set<std::string> SystemHeaders, Missing;
    /// The macros that the code tests to see whether it is built with CUDA, and
    /// does not define.
    std::set<std::string> CudaSwitches;
  };

  /// Relative paths in \p Invocation start from \p Directory.
  Reach scan(const clang::CompilerInvocation &Invocation,
             llvm::StringRef Directory);

private:
  struct Directives {
    /// With their quotes or brackets.
    std::vector<std::string> Included;
    std::set<std::string> TestedSwitches, DefinedSwitches;
  };
  const Directives &directivesOf(llvm::StringRef File);

  llvm::StringMap<Directives> Known;
};

} // namespace cuda_index

#endif
