// Records all that a parse learns from the file system, so that a later run can
// tell whether it would learn the same.

#ifndef CUDA_INDEX_PROJECT_FILEREADS_H
#define CUDA_INDEX_PROJECT_FILEREADS_H

#include "llvm/Support/Chrono.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

namespace cuda_index {

/// The time of the last change to a file or to a folder's list of entries.
/// Unlike the modification time, no tool can set it back.
llvm::sys::TimePoint<> changeTime(const std::string &Path);

/// How a prelude spells that time.
std::string stampOf(llvm::sys::TimePoint<> Time);

struct FileRead {
  /// What is at the path once links are followed, its bytes, the names in it,
  /// or its stamp.
  enum Question : uint8_t { Place, Text, Listing, Stamp };
  Question Asked = Place;
  /// Absolute.
  std::string Path;
  /// A hash, or 0 if nothing is there.
  uint64_t Answer = 0;

  auto key() const { return std::tie(Asked, Path, Answer); }
  bool operator<(const FileRead &Other) const { return key() < Other.key(); }
};

uint64_t answerNow(FileRead::Question Asked, const std::string &Path);

/// Takes the reads of the whole process while it is the latest one alive. A
/// file that changes meanwhile has two answers, which cannot both hold later.
class FileReads {
public:
  FileReads();
  FileReads(const FileReads &) = delete;
  FileReads &operator=(const FileReads &) = delete;
  ~FileReads();

  /// Call it just before the same question is put to the file system.
  static void note(FileRead::Question Asked, const llvm::Twine &Path);
  /// \p Seen is the text or the stamp that was found.
  static void note(FileRead::Question Asked, const llvm::Twine &Path,
                   llvm::StringRef Seen);

  /// The real one, with a working folder of its own. It notes what it is asked.
  static llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem();

  std::set<FileRead> All;

private:
  FileReads *Outer;
};

} // namespace cuda_index

#endif
