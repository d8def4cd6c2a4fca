#include "project/PreludeChoice.h"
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

std::string preludeText(std::set<std::string> Included) {
  if (any_of(HalfUsers,
             [&](StringRef Name) { return Included.count(Name.str()); }))
    Included.insert("cuda_fp16.h");
  std::string Text;
  auto Add = [&](StringRef Group) {
    for (StringRef Name : split(Group, ' '))
      Text += ("#if __has_include(<" + Name + ">)\n#include <" + Name +
               ">\n#endif\n")
                  .str();
  };
  if (any_of(Included, isAlgorithmHeader)) {
    for_each(HeaderGroups, Add);
    Add(AlgorithmHeaders);
    return Text;
  }
  // The stand-ins for PyTorch are forced, and include most groups themselves.
  if (any_of(Included, isPyTorchHeader))
    return Text;
  for (StringRef Group : HeaderGroups)
    if (any_of(split(Group, ' '),
               [&](StringRef Name) { return Included.count(Name.str()); }))
      Add(Group);
  return Text;
}

/// Keeps the language, the target and the system headers.
CompilerInvocation withoutProject(CompilerInvocation Invocation) {
  clang::FrontendOptions &Frontend = Invocation.getFrontendOpts();
  Frontend.Inputs = {
      {bundledHeaders() + "/prelude.cu", Frontend.Inputs.front().getKind()}};
  Frontend.PluginArgs.clear();
  Frontend.ProgramAction = clang::frontend::GeneratePCH;
  // Its constructor leaves some members unset, and they are in the cache's key.
  static const clang::CodeGenOptions Zeroed;
  Invocation.getCodeGenOpts() = Zeroed;
  Invocation.getLangOpts().CUID.clear();
  erase_if(Invocation.getHeaderSearchOpts().UserEntries, isProjectFolder);
  clang::PreprocessorOptions &Preprocessor = Invocation.getPreprocessorOpts();
  Preprocessor.clearRemappedFiles();
  Preprocessor.Macros.clear();
  // Forced includes after our own last one are the project's.
  Preprocessor.Includes.erase(
      find(reverse(Preprocessor.Includes), DialectHeader).base(),
      Preprocessor.Includes.end());
  return Invocation;
}

/// Whether a folder of the project has its own copy of a system header.
bool shadows(const clang::HeaderSearchOptions &Search, const Prelude &Shared) {
  for (const auto &Folder :
       make_filter_range(Search.UserEntries, isProjectFolder)) {
    // One listing saves looking for hundreds of names.
    StringSet<> Listing;
    std::error_code Code;
    for (sys::fs::directory_iterator Entry(Folder.Path, Code), End;
         Entry != End && !Code; Entry.increment(Code))
      Listing.insert(sys::path::filename(Entry->path()));
    for (StringRef Name : Shared.Lookups.keys())
      if (Listing.contains(Name.split('/').first) &&
          sys::fs::exists(Folder.Path + "/" + Name))
        return true;
  }
  return false;
}

} // namespace

std::optional<Prelude> usePrelude(CompilerInvocation &Invocation,
                                  StringRef Directory, bool AddsCommonHeaders) {
  clang::PreprocessorOptions &Preprocessor = Invocation.getPreprocessorOpts();
  if (!is_contained(Preprocessor.Includes, DialectHeader) ||
      !Preprocessor.ImplicitPCHInclude.empty() ||
      !Preprocessor.MacroIncludes.empty())
    return std::nullopt;
  Invocation.getHeaderSearchOpts().UserEntries =
      searchFolders(Invocation, Directory);
  std::string Text =
      AddsCommonHeaders
          ? preludeText(
                IncludeScanner().scan(Invocation, Directory).SystemHeaders)
          : "";
  CompilerInvocation Shared = withoutProject(Invocation);

  // Only the -D and -U that name something in the prelude are part of it. Each
  // round may enable code that names more.
  std::optional<Prelude> Found;
  StringSet<> Relevant = {"NDEBUG"};
  while (true) {
    decltype(Preprocessor.Macros) Macros;
    for (const auto &Macro : Preprocessor.Macros) {
      StringRef Name = StringRef(Macro.first).take_until([](char Letter) {
        return Letter == '=' || Letter == '(';
      });
      if (Name.starts_with("_") || (Found && Found->Identifiers.contains(Name)))
        Relevant.insert(Name);
      if (Relevant.contains(Name))
        Macros.push_back(Macro);
    }
    if (Found && Macros == Shared.getPreprocessorOpts().Macros)
      break;
    Shared.getPreprocessorOpts().Macros = std::move(Macros);
    Found = cachedPrelude(Shared, Text);
    if (!Found)
      return std::nullopt;
  }
  if (shadows(Invocation.getHeaderSearchOpts(), *Found))
    return std::nullopt;

  Preprocessor.ImplicitPCHInclude = Found->Path;
  Preprocessor.DisablePCHOrModuleValidation =
      clang::DisableValidationForModuleKind::PCH;
  return Found;
}

} // namespace cuda_index
