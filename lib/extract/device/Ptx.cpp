#include "extract/device/Ptx.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace cuda_index::ptx {

int64_t Instruction::bytes() const {
  int64_t Count = 1, Bits = 0;
  for (StringRef Part : Opcode) {
    int64_t Number = 0;
    if (Part.consume_front("v") && !Part.getAsInteger(10, Number)) {
      Count *= Number;
      continue;
    }
    // A type is `u32` or `bf16`, or a pair such as `f16x2`.
    const bool IsPair = Part.consume_back("x2");
    if (StringRef Width = Part.ltrim("bfsu");
        Width != Part && !Width.getAsInteger(10, Number))
      Bits = IsPair ? 2 * Number : Number;
  }
  return Count * Bits / 8;
}

std::string withoutComments(StringRef Text) {
  std::string Code;
  while (!Text.empty())
    if (Text.starts_with("//")) {
      Text = Text.substr(Text.find('\n'));
    } else if (Text.consume_front("/*")) {
      Text = Text.split("*/").second;
    } else {
      Code += Text.front();
      Text = Text.drop_front();
    }
  return Code;
}

static llvm::SmallVector<StringRef, 4> splitOperands(StringRef Text) {
  llvm::SmallVector<StringRef, 4> Operands;
  size_t Start = 0;
  int Depth = 0;
  for (auto [At, Letter] : llvm::enumerate(Text)) {
    Depth +=
        (Letter == '[' || Letter == '{') - (Letter == ']' || Letter == '}');
    if (Letter == ',' && Depth == 0)
      Operands.push_back(Text.slice(std::exchange(Start, At + 1), At).trim());
  }
  if (StringRef Last = Text.substr(Start).trim(); !Last.empty())
    Operands.push_back(Last);
  return Operands;
}

llvm::SmallVector<Instruction, 2> parse(StringRef Text) {
  llvm::SmallVector<Instruction, 2> Program;
  for (StringRef Line : llvm::split(Text, ';')) {
    Instruction Next;
    StringRef Word;
    do {
      std::tie(Word, Line) = llvm::getToken(Line, " \t\r\n{}[");
      if (Word.starts_with("@"))
        Next.Predicate = Word.drop_front();
    } while (Word.starts_with("@") || Word.ends_with(":"));
    if (Word.empty() || Word.starts_with("."))
      continue;
    Word.split(Next.Opcode, '.');
    Next.Operands = splitOperands(Line);
    Program.push_back(std::move(Next));
  }
  return Program;
}

llvm::SmallVector<StringRef, 4> wordsOf(StringRef Operand) {
  llvm::SmallVector<StringRef, 4> Words;
  llvm::SplitString(Operand, Words, " \t\r\n{}[](),|!+-*");
  return Words;
}

} // namespace cuda_index::ptx
