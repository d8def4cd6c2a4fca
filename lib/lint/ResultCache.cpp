#include "lint/ResultCache.h"
#include "lint/Configuration.h"
#include "lint/StandardInput.h"
#include "project/Archive.h"
#include "project/CacheFolder.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace cuda_index {

template <typename Archive> static void members(Archive &Visit, FileRead &R) {
  Visit(R.Asked, R.Path, R.Answer);
}

template <typename... Ts> static std::string archived(const Ts &...Values) {
  ArchiveWriter Write;
  Write(Values...);
  return std::move(Write.Bytes);
}

/// A file that cannot be written only costs time.
template <typename... Ts>
static void save(const std::string &File, const Ts &...Values) {
  const std::string Bytes = archived(Values...);
  consumeError(writeToOutput(File, [&](raw_ostream &Out) {
    Out << archived(xxh3_64bits(Bytes), Bytes);
    return Error::success();
  }));
}

template <typename... Ts>
static bool load(const std::string &File, Ts &...Values) {
  auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return false;
  uint64_t Checksum = 0;
  StringRef Bytes;
  ArchiveReader((*Buffer)->getBuffer())(Checksum, Bytes);
  if (xxh3_64bits(Bytes) != Checksum)
    return false;
  ArchiveReader Read(Bytes);
  Read(Values...);
  return Read.succeeded();
}

static std::vector<int64_t> listOf(const std::optional<Extents> &Shape) {
  return Shape ? std::vector(Shape->begin(), Shape->end())
               : std::vector<int64_t>();
}

// The keys name each member of their structs, so that a new one does not
// compile until it is added to them.

ResultCache::ResultCache(const LintOptions &Options) : Options(Options) {
  const auto &[Checks, CountStores, Replaced, TraceFile, NamedHeaders, Strict,
               Lifted, Supplied] = Options;
  const auto &[Name, Launch, Inputs, Grid, Block, Shows] = Supplied;
  assert(!Shows && "what the user supplies is no witness");
  const sys::TimePoint<> Built = changeTime("/proc/self/exe");
  if (TraceFile.empty() && Built != sys::TimePoint<>())
    Folder = cacheFolder();
  static_assert(std::has_unique_object_representations_v<Suppressions>);
  Common = cacheStem(
      "", archived(
              stampOf(Built), clang::getClangFullVersion(), Checks, CountStores,
              Replaced, NamedHeaders, Strict,
              StringRef(reinterpret_cast<const char *>(&Lifted), sizeof Lifted),
              Name, Launch, Inputs, listOf(Grid), listOf(Block)));
}

std::string ResultCache::entryFor(const LintedFile &Unit) {
  const auto &[Command, Result, Others, SystemHeaders, OnlyKernels, Embedded,
               IsPart, Followed] = Unit;
  const auto &[Launchers, Callers, Users] = Others;
  // An embedded unit's programs have entries of their own.
  if (!Folder || !Result.Problems.empty() || Embedded ||
      StandardInput::isAt(Command.Filename))
    return "";
  auto [Configuration, IsNew] =
      Configurations.try_emplace(sys::path::parent_path(Command.Filename));
  if (IsNew)
    Configuration->second = configurationOf(Unit);
  return cacheStem(*Folder,
                   archived(Common, Configuration->second, Command.Directory,
                            Command.Filename, Command.CommandLine,
                            frontendFlagsOf(Command), Launchers, Callers, Users,
                            SystemHeaders, OnlyKernels, IsPart, Followed)) +
         ".result";
}

std::string ResultCache::configurationOf(const LintedFile &Unit) const {
  auto Found = configurationFor(Unit.Command.Filename, Options.Checks);
  return Found ? clang::tidy::configurationAsText(*Found)
               : toString(Found.takeError());
}

/// What Clang's driver makes of the flags, given the environment and the
/// compilers that it finds.
const std::string &
ResultCache::frontendFlagsOf(clang::tooling::CompileCommand Command) {
  replace(Command.CommandLine, Command.Filename, std::string("/dev/null"));
  std::vector<std::string> Key = Command.CommandLine;
  Key.push_back(Command.Directory);
  auto [Entry, IsNew] = FrontendFlags.try_emplace(std::move(Key));
  if (IsNew)
    if (auto Invocation = expectedToOptional(invocationFor(Command))) {
      dropCodeGeneration(**Invocation);
      Entry->second = archived((*Invocation)->getCC1CommandLine());
    }
  return Entry->second;
}

bool ResultCache::holds(ArrayRef<FileRead> Reads) {
  return all_of(Reads, [&](const FileRead &Each) {
    auto [Entry, IsNew] = Answers[Each.Asked].try_emplace(Each.Path);
    if (IsNew)
      Entry->second = answerNow(Each.Asked, Each.Path);
    return Entry->second == Each.Answer;
  });
}

bool ResultCache::stampsHold(const std::string &File) {
  auto [Entry, IsNew] = StampFiles.try_emplace(File);
  if (std::vector<FileRead> Stamps; IsNew)
    Entry->second = load(File, Stamps) && holds(Stamps);
  return Entry->second;
}

std::optional<std::string> ResultCache::find(const LintedFile &Unit) {
  const std::string Entry = entryFor(Unit);
  std::string StampFile, Bytes;
  std::vector<FileRead> Reads;
  if (Entry.empty() || !load(Entry, StampFile, Reads, Bytes) || !holds(Reads) ||
      !stampsHold(*Folder + StampFile))
    return std::nullopt;
  return Bytes;
}

std::string ResultCache::lintAndKeep(const LintedFile &Unit) {
  const std::string Entry = entryFor(Unit);
  if (Entry.empty())
    return archived(Unit.Result.Problems.empty() ? lintFile(Unit, Options)
                                                 : Unit.Result);
  const FileReads Seen;
  const Report Result = lintFile(Unit, Options);
  const std::string Bytes = archived(Result);
  if (!Result.Problems.empty() ||
      configurationOf(Unit) !=
          Configurations[sys::path::parent_path(Unit.Command.Filename)])
    return Bytes;
  // Units with the same preludes share the long list of their headers.
  std::vector<FileRead> Reads, Stamps;
  for (const FileRead &Each : Seen.All)
    (Each.Asked == FileRead::Stamp ? Stamps : Reads).push_back(Each);
  const std::string StampFile = cacheStem("", archived(Stamps)) + ".stamps";
  if (std::vector<FileRead> Kept; !load(*Folder + StampFile, Kept))
    save(*Folder + StampFile, Stamps);
  save(Entry, StampFile, Reads, Bytes);
  return Bytes;
}

Report reportFromBytes(const LintedFile &Unit, Expected<std::string> Bytes) {
  Report Result;
  Result.File = Unit.Command.Filename;
  if (!Bytes) {
    Result.fail(toString(Bytes.takeError()));
    return Result;
  }
  ArchiveReader Read(*Bytes);
  Read(Result);
  if (!Read.succeeded())
    Result.fail("the analysis gave no result");
  return Result;
}

Report lintUnlessKept(const LintedFile &Unit, const LintOptions &Options) {
  ResultCache Cache(Options);
  std::optional<std::string> Kept = Cache.find(Unit);
  return reportFromBytes(Unit,
                         Kept ? std::move(*Kept) : Cache.lintAndKeep(Unit));
}

void ResultCache::trim() const {
  if (Folder)
    trimCache(*Folder);
}

} // namespace cuda_index
