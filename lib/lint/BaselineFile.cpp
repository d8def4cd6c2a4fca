#include "lint/BaselineFile.h"
#include "lint/Display.h"
#include "project/ReplaceFile.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index {

constexpr StringLiteral Heading = "cuda-index baseline, format ";
constexpr StringLiteral NewestFormat = "2";
constexpr StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

static std::string encodePath(StringRef File) {
  bool IsUnicode = asUnicode(File) == File;
  return percentEncode(File, [&](char Byte) {
    return isASCII(Byte) ? !isPrint(Byte) || StringRef(" #%:").contains(Byte)
                         : !IsUnicode;
  });
}

static std::string decodePath(StringRef Text) {
  std::string File;
  while (!Text.empty()) {
    std::string Byte;
    bool IsEscape = Text.size() > 2 && Text[0] == '%' &&
                    tryGetFromHex(Text.substr(1, 2), Byte);
    File += IsEscape ? Byte[0] : Text[0];
    Text = Text.drop_front(IsEscape ? 3 : 1);
  }
  return File;
}

bool BaselineLine::isHeading() const {
  return StringRef(Text).trim().starts_with(Heading);
}

/// Code has a space only between two words, so ` [` starts the places.
static std::optional<BaselineLine> parseEntry(StringRef Text) {
  static const Regex Start("^[^: ]+: (cuda-index-[a-z-]+|not-analysed): ");
  static const Regex List("^(([^ ]+@)?[0-9a-f]+ )*([^ ]+@)?[0-9a-f]+]$");
  StringRef Line = Text.trim();
  auto [Description, Listed] = Line.split(" [");
  if (!Start.match(Line) || (Description != Line && !List.match(Listed)))
    return std::nullopt;
  SmallVector<StringRef, 4> Fields(split(Description, ": "));
  if (Fields.size() < 3)
    return std::nullopt;
  BaselineLine Entry{Text.str(), decodePath(Fields[0]), Fields[1].str(),
                     Fields[2].str()};
  if (Listed.consume_back("]"))
    for (StringRef Word : split(Listed, ' ')) {
      auto [File, Digest] = Word.rsplit('@');
      Entry.Where.insert(Digest.empty()
                             ? CodePlace{Entry.File, Word.str()}
                             : CodePlace{decodePath(File), Digest.str()});
    }
  return Entry;
}

BaselineLine baselineEntry(const std::string &File, StringRef Description,
                           const CodePlaces &Where) {
  std::vector<std::string> Words;
  for (const CodePlace &Each : Where)
    Words.push_back((Each.Path == File ? "" : encodePath(Each.Path) + "@") +
                    Each.Digest);
  auto [Check, Rest] = Description.split(": ");
  return {encodePath(File) + ": " + Description.str() +
              (Words.empty() ? "" : " [" + join(Words, " ") + "]"),
          File, Check.str(), Rest.split(": ").first.str(), Where};
}

/// Removes the first line of \p Text, which may end in LF, CR LF or CR.
static StringRef takeLine(StringRef &Text) {
  StringRef Line = Text.substr(0, Text.find_first_of("\r\n"));
  Text = Text.drop_front(Line.size());
  Text.consume_front("\r");
  Text.consume_front("\n");
  return Line;
}

Error BaselineFile::parse(StringRef Text, bool DropsMarkers) {
  static const Regex Marker("^(<{7}|[|]{7}|={7}|>{7})");
  Text.consume_front(ByteOrderMark);
  for (size_t Number = 1; !Text.empty(); ++Number) {
    auto Refuse = [&](const Twine &Cause) {
      return createStringError(Path + ":" + Twine(Number) + ": " + Cause);
    };
    StringRef Whole = takeLine(Text), Line = Whole.trim();
    if (Marker.match(Line)) {
      if (DropsMarkers)
        continue;
      return Refuse("this is left from a merge conflict; --write-baseline "
                    "mends it");
    }
    if (Line.empty() || Line.starts_with("#")) {
      Lines.push_back({Whole.str()});
    } else if (Line.consume_front(Heading)) {
      if (Line != "1" && Line != NewestFormat)
        return Refuse("this release knows baseline formats 1 and " +
                      NewestFormat + ", not " + Line);
      Lines.push_back({Whole.str()});
    } else if (std::optional<BaselineLine> Entry = parseEntry(Whole)) {
      Lines.push_back(std::move(*Entry));
    } else {
      return Refuse("expected 'FILE: CHECK: FUNCTION: CODE [PLACES]', or a "
                    "comment that starts with '#'");
    }
  }
  return Error::success();
}

Expected<BaselineFile> BaselineFile::open(StringRef Path, bool ToUpdate) {
  BaselineFile Result;
  Result.Path = Path;
  StringRef Folder = sys::path::parent_path(Path);
  if (Error Failure =
          realPath(Folder.empty() ? "." : Folder).moveInto(Result.Folder))
    return Failure;
  if (ToUpdate && !sys::fs::exists(Path))
    return Result;
  auto Bytes = MemoryBuffer::getFile(Path);
  if (!Bytes)
    return createFileError(Path, Bytes.getError());
  StringRef Text = Result.Original.emplace((*Bytes)->getBuffer());
  if (!Text.contains(Heading) && !(ToUpdate && Text.empty()))
    return createStringError("'" + Path + "' is not a baseline" +
                             (ToUpdate ? ", so it will not be overwritten"
                                       : ": it does not start with '" +
                                             Heading.str() + "N' in UTF-8"));
  if (Error Failure = Result.parse(Text, /*DropsMarkers=*/ToUpdate))
    return Failure;
  return Result;
}

Expected<BaselineFile> BaselineFile::read(StringRef Path) {
  return open(Path, /*ToUpdate=*/false);
}

Expected<BaselineFile> BaselineFile::readToUpdate(StringRef Path) {
  return open(Path, /*ToUpdate=*/true);
}

Error BaselineFile::write() const {
  StringRef Before = Original ? StringRef(*Original) : "";
  StringRef LineEnd = Before.contains("\r\n") ? "\r\n" : "\n";
  // The comments above the heading stay there.
  auto Rest = ArrayRef(Lines).drop_until([](const BaselineLine &Line) {
    return Line.isHeading() || Line.isEntry();
  });
  std::string Text =
      Before.starts_with(ByteOrderMark) ? ByteOrderMark.str() : "";
  for (const BaselineLine &Line : ArrayRef(Lines).drop_back(Rest.size()))
    Text += (Line.Text + LineEnd).str();
  Text += (Heading + NewestFormat + LineEnd).str();
  for (const BaselineLine &Line : Rest)
    if (!Line.isHeading())
      Text += (Line.Text + LineEnd).str();

  if (Original)
    return Text == Before ? Error::success() : replaceFile(Path, Before, Text);
  return writeToOutput(Path, [&](raw_ostream &Out) {
    Out << Text;
    return Error::success();
  });
}

std::string BaselineFile::nameOf(StringRef RealPath) const {
  return relativePath(RealPath, Folder);
}

std::string BaselineFile::realPathOf(StringRef Name) const {
  SmallString<128> Whole(Folder);
  sys::path::append(Whole, Name);
  sys::path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

} // namespace cuda_index
