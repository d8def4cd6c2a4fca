#include "project/FileReads.h"
#include "project/CacheFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <sys/stat.h>

using namespace llvm;

namespace cuda_index {
namespace {

thread_local FileReads *Current = nullptr;

class NotedFile : public vfs::File {
public:
  NotedFile(std::unique_ptr<vfs::File> Real, std::string Path)
      : Real(std::move(Real)), Path(std::move(Path)) {}

  ErrorOr<vfs::Status> status() override { return Real->status(); }
  ErrorOr<std::string> getName() override { return Real->getName(); }
  std::error_code close() override { return Real->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size,
                                                   bool EndsInNull,
                                                   bool IsVolatile) override {
    auto Buffer = Real->getBuffer(Name, Size, EndsInNull, IsVolatile);
    FileReads::note(FileRead::Text, Path, Buffer ? (*Buffer)->getBuffer() : "");
    return Buffer;
  }

private:
  std::unique_ptr<vfs::File> Real;
  std::string Path;
};

class NotingFileSystem : public vfs::ProxyFileSystem {
public:
  NotingFileSystem() : ProxyFileSystem(vfs::createPhysicalFileSystem()) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    FileReads::note(FileRead::Place, absolute(Path));
    return ProxyFileSystem::status(Path);
  }
  bool exists(const Twine &Path) override { return bool(status(Path)); }
  std::error_code getRealPath(const Twine &Path,
                              SmallVectorImpl<char> &Output) override {
    FileReads::note(FileRead::Place, absolute(Path));
    return ProxyFileSystem::getRealPath(Path, Output);
  }
  vfs::directory_iterator dir_begin(const Twine &Path,
                                    std::error_code &Code) override {
    FileReads::note(FileRead::Listing, absolute(Path));
    return ProxyFileSystem::dir_begin(Path, Code);
  }
  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    std::string Whole = absolute(Path);
    FileReads::note(FileRead::Place, Whole);
    auto Opened = ProxyFileSystem::openFileForRead(Path);
    if (Opened)
      return std::make_unique<NotedFile>(std::move(*Opened), std::move(Whole));
    // It may be there, and become readable.
    if (Opened.getError() != std::errc::no_such_file_or_directory)
      FileReads::note(FileRead::Text, Whole);
    return Opened;
  }

private:
  std::string absolute(const Twine &Path) const {
    SmallString<128> Whole;
    Path.toVector(Whole);
    std::ignore = makeAbsolute(Whole);
    return Whole.str().str();
  }
};

/// A prelude stands for the files that it was built from.
bool isNoted(StringRef Path) {
  return Current && !(sys::path::filename(Path).starts_with(CachePrefix) &&
                      Path.ends_with(".pch"));
}

} // namespace

sys::TimePoint<> changeTime(const std::string &Path) {
  struct stat Status = {};
  if (::stat(Path.c_str(), &Status) != 0)
    return {};
  return sys::toTimePoint(Status.st_ctim.tv_sec, Status.st_ctim.tv_nsec);
}

std::string stampOf(sys::TimePoint<> Time) {
  return std::to_string(Time.time_since_epoch().count());
}

uint64_t answerNow(FileRead::Question Asked, const std::string &Path) {
  switch (Asked) {
  case FileRead::Place: {
    sys::fs::file_status Status;
    SmallString<128> Real;
    return sys::fs::status(Path, Status) || sys::fs::real_path(Path, Real)
               ? 0
               : xxh3_64bits(Real) + static_cast<uint64_t>(Status.type());
  }
  case FileRead::Text: {
    // Reading a pipe would take its text away.
    if (!sys::fs::is_regular_file(Path))
      return 0;
    auto Buffer = MemoryBuffer::getFile(Path);
    return Buffer ? xxh3_64bits((*Buffer)->getBuffer()) : 0;
  }
  case FileRead::Listing: {
    uint64_t InAnyOrder = 0;
    std::error_code Code;
    for (sys::fs::directory_iterator Entry(Path, Code), End;
         Entry != End && !Code; Entry.increment(Code))
      InAnyOrder += xxh3_64bits(Entry->path());
    return InAnyOrder;
  }
  case FileRead::Stamp:
    return xxh3_64bits(stampOf(changeTime(Path)));
  }
  llvm_unreachable("each question has a case");
}

FileReads::FileReads() : Outer(std::exchange(Current, this)) {}

FileReads::~FileReads() { Current = Outer; }

void FileReads::note(FileRead::Question Asked, const Twine &Path) {
  if (const std::string Name = Path.str(); isNoted(Name))
    Current->All.insert({Asked, Name, answerNow(Asked, Name)});
}

void FileReads::note(FileRead::Question Asked, const Twine &Path,
                     StringRef Seen) {
  if (const std::string Name = Path.str(); isNoted(Name))
    Current->All.insert({Asked, Name, xxh3_64bits(Seen)});
}

IntrusiveRefCntPtr<vfs::FileSystem> FileReads::fileSystem() {
  if (!Current)
    return vfs::createPhysicalFileSystem();
  return makeIntrusiveRefCnt<NotingFileSystem>();
}

} // namespace cuda_index
