#include "project/PreludeCache.h"
#include "project/Archive.h"
#include "project/CacheFolder.h"
#include "project/FileReads.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
namespace fs = sys::fs;

namespace cuda_index {

/// Raise this when a change to the code changes what a prelude holds.
constexpr uint32_t CacheFormat = 3;

template <typename Archive>
static void members(Archive &Visit, MacroTraffic::Directive &D) {
  Visit(D.Does, D.Subject, D.File);
}

template <typename Archive> static void members(Archive &Visit, Prelude &P) {
  Visit(P.Compiles, P.Stamps, P.Lookups, P.Identifiers, P.Macros.Directives);
}

static std::string keyOf(const clang::CompilerInvocation &Invocation,
                         StringRef MainText, const Prelude *Base) {
  ArchiveWriter Inputs;
  Inputs(CacheFormat, clang::getClangFullVersion(), MainText,
         Base ? Base->Path : "", Invocation.getCC1CommandLine());
  return std::move(Inputs.Bytes);
}

static std::optional<Prelude> load(int Record, const std::string &Path) {
  auto Bytes = MemoryBuffer::getOpenFile(Record, Path, /*FileSize=*/-1);
  if (!Bytes)
    return std::nullopt;
  Prelude Loaded;
  Loaded.Path = Path;
  ArchiveReader Read((*Bytes)->getBuffer());
  Read(Loaded);
  if (!Read.succeeded() || !Loaded.isCurrent())
    return std::nullopt;
  return Loaded;
}

/// A record that is cut short fails to load, so errors need no handling.
static void save(int Record, const Prelude &Built) {
  ArchiveWriter Write;
  Write(Built);
  if (fs::resize_file(Record, 0))
    return;
  raw_fd_ostream Out(Record, /*shouldClose=*/false, /*unbuffered=*/true);
  Out << Write.Bytes;
  Out.clear_error();
}

std::optional<Prelude>
cachedPrelude(const clang::CompilerInvocation &Invocation, StringRef MainText,
              const Prelude *Base) {
  std::optional<std::string> Folder = cacheFolder();
  if (!Folder)
    return std::nullopt;
  std::string Stem = cacheStem(*Folder, keyOf(Invocation, MainText, Base));
  int Record = -1;
  if (fs::openFileForReadWrite(Stem + ".record", Record, fs::CD_OpenAlways,
                               fs::OF_Append))
    return std::nullopt;
  scope_exit Unlock([&] { std::ignore = fs::closeFile(Record); });
  // Parallel runs wait for the first to build it.
  if (fs::lockFile(Record))
    return std::nullopt;
  std::optional<Prelude> Found = load(Record, Stem + ".pch");
  if (!Found) {
    Found = buildPrelude(Invocation, MainText, Base, Stem + ".pch");
    if (Found)
      save(Record, *Found);
    trimCache(*Folder);
  }
  if (Found)
    for (const auto &[Path, Stamp] : Found->Stamps)
      FileReads::note(FileRead::Stamp, Path, Stamp);
  return Found;
}

} // namespace cuda_index
