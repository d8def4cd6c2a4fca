#include "project/PreludeChoice.h"
#include "project/Cutlass.h"
#include "project/FileReads.h"
#include "project/Frontend.h"
#include "project/IncludeScanner.h"
#include "project/NvccDialect.h"
#include "project/PreludeCache.h"
#include "project/PyTorch.h"
#include "project/Resources.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using clang::CompilerInvocation;

namespace cuda_index {
namespace {

using Names = std::set<std::string>;
using Folder = clang::HeaderSearchOptions::Entry;

/// Slow headers that are precompiled together if a file includes any of them,
/// so that a project needs only a few preludes.
constexpr StringLiteral HeaderGroups[] = {
    "algorithm array chrono fstream functional iomanip iostream map memory "
    "mutex numeric random set sstream stdexcept string tuple unordered_map "
    "unordered_set vector",
    "cuda_fp16.h cuda_bf16.h cuda_fp8.h cuda_fp4.h",
    "cooperative_groups.h cooperative_groups/reduce.h",
};

/// These include the half-precision headers.
constexpr StringLiteral HalfUsers[] = {"cublas_v2.h", "cublasLt.h", "mma.h"};

/// CUB and Thrust take seconds, and share most of that with each other and with
/// the groups above.
constexpr StringLiteral AlgorithmHeaders =
    "cub/cub.cuh thrust/copy.h thrust/device_ptr.h thrust/device_vector.h "
    "thrust/execution_policy.h thrust/host_vector.h thrust/reduce.h "
    "thrust/scan.h thrust/sequence.h thrust/sort.h thrust/transform.h";

bool isAlgorithmHeader(StringRef Name) {
  return Name.starts_with("cub/") ||
         (Name.starts_with("thrust/") && Name != "thrust/complex.h");
}

/// The slow ones among the headers that are named like C's. The rest of C's are
/// quick, and may have macros such as `I` or `None`, which must not come early.
constexpr StringLiteral SlowCHeaders =
    "cublas.h cublas_v2.h cublasLt.h cublasXt.h cuda_awbarrier.h "
    "cuda_pipeline.h cudnn.h curand_kernel.h cusolverDn.h cusolverSp.h "
    "cusparse.h cusparse_v2.h immintrin.h mma.h npp.h x86intrin.h";

constexpr StringLiteral CWrappers =
    "cassert cctype cerrno cfloat cinttypes climits csignal cstdarg cstddef "
    "cstdint cstdio cstdlib cstring ctime";

bool lists(StringRef List, StringRef Name) {
  return is_contained(split(List, ' '), Name);
}

bool isSlow(StringRef Name) {
  // The real ones would fill the cache.
  if (isPyTorchHeader(Name))
    return false;
  if (!Name.ends_with(".h"))
    return !lists(CWrappers, Name);
  return lists(SlowCHeaders, Name) || isAlgorithmHeader(Name) ||
         isCutlassHeader(Name) || Name.starts_with("cooperative_groups/");
}

std::string includeLine(StringRef Name) {
  return ("#if __has_include(<" + Name + ">)\n#include <" + Name +
          ">\n#endif\n")
      .str();
}

std::string groupsText(const Names &Included) {
  std::string Text;
  auto Add = [&](StringRef Group) {
    for (StringRef Name : split(Group, ' '))
      Text += includeLine(Name);
  };
  if (any_of(Included, isAlgorithmHeader)) {
    for_each(HeaderGroups, Add);
    Add(AlgorithmHeaders);
    return Text;
  }
  for (StringRef Group : HeaderGroups)
    if (any_of(Included, [&](StringRef Name) { return lists(Group, Name); }))
      Add(Group);
  return Text;
}

/// CuTe takes seconds, so all its users get the same layer below it.
std::string allGroupsText() {
  std::string Text;
  for (StringRef Group : HeaderGroups)
    for (StringRef Name : split(Group, ' '))
      Text += includeLine(Name);
  return Text;
}

std::string remainderText(const Names &Included) {
  std::string Text;
  for (StringRef Name : make_filter_range(Included, isSlow))
    Text += includeLine(Name);
  return Text;
}

/// Keeps the language, the target and the system headers.
CompilerInvocation withoutProject(CompilerInvocation Invocation,
                                  std::vector<Folder> Folders) {
  clang::FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.PluginArgs.clear();
  Frontend.ProgramAction = clang::frontend::GeneratePCH;
  dropCodeGeneration(Invocation);
  erase_if(Folders, isProjectFolder);
  Invocation.getHeaderSearchOpts().UserEntries = std::move(Folders);
  clang::PreprocessorOptions &Preprocessor = Invocation.getPreprocessorOpts();
  Preprocessor.clearRemappedFiles();
  Preprocessor.Macros.clear();
  // Forced includes after our own last one are the project's.
  Preprocessor.Includes.erase(
      find(reverse(Preprocessor.Includes), DialectHeader).base(),
      Preprocessor.Includes.end());
  return Invocation;
}

bool holdsCutlass(const Folder &Searched) {
  return any_of(std::array{"/cute/tensor.hpp", "/cutlass/cutlass.h",
                           "/cutlass/util/host_tensor.h"},
                [&](StringRef Name) {
                  FileReads::note(FileRead::Place, Searched.Path + Name);
                  return sys::fs::is_regular_file(Searched.Path + Name);
                });
}

/// Whether the parse is of one of CUTLASS's files, or of another text for one.
bool isAboutCutlass(const CompilerInvocation &Invocation) {
  return isInCutlass(Invocation.getFrontendOpts().Inputs.front().getFile()) ||
         any_of(make_first_range(
                    Invocation.getPreprocessorOpts().RemappedFileBuffers),
                isInCutlass);
}

/// Whether a folder of the project has its own copy of a system header.
bool shadows(ArrayRef<Folder> Folders, const Prelude &Shared) {
  for (const auto &Folder : make_filter_range(Folders, isProjectFolder)) {
    // One listing saves looking for hundreds of names.
    FileReads::note(FileRead::Listing, Folder.Path);
    StringSet<> Listing;
    std::error_code Code;
    for (sys::fs::directory_iterator Entry(Folder.Path, Code), End;
         Entry != End && !Code; Entry.increment(Code))
      Listing.insert(sys::path::filename(Entry->path()));
    for (StringRef Name : Shared.Lookups.keys())
      if (Listing.contains(Name.split('/').first)) {
        FileReads::note(FileRead::Place, Folder.Path + "/" + Name);
        if (sys::fs::is_regular_file(Folder.Path + "/" + Name))
          return true;
      }
  }
  return false;
}

/// Only those of the project's -D and -U that name something in the prelude
/// are part of it, and are added to \p Shared. Each may enable code that names
/// more.
std::optional<Prelude> nextLayer(CompilerInvocation &Shared,
                                 const clang::PreprocessorOptions &Project,
                                 StringRef Text, ArrayRef<Prelude> Below) {
  auto &Inputs = Shared.getFrontendOpts().Inputs;
  Inputs = {{bundledHeaders() + "/prelude" + utostr(Below.size()) + ".cu",
             Inputs.front().getKind()}};
  auto &Used = Shared.getPreprocessorOpts().Macros;
  std::optional<Prelude> Found;
  while (true) {
    decltype(Project.Macros) Macros;
    for (const auto &Macro : Project.Macros) {
      StringRef Name = StringRef(Macro.first).take_until([](char Letter) {
        return Letter == '=' || Letter == '(';
      });
      if (Name.starts_with("_") || Name == "NDEBUG" ||
          is_contained(Used, Macro) || (Found && Found->mayMention(Name)))
        Macros.push_back(Macro);
    }
    if (Found && Macros == Used)
      return Found;
    Used = std::move(Macros);
    Found =
        cachedPrelude(Shared, Text, Below.empty() ? nullptr : &Below.back());
    if (!Found)
      return std::nullopt;
  }
}

} // namespace

std::vector<Prelude> preludesFor(const CompilerInvocation &Invocation,
                                 StringRef Directory, Names Included) {
  const clang::PreprocessorOptions &Project = Invocation.getPreprocessorOpts();
  if (!is_contained(Project.Includes, DialectHeader) ||
      !Project.ImplicitPCHInclude.empty() || !Project.MacroIncludes.empty())
    return {};
  auto Folders = searchFolders(Invocation, Directory);
  CompilerInvocation Shared = withoutProject(Invocation, Folders);

  if (any_of(HalfUsers,
             [&](StringRef Name) { return Included.count(Name.str()); }))
    Included.insert("cuda_fp16.h");
  std::vector<Prelude> Layers;
  auto Add = [&](StringRef Text) {
    if (Text.empty() && !Layers.empty())
      return true;
    std::optional<Prelude> Layer = nextLayer(Shared, Project, Text, Layers);
    if (!Layer || !Layer->Compiles || shadows(Folders, *Layer))
      return false;
    for (const std::string &Name : std::exchange(Included, {}))
      if (!Layer->Lookups.contains(Name))
        Included.insert(Name);
    Layers.push_back(std::move(*Layer));
    return true;
  };
  if (!Add(""))
    return Layers;
  if (any_of(Included, isCutlassHeader) && !isAboutCutlass(Invocation)) {
    if (!Add(allGroupsText()))
      return Layers;
    auto &Searched = Shared.getHeaderSearchOpts().UserEntries;
    Searched = Folders;
    erase_if(Searched, [](const Folder &Each) {
      return isProjectFolder(Each) && !holdsCutlass(Each);
    });
    erase_if(Folders, holdsCutlass);
    if (any_of(Included, isCuteHeader) && !Add(includeLine("cute/tensor.hpp")))
      return Layers;
  }
  if (Add(groupsText(Included)))
    Add(remainderText(Included));
  return Layers;
}

} // namespace cuda_index
