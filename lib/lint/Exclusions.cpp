#include "lint/Exclusions.h"
#include "lint/Configuration.h"
#include "lint/Display.h"
#include "project/SourceTree.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = sys::path;

namespace cuda_index {

Expected<Exclusions> Exclusions::create(ArrayRef<std::string> Patterns,
                                        StringRef Checks) {
  Exclusions Result;
  Result.Checks = Checks;
  if (Error Failure = realPath(".").moveInto(Result.Here))
    return Failure;
  for (StringRef Given : Patterns) {
    if (auto Real = expectedToOptional(realPath(Given)))
      Result.Existing.push_back(*Real);
    StringRef Text = Given.rtrim('/');
    Expected<GlobPattern> Glob =
        GlobPattern::create(path::remove_leading_dotslash(Text));
    if (!Glob)
      return createStringError("--exclude '" + Given +
                               "': " + toString(Glob.takeError()));
    (Text.contains('/') ? Result.Paths : Result.Names).push_back(*Glob);
  }
  return Result;
}

bool Exclusions::matches(StringRef Path) const {
  if (is_contained(Existing, Path))
    return true;
  // A checkout in /home/me/test is not what `--exclude=test` means.
  if (StringRef(Here + "/").starts_with((Path + "/").str()))
    return false;
  auto AnyMatches = [](ArrayRef<GlobPattern> Globs, StringRef Text) {
    return any_of(Globs, [&](const auto &Glob) { return Glob.match(Text); });
  };
  return AnyMatches(Names, path::filename(Path)) ||
         AnyMatches(Paths, relativePath(Path, Here)) ||
         any_of(Paths, [&](const GlobPattern &Glob) {
           return Glob.prefix().starts_with("/") && Glob.match(Path);
         });
}

bool Exclusions::contains(StringRef File) const {
  for (StringRef Path = File; Path.size() > 1; Path = path::parent_path(Path))
    if (matches(Path))
      return true;
  auto [Entry, IsNew] = FolderIsOff.try_emplace(path::parent_path(File));
  // `--checks=-*` alone still parses, to show what cannot be analysed.
  if (IsNew)
    Entry->second =
        turnsAllChecksOff(File, "") && turnsAllChecksOff(File, Checks);
  return Entry->second;
}

} // namespace cuda_index
