#include "lint/Revision.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cuda_index {

/// Returns what git prints, or its complaint.
static Expected<std::string> git(std::vector<StringRef> Words,
                                 StringRef Input = "") {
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
  bool Failed = sys::ExecuteAndWait(*Program, Words, std::nullopt,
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

/// Each record is `:MODE MODE BLOB BLOB STATUS`, a path and, after a rename,
/// the new path.
void Revision::addChanges(StringRef RawDiff) {
  constexpr StringLiteral Submodule = ":160000";
  while (!RawDiff.empty()) {
    SmallVector<StringRef, 5> Fields(split(takeUntil(RawDiff, '\0'), ' '));
    StringRef Mode = Fields[0], Blob = Fields[2], Status = Fields[4];
    std::string Path = Root + takeUntil(RawDiff, '\0').str(), Now = Path;
    if (Status.starts_with("R"))
      Now = NewNames[Path] = Root + takeUntil(RawDiff, '\0').str();
    if (Status == "A" || Mode == Submodule)
      Added.insert(Now);
    else
      Blobs[Path] = Blobs[Now] = Blob;
  }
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
  std::string Changes, Untracked;
  if (Error Failure = joinErrors(
          git({"-C", Result.Root, "diff", "--raw", "-z", "--no-abbrev",
               "--find-renames", StringRef(*Commit).rtrim(), "--"})
              .moveInto(Changes),
          git({"-C", Result.Root, "ls-files", "-z", "--others", "--directory"})
              .moveInto(Untracked)))
    return Failure;
  Result.addChanges(Changes);
  for (StringRef Rest = Untracked; !Rest.empty();)
    Result.Added.insert(Result.Root + takeUntil(Rest, '\0').rtrim('/').str());
  return Result;
}

bool Revision::isNew(StringRef Path) const {
  if (!Path.starts_with(Root))
    return true;
  for (; Path.size() > Root.size(); Path = sys::path::parent_path(Path))
    if (Added.count(Path))
      return true;
  return false;
}

std::string Revision::currentName(const std::string &Path) const {
  auto Renamed = NewNames.find(Path);
  return Renamed == NewNames.end() ? Path : Renamed->second;
}

Expected<FileContents>
Revision::oldText(function_ref<bool(const std::string &)> IsWanted) const {
  FileContents Result;
  std::string Request;
  for (const auto &[Path, Blob] : Blobs)
    if (IsWanted(Path)) {
      Result[Path];
      Request += Blob + "\n";
    }
  Expected<std::string> Answer = git({"cat-file", "--batch"}, Request);
  if (!Answer)
    return Answer.takeError();
  // Each is `BLOB blob SIZE` on a line, the text, and a line's end.
  StringRef Rest = *Answer;
  for (auto &[Path, Text] : Result) {
    size_t Size = 0;
    if (!to_integer(takeUntil(Rest, '\n').rsplit(' ').second, Size, 10))
      return createStringError("--diff: git lacks the old text of '" + Path +
                               "'");
    Text = Rest.take_front(Size);
    Rest = Rest.substr(Size + 1);
  }
  return Result;
}

} // namespace cuda_index
