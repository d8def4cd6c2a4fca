// The text of a baseline. docs/adopting.md describes its format.

#ifndef CUDA_INDEX_LINT_BASELINEFILE_H
#define CUDA_INDEX_LINT_BASELINEFILE_H

#include "lint/Report.h"

namespace cuda_index {

/// Stands where a finding's entry has its check.
inline constexpr llvm::StringLiteral NotAnalysed = "not-analysed";

struct BaselineLine {
  /// Without the line's end.
  std::string Text;
  /// Empty unless the line is an entry. Paths start at the baseline's folder.
  std::string File, Check, Function;
  CodePlaces Where;

  bool isEntry() const { return !File.empty(); }
  bool isInFormat1() const { return isEntry() && Where.empty(); }
  bool isHeading() const;
};

/// With no places, it is an entry of format 1.
BaselineLine baselineEntry(const std::string &File, llvm::StringRef Description,
                           const CodePlaces &Where);

class BaselineFile {
public:
  static llvm::Expected<BaselineFile> read(llvm::StringRef Path);
  /// The file may be absent, and the markers of a merge conflict are dropped.
  static llvm::Expected<BaselineFile> readToUpdate(llvm::StringRef Path);

  /// In the newest format, with the mode and the line ends that the file had.
  llvm::Error write() const;

  /// From a real path to the one that entries hold, and back.
  std::string nameOf(llvm::StringRef RealPath) const;
  std::string realPathOf(llvm::StringRef Name) const;

  std::vector<BaselineLine> Lines;

private:
  static llvm::Expected<BaselineFile> open(llvm::StringRef Path, bool ToUpdate);
  llvm::Error parse(llvm::StringRef Text, bool DropsMarkers);

  std::string Path, Folder;
  /// Nothing if there is no file yet.
  std::optional<std::string> Original;
};

} // namespace cuda_index

#endif
