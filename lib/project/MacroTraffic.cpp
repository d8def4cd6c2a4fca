#include "project/MacroTraffic.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace cuda_index {
namespace {

using Action = MacroTraffic::Action;
using Directive = MacroTraffic::Directive;

/// The same by whichever path the file is reached.
uint64_t hashOf(OptionalFileEntryRef File) {
  return File ? llvm::xxh3_64bits(llvm::sys::path::filename(File->getName())) +
                    File->getSize()
              : 0;
}

class Watcher : public PPCallbacks {
public:
  Watcher(MacroTraffic &Seen, const SourceManager &Sources,
          std::function<bool(SourceLocation)> Counts)
      : Seen(Seen), Sources(Sources), Counts(std::move(Counts)) {}

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (File)
      Seen.Directives.push_back({Action::Include, fileAt(Hash), hashOf(File)});
  }
  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    change(Macro->getPrevious() ? Action::Redefine : Action::Define, Name);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &Macro,
                      const MacroDirective *) override {
    if (Macro)
      change(Action::Define, Name);
  }
  void If(SourceLocation Loc, SourceRange, ConditionValueKind) override {
    test(Loc);
  }
  void Elif(SourceLocation Loc, SourceRange, ConditionValueKind,
            SourceLocation) override {
    test(Loc);
  }
  void Ifdef(SourceLocation Loc, const Token &,
             const MacroDefinition &) override {
    test(Loc);
  }
  void Ifndef(SourceLocation Loc, const Token &,
              const MacroDefinition &) override {
    test(Loc);
  }

private:
  uint64_t fileAt(SourceLocation Loc) const {
    return hashOf(Sources.getFileEntryRefForID(Sources.getFileID(Loc)));
  }

  void add(Action Does, StringRef Macro, SourceLocation Loc) {
    Seen.Directives.push_back({Does, llvm::xxh3_64bits(Macro), fileAt(Loc)});
  }

  void change(Action Does, const Token &Name) {
    if (Counts(Name.getLocation()))
      add(Does, Name.getIdentifierInfo()->getName(), Name.getLocation());
  }

  /// Reads the line again, as no callback names an undefined `X` in `#if X`.
  void test(SourceLocation Line) {
    if (!Counts(Line))
      return;
    auto [File, Offset] = Sources.getDecomposedLoc(Line);
    StringRef Text = Sources.getBufferData(File);
    Lexer Raw(Sources.getLocForStartOfFile(File), Language, Text.begin(),
              Text.begin() + Offset, Text.end());
    Token Word;
    Raw.LexFromRawLexer(Word);
    for (Raw.LexFromRawLexer(Word);
         !Word.isAtStartOfLine() && Word.isNot(tok::eof);
         Raw.LexFromRawLexer(Word))
      if (Word.is(tok::raw_identifier))
        add(Action::Test, Word.getRawIdentifier(), Line);
  }

  MacroTraffic &Seen;
  const SourceManager &Sources;
  std::function<bool(SourceLocation)> Counts;
  LangOptions Language;
};

auto keyOf(const Directive &Each) {
  return std::tie(Each.Does, Each.Subject, Each.File);
}

auto filesOf(ArrayRef<Directive> Sorted, Action Does, uint64_t Subject) {
  auto Found = std::equal_range(
      Sorted.begin(), Sorted.end(), Directive{Does, Subject, 0},
      [](const Directive &A, const Directive &B) {
        return std::tie(A.Does, A.Subject) < std::tie(B.Does, B.Subject);
      });
  return llvm::map_range(llvm::make_range(Found),
                         std::mem_fn(&Directive::File));
}

} // namespace

void MacroTraffic::watch(Preprocessor &PP,
                         std::function<bool(SourceLocation)> Counts) {
  PP.addPPCallbacks(std::make_unique<Watcher>(*this, PP.getSourceManager(),
                                              std::move(Counts)));
}

void MacroTraffic::sort() {
  llvm::sort(Directives, [](auto &A, auto &B) { return keyOf(A) < keyOf(B); });
  Directives.erase(
      llvm::unique(Directives,
                   [](auto &A, auto &B) { return keyOf(A) == keyOf(B); }),
      Directives.end());
}

bool MacroTraffic::isDisturbedBy(const MacroTraffic &Headers) const {
  // The headers that this code has included so far, and those that it would
  // have to include after one of its own macros that they use.
  llvm::DenseSet<uint64_t> Included, Affected;
  for (auto [Does, Subject, File] : Directives) {
    auto Definers = filesOf(Headers.Directives, Action::Define, Subject);
    switch (Does) {
    case Action::Test:
      for (uint64_t Header : Definers)
        if (!Included.contains(Header))
          return true;
      break;
    case Action::Define:
    case Action::Redefine:
      Affected.insert_range(Definers);
      Affected.insert_range(filesOf(Headers.Directives, Action::Test, Subject));
      break;
    case Action::Include:
      for (SmallVector<uint64_t> Pending = {File}; !Pending.empty();) {
        uint64_t Header = Pending.pop_back_val();
        if (!Included.insert(Header).second)
          continue;
        if (Affected.contains(Header))
          return true;
        llvm::append_range(
            Pending, filesOf(Headers.Directives, Action::Include, Header));
      }
    }
  }
  return false;
}

} // namespace cuda_index
