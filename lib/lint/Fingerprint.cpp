#include "lint/Fingerprint.h"
#include "lint/Display.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
namespace tok = clang::tok;

namespace cuda_index {

/// Calls \p Visit with each token until it returns false. The lexer needs the
/// zero that follows \p Text.
static void forEachToken(StringRef Text,
                         function_ref<bool(tok::TokenKind, StringRef)> Visit) {
  static const clang::LangOptions Language = [] {
    clang::LangOptions Cuda;
    Cuda.CPlusPlus = Cuda.CPlusPlus11 = Cuda.CPlusPlus14 = Cuda.CUDA = true;
    Cuda.LineComment = Cuda.RawStringLiterals = true;
    return Cuda;
  }();
  clang::Lexer Reader({}, Language, Text.begin(), Text.begin(), Text.end());
  for (clang::Token Next; Reader.LexFromRawLexer(Next), Next.isNot(tok::eof);)
    if (!Visit(Next.getKind(), {Reader.getBufferLocation() - Next.getLength(),
                                Next.getLength()}))
      return;
}

std::string normalisedCode(StringRef Code) {
  auto IsInWord = [](char Byte) {
    return clang::isAsciiIdentifierContinue(Byte);
  };
  std::string Result;
  forEachToken(Code.str(), [&](tok::TokenKind, StringRef Spelling) {
    // A token takes in the backslash that continues its line.
    std::string Word = Spelling.str();
    erase_if(Word, [](char Byte) { return isSpace(Byte) || Byte == '\\'; });
    if (!Result.empty() && IsInWord(Result.back()) && IsInWord(Word[0]))
      Result += ' ';
    Result += Word;
    return true;
  });
  return asUnicode(Result);
}

static bool assigns(tok::TokenKind Kind) {
  return is_contained({tok::equal, tok::plusequal, tok::minusequal,
                       tok::starequal, tok::slashequal, tok::percentequal,
                       tok::ampequal, tok::pipeequal, tok::caretequal,
                       tok::lesslessequal, tok::greatergreaterequal},
                      Kind);
}

StringRef codeAt(StringRef Text, unsigned Offset) {
  StringRef Rest = Text.substr(Offset);
  size_t Length = 0;
  int Depth = 0;
  forEachToken(Rest, [&](tok::TokenKind Kind, StringRef Spelling) {
    bool Closes =
        is_contained({tok::r_paren, tok::r_square, tok::r_brace}, Kind);
    if (Length > 0 && Depth <= 0 &&
        (Closes || assigns(Kind) ||
         is_contained({tok::semi, tok::l_brace, tok::hash}, Kind)))
      return false;
    Depth += is_contained({tok::l_paren, tok::l_square, tok::l_brace}, Kind);
    Depth -= Closes;
    Length = Spelling.end() - Rest.begin();
    return true;
  });
  return Rest.take_front(Length);
}

static std::string codeOf(const Diagnostic &Found,
                          const FileContents &Sources) {
  return Found.Main.Path.empty()
             ? ""
             : normalisedCode(
                   codeAt(Sources.at(Found.Main.Path), Found.Main.Offset));
}

std::string describe(const Diagnostic &Found, const FileContents &Sources) {
  return Found.Check + ": " + asUnicode(Found.Function) + ": " +
         codeOf(Found, Sources);
}

std::string describeWithFormula(const Diagnostic &Found,
                                const FileContents &Sources) {
  std::string Code = codeOf(Found, Sources);
  std::set<std::string> Others;
  for (const Span &Part : Found.Formula)
    if (std::string Text = normalisedCode(
            StringRef(Sources.at(Part.Path)).substr(Part.Offset, Part.Length));
        !StringRef(Code).contains(Text))
      Others.insert(std::move(Text));
  return describe(Found, Sources) + (Others.empty() ? "" : " from ") +
         join(Others, "; ");
}

std::string digestOf(StringRef Text) {
  return utohexstr(xxh3_64bits(Text) >> 16, /*LowerCase=*/true, /*Width=*/12);
}

CodePlace PlaceNumbers::next(const std::string &Path, const std::string &Code) {
  return {Path, digestOf(Code + " " + utostr(Seen[{Path, Code}]++))};
}

} // namespace cuda_index
