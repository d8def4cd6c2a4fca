// Follows #include lines without running the preprocessor.

#ifndef CUDA_INDEX_PROJECT_INCLUDESCANNER_H
#define CUDA_INDEX_PROJECT_INCLUDESCANNER_H

#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Tooling/CompilationDatabase.h"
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
    /// These two as the directives spell them. CUTLASS's headers count both as
    /// the project's and as the system's.
    std::set<std::string> SystemHeaders, Missing;
    /// The macros that the code tests to see whether it is built with CUDA, and
    /// does not define.
    std::set<std::string> CudaSwitches;
  };

  /// \p Invocation has the flags of \p Command, but may be for another file.
  Reach scan(const clang::tooling::CompileCommand &Command,
             const clang::CompilerInvocation &Invocation);

  /// From now on, takes \p Text for the text of \p File.
  void assume(llvm::StringRef File, llvm::StringRef Text) {
    Known[File] = directivesIn(Text);
  }
  void forget(llvm::StringRef File) { Known.erase(File); }

private:
  struct Directives {
    /// With their quotes or brackets.
    std::vector<std::string> Included;
    std::set<std::string> TestedSwitches, DefinedSwitches;
  };
  static Directives directivesIn(llvm::StringRef Text);
  const Directives &directivesOf(llvm::StringRef File);
  /// The real path of the first \p Name in \p Folders, or nothing.
  std::string search(llvm::ArrayRef<std::string> Folders, llvm::StringRef Name);

  llvm::StringMap<Directives> Known;
  /// Empty for a path that is no file.
  llvm::StringMap<std::string> RealPaths;
};

} // namespace cuda_index

#endif
