// Answers "how is this file parsed?" from flags or a compilation database.

#ifndef CUDA_INDEX_PROJECT_PROJECT_H
#define CUDA_INDEX_PROJECT_PROJECT_H

#include "project/IncludeScanner.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"
#include <set>

namespace cuda_index {

/// Remembers what it reads, so one object serves one thread.
class Project {
public:
  /// \p BuildDirectory holds compile_commands.json; if it is empty, each file
  /// uses the nearest database above it, if any. \p Flags, in clang's or nvcc's
  /// spelling, are added to every command.
  static llvm::Expected<Project> open(llvm::StringRef BuildDirectory = "",
                                      llvm::ArrayRef<std::string> Flags = {});

  /// A clang command line that parses the device side of \p File. Options may
  /// be appended to it.
  llvm::Expected<clang::tooling::CompileCommand>
  commandFor(llvm::StringRef File) const;

  /// One for each different way that the database compiles \p File. The flags
  /// \p Before and \p After go around the others.
  llvm::Expected<std::vector<clang::tooling::CompileCommand>>
  commandsFor(llvm::StringRef File, llvm::ArrayRef<std::string> Before = {},
              llvm::ArrayRef<std::string> After = {}) const;

  /// The command for CUDA \p Text that is inside \p File, and the system
  /// headers that it may include. It is compiled at run time with \p Flags, so
  /// no database has a say.
  std::pair<clang::tooling::CompileCommand, std::set<std::string>>
  commandForText(llvm::StringRef File, llvm::StringRef Text,
                 llvm::ArrayRef<std::string> Flags,
                 llvm::ArrayRef<std::string> Before,
                 llvm::ArrayRef<std::string> After) const;

  /// Whether neither a database nor the user says how \p File is compiled.
  bool hasNoFlagsFor(llvm::StringRef File) const;

  /// The CUDA files that the database in the build directory lists, if one was
  /// given.
  std::vector<std::string> listedFiles() const;

  /// What \p File may include, directly or not.
  const IncludeScanner::Reach &reachOf(llvm::StringRef File) const;
  const std::set<std::string> &includedBy(llvm::StringRef File) const {
    return reachOf(File).ProjectFiles;
  }

  /// The sources and headers of the project of \p File, or else of its folder.
  const std::vector<std::string> &filesAround(llvm::StringRef File) const;

  /// The project's CUDA source files that may include \p File, the nearest
  /// first.
  std::vector<std::string> sourcesNear(llvm::StringRef File) const;

private:
  struct State;
  std::shared_ptr<State> Self;
};

} // namespace cuda_index

#endif
