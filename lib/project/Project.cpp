#include "project/Project.h"
#include "project/Command.h"
#include "project/Database.h"
#include "project/Frontend.h"
#include "project/IncludeNames.h"
#include "project/IncludeScanner.h"
#include "project/PyTorch.h"
#include "project/Resources.h"
#include "project/SourceTree.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = sys::fs;
namespace path = sys::path;
namespace tooling = clang::tooling;

namespace cuda_index {

using DatabasePointer = std::shared_ptr<CompilationDatabase>;

static Expected<DatabasePointer> loadDatabase(StringRef File) {
  std::string Problem;
  DatabasePointer Loaded;
  if (File.ends_with(".txt"))
    Loaded = tooling::FixedCompilationDatabase::loadFromFile(File, Problem);
  else
    Loaded = tooling::JSONCompilationDatabase::loadFromFile(
        File, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Loaded)
    return createFileError(File, createStringError(Problem));
  return translateDatabase(std::move(Loaded));
}

static std::vector<std::string> cudaFilesIn(const CompilationDatabase &Base) {
  std::vector<std::string> Files = Base.getAllFiles();
  erase_if(Files, [&](StringRef File) {
    return !hasCudaExtension(File) &&
           none_of(Base.getCompileCommands(File), compilesCuda);
  });
  sort(Files);
  return Files;
}

struct Project::State {
  /// Null if no folder from \p Folder up has a database for CUDA.
  Expected<DatabasePointer> databaseAbove(StringRef Folder);
  const std::vector<std::string> &treeAround(StringRef File);
  IncludeScanner::Reach scan(const CompileCommand &Command);
  IncludeScanner::Reach guessFlags(CompileCommand &Command);

  Arguments Flags;
  DatabasePointer Given;
  StringMap<DatabasePointer> Nearest;
  StringMap<std::vector<std::string>> Trees, Folders;
  /// The files of each tree that have one name.
  DenseMap<std::pair<const void *, StringRef>, std::vector<StringRef>> ByName;
  StringMap<std::vector<CompileCommand>> Commands;
  StringMap<IncludeScanner::Reach> Reaches;
  std::map<Arguments, std::shared_ptr<clang::CompilerInvocation>> Invocations;
  StringSet<> Unlisted;
  IncludeScanner Scanner;
  IncludeNames Names;
};

Expected<DatabasePointer> Project::State::databaseAbove(StringRef Folder) {
  if (Given || Folder.empty())
    return Given;
  if (auto Known = Nearest.find(Folder); Known != Nearest.end())
    return Known->second;
  for (const char *Name : {"/compile_commands.json", "/compile_flags.txt",
                           "/build/compile_commands.json"}) {
    std::string File = (Folder + Name).str();
    // It is empty while the shell redirects our own output into it.
    if (uint64_t Size = 0; fs::file_size(File, Size) || Size == 0)
      continue;
    Expected<DatabasePointer> Loaded = loadDatabase(File);
    if (!Loaded)
      return Loaded;
    if (StringRef(File).ends_with(".txt") || !cudaFilesIn(**Loaded).empty())
      return Nearest[Folder] = *Loaded;
  }
  Expected<DatabasePointer> Above = databaseAbove(path::parent_path(Folder));
  if (Above)
    Nearest[Folder] = *Above;
  return Above;
}

const std::vector<std::string> &Project::State::treeAround(StringRef File) {
  std::string Root = projectRootOf(File).value_or("");
  auto [Tree, IsNew] = Trees.try_emplace(Root);
  if (IsNew && !Root.empty()) {
    Tree->second = filesUnder(Root, isSource).Files;
    for (StringRef Path : Tree->second)
      ByName[{&Tree->second, path::filename(Path)}].push_back(Path);
  }
  return Tree->second;
}

IncludeScanner::Reach Project::State::scan(const CompileCommand &Command) {
  // Clang's driver takes longer than the scan, and most files share their
  // flags.
  auto &Invocation = Invocations[ArrayRef(Command.CommandLine).drop_back()];
  // The parse reports a bad command.
  if (!Invocation)
    Invocation = expectedToOptional(invocationFor(Command)).value_or(nullptr);
  return Invocation ? Scanner.scan(Command, *Invocation)
                    : IncludeScanner::Reach();
}

/// Adds -I for each missing header that the project has, nearest copy first,
/// and -D for the macros that say "built with CUDA".
IncludeScanner::Reach Project::State::guessFlags(CompileCommand &Command) {
  auto FolderWith = [&](const std::string &Name) -> std::string {
    std::string Suffix = "/" + Name;
    std::vector<std::string> Copies;
    for (StringRef File :
         ByName.lookup({&treeAround(Command.Filename), path::filename(Name)}))
      if (File.ends_with(Suffix))
        Copies.push_back(File.str());
    sortByCloseness(Copies, Command.Filename);
    return Copies.empty()
               ? ""
               : Copies[0].substr(0, Copies[0].size() - Suffix.size());
  };
  Arguments &Line = Command.CommandLine;
  IncludeScanner::Reach Reached;
  for (bool Added = true; std::exchange(Added, false);) {
    Reached = scan(Command);
    for (const std::string &Name : Reached.Missing) {
      std::string Folder = FolderWith(Name), Flag = "-I" + Folder;
      // `vendors/musa.h` may wrap <musa.h>, and `vendors/cuda.h` <cuda.h>.
      bool HoldsWrappers = Reached.ProjectFiles.count(Folder + "/" + Name) &&
                           any_of(Reached.SystemHeaders, [&](StringRef Found) {
                             return fs::exists(Folder + "/" + Found);
                           });
      if (!Folder.empty() && !HoldsWrappers && !is_contained(Line, Flag)) {
        Line.insert(Line.end() - 1, Flag);
        Added = true;
        break;
      }
    }
  }
  for (const std::string &Macro : Reached.CudaSwitches)
    Line.insert(Line.end() - 1, "-D" + Macro);
  return Reached;
}

static void addStandIns(CompileCommand &Command,
                        const IncludeScanner::Reach &Reached) {
  if (any_of(Reached.Missing, isPyTorchHeader) &&
      none_of(Reached.SystemHeaders, isPyTorchHeader))
    usePyTorchStandIns(Command);
}

Expected<Project> Project::open(StringRef BuildDirectory,
                                ArrayRef<std::string> Flags) {
  Project Result;
  Result.Self = std::make_shared<State>();
  Result.Self->Flags = flagsFromUser(Flags);
  if (BuildDirectory.empty())
    return Result;
  std::string File = BuildDirectory.str();
  if (fs::is_directory(File))
    File += "/compile_commands.json";
  if (!fs::exists(File))
    return createStringError(
        "'" + File +
        "' does not exist; CMake writes it with "
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and `bear -- make` does too");
  if (Error Failure = loadDatabase(File).moveInto(Result.Self->Given))
    return Failure;
  return Result;
}

Expected<std::vector<CompileCommand>>
Project::commandsFor(StringRef File, ArrayRef<std::string> Before,
                     ArrayRef<std::string> After) const {
  Expected<std::string> Path = realPath(File);
  if (!Path)
    return Path.takeError();
  std::string Key =
      join_items('\0', *Path, join(Before, " "), join(After, " "));
  if (auto Known = Self->Commands.find(Key); Known != Self->Commands.end())
    return Known->second;
  if (!fs::is_regular_file(*Path))
    return createFileError(File, createStringError("not a regular file"));
  StringRef Folder = path::parent_path(*Path);
  Expected<DatabasePointer> Database = Self->databaseAbove(Folder);
  if (!Database)
    return Database.takeError();

  std::vector<CompileCommand> Listed, Result;
  if (*Database)
    Listed = (*Database)->getCompileCommands(*Path);
  bool MustGuess = Listed.empty() || !Listed.front().Heuristic.empty();
  if (Listed.empty()) {
    Listed.emplace_back(Folder, *Path, Arguments{clangPath()}, "");
    Self->Unlisted.insert(*Path);
  }
  Arguments Added = Self->Flags;
  append_range(Added, flagsFromUser(After));
  for (CompileCommand &Command : Listed) {
    Command.Filename = *Path;
    Command.Output.clear();
    completeForCuda(Command, Added, flagsFromUser(Before));
    for (StringRef Word : Command.CommandLine)
      if (Word.consume_front("@"))
        return createFileError(
            File, createStringError("cannot read the response file '" + Word +
                                    "' from '" + Command.Directory + "'"));
    IncludeScanner::Reach Reached =
        MustGuess ? Self->guessFlags(Command) : Self->scan(Command);
    addStandIns(Command, Reached);
    Self->Reaches.try_emplace(*Path, std::move(Reached));
    if (!is_contained(Result, Command))
      Result.push_back(std::move(Command));
  }
  return Self->Commands[Key] = std::move(Result);
}

std::pair<CompileCommand, std::set<std::string>> Project::commandForText(
    StringRef File, StringRef Text, ArrayRef<std::string> Flags,
    ArrayRef<std::string> Before, ArrayRef<std::string> After) const {
  CompileCommand Command(path::parent_path(File), File, {"nvcc"}, "");
  append_range(Command.CommandLine, Flags);
  Arguments Added = Self->Flags;
  append_range(Added, flagsFromUser(After));
  completeForCuda(Command, Added, flagsFromUser(Before));
  Self->Scanner.assume(File, Text);
  IncludeScanner::Reach Reached = Self->guessFlags(Command);
  Self->Scanner.forget(File);
  addStandIns(Command, Reached);
  if (!isSource(File))
    Self->Unlisted.insert(File);
  return {std::move(Command), std::move(Reached.SystemHeaders)};
}

Expected<CompileCommand> Project::commandFor(StringRef File) const {
  Expected<std::vector<CompileCommand>> Commands = commandsFor(File);
  if (!Commands)
    return Commands.takeError();
  return std::move(Commands->front());
}

std::vector<std::string> Project::listedFiles() const {
  return Self->Given ? cudaFilesIn(*Self->Given) : std::vector<std::string>();
}

bool Project::hasNoFlagsFor(StringRef File) const {
  return Self->Flags.empty() && Self->Unlisted.contains(File);
}

const IncludeScanner::Reach &Project::reachOf(StringRef File) const {
  // Making the command scans the file. The parse reports a failure.
  if (!Self->Reaches.contains(File))
    consumeError(commandsFor(File).takeError());
  return Self->Reaches[File];
}

const std::vector<std::string> &Project::filesAround(StringRef File) const {
  if (const auto &Tree = Self->treeAround(File); !Tree.empty())
    return Tree;
  auto [Beside, IsNew] = Self->Folders.try_emplace(path::parent_path(File));
  if (IsNew)
    Beside->second = filesUnder(Beside->getKey(), isSource, {}, 0).Files;
  return Beside->second;
}

std::vector<std::string> Project::sourcesNear(StringRef File) const {
  std::vector<std::string> Sources = listedFiles();
  if (Sources.empty())
    copy_if(filesAround(File), std::back_inserter(Sources), hasCudaExtension);
  erase_if(Sources, isHeader);
  // Outside a project, the headers in between cannot be listed.
  if (const auto &Tree = Self->treeAround(File); !Tree.empty()) {
    for (const std::string &Each : concat<const std::string>(Tree, Sources))
      Self->Names.add(Each);
    StringSet<> Possible = Self->Names.possibleIncluders(File);
    erase_if(Sources,
             [&](StringRef Source) { return !Possible.contains(Source); });
  }
  sortByCloseness(Sources, File);
  return Sources;
}

} // namespace cuda_index
