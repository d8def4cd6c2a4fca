// Names lines so that they can be compared between a file and its fix.

#ifndef CUDA_INDEX_VERIFY_SOURCELINES_H
#define CUDA_INDEX_VERIFY_SOURCELINES_H

#include "project/Frontend.h"
#include "runtime/Bundle.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class FileEntry;
} // namespace clang

namespace llvm {
class DILocation;
} // namespace llvm

namespace cuda_index::harness {

/// For each line of \p Fixed, the first and last line of \p Original that it
/// stands for, counted from 1.
std::vector<std::pair<uint64_t, uint64_t>> matchLines(llvm::StringRef Original,
                                                      llvm::StringRef Fixed);

struct Unit;

class SourceLines {
public:
  /// \p Original and \p Fixed hold the files that a fix changed, by real path.
  SourceLines(const clang::SourceManager &Sources, const Unit &Parsed,
              const FileContents &Original = {},
              const FileContents &Fixed = {});
  ~SourceLines();

  SourceLine lineOf(clang::SourceLocation Loc) const;
  /// "file:line:column".
  std::string describe(clang::SourceLocation Loc) const;
  /// The inlined frames outside system headers, innermost first. Not empty.
  std::vector<SourceLine> framesOf(const llvm::DILocation *Loc) const;
  std::string realPath(llvm::StringRef Name) const;

private:
  class ScriptPlaces;

  SourceLine lineIn(const std::string &Path, uint64_t Line) const;

  const clang::SourceManager &Sources;
  llvm::DenseSet<const clang::FileEntry *> SystemFiles;
  std::map<std::string, std::vector<std::pair<uint64_t, uint64_t>>> Matches;
  /// Null for a CUDA file.
  std::unique_ptr<ScriptPlaces> InScript;
};

} // namespace cuda_index::harness

#endif
