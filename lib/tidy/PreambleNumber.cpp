#include "tidy/PreambleNumber.h"
#include "clang/Lex/Preprocessor.h"
#include <atomic>

using namespace clang;

namespace cuda_index {

constexpr llvm::StringLiteral Macro = "__cuda_index_preamble";

void numberPreamble(Preprocessor &PP) {
  static std::atomic<uint64_t> Count;
  PP.setPredefines(
      ("#define " + Macro + " " + Twine(++Count) + "\n" + PP.getPredefines())
          .str());
}

std::optional<uint64_t> preambleNumber(Preprocessor &PP) {
  const MacroInfo *Defined = PP.getMacroInfo(PP.getIdentifierInfo(Macro));
  uint64_t Number = 0;
  if (!Defined || Defined->getNumTokens() != 1 ||
      StringRef(PP.getSpelling(Defined->tokens()[0])).getAsInteger(10, Number))
    return std::nullopt;
  return Number;
}

} // namespace cuda_index
