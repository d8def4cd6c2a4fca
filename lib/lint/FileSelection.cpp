#include "lint/FileSelection.h"
#include "embedded/Embedding.h"
#include "lint/Display.h"
#include "project/Frontend.h"
#include "project/Outline.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuda_index {

static bool containsAny(StringRef Text, ArrayRef<StringRef> Words) {
  return any_of(Words, [&](StringRef Word) { return Text.contains(Word); });
}

bool mayMention(const std::string &File, ArrayRef<StringRef> Words) {
  std::optional<std::string> Text = currentText(File);
  return !Text || containsAny(*Text, Words) ||
         any_of(Words,
                [&](StringRef Word) { return hasWideWord(*Text, Word); });
}

namespace {

/// What the text of a file that is not named like CUDA code says of kernels.
struct Contents {
  /// Also true if it cannot be told, so that the parse names the reason.
  bool NeedsParse = false;
  /// Why its kernels, or some of them, are not read.
  StringRef Unsupported;
};

} // namespace

static Contents contentsOf(const std::string &File) {
  if (hasCudaExtension(File))
    return {true};
  std::optional<std::string> Text = currentText(File);
  if (isScript(File))
    return {!Text || mayEmbedKernels(File, *Text)};
  if (hasExtension(File, {".pyx"}))
    return {false,
            Text && quotesKernel(*Text) ? "Cython is not supported" : ""};
  if (!Text || hasWideWord(*Text, "__global__") || hasWideWord(*Text, "<<<"))
    return {true};
  if (!StringRef(*Text).contains("__global__"))
    return {};
  return {Outline(*Text).hasKernels() || mayEmbedKernels(File, *Text)};
}

static std::string realOrGiven(const std::string &File) {
  return expectedToOptional(realPath(File)).value_or(File);
}

static Error addFolder(const Project &Owner, const std::string &Folder,
                       function_ref<bool(StringRef)> IsExcluded,
                       FileSelection &Into) {
  Listing Found = filesUnder(
      Folder,
      [](StringRef File) {
        return isSource(File) || isScript(File) ||
               hasExtension(File, {".c", ".pyx"});
      },
      std::not_fn(IsExcluded));
  for (const auto &[Path, Code] : Found.Unreadable)
    if (!IsExcluded(Path))
      return createFileError(Path, Code);
  for (const std::string &File : Found.Files) {
    auto [NeedsParse, Unsupported] = contentsOf(File);
    if (NeedsParse)
      Into.Subjects.insert(realOrGiven(File));
    if (!Unsupported.empty() && !IsExcluded(File))
      Into.Unsupported[realOrGiven(File)] = Unsupported;
  }
  for (const std::string &Listed : Owner.listedFiles())
    if (auto Real = expectedToOptional(realPath(Listed)))
      if (StringRef(*Real).starts_with(Folder + "/"))
        Into.Subjects.insert(*Real);
  Into.Folders.push_back(Folder);
  return Error::success();
}

static void addFile(const std::string &File, FileSelection &Into) {
  auto [NeedsParse, Unsupported] = contentsOf(File);
  if (!Unsupported.empty())
    Into.Unsupported[File] = Unsupported;
  if (NeedsParse || Unsupported.empty())
    Into.Subjects.insert(File);
  Into.Given.insert(File);
}

Expected<FileSelection>
FileSelection::find(const Project &Owner, ArrayRef<std::string> Paths,
                    function_ref<bool(StringRef)> IsExcluded) {
  FileSelection Result;
  for (const std::string &Path : Paths) {
    Expected<std::string> Real = realPath(Path);
    if (!Real)
      return Real.takeError();
    if (!sys::fs::is_directory(*Real))
      addFile(*Real, Result);
    else if (Error Failure = addFolder(Owner, *Real, IsExcluded, Result))
      return Failure;
  }
  if (Paths.empty())
    for (const std::string &Listed : Owner.listedFiles())
      Result.Subjects.insert(realOrGiven(Listed));
  std::set<std::string> Files = Result.Subjects;
  set_union(Files, Result.Given);
  for (const std::string &File : Files)
    if (IsExcluded(File)) {
      Result.Subjects.erase(File);
      Result.Given.erase(File);
      Result.Unsupported.erase(File);
    }
  if (Result.Subjects.empty() && !Result.Unsupported.empty()) {
    const auto &[File, Reason] = *Result.Unsupported.begin();
    return createStringError("'" + displayPath(File) +
                             "' was not checked: " + Reason);
  }
  if (Files.empty())
    return createStringError(
        Paths.empty() ? "no CUDA files to check; name files or folders, or a "
                        "build folder with -p"
                      : "no CUDA files in '" + Paths.front() + "'");
  return Result;
}

} // namespace cuda_index
