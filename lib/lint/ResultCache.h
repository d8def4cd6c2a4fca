// Keeps each unit's report between runs. An entry is found by all that its
// worker is given, and holds all that the worker read from the file system. It
// counts only while each of those reads would give the same again.

#ifndef CUDA_INDEX_LINT_RESULTCACHE_H
#define CUDA_INDEX_LINT_RESULTCACHE_H

#include "lint/LintFile.h"
#include "project/FileReads.h"

namespace cuda_index {

/// Remembers what it finds on disk, so it must not outlive a change to a file.
class ResultCache {
public:
  explicit ResultCache(const LintOptions &Options);

  /// The archived report, if there is a current one.
  std::optional<std::string> find(const LintedFile &Unit);

  /// Lints \p Unit and keeps the archived report, which it also returns. Call
  /// it after find(), in a worker.
  std::string lintAndKeep(const LintedFile &Unit);

  /// Call it when the workers are done.
  void trim() const;

private:
  /// Empty if the unit's report is not to be kept.
  std::string entryFor(const LintedFile &Unit);
  std::string configurationOf(const LintedFile &Unit) const;
  const std::string &frontendFlagsOf(clang::tooling::CompileCommand Command);
  bool holds(llvm::ArrayRef<FileRead> Reads);
  bool stampsHold(const std::string &File);

  const LintOptions &Options;
  std::optional<std::string> Folder;
  /// Stands for the program and the options.
  std::string Common;
  /// By folder.
  llvm::StringMap<std::string> Configurations;
  std::map<std::vector<std::string>, std::string> FrontendFlags;
  std::array<llvm::StringMap<uint64_t>, FileRead::Stamp + 1> Answers;
  llvm::StringMap<bool> StampFiles;
};

/// If there are no \p Bytes, or they are no report, it has that as a problem.
Report reportFromBytes(const LintedFile &Unit,
                       llvm::Expected<std::string> Bytes);

/// lintFile() through the cache, for a unit that only a worker knows of.
Report lintUnlessKept(const LintedFile &Unit, const LintOptions &Options);

} // namespace cuda_index

#endif
