#include "project/AppendedFiles.h"
#include "project/Outline.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cuda_index {

unsigned appendFiles(const std::string &MainFile, FrontendOptions &Options) {
  std::optional<std::string> Text =
      Options.Appended.empty() ? std::nullopt
                               : currentText(MainFile, Options.Replaced);
  if (!Text)
    return NothingAppended;
  std::string Whole = *Text + AppendedSeparator.str();
  unsigned Start = Whole.size();
  for (const std::string &File : Options.Appended) {
    // A source file's macros are its own.
    Outline Previous(*Text);
    for (StringRef Macro : Previous.Macros.keys())
      Whole += ("#undef " + Macro + "\n").str();
    Whole += "#include \"" + File + "\"\n";
    Text = currentText(File, Options.Replaced).value_or("");
  }
  Options.Replaced[MainFile] = std::move(Whole);
  return Start;
}

unsigned offsetInMainFile(const SourceManager &Sources, SourceLocation Loc) {
  Loc = Sources.getExpansionLoc(Loc);
  while (Loc.isValid() && !Sources.isWrittenInMainFile(Loc))
    Loc = Sources.getIncludeLoc(Sources.getFileID(Loc));
  return Loc.isValid() ? Sources.getFileOffset(Loc) : 0;
}

namespace {

class HeaderCloser : public PPCallbacks {
public:
  HeaderCloser(Preprocessor &PP, unsigned AppendedAt)
      : PP(PP), AppendedAt(AppendedAt) {}

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    const SourceManager &Sources = PP.getSourceManager();
    if (Sources.isWrittenInMainFile(Hash) &&
        Sources.getFileOffset(Hash) >= AppendedAt)
      for (FileEntryRef Header : std::exchange(Read, {}))
        PP.getHeaderSearchInfo().MarkFileIncludeOnce(Header);
    if (File && !SrcMgr::isSystem(Kind))
      Read.push_back(*File);
  }

private:
  Preprocessor &PP;
  unsigned AppendedAt;
  std::vector<FileEntryRef> Read;
};

} // namespace

void readHeadersOnce(Preprocessor &PP, unsigned AppendedAt) {
  if (AppendedAt != NothingAppended)
    PP.addPPCallbacks(std::make_unique<HeaderCloser>(PP, AppendedAt));
}

} // namespace cuda_index
