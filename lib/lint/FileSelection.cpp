#include "lint/FileSelection.h"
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

constexpr StringRef InHip = "HIP is not supported",
                    InNotebook = "notebooks are not supported",
                    InStrings = "kernels in strings are not supported";

static bool isScript(StringRef File) {
  return hasExtension(File, {".py", ".pyx", ".ipynb"});
}

/// HIP spells its kernels as CUDA does, and some files serve both.
static bool isHip(StringRef File, StringRef Text) {
  return hasExtension(File, {".hip"}) ||
         (Text.contains("hip/hip_runtime.h") &&
          !containsAny(Text,
                       {"cuda_runtime", "__CUDACC__", "__NVCC__", "USE_ROCM"}));
}

static Contents contentsOf(const std::string &File) {
  if (hasCudaExtension(File))
    return {true};
  std::optional<std::string> Text = currentText(File);
  if (isScript(File) && !(Text && quotesKernel(*Text)))
    return {};
  if (isScript(File))
    return {false, hasExtension(File, {".ipynb"}) ? InNotebook : InStrings};
  if (!Text || hasWideWord(*Text, "__global__") || hasWideWord(*Text, "<<<"))
    return {true};
  if (!StringRef(*Text).contains("__global__"))
    return {};
  Outline Code(*Text);
  if (Code.hasKernels() && isHip(File, *Text))
    return {false, InHip};
  return {Code.hasKernels(), Code.QuotesKernel ? InStrings : ""};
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
               hasExtension(File, {".c", ".hip"});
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

static void addFile(const Project &Owner, const std::string &File,
                    FileSelection &Into) {
  auto [NeedsParse, Unsupported] = contentsOf(File);
  auto Includes = [&](const std::string &Source) {
    return Owner.includedBy(Source).count(File);
  };
  if (Unsupported == InHip && any_of(Owner.sourcesNear(File), Includes))
    Unsupported = "";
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
      addFile(Owner, *Real, Result);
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
