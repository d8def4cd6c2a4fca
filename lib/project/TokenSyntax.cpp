#include "project/TokenSyntax.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/IdentifierTable.h"
#include "llvm/ADT/Twine.h"

using namespace clang;
using namespace clang::tok;

namespace cuda_index {

bool isUpperCase(StringRef Name) {
  return llvm::any_of(Name, isUppercase) && llvm::none_of(Name, isLowercase);
}

TokenSyntax::TokenSyntax(ArrayRef<Token> Tokens)
    : Tokens(Tokens), Partners(Tokens.size()), InFunction(Tokens.size()) {
  struct Bracket {
    size_t At;
    bool HoldsCode;
  };
  std::vector<Bracket> Open;
  bool DeclaresScope = false;
  for (size_t At = 0; At < size(); ++At) {
    Partners[At] = At;
    InFunction[At] = !Open.empty() && Open.back().HoldsCode;
    ByLocation.try_emplace(location(At), At);
    if (is(At, identifier))
      ByName[Tokens[At].getIdentifierInfo()].push_back(At);
    DeclaresScope |= is(At, kw_namespace, kw_class, kw_struct, kw_union);
    if (is(At, l_paren, l_square, l_brace)) {
      bool IsScope = is(At - 1, string_literal) ||
                     (DeclaresScope && !is(At - 1, r_paren, kw_const, equal));
      Open.push_back({At, InFunction[At] || (is(At, l_brace) && !IsScope)});
    } else if (is(At, r_paren, r_square, r_brace) && !Open.empty()) {
      Partners[At] = Open.back().At;
      Partners[Open.back().At] = At;
      Open.pop_back();
    }
    DeclaresScope &= !is(At, semi, l_brace, r_brace);
    if ((Open.empty() && is(At, semi, r_brace)) || At + 1 == size())
      DeclarationEnds.push_back(At);
  }
  for (size_t At = 0; At < size(); ++At)
    ByLocation.try_emplace(Tokens[At].getEndLoc(), At);
}

StringRef TokenSyntax::name(size_t At) const {
  return is(At, identifier) ? Tokens[At].getIdentifierInfo()->getName() : "";
}

std::optional<size_t> TokenSyntax::find(SourceLocation Loc) const {
  auto Found = ByLocation.find(Loc);
  return Found == ByLocation.end() ? std::nullopt
                                   : std::optional(Found->second);
}

ArrayRef<size_t> TokenSyntax::occurrences(size_t At) const {
  if (!is(At, identifier))
    return {};
  return ByName.find(Tokens[At].getIdentifierInfo())->second;
}

bool TokenSyntax::startsStatement(size_t At) const {
  return At == 0 || is(At - 1, semi, l_brace, r_brace) ||
         (is(At - 1, colon) && is(At - 2, kw_public, kw_protected, kw_private));
}

size_t TokenSyntax::statementStart(size_t At) const {
  while (!startsStatement(At))
    --At;
  return At;
}

std::pair<size_t, size_t> TokenSyntax::declarationAround(size_t At) const {
  auto End = llvm::lower_bound(DeclarationEnds, std::min(At, size() - 1));
  return {End == DeclarationEnds.begin() ? 0 : End[-1] + 1, *End};
}

static unsigned closingBrackets(const Token &Word) {
  return Word.isOneOf(greater, greatergreater, greatergreatergreater)
             ? Word.getLength()
             : 0;
}

/// Tells `Ptr<float> p` from `count < n`.
bool TokenSyntax::skipArguments(QualifiedName &Name) const {
  if (!is(Name.End, less))
    return false;
  unsigned Depth = 0;
  for (size_t At = Name.End; At < size(); ++At) {
    if (is(At, l_brace) && is(At + 1, r_brace))
      At += 2;
    if (At == size() || is(At, semi, l_brace, r_brace, r_paren, r_square,
                           ampamp, pipepipe, equal, question))
      return false;
    At = std::max(At, partner(At));
    Depth += is(At, less);
    unsigned Closed = closingBrackets(Tokens[At]);
    if (Closed >= Depth) {
      Name.End = At + 1;
      Name.HasArguments = true;
      Name.ExtraBrackets = Closed - Depth;
      return true;
    }
    Depth -= Closed;
  }
  return false;
}

/// The `<` that the bracket at \p Last closes, or \p Last.
size_t TokenSyntax::argumentsStart(size_t Last) const {
  unsigned Depth = 0;
  for (size_t At = Last; At < size() && !is(At, semi, l_brace, r_brace); --At) {
    At = std::min(At, partner(At));
    Depth += closingBrackets(Tokens[At]);
    if (Depth > 0 && is(At, less))
      --Depth;
    if (Depth == 0)
      return is(At, less) ? At : Last;
  }
  return Last;
}

QualifiedName TokenSyntax::nameAround(size_t At) const {
  QualifiedName Name{At, At + 1, name(At).str()};
  while (is(Name.Begin - 1, coloncolon)) {
    --Name.Begin;
    if (Name.Begin == 0)
      break;
    size_t Start = argumentsStart(Name.Begin - 1);
    size_t Qualifier = is(Start, less) ? Start - 1 : Start;
    if (!is(Qualifier, identifier))
      break;
    Name.Begin = Qualifier;
    Name.Text = (name(Qualifier) + "::" + Name.Text).str();
  }
  while (true) {
    skipArguments(Name);
    size_t Next = Name.End + 1 + is(Name.End + 1, kw_template);
    if (Name.ExtraBrackets > 0 || !is(Name.End, coloncolon) ||
        !is(Next, identifier))
      return Name;
    Name.Text += ("::" + name(Next)).str();
    Name.End = Next + 1;
    Name.HasArguments = false;
  }
}

size_t TokenSyntax::operandStart(size_t Last) const {
  for (size_t At = Last; At < size();) {
    if (is(At, r_paren, r_square, r_brace)) {
      At = partner(At);
      if (size_t Start = At > 0 ? argumentsStart(At - 1) : At;
          is(Start, less) && Start != At - 1)
        At = Start;
      // The parentheses of `if (c) (*p).x` and `(int)(*p).x` are no callee.
      bool IsCalled =
          is(At - 1, identifier, r_square, kw_static_cast, kw_reinterpret_cast,
             kw_const_cast) ||
          (is(At - 1, r_paren) &&
           (is(At, l_square) || is(partner(At - 1) - 1, identifier)));
      if (!IsCalled)
        return At;
      --At;
      continue;
    }
    At -= is(At - 1, kw_template);
    if (!is(At - 1, period, arrow, coloncolon))
      return At - is(At - 1, kw_typename);
    if (!is(At - 2, identifier, kw_this, r_paren, r_square))
      return At - 1;
    At -= 2;
  }
  return Last;
}

bool TokenSyntax::isBuiltinType(size_t At) const {
  return is(At, kw_void, kw_bool, kw_char, kw_short, kw_int, kw_long, kw_float,
            kw_double, kw_signed, kw_unsigned, kw_auto);
}

bool TokenSyntax::isUsedAsType(const QualifiedName &Name) const {
  size_t Before = Name.Begin - 1, After = Name.End;
  if (is(Before, kw_new, kw_typename, kw_typedef, kw_const, kw_struct,
         kw_public, kw_protected, kw_private, kw_static, kw_extern,
         kw_constexpr, kw_volatile, kw_inline) ||
      (is(Before, equal) && is(Before - 2, kw_using)) ||
      (Name.HasArguments && !is(After, l_paren, lesslessless)))
    return true;
  if (is(After, identifier, kw_const, kw_volatile, kw_operator, l_brace,
         kw___attribute))
    return true;
  while (is(After, star, amp, ampamp))
    ++After;
  // `Pixel *)` and `Pixel *p;` are no products.
  if (After > Name.End)
    return is(After, r_paren, greater, greatergreater, comma, kw_const,
              kw_restrict, kw_operator) ||
           (is(After, identifier) &&
            (startsStatement(Name.Begin) ||
             (!isInFunction(Name.Begin) && is(Before, l_paren, comma) &&
              is(After + 1, comma, r_paren))));
  if (is(Before, l_paren) && is(After, r_paren))
    return !is(Before - 1, identifier, kw_if, kw_while, kw_switch, greater,
               r_paren, r_square) &&
           (is(Before - 1, kw_sizeof) ||
            is(After + 1, identifier, numeric_constant, l_paren));
  return is(Before, less, comma) && is(After, greater, greatergreater) &&
         is(After + 1, identifier, l_paren, coloncolon, amp, star, comma, semi,
            r_paren, lesslessless) &&
         is(argumentsStart(After), less) && !isUpperCase(Name.Text);
}

bool TokenSyntax::isUsedAsQualifier(size_t At) const {
  if (!is(At, identifier) || isMember(At) || is(At - 1, coloncolon))
    return false;
  if (is(At - 1, kw_class, kw_struct))
    return is(At + 1, identifier) && is(At + 2, l_brace, colon);
  if (isBuiltinType(At - 1) || is(At - 1, star))
    return is(At + 1, identifier) && isUpperCase(name(At));
  size_t Type = At + 1;
  while (is(Type, kw_const, kw_static, kw_inline, kw_constexpr, kw_explicit))
    ++Type;
  if (isBuiltinType(Type) || is(Type, kw_typename, kw_template, kw_virtual) ||
      is(At + 1, kw_static, kw_inline, kw_constexpr, kw_explicit))
    return true;
  if (!is(Type, identifier) || !isUpperCase(name(At)))
    return false;
  size_t After = nameAround(Type).End;
  return is(After, identifier, kw_operator) ||
         (is(After, star, amp) && !isInFunction(At));
}

bool TokenSyntax::isUsedAsLoop(size_t At) const {
  return name(At).contains("LOOP") && is(At + 1, l_paren) &&
         is(At + 2, identifier) && is(At + 3, comma) &&
         !is(partner(At + 1) + 1, semi);
}

bool TokenSyntax::mayBeDeclared(size_t At) const {
  return is(At - 1, identifier, greater, greatergreater, star, amp, comma,
            kw_const, kw_restrict) ||
         isBuiltinType(At - 1);
}

} // namespace cuda_index
