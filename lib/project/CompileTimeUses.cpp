#include "project/CompileTimeUses.h"

using namespace clang;
using namespace clang::tok;

namespace cuda_index {

using Kind = StandIns::Kind;

/// The first stand-in from \p Begin up to \p End, or null.
static const StandIns::Site *firstIn(const StandIns &Known, size_t Begin,
                                     size_t End) {
  for (const auto *Sites : {&Known.Sites, &Known.Members})
    if (auto Next = Sites->lower_bound(Begin);
        Next != Sites->end() && Next->first < End)
      return &Next->second;
  return nullptr;
}

static void cover(StandIns &Known, MendingRound &Round, size_t Begin,
                  size_t End, std::string Text, Kind Is) {
  const unsigned Id = Known.Names.size();
  Known.Names.push_back({Text, Is});
  Known.Sites[Begin] = {{Begin, End, std::move(Text)}, Id};
  Round.HasLearnt = true;
}

void standInForTypesOfCalls(StandIns &Known, MendingRound &Round) {
  const TokenSyntax &Code = Round.Code;
  for (size_t At = 0; At < Code.size(); ++At) {
    if (!Code.is(At, kw_decltype) || !Code.is(At + 1, l_paren))
      continue;
    size_t End = Code.partner(At + 1) + 1;
    const StandIns::Site *Inner = firstIn(Known, At, End);
    if (!Inner)
      continue;
    while (Code.is(End, coloncolon) && Code.is(End + 1, identifier))
      End += 2;
    if (!Known.Sites.count(At))
      cover(Known, Round, At, End, Inner->Where.Text,
            Code.name(End - 1) == "value" ? Kind::Constant : Kind::Class);
    At = End - 1;
  }
}

bool standInForConstantCalls(StandIns &Known, MendingRound &Round, size_t At) {
  const TokenSyntax &Code = Round.Code;
  bool HasCall = false;
  for (unsigned Depth = 0; At < Code.size() && !Code.is(At, semi); ++At) {
    Depth += Code.is(At, l_paren, l_square, l_brace);
    if (Code.is(At, r_paren, r_square, r_brace) && Depth-- == 0)
      break;
    const auto Use = Known.Sites.find(At);
    if (Use == Known.Sites.end())
      continue;
    const QualifiedName Callee = Use->second.Where;
    if (Known.Names[Use->second.Id].Is == Kind::Object &&
        Code.is(Callee.End, l_paren)) {
      cover(Known, Round, At, Code.partner(Callee.End) + 1, Callee.Text,
            Kind::Constant);
      HasCall = true;
    }
    At = Use->second.Where.End - 1;
  }
  return HasCall;
}

bool dropAssertion(const StandIns &Known, MendingRound &Round, size_t At) {
  const TokenSyntax &Code = Round.Code;
  while (At < Code.size() && !Code.is(At, kw_static_assert, semi))
    --At;
  if (!Code.is(At, kw_static_assert))
    return false;
  const size_t End = Code.partner(At + 1) + 1;
  return (firstIn(Known, At, End) ||
          llvm::any_of(Known.Names,
                       [](const StandIns::Name &Each) {
                         return Each.Is == Kind::Constant;
                       })) &&
         Round.replace(At, End, "");
}

} // namespace cuda_index
