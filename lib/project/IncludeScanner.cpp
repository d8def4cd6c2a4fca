#include "project/IncludeScanner.h"
#include "project/Cutlass.h"
#include "project/Resources.h"
#include "project/SourceTree.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
namespace scanner = clang::dependency_directives_scan;

namespace cuda_index {

static std::string absolute(StringRef Folder, SmallString<128> Path) {
  sys::path::make_absolute(Folder, Path);
  return Path.str().str();
}

bool isProjectFolder(const clang::HeaderSearchOptions::Entry &Folder) {
  return Folder.Group <= clang::frontend::Angled &&
         !StringRef(Folder.Path).starts_with(bundledHeaders());
}

std::vector<clang::HeaderSearchOptions::Entry>
searchFolders(const clang::CompilerInvocation &Invocation,
              StringRef Directory) {
  auto Folders = Invocation.getHeaderSearchOpts().UserEntries;
  std::set<sys::fs::UniqueID> System;
  sys::fs::UniqueID Identity;
  for (auto &Folder : Folders) {
    Folder.Path = absolute(Directory, StringRef(Folder.Path));
    if (!isProjectFolder(Folder) &&
        !sys::fs::getUniqueID(Folder.Path, Identity))
      System.insert(Identity);
  }
  // Clang ignores -I for a folder that is also a system folder.
  erase_if(Folders, [&](const auto &Folder) {
    return isProjectFolder(Folder) &&
           !sys::fs::getUniqueID(Folder.Path, Identity) &&
           System.count(Identity);
  });
  return Folders;
}

static bool isCudaSwitch(StringRef Name) {
  static const Regex Pattern(
      "^(.*_)?(USE|WITH|HAVE|HAS|ENABLE|GOOGLE)_?(CUDA|GPU)$|"
      "^(.*_)?(CUDA|GPU)_(ENABLED?|FOUND)$|^(CUDA|GPU|NVCC)$");
  return (Name.contains("CUDA") || Name.contains("GPU") || Name == "NVCC") &&
         !Name.starts_with("__") && !Name.contains("NO_") &&
         Pattern.match(Name);
}

IncludeScanner::Directives IncludeScanner::directivesIn(StringRef Text) {
  Directives Result;
  SmallVector<scanner::Token> Tokens;
  SmallVector<scanner::Directive> Found;
  clang::scanSourceForDependencyDirectives(Text, Tokens, Found);
  for (const scanner::Directive &Line : Found)
    if (Line.Kind == scanner::pp_include && Line.Tokens.size() > 2 &&
        Line.Tokens[2].is(clang::tok::header_name))
      Result.Included.push_back(
          Text.substr(Line.Tokens[2].Offset, Line.Tokens[2].Length).str());
  // Clang's scanner leaves out an `#if` that holds no directive.
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.ltrim();
    if (!Line.consume_front("#"))
      continue;
    SmallVector<StringRef> Words;
    SplitString(Line.split('/').first, Words, " \t\r()!&|=<>");
    if (Words.size() > 1 && Words[0] == "define" && isCudaSwitch(Words[1]))
      Result.DefinedSwitches.insert(Words[1].str());
    else if (!Words.empty() &&
             (Words[0].starts_with("if") || Words[0] == "elif"))
      for (StringRef Name : make_filter_range(Words, isCudaSwitch))
        Result.TestedSwitches.insert(Name.str());
  }
  return Result;
}

const IncludeScanner::Directives &IncludeScanner::directivesOf(StringRef File) {
  auto [Entry, IsNew] = Known.try_emplace(File);
  // The parse reports a file that cannot be read.
  if (IsNew)
    if (auto Buffer = MemoryBuffer::getFile(File))
      Entry->second = directivesIn((*Buffer)->getBuffer());
  return Entry->second;
}

std::string IncludeScanner::search(ArrayRef<std::string> Folders,
                                   StringRef Name) {
  for (const std::string &Folder : Folders) {
    auto [Entry, IsNew] = RealPaths.try_emplace(absolute(Folder, Name));
    if (IsNew && sys::fs::is_regular_file(Entry->getKey()))
      Entry->second =
          expectedToOptional(realPath(Entry->getKey())).value_or("");
    if (!Entry->second.empty())
      return Entry->second;
  }
  return "";
}

IncludeScanner::Reach
IncludeScanner::scan(const clang::tooling::CompileCommand &Command,
                     const clang::CompilerInvocation &Invocation) {
  std::vector<std::string> Own, System;
  for (const auto &Folder : searchFolders(Invocation, Command.Directory))
    (isProjectFolder(Folder) ? Own : System).push_back(Folder.Path);

  Reach Result;
  std::set<std::string> Searched, Defined;
  std::vector<std::string> Pending = {
      absolute(Command.Directory, StringRef(Command.Filename))};
  while (!Pending.empty()) {
    std::string File = std::move(Pending.back());
    Pending.pop_back();
    const Directives &Lines = directivesOf(File);
    set_union(Result.CudaSwitches, Lines.TestedSwitches);
    set_union(Defined, Lines.DefinedSwitches);
    for (StringRef Operand : Lines.Included) {
      std::string Name = Operand.drop_front().drop_back().str(), Path;
      if (Operand.starts_with("\""))
        Path = search(sys::path::parent_path(File).str(), Name);
      if (Path.empty() && !Searched.insert(Name).second &&
          (!isCutlassHeader(Name) || isInCutlass(File)))
        continue;
      if (Path.empty()) {
        Path = search(Own, Name);
        if (isCutlassHeader(Name) && isInCutlass(Path) && !isInCutlass(File))
          Result.SystemHeaders.insert(Name);
      }
      if (Path.empty())
        (search(System, Name).empty() ? Result.Missing : Result.SystemHeaders)
            .insert(Name);
      else if (Result.ProjectFiles.insert(Path).second)
        Pending.push_back(Path);
    }
  }
  set_subtract(Result.CudaSwitches, Defined);
  for (const auto &Macro : Invocation.getPreprocessorOpts().Macros)
    Result.CudaSwitches.erase(StringRef(Macro.first).split('=').first.str());
  return Result;
}

} // namespace cuda_index
