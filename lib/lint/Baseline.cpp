#include "lint/Baseline.h"
#include "lint/Display.h"
#include "lint/Fingerprint.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace cuda_index {

constexpr StringLiteral Heading = "cuda-index baseline, format ";
constexpr StringLiteral Format = "1";

/// Its entries name files from the folder that holds the baseline.
static Expected<KnownFindings> emptyBaseline(StringRef Path) {
  StringRef Given = sys::path::parent_path(Path);
  Expected<std::string> Folder = realPath(Given.empty() ? "." : Given);
  if (!Folder)
    return Folder.takeError();
  return KnownFindings(
      [Folder = *Folder](const Diagnostic &Found, const FileContents &Sources) {
        std::string File = relativePath(Found.Main.Path, Folder);
        bool IsUnicode = asUnicode(File) == File;
        return percentEncode(File,
                             [&](char Byte) {
                               return isASCII(Byte)
                                          ? !isPrint(Byte) ||
                                                StringRef(" #%:").contains(Byte)
                                          : !IsUnicode;
                             }) +
               ": " + fingerprint(Found, Sources);
      });
}

/// Removes the first line of \p Text, which may end in LF, CR LF or CR.
static StringRef takeLine(StringRef &Text) {
  StringRef Line = Text.substr(0, Text.find_first_of("\r\n"));
  Text = Text.drop_front(Line.size());
  Text.consume_front("\r");
  Text.consume_front("\n");
  return Line;
}

Expected<KnownFindings> readBaseline(StringRef Path) {
  auto Bytes = MemoryBuffer::getFile(Path);
  if (!Bytes)
    return createFileError(Path, Bytes.getError());
  Expected<KnownFindings> Result = emptyBaseline(Path);
  if (!Result)
    return Result;
  StringRef Text = (*Bytes)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");

  const Regex Entry("^[^: ]+: cuda-index-[a-z-]+: ");
  bool HasHeading = false;
  size_t Number = 0;
  auto Refuse = [&](const Twine &Cause) {
    return createStringError(Path + ":" + Twine(Number) + ": " + Cause);
  };
  while (!Text.empty()) {
    ++Number;
    StringRef Line = takeLine(Text).trim();
    if (Line.empty() || Line.starts_with("#"))
      continue;
    if (Line.consume_front(Heading)) {
      if (Line != Format)
        return Refuse("this release reads baseline format " + Format +
                      ", not " + Line);
      HasHeading = true;
    } else if (!HasHeading) {
      break;
    } else if (Entry.match(Line)) {
      Result->add(Line);
    } else {
      return Refuse("expected 'FILE: CHECK: FUNCTION: CODE'; is this left from "
                    "a merge conflict?");
    }
  }
  if (!HasHeading)
    return createStringError("'" + Path +
                             "' is not a baseline: it does not start with '" +
                             Heading + Format + "' in UTF-8");
  return Result;
}

Expected<KnownFindings> startBaseline(StringRef Path) {
  if (sys::fs::exists(Path)) {
    auto Bytes = MemoryBuffer::getFile(Path);
    if (!Bytes)
      return createFileError(Path, Bytes.getError());
    // It may be damaged by a merge, which writing it again mends.
    if (StringRef Text = (*Bytes)->getBuffer();
        !Text.empty() && !Text.contains(Heading))
      return createStringError(
          "'" + Path + "' is not a baseline, so it will not be overwritten");
  }
  return emptyBaseline(Path);
}

Error writeBaseline(StringRef Path, const KnownFindings &Findings) {
  std::string Target = expectedToOptional(realPath(Path)).value_or(Path.str());
  return writeToOutput(Target, [&](raw_ostream &Out) {
    Out << Heading << Format << '\n';
    for (const std::string &Line : Findings.descriptions())
      Out << Line << '\n';
    return Error::success();
  });
}

} // namespace cuda_index
