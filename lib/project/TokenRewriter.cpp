#include "project/TokenRewriter.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cuda_index {

TokenRewriter::TokenRewriter(Preprocessor &PP, TokenEdits Edits,
                             std::function<void(const Token &)> Next)
    : PP(PP), Edits(std::move(Edits)), Next(std::move(Next)) {
  // The watcher gets the very token that the parser is about to read.
  PP.setTokenWatcher(
      [this](const Token &Current) { watch(const_cast<Token &>(Current)); });
}

/// The watcher never sees a token that was put back, but reading ahead does.
bool TokenRewriter::isCounted(const Token &Word) const {
  return !Word.isAnnotation() && Word.isNot(tok::eof) &&
         !Word.getFlag(Token::IsReinjected) &&
         !PP.getSourceManager().isInSystemHeader(Word.getLocation());
}

/// The parser tells tokens apart by their locations, so \p Text is laid out as
/// a macro that expands at \p Place.
void TokenRewriter::append(StringRef Text, SourceRange Place,
                           std::vector<Token> &Output) {
  Token Word;
  Word.startToken();
  PP.CreateString(Text, Word, Place.getBegin(), Place.getEnd());
  SourceLocation Start = Word.getLocation();
  const char *Copy = PP.getSourceManager().getCharacterData(Start);
  Lexer Raw(SourceLocation(), PP.getLangOpts(), Copy, Copy, Copy + Text.size());
  for (Raw.LexFromRawLexer(Word); Word.isNot(tok::eof);
       Raw.LexFromRawLexer(Word)) {
    Word.setLocation(Start.getLocWithOffset(
        static_cast<int>(Raw.getCurrentBufferOffset() - Word.getLength())));
    if (Word.is(tok::raw_identifier))
      PP.LookUpIdentifierInfo(Word);
    Output.push_back(Word);
  }
}

/// The parser keeps copies of the tokens that it may go back to, so a change to
/// one of those would be undone. It keeps none between top-level declarations,
/// so each that has an edit is read whole and handed back.
void TokenRewriter::watch(Token &Current) {
  Next(Current);
  IsAtEnd |= Current.is(tok::eof);
  if (IsReadingAhead || !isCounted(Current))
    return;
  size_t First = Seen.size();
  Seen.push_back(Current);
  auto Declaration = Edits.Declarations.find(First);
  if (Declaration == Edits.Declarations.end())
    return;

  std::vector<Token> Input = {Current};
  IsReadingAhead = true;
  while (Seen.size() <= Declaration->second && Input.back().isNot(tok::eof)) {
    Token Word;
    PP.Lex(Word);
    Input.push_back(Word);
    if (isCounted(Word))
      Seen.push_back(Word);
  }
  IsReadingAhead = false;

  std::vector<Token> Output;
  size_t Position = First, Skipped = First;
  for (const Token &Word : Input) {
    if (!isCounted(Word)) {
      Output.push_back(Word);
      continue;
    }
    size_t At = Position++;
    if (At < Skipped)
      continue;
    if (auto Text = Edits.Insertions.find(At); Text != Edits.Insertions.end())
      append(Text->second, Word.getLocation(), Output);
    auto Change = Edits.Replacements.find(At);
    if (Change == Edits.Replacements.end()) {
      Output.push_back(Word);
      continue;
    }
    Skipped = std::min(At + Change->second.Length, Seen.size());
    append(Change->second.Text,
           {Word.getLocation(), Seen[Skipped - 1].getLocation()}, Output);
  }
  if (Output.empty())
    append(";", Current.getLocation(), Output);
  Current = Output.front();
  if (Output.size() > 1)
    PP.EnterTokenStream(ArrayRef(Output).drop_front().copy(Storage),
                        /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
}

} // namespace cuda_index
