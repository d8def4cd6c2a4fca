// For `check -`: keeps the text in a temporary file, which is configured and
// shown as if it were in the working directory.

#ifndef CUDA_INDEX_LINT_STANDARDINPUT_H
#define CUDA_INDEX_LINT_STANDARDINPUT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"
#include <memory>

namespace cuda_index {

class StandardInput {
public:
  static llvm::Expected<std::unique_ptr<StandardInput>> read();
  ~StandardInput();

  const std::string &path() const { return Path; }
  /// Prints the file as it is now, which is after any fixes.
  llvm::Error print(llvm::raw_ostream &Out) const;

  static bool isAt(llvm::StringRef Path) {
    return llvm::sys::path::filename(Path) == FileName;
  }
  static constexpr llvm::StringRef ShownName = "<stdin>";

private:
  static constexpr llvm::StringLiteral FileName = "<stdin>.cu";
  std::string Folder, Path;
};

} // namespace cuda_index

#endif
