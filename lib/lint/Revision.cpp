#include "lint/Revision.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <filesystem>
#include <unistd.h>

using namespace llvm;

namespace cuda_index {

/// Returns what git prints, or its complaint.
static Expected<std::string>
git(std::vector<StringRef> Words, StringRef Input = "",
    std::optional<ArrayRef<StringRef>> Environment = {}) {
  ErrorOr<std::string> Program = sys::findProgramByName("git");
  if (!Program)
    return createStringError("--diff needs git, which is not on PATH");
  std::array<SmallString<128>, 3> Streams;
  std::array<FileRemover, 3> Removers;
  for (auto [Path, Remover] : zip(Streams, Removers)) {
    if (auto Code = sys::fs::createTemporaryFile("cuda-index", "", Path))
      return createStringError("cannot make a temporary file: " +
                               Code.message());
    Remover.setFile(Path);
  }
  if (Error Failure = writeToOutput(Streams[0], [&](raw_ostream &Out) {
        Out << Input;
        return Error::success();
      }))
    return Failure;

  Words.insert(Words.begin(), "git");
  bool Failed = sys::ExecuteAndWait(*Program, Words, Environment,
                                    {Streams[0], Streams[1], Streams[2]}) != 0;
  auto Bytes = MemoryBuffer::getFile(Streams[Failed ? 2 : 1]);
  if (!Bytes)
    return errorCodeToError(Bytes.getError());
  StringRef Text = (*Bytes)->getBuffer();
  if (Failed)
    return createStringError("--diff: git failed: " + Text.split('\n').first);
  return Text.str();
}

static StringRef takeUntil(StringRef &Text, char End) {
  StringRef Taken;
  std::tie(Taken, Text) = Text.split(End);
  return Taken;
}

Expected<std::string> Revision::gitIn(const std::string &Folder,
                                      std::vector<StringRef> Words,
                                      StringRef Input) const {
  Words.insert(Words.begin(), {"-C", Folder});
  if (Folder == Root)
    return git(Words, Input);
  // In a hook these are set, and are about the outer checkout.
  std::vector<StringRef> Environment;
  for (char **Setting = environ; *Setting; ++Setting)
    if (!is_contained({"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"},
                      StringRef(*Setting).split('=').first))
      Environment.emplace_back(*Setting);
  return git(Words, Input, Environment);
}

/// Each record is a status, a path and, after a rename, the new path.
void Revision::addChanges(const std::string &Folder, StringRef Diff) {
  while (!Diff.empty()) {
    StringRef Status = takeUntil(Diff, '\0');
    std::string Path = Folder + takeUntil(Diff, '\0').str();
    Changed.insert(Path);
    if (Status == "D" || Status.starts_with("R"))
      Removed.insert(Path);
    if (!Status.starts_with("R"))
      continue;
    std::string Now = NewNames[Path] = Folder + takeUntil(Diff, '\0').str();
    Changed.insert(Now);
    if (Files.count(Path))
      Files[Now] = Files[Path];
  }
}

Error Revision::addRepository(const std::string &Folder, StringRef Commit) {
  std::string Tree, Diff, Index;
  if (Error Failure =
          gitIn(Folder, {"ls-tree", "-r", "-z", Commit}).moveInto(Tree))
    return Failure;
  if (Error Failure =
          gitIn(Folder, {"diff", "--name-status", "-z", "--find-renames",
                         "--ignore-submodules", Commit, "--"})
              .moveInto(Diff))
    return Failure;
  if (Error Failure = gitIn(Folder, {"ls-files", "-z", "-v"}).moveInto(Index))
    return Failure;

  // Each record is `MODE TYPE ID`, a tab and a path.
  for (StringRef Rest = Tree; !Rest.empty();) {
    StringRef Mode = takeUntil(Rest, ' ');
    StringRef Type = takeUntil(Rest, ' '), Id = takeUntil(Rest, '\t');
    std::string Path = Folder + takeUntil(Rest, '\0').str();
    if (Type == "blob")
      Files[Path] = {Folder, Id.str(), Mode == "120000"};
    // If the submodule's old commit was never fetched, its files count as new.
    else if (sys::fs::exists(Path + "/.git"))
      consumeError(addRepository(Path + "/", Id));
  }
  addChanges(Folder, Diff);
  // Git does not compare the files that it was told to take as unchanged.
  for (StringRef Rest = Index; !Rest.empty();) {
    StringRef Tag = takeUntil(Rest, ' ');
    std::string Path = Folder + takeUntil(Rest, '\0').str();
    if (Tag != "H" && sys::fs::exists(Path))
      Changed.insert(Path);
  }
  return Error::success();
}

Expected<Revision> Revision::open(StringRef Name) {
  Revision Result;
  if (Error Failure =
          git({"rev-parse", "--show-toplevel"}).moveInto(Result.Root))
    return Failure;
  Result.Root = StringRef(Result.Root).drop_back().rtrim('/').str() + "/";

  std::optional<std::string> Commit;
  if (!Name.empty() && !Name.starts_with("-"))
    Commit = expectedToOptional(
        git({"rev-parse", "--verify", Name.str() + "^{commit}"}));
  // Before the first commit, the hook compares with the empty tree.
  if (!Commit && Name == "HEAD")
    Commit = expectedToOptional(git({"hash-object", "-t", "tree", "--stdin"}));
  if (!Commit)
    return createStringError("--diff: '" + Name +
                             "' is not a commit of this checkout; a shallow "
                             "clone may need to fetch it");
  if (Error Failure =
          Result.addRepository(Result.Root, StringRef(*Commit).rtrim()))
    return Failure;
  return Result;
}

bool Revision::hasTextOf(const std::string &Path) const {
  auto File = Files.find(Path);
  return File != Files.end() && !File->second.IsLink;
}

bool Revision::hasNewLink(StringRef Path) const {
  std::filesystem::path Reached;
  for (const std::filesystem::path &Part : std::filesystem::path(Path.str())) {
    std::filesystem::path Next = Reached / Part;
    std::error_code IsNoLink;
    std::filesystem::path Target = read_symlink(Next, IsNoLink);
    if (!IsNoLink &&
        ((StringRef(Next.native()).starts_with(Root) && hasChanged(Next)) ||
         hasNewLink((Reached / Target).native())))
      return true;
    // A header that is read from the commit may be on no disk.
    std::optional<std::string> Real =
        expectedToOptional(realPath(Next.native()));
    if (!Real)
      return false;
    Reached = *Real;
  }
  return false;
}

std::string Revision::currentName(const std::string &Path) const {
  auto Renamed = NewNames.find(Path);
  return Renamed == NewNames.end() ? Path : Renamed->second;
}

Expected<FileContents>
Revision::oldText(function_ref<bool(const std::string &)> IsWanted) const {
  std::map<std::string, std::vector<std::string>> ByRepository;
  for (const std::string &Path : Changed)
    if (hasTextOf(Path) && IsWanted(Path))
      ByRepository[Files.at(Path).Repository].push_back(Path);

  FileContents Result;
  for (const auto &[Repository, Paths] : ByRepository) {
    std::string Request;
    for (const std::string &Path : Paths)
      Request += Files.at(Path).Id + "\n";
    Expected<std::string> Answer =
        gitIn(Repository, {"cat-file", "--batch"}, Request);
    if (!Answer)
      return Answer.takeError();
    // Each is `ID blob SIZE` on a line, the text, and a line's end.
    StringRef Rest = *Answer;
    for (const std::string &Path : Paths) {
      size_t Size = 0;
      if (!to_integer(takeUntil(Rest, '\n').rsplit(' ').second, Size, 10))
        return createStringError("--diff: git lacks the old text of '" + Path +
                                 "'");
      Result[Path] = Rest.take_front(Size);
      Rest = Rest.substr(Size + 1);
    }
  }
  return Result;
}

} // namespace cuda_index
