// A temporary folder for the user's code and data.

#ifndef CUDA_INDEX_RUNTIME_PRIVATEFOLDER_H
#define CUDA_INDEX_RUNTIME_PRIVATEFOLDER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <sys/types.h>

namespace cuda_index::harness {

/// Only its owner can enter it. No handler sees every way in which a process
/// can end, so a second process waits for that and removes the folder.
class PrivateFolder {
public:
  /// In TMPDIR, with a name that starts with \p Prefix.
  static llvm::Expected<std::unique_ptr<PrivateFolder>>
  create(llvm::StringRef Prefix);
  PrivateFolder(const PrivateFolder &) = delete;
  PrivateFolder &operator=(const PrivateFolder &) = delete;
  /// Returns once the folder is gone.
  ~PrivateFolder();

  llvm::StringRef path() const { return Path; }

private:
  explicit PrivateFolder(std::string Path) : Path(std::move(Path)) {}
  std::error_code startRemover();

  const std::string Path;
  pid_t Remover = -1;
  /// The remover waits for this socket to close.
  int Lifeline = -1;
};

} // namespace cuda_index::harness

#endif
