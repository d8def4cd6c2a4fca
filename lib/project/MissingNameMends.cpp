// Names from missing headers that stand for no value and no type: qualifiers,
// macros that make declarations, and namespaces.

#include "project/Mends.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::tok;
using llvm::formatv;

namespace cuda_index {

/// What a macro that qualifies a declaration stands for, by its name.
static StringRef qualifierNamed(StringRef Name, bool ReturnsVoid) {
  if (ReturnsVoid && nameMatches("global|kernel", Name))
    return "__attribute__((global))";
  if (nameMatches("shared", Name))
    return "__attribute__((shared))";
  return nameMatches("dev|host|cuda|gpu|inline|call|func|(^|_)hd", Name)
             ? "__attribute__((host, device))"
             : "";
}

static std::string freshName(size_t At) {
  return formatv("__cuda_index_{0}", At);
}

bool mendMacro(MendingRound &Round, size_t At) {
  const TokenSyntax &Code = Round.Code;
  for (size_t Near : {At, At - 1, At + 1})
    if (Code.isUsedAsQualifier(Near) &&
        (!Round.Declared.Types.contains(Code.name(Near)) ||
         Code.is(Near - 1, kw_class, kw_struct)) &&
        (Near == At || isUpperCase(Code.name(Near)))) {
      for (size_t Use : Code.occurrences(Near))
        if (Use == Near || isUpperCase(Code.name(Near)))
          Round.replace(
              Use, Use + 1,
              qualifierNamed(Code.name(Use), Code.is(Use + 1, kw_void)));
      return true;
    }
  size_t Start = Code.statementStart(At);
  // Such a macro needs no semicolon, so several may stand in a row.
  while (Round.Edits.Replacements.count(Start) && Code.is(Start + 1, l_paren) &&
         Code.partner(Start + 1) < At)
    Start = Code.partner(Start + 1) + 1;
  if (Start >= Code.size() || Code.isInFunction(Start) ||
      !isUpperCase(Code.name(Start)) || !Code.is(Start + 1, l_paren) ||
      Round.Declared.Types.contains(Code.name(Start)))
    return false;
  for (size_t Use : Code.occurrences(Start))
    if (!Code.isInFunction(Use) && Code.is(Use + 1, l_paren)) {
      // `TEST(suite, name) {` starts a function, which may launch kernels.
      size_t End = Code.partner(Use + 1) + 1;
      Round.replace(Use, End,
                    Code.is(End, l_brace) ? "void " + freshName(Use) + "()"
                                          : "");
    }
  return true;
}

bool mendUse(MendingRound &Round, const QualifiedName &Use) {
  const TokenSyntax &Code = Round.Code;
  size_t Before = Use.Begin - 1;
  if (Code.is(Before, kw_namespace) ||
      (Code.is(Before, equal) && Code.is(Before - 2, kw_namespace))) {
    // The project may have a namespace of this name as well.
    if (!Code.is(Use.End, l_brace, equal) && Code.is(Before - 1, kw_using))
      Round.replace(Use.Begin, Use.End, "__cuda_index::nothing");
    else if (Code.is(Before, equal))
      Round.replace(Before - 2, Use.End, "");
  } else if (Code.is(Before, kw_using)
                 ? Code.is(Use.End, equal)
                 : Code.is(Code.statementStart(Use.Begin), kw_typedef) &&
                       Code.is(Use.End, semi)) {
    // An alias of an unknown type is declared here.
  } else if (Code.is(Before, kw_case)) {
    Round.replace(Use.Begin, Use.End, Twine(Use.Begin));
  } else if (Code.is(Before, kw_using) && Code.is(Use.End, semi)) {
    Round.replace(Before, Use.End, "");
  } else if ((Use.Text == "texture" || Use.Text == "surface") &&
             Use.HasArguments) {
    Round.insert(Use.Begin, "__cuda_index::");
  } else if (Code.is(Use.End, l_paren) && !Code.isInFunction(Use.Begin) &&
             StringRef(Use.Text).contains("::") &&
             !Code.is(Before, equal, l_paren, comma, colon)) {
    // A member of a missing class is defined here.
    bool HasType =
        !Code.startsStatement(Use.Begin) && !Code.is(Before, greater);
    Round.replace(Use.Begin, Use.End,
                  (HasType ? "" : "void ") + freshName(Use.Begin));
    if (size_t After = Code.partner(Use.End) + 1; Code.is(After, kw_const))
      Round.replace(After, After + 1, "");
  } else {
    return false;
  }
  return true;
}

} // namespace cuda_index
