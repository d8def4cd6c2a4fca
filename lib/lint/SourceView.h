// The files of one report, with tables of their lines. Without these, each of
// thousands of messages would read its whole file.

#ifndef CUDA_INDEX_LINT_SOURCEVIEW_H
#define CUDA_INDEX_LINT_SOURCEVIEW_H

#include "project/Frontend.h"
#include "clang/Basic/SourceManager.h"

namespace cuda_index {

/// Both count from 1. Columns count characters, not bytes.
struct Position {
  size_t Line, Column;
};

class SourceView {
public:
  explicit SourceView(const FileContents &Texts) : Texts(Texts) {}

  llvm::StringRef text(const std::string &Path) const { return Texts.at(Path); }
  /// In a source manager that knows the file by the name that is shown.
  clang::FullSourceLoc location(const std::string &Path, size_t Offset);
  Position position(const std::string &Path, size_t Offset);

private:
  const FileContents &Texts;
  std::map<std::string, clang::SourceManagerForFile> Loaded;
};

} // namespace cuda_index

#endif
