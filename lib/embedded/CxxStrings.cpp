#include "embedded/CxxStrings.h"
#include "project/Outline.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace tok = clang::tok;

namespace cuda_index {
namespace {

struct Word {
  tok::TokenKind Kind;
  StringRef Text;
  /// It is the first of a directive, or the first after one.
  bool StartsPart;

  bool isLiteral() const {
    return Kind == tok::string_literal || Kind == tok::utf8_string_literal;
  }
};

std::vector<Word> wordsOf(StringRef Text) {
  clang::LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = Language.RawStringLiterals = true;
  clang::Lexer Reader({}, Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Word> Words;
  bool IsInDirective = false;
  for (clang::Token Next; Reader.LexFromRawLexer(Next), Next.isNot(tok::eof);) {
    bool StartsPart = false;
    if (Next.isAtStartOfLine())
      StartsPart = std::exchange(IsInDirective, Next.is(tok::hash)) ||
                   Next.is(tok::hash);
    Words.push_back(
        {Next.getKind(),
         {Reader.getBufferLocation() - Next.getLength(), Next.getLength()},
         StartsPart});
  }
  return Words;
}

/// The value and the length of the escape that \p Rest starts with.
std::pair<std::string, size_t> escapeAt(StringRef Rest) {
  if (Rest.starts_with("\\\r\n") || Rest.starts_with("\\\n"))
    return {"", Rest.find('\n') + 1};
  const bool IsHex = Rest.starts_with("\\x");
  StringRef Digits = IsHex ? Rest.substr(2).take_while(isHexDigit)
                           : Rest.substr(1, 3).take_while(isDigit);
  if (unsigned Value = 0; to_integer(Digits, Value, IsHex ? 16 : 8))
    return {{static_cast<char>(Value)}, Digits.size() + 1 + IsHex};
  const size_t Named = StringRef("abfnrtv").find(Rest[1]);
  return {{Named == StringRef::npos ? Rest[1] : "\a\b\f\n\r\t\v"[Named]}, 2};
}

class Collector {
public:
  explicit Collector(StringRef File) : File(File), Words(wordsOf(File)) {}

  std::vector<EmbeddedProgram> run() {
    std::vector<EmbeddedProgram> Found;
    for (size_t At = 0; At < Words.size();) {
      if (!Words[At].isLiteral()) {
        ++At;
        continue;
      }
      Current = {};
      Current.Followed.emplace();
      if (IsHip)
        Current.Flags = {"-xhip"};
      StringRef Variable = variableBefore(At);
      for (At = readExpression(At); addsTo(Variable, At);)
        At = readExpression(At + 3);
      if (quotesKernel(Current.Source.text()))
        Found.push_back(std::move(Current));
    }
    return Found;
  }

private:
  bool is(size_t At, tok::TokenKind Kind) const {
    return At < Words.size() && Words[At].Kind == Kind;
  }

  bool adds(size_t At) const {
    return is(At, tok::plusequal) || is(At, tok::lessless);
  }

  StringRef variableBefore(size_t At) const {
    return At >= 2 && (adds(At - 1) || is(At - 1, tok::equal))
               ? Words[At - 2].Text
               : "";
  }

  /// Whether `; Variable +=` or `; Variable <<` is at \p At.
  bool addsTo(StringRef Variable, size_t At) const {
    return is(At, tok::semi) && adds(At + 2) && Words[At + 1].Text == Variable;
  }

  /// Returns where it ends.
  size_t readExpression(size_t At) {
    const size_t First = At;
    size_t Operand = At;
    for (int Depth = 0; At < Words.size(); ++At) {
      const Word &Next = Words[At];
      Depth += is(At, tok::l_paren) || is(At, tok::l_square);
      Depth -= is(At, tok::r_paren) || is(At, tok::r_square);
      if (Depth < 0 || (Next.StartsPart && At != First) ||
          is_contained({tok::semi, tok::l_brace, tok::r_brace}, Next.Kind) ||
          (Depth == 0 &&
           is_contained({tok::comma, tok::question, tok::colon}, Next.Kind)))
        break;
      // A kernel is worth more than the call that it is passed to.
      if (Depth > 0 && Next.isLiteral() && Next.Text.contains("__global__"))
        break;
      if (Depth > 0 ||
          !(Next.isLiteral() || is(At, tok::plus) || is(At, tok::lessless)))
        continue;
      addHole(ArrayRef(Words).slice(Operand, At - Operand));
      Operand = At + 1;
      if (Next.isLiteral())
        addLiteral(Next.Text);
    }
    addHole(ArrayRef(Words).slice(Operand, At - Operand));
    return At;
  }

  void addHole(ArrayRef<Word> Operand) {
    StringRef Name;
    for (const Word &Each : Operand)
      if (Each.Kind == tok::raw_identifier)
        Name = Each.Text;
    if (Operand.empty())
      return;
    std::string Filler =
        Name == "endl" || Operand[0].Text == "'\\n'"
            ? "\n"
            : Current.Fillers.emplace_back("unseen_" + Name.str());
    Current.Source.append(Filler, offsetOf(Operand[0].Text), 0);
  }

  void addLiteral(StringRef Spelling) {
    // A quote could end the literal.
    static const MappedText::Quoting Raw = {{'"', ""}};
    static const MappedText::Quoting Plain = {
        {'"', "\\\""}, {'\\', "\\\\"}, {'\n', "\\n"}, {'\r', "\\r"}};
    auto [Prefix, Body] = Spelling.rsplit('"').first.split('"');
    if (Prefix.ends_with("R")) {
      const size_t Fence = Body.find('(') + 1;
      Body = Body.drop_front(Fence).drop_back(Fence);
      return Current.Source.append(Body, offsetOf(Body), Body.size(), &Raw);
    }
    while (!Body.empty()) {
      StringRef Part = Body.take_front(Body.find('\\'));
      auto [Value, Length] =
          Part.empty() ? escapeAt(Body) : std::pair(Part.str(), Part.size());
      Current.Source.append(Value, offsetOf(Body), Length, &Plain);
      Body = Body.substr(Length);
    }
  }

  unsigned offsetOf(StringRef Part) const {
    return Part.begin() - File.begin();
  }

  StringRef File;
  const bool IsHip = File.contains("hiprtcCreateProgram") &&
                     !File.contains("nvrtcCreateProgram");
  std::vector<Word> Words;
  EmbeddedProgram Current;
};

} // namespace

std::vector<EmbeddedProgram> programsInStrings(const std::string &Text) {
  return Collector(Text).run();
}

} // namespace cuda_index
