#include "verify/SourceLines.h"
#include "lint/Display.h"
#include "lint/SourceView.h"
#include "verify/Unit.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

using namespace llvm;

namespace cuda_index::harness {

static std::vector<std::pair<uint64_t, StringRef>> numberLines(StringRef Text) {
  std::vector<std::pair<uint64_t, StringRef>> Lines;
  for (const StringRef Line : split(Text, '\n'))
    Lines.emplace_back(Lines.size() + 1, Line.trim());
  return Lines;
}

std::vector<std::pair<uint64_t, uint64_t>> matchLines(StringRef Original,
                                                      StringRef Fixed) {
  const auto Old = numberLines(Original), New = numberLines(Fixed);
  std::map<uint64_t, uint64_t> OldByNew{{0, 0},
                                        {New.size() + 1, Old.size() + 1}};
  longestCommonSequence<uint64_t, StringRef>(
      Old, New, std::equal_to<>(),
      [&](uint64_t InOld, uint64_t InNew) { OldByNew[InNew] = InOld; });

  std::vector<std::pair<uint64_t, uint64_t>> Result;
  for (uint64_t Line = 1; Line <= New.size(); ++Line) {
    const auto Next = OldByNew.lower_bound(Line);
    // An inserted line has no lines between its neighbours, and gets both.
    const uint64_t First = std::prev(Next)->second + 1, Last = Next->second - 1;
    if (Next->first == Line)
      Result.emplace_back(Next->second, Next->second);
    else
      Result.emplace_back(std::min(First, Last), std::max(First, Last));
  }
  return Result;
}

/// Where the lines of a string are written in its Python file or notebook.
class SourceLines::ScriptPlaces {
public:
  explicit ScriptPlaces(const Unit &Parsed) : Parsed(Parsed) {
    const StringRef Text = Parsed.program().Source.text();
    for (const StringRef Line : split(Text, '\n'))
      Lines.push_back(Line);
  }

  /// With no \p Column, where the line's code starts. Invalid if \p Path is
  /// another file, such as a header.
  clang::PresumedLoc find(StringRef Path, uint64_t Line, unsigned Column = 0) {
    const Embedding &Script = *Parsed.Script;
    if (Path != Script.Path || Line - 1 >= Lines.size())
      return {};
    const StringRef Own = Lines[Line - 1];
    const char *Byte =
        Column ? Own.substr(Column - 1).data() : Own.ltrim().data();
    return View
        .location(Script.Path,
                  Script.originOf(Parsed.program(), Byte - Lines[0].data()))
        .getPresumedLoc();
  }

private:
  const Unit &Parsed;
  const FileContents Written{{Parsed.Script->Path, Parsed.Script->Text}};
  SourceView View{Written};
  std::vector<StringRef> Lines;
};

SourceLines::~SourceLines() = default;

SourceLines::SourceLines(const clang::SourceManager &Sources,
                         const Unit &Parsed, const FileContents &Original,
                         const FileContents &Fixed)
    : Sources(Sources) {
  for (unsigned Index = 0; Index < Sources.local_sloc_entry_size(); ++Index) {
    const clang::SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(Index);
    if (Entry.isFile() && isSystem(Entry.getFile().getFileCharacteristic()))
      if (auto File = Entry.getFile().getContentCache().OrigEntry)
        SystemFiles.insert(&File->getFileEntry());
  }
  for (const auto &[Path, Text] : Fixed)
    Matches[Path] = matchLines(Original.at(Path), Text);
  if (Parsed.Script)
    InScript = std::make_unique<ScriptPlaces>(Parsed);
}

std::string SourceLines::realPath(StringRef Name) const {
  clang::FileManager &Files = Sources.getFileManager();
  const clang::OptionalFileEntryRef File = Files.getOptionalFileRef(Name);
  return (File ? Files.getCanonicalName(*File) : Name).str();
}

SourceLine SourceLines::lineIn(const std::string &Path, uint64_t Line) const {
  SourceLine Result{displayPath(Path), Line, Line, Line};
  if (auto Found = Matches.find(Path);
      Found != Matches.end() && Line - 1 < Found->second.size())
    std::tie(Result.OriginalFirst, Result.OriginalLast) =
        Found->second[Line - 1];
  if (InScript)
    if (const clang::PresumedLoc Written =
            InScript->find(Path, Result.OriginalFirst);
        Written.isValid()) {
      Result.File = Written.getFilename();
      Result.Line = Written.getLine();
    }
  return Result;
}

SourceLine SourceLines::lineOf(clang::SourceLocation Loc) const {
  const clang::PresumedLoc Where = Sources.getPresumedLoc(Loc);
  if (Where.isInvalid())
    return {};
  return lineIn(realPath(Where.getFilename()), Where.getLine());
}

std::string SourceLines::describe(clang::SourceLocation Loc) const {
  if (const clang::PresumedLoc At = Sources.getPresumedLoc(Loc);
      InScript && At.isValid())
    if (const clang::PresumedLoc Written = InScript->find(
            realPath(At.getFilename()), At.getLine(), At.getColumn());
        Written.isValid())
      return formatv("{0}:{1}:{2}", Written.getFilename(), Written.getLine(),
                     Written.getColumn());
  const SourceLine Where = lineOf(Loc);
  return formatv("{0}:{1}:{2}", Where.File, Where.Line,
                 Sources.getPresumedColumnNumber(Loc));
}

std::vector<SourceLine> SourceLines::framesOf(const DILocation *Loc) const {
  std::vector<SourceLine> Frames;
  for (; Loc; Loc = Loc->getInlinedAt()) {
    SmallString<128> Name(Loc->getFilename());
    sys::path::make_absolute(Loc->getDirectory(), Name);
    const auto File = Sources.getFileManager().getOptionalFileRef(Name);
    if (!File || !SystemFiles.contains(&File->getFileEntry()) ||
        (Frames.empty() && !Loc->getInlinedAt()))
      Frames.push_back(lineIn(realPath(Name), Loc->getLine()));
  }
  if (Frames.empty())
    Frames.push_back({"<unknown>"});
  return Frames;
}

} // namespace cuda_index::harness
