#include "lint/Targets.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuda_index {

/// A header that the whole project includes should not cost a whole run.
constexpr unsigned IncludersPerHeader = 4;

static Error expand(const Project &Owner, StringRef Given,
                    std::set<std::string> &Files) {
  Expected<std::string> Path = realPath(Given);
  if (!Path)
    return Path.takeError();
  if (!sys::fs::is_directory(*Path)) {
    Files.insert(*Path);
    return Error::success();
  }
  Expected<std::vector<std::string>> Found = sourcesUnder(*Path);
  if (!Found)
    return Found.takeError();
  erase_if(*Found, std::not_fn(hasCudaExtension));
  for (const std::string &Listed : Owner.listedFiles())
    if (auto Real = expectedToOptional(realPath(Listed)))
      if (StringRef(*Real).starts_with(*Path + "/"))
        Found->push_back(*Real);
  for (const std::string &File : *Found)
    Files.insert(expectedToOptional(realPath(File)).value_or(File));
  return Error::success();
}

Expected<Targets> Targets::find(const Project &Owner,
                                ArrayRef<std::string> Paths,
                                function_ref<bool(StringRef)> IsExcluded) {
  std::set<std::string> Files;
  for (const std::string &Path : Paths)
    if (Error Failure = expand(Owner, Path, Files))
      return Failure;
  if (Paths.empty())
    for (const std::string &Listed : Owner.listedFiles())
      Files.insert(expectedToOptional(realPath(Listed)).value_or(Listed));
  if (Files.empty())
    return createStringError(
        Paths.empty() ? "no CUDA files to check; name files or folders, or a "
                        "build folder with -p"
                      : "no CUDA files in '" + Paths.front() + "'");
  if (IsExcluded)
    for (const std::string &File : std::exchange(Files, {}))
      if (!IsExcluded(File))
        Files.insert(File);

  std::set<std::string> Included;
  if (Files.size() > 1)
    for (const std::string &File : Files)
      if (!isHeader(File))
        set_union(Included, Owner.includedBy(File));
  Targets Result(Owner);
  for (const std::string &File : Files)
    if (isHeader(File) || Included.count(File))
      Result.Headers.insert(File);
    else
      Result.Sources.push_back(File);
  Result.Uncovered = Result.Headers;
  for (const std::string &Path : Paths)
    if (auto Real = expectedToOptional(realPath(Path));
        Real && Result.Headers.count(*Real))
      Result.Named.insert(*Real);
  return Result;
}

std::vector<std::string> Targets::includersOfHeaders() {
  std::set<std::string> Includers;
  for (const std::string &Header : Uncovered) {
    unsigned Left = IncludersPerHeader;
    for (const std::string &Source : Owner->sourcesNear(Header))
      if (Left > 0 && !Started.count(Source) && !Headers.count(Source) &&
          Owner->includedBy(Source).count(Header)) {
        Includers.insert(Source);
        --Left;
      }
  }
  return {Includers.begin(), Includers.end()};
}

std::vector<std::string> Targets::next(ArrayRef<LintedFile> Done) {
  for (const LintedFile &Each : Done)
    for (const std::string &File : Each.Result.Parsed)
      Uncovered.erase(File);

  std::vector<std::string> Files = std::exchange(Sources, {});
  if (Files.empty() && Borrowed.empty()) {
    Files = includersOfHeaders();
    Borrowed.insert(Files.begin(), Files.end());
  }
  if (Files.empty()) {
    Files.assign(Uncovered.begin(), Uncovered.end());
    Uncovered.clear();
  }
  Started.insert(Files.begin(), Files.end());
  return Files;
}

static bool mentionsKernels(StringRef Text) {
  return any_of(ArrayRef<StringRef>{"__global__", "__device__", "<<<",
                                    "threadIdx", "blockIdx"},
                [&](StringRef Word) { return Text.contains(Word); });
}

void Targets::filter(Report &Result) const {
  // A header need not compile alone, and without kernels it hides nothing.
  if (Headers.count(Result.File) && Result.Sources.count(Result.File) &&
      !mentionsKernels(Result.Sources[Result.File]) &&
      !(hasCudaExtension(Result.File) &&
        any_of(Result.Problems, std::mem_fn(&Diagnostic::isMissingHeader))))
    Result.Problems.clear();
  if (!Borrowed.count(Result.File))
    return;
  auto IsInHeader = [&](const Message &Part) {
    return Headers.count(Part.Path);
  };
  erase_if(Result.Findings, [&](const Diagnostic &Finding) {
    return !IsInHeader(Finding.Main) && none_of(Finding.Notes, IsInHeader);
  });
}

} // namespace cuda_index
