// The files of one report, with tables of their lines. Without these, each of
// thousands of messages would read its whole file.

#ifndef CUDA_INDEX_LINT_SOURCEVIEW_H
#define CUDA_INDEX_LINT_SOURCEVIEW_H

#include "embedded/Notebook.h"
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
  /// In a source manager that knows the file by the name that is shown. In a
  /// notebook, the cell takes the place of the file.
  clang::FullSourceLoc location(const std::string &Path, size_t Offset);
  /// "file:line", or "file:cell N:line".
  std::string lineOf(const std::string &Path, size_t Offset);
  /// In the file itself, even for a notebook.
  Position position(const std::string &Path, size_t Offset);

private:
  const std::string &nameOf(const std::string &Path);
  clang::FullSourceLoc locationIn(const std::string &Name, llvm::StringRef Text,
                                  size_t Offset);

  const FileContents &Texts;
  std::map<std::string, clang::SourceManagerForFile> Loaded;
  std::map<std::string, std::string> Names;
  std::map<std::string, Notebook> Notebooks;
  /// By the name that is shown.
  FileContents Cells;
};

} // namespace cuda_index

#endif
