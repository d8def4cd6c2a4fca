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
    if (!Macro)
      return;
    change(Action::Define, Name);
    change(Action::Redefine, Name);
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
      if (Word.is(tok::raw_identifier)) {
        add(Action::Test, Word.getRawIdentifier(), Line);
        Seen.Tested.try_emplace(Seen.Directives.back().Subject,
                                Word.getRawIdentifier());
      }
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

/// Adds \p File and all that it includes to \p Included. Returns the new ones.
SmallVector<uint64_t> include(ArrayRef<Directive> Sorted, uint64_t File,
                              llvm::DenseSet<uint64_t> &Included) {
  SmallVector<uint64_t> New;
  for (SmallVector<uint64_t> Pending = {File}; !Pending.empty();)
    if (uint64_t Header = Pending.pop_back_val();
        Included.insert(Header).second) {
      New.push_back(Header);
      llvm::append_range(Pending, filesOf(Sorted, Action::Include, Header));
    }
  return New;
}

class Postponer : public PPCallbacks {
public:
  Postponer(ArrayRef<Directive> Sorted, const std::set<std::string> &Macros,
            Preprocessor &PP)
      : Sorted(Sorted), PP(PP) {
    const SourceManager &Sources = PP.getSourceManager();
    for (StringRef Macro : Macros) {
      IdentifierInfo *Name = PP.getIdentifierInfo(Macro);
      MacroInfo *Definition = PP.getMacroInfo(Name);
      if (!Definition)
        continue;
      for (uint64_t Header :
           filesOf(Sorted, Action::Define, llvm::xxh3_64bits(Macro)))
        Hidden[Header].emplace_back(Name, Definition);
      PP.appendMacroDirective(
          Name, new (PP.getPreprocessorAllocator()) UndefMacroDirective(
                    Sources.getLocForStartOfFile(Sources.getMainFileID())));
    }
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    for (uint64_t Header : include(Sorted, hashOf(File), Included))
      for (auto [Name, Definition] : Hidden.lookup(Header))
        PP.appendDefMacroDirective(Name, Definition, Hash);
  }

private:
  ArrayRef<Directive> Sorted;
  Preprocessor &PP;
  llvm::DenseSet<uint64_t> Included;
  /// By the header that defines them.
  llvm::DenseMap<uint64_t,
                 SmallVector<std::pair<IdentifierInfo *, MacroInfo *>, 2>>
      Hidden;
};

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

std::optional<std::set<std::string>>
MacroTraffic::macrosToPostpone(const MacroTraffic &Headers) const {
  std::set<std::string> Names;
  llvm::DenseSet<uint64_t> Postponed;
  // The headers that this code has included so far, and those that it would
  // have to include after one of its own macros that they use.
  llvm::DenseSet<uint64_t> Included, Affected;
  for (auto [Does, Subject, File] : Directives) {
    if (Does == Action::Include) {
      if (llvm::any_of(include(Headers.Directives, File, Included),
                       [&](uint64_t New) { return Affected.contains(New); }))
        return std::nullopt;
      continue;
    }
    auto Definers = filesOf(Headers.Directives, Action::Define, Subject);
    if (Does != Action::Test) {
      if (!Postponed.contains(Subject))
        Affected.insert_range(Definers);
      Affected.insert_range(filesOf(Headers.Directives, Action::Test, Subject));
    } else if (llvm::any_of(Definers, [&](uint64_t Header) {
                 return !Included.contains(Header);
               })) {
      if (!llvm::hasSingleElement(Definers) ||
          !filesOf(Headers.Directives, Action::Redefine, Subject).empty())
        return std::nullopt;
      Postponed.insert(Subject);
      Names.insert(Tested.at(Subject));
    }
  }
  return Names;
}

void MacroTraffic::postpone(const std::set<std::string> &Macros,
                            Preprocessor &PP) const {
  if (!Macros.empty())
    PP.addPPCallbacks(std::make_unique<Postponer>(Directives, Macros, PP));
}

} // namespace cuda_index
