#include "project/SourceTree.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = sys::fs;
namespace path = sys::path;

namespace cuda_index {

bool hasExtension(StringRef Path, ArrayRef<StringRef> Extensions) {
  return any_of(Extensions, [&](StringRef Extension) {
    return Path.ends_with_insensitive(Extension);
  });
}

bool hasCudaExtension(StringRef Path) {
  return hasExtension(Path, {".cu", ".cuh", ".hip"});
}

bool isHeader(StringRef Path) {
  return hasExtension(Path, {".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++",
                             ".inl", ".inc", ".tcc", ".ipp", ".tpp", ".cuinl"});
}

bool isSource(StringRef Path) {
  return isHeader(Path) ||
         hasExtension(Path, {".cu", ".hip", ".cpp", ".cc", ".cxx", ".c++"});
}

Expected<std::string> realPath(const Twine &Path) {
  SmallString<128> Real;
  if (std::error_code Code = fs::real_path(Path, Real))
    return createFileError(Path, Code);
  return Real.str().str();
}

static bool holdsSources(StringRef Folder) {
  StringRef Name = path::filename(Folder);
  return !Name.starts_with(".") && Name != "CMakeFiles" &&
         !(fs::exists(Folder + "/CMakeCache.txt") &&
           !fs::exists(Folder + "/CMakeLists.txt"));
}

Listing filesUnder(StringRef Top, function_ref<bool(StringRef)> IsWanted,
                   function_ref<bool(StringRef)> Follows, unsigned MaxDepth) {
  Listing Result;
  StringSet<> Entered;
  std::vector<std::pair<std::string, unsigned>> Pending = {{Top.str(), 0}};
  while (!Pending.empty()) {
    auto [Folder, Depth] = std::move(Pending.back());
    Pending.pop_back();
    if (Depth > MaxDepth || !Entered.insert(Folder).second)
      continue;
    std::error_code Code;
    for (fs::directory_iterator Entry(Folder, Code, /*FollowSymlinks=*/false),
         End;
         Entry != End && !Code; Entry.increment(Code)) {
      const std::string &Path = Entry->path();
      const bool IsLink = Entry->type() == fs::file_type::symlink_file;
      // Some file systems do not give the type with the name.
      fs::file_type Type =
          IsLink || Entry->type() == fs::file_type::type_unknown
              ? fs::get_file_type(Path)
              : Entry->type();
      if (Type == fs::file_type::regular_file && IsWanted(Path))
        Result.Files.push_back(Path);
      if (Type != fs::file_type::directory_file || !holdsSources(Path) ||
          (IsLink && !(Follows && Follows(Path))))
        continue;
      std::string Real = expectedToOptional(realPath(Path)).value_or(Path);
      if (Real != "/" && !Top.starts_with(Real + "/"))
        Pending.emplace_back(std::move(Real), Depth + 1);
    }
    if (Code)
      Result.Unreadable[Folder] = Code;
  }
  sort(Result.Files);
  return Result;
}

std::optional<std::string> projectRootOf(StringRef File) {
  std::optional<std::string> Root;
  for (StringRef Folder = path::parent_path(File); Folder.size() > 1;
       Folder = path::parent_path(Folder)) {
    if (fs::exists(Folder + "/.git"))
      return Folder.str();
    for (const char *Name :
         {"/CMakeLists.txt", "/GNUmakefile", "/makefile", "/Makefile",
          "/meson.build", "/setup.py", "/pyproject.toml"})
      if (fs::exists(Folder + Name))
        Root = Folder;
  }
  return Root;
}

static size_t sharedLength(StringRef A, StringRef B) {
  return llvm::mismatch(A, B).first - A.begin();
}

size_t distanceBetween(StringRef Origin, StringRef Path) {
  size_t Shared = sharedLength(Path, Origin);
  // A header deep in another branch is likely private to that branch.
  return Origin.substr(Shared).count('/') + 2 * Path.substr(Shared).count('/');
}

void sortByCloseness(std::vector<std::string> &Paths, StringRef Origin) {
  std::vector<std::tuple<size_t, size_t, std::string>> Ranked;
  Ranked.reserve(Paths.size());
  for (std::string &Path : Paths)
    Ranked.emplace_back(distanceBetween(Origin, Path),
                        Origin.size() - sharedLength(Path, Origin), Path);
  sort(Ranked);
  for (auto [Path, Entry] : zip(Paths, Ranked))
    Path = std::move(std::get<std::string>(Entry));
}

} // namespace cuda_index
