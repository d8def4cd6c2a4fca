#include "project/SourceTree.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = sys::fs;
namespace path = sys::path;

namespace cuda_index {

bool hasCudaExtension(StringRef Path) {
  return Path.ends_with(".cu") || Path.ends_with(".cuh");
}

bool isHeader(StringRef Path) {
  return is_contained({".cuh", ".h", ".hh", ".hpp", ".hxx", ".inl", ".inc",
                       ".tcc", ".ipp", ".tpp", ".cuinl"},
                      path::extension(Path));
}

static bool isSource(StringRef Path) {
  return hasCudaExtension(Path) || isHeader(Path) ||
         is_contained({".cpp", ".cc", ".cxx"}, path::extension(Path));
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

static Error collect(StringRef Folder, unsigned Depth,
                     std::vector<std::string> &Found) {
  std::error_code Code;
  for (fs::directory_iterator Entry(Folder, Code, /*FollowSymlinks=*/false),
       End;
       Entry != End && !Code; Entry.increment(Code)) {
    const std::string &Path = Entry->path();
    if (Entry->type() != fs::file_type::directory_file) {
      if (isSource(Path) && (Entry->type() == fs::file_type::regular_file ||
                             fs::is_regular_file(Path)))
        Found.push_back(Path);
    } else if (Depth > 0 && holdsSources(Path)) {
      if (Error Failure = collect(Path, Depth - 1, Found))
        return Failure;
    }
  }
  return Code ? createFileError(Folder, Code) : Error::success();
}

Expected<std::vector<std::string>> sourcesUnder(StringRef Folder,
                                                unsigned Depth) {
  std::vector<std::string> Found;
  if (Error Failure = collect(Folder, Depth, Found))
    return Failure;
  sort(Found);
  return Found;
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
