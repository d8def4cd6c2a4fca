#include "project/PreludeCache.h"
#include "project/Archive.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
namespace fs = sys::fs;

namespace cuda_index {

/// Raise this when a change to the code changes what a prelude holds.
constexpr uint32_t CacheFormat = 3;
constexpr uint64_t CacheLimitBytes = 256 << 20;

template <typename Archive>
static void members(Archive &Visit, MacroTraffic::Directive &D) {
  Visit(D.Does, D.Subject, D.File);
}

template <typename Archive> static void members(Archive &Visit, Prelude &P) {
  Visit(P.Compiles, P.Stamps, P.Lookups, P.Identifiers, P.Macros.Directives);
}

static std::optional<std::string> cacheFolder() {
  SmallString<128> Folder(
      sys::Process::GetEnv("CUDA_INDEX_CACHE").value_or(""));
  if (Folder.empty() && sys::path::cache_directory(Folder))
    sys::path::append(Folder, "cuda-index");
  if (Folder.empty() || Folder == "none" || fs::make_absolute(Folder) ||
      fs::create_directories(Folder, /*IgnoreExisting=*/true, fs::owner_all))
    return std::nullopt;
  return Folder.str().str();
}

static std::string keyOf(const clang::CompilerInvocation &Invocation,
                         StringRef MainText, const Prelude *Base) {
  ArchiveWriter Inputs;
  Inputs(CacheFormat, clang::getClangFullVersion(), MainText,
         Base ? Base->Path : "", Invocation.getCC1CommandLine());
  return toHex(BLAKE3::hash<16>(arrayRefFromStringRef(Inputs.Bytes)));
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
  // pruneCache removes only files with this prefix.
  std::string Stem =
      *Folder + "/llvmcache-" + keyOf(Invocation, MainText, Base);
  int Record = -1;
  if (fs::openFileForReadWrite(Stem + ".record", Record, fs::CD_OpenAlways,
                               fs::OF_Append))
    return std::nullopt;
  scope_exit Unlock([&] { std::ignore = fs::closeFile(Record); });
  // Parallel runs wait for the first to build it.
  if (fs::lockFile(Record))
    return std::nullopt;
  if (std::optional<Prelude> Loaded = load(Record, Stem + ".pch"))
    return Loaded;

  std::optional<Prelude> Built =
      buildPrelude(Invocation, MainText, Base, Stem + ".pch");
  if (Built)
    save(Record, *Built);
  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.MaxSizeBytes = CacheLimitBytes;
  pruneCache(*Folder, Policy);
  return Built;
}

} // namespace cuda_index
