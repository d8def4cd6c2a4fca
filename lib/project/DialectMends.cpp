// Code that nvcc accepts and Clang does not, by the error that Clang gives.

#include "project/Mends.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace clang::tok;

namespace cuda_index {

/// `pointer > 0`
static bool castZero(MendingRound &Round, const Complaint &, size_t At) {
  return Round.Code.is(At + 1, numeric_constant) &&
         Round.insert(At + 1, "(const void *)");
}

static bool addTypename(MendingRound &Round, const Complaint &, size_t At) {
  return Round.insert(At, "typename");
}

/// `Cell<T>::Value sum` was read as an expression.
static bool addTypenameToStatement(MendingRound &Round, const Complaint &,
                                   size_t At) {
  const TokenSyntax &Code = Round.Code;
  const size_t Start = Code.statementStart(At);
  if (!Code.is(Start, identifier))
    return false;
  const QualifiedName Type = Code.nameAround(Start);
  return StringRef(Type.Text).contains("::") && Code.is(Type.End, identifier) &&
         Round.Declared.All.contains(Code.name(Start)) &&
         Round.insert(Start, "typename");
}

/// `cell.scaled<2>(x)` was read as two comparisons. A library's member is known
/// to be a template only by an error within its call.
static bool addTemplate(MendingRound &Round, const Complaint &, size_t At) {
  const TokenSyntax &Code = Round.Code;
  for (size_t Name = Code.statementStart(At);
       Name < Code.size() && !Code.is(Name, semi, l_brace); ++Name) {
    if (!Code.is(Name - 1, period, arrow, coloncolon) ||
        !Code.is(Name, identifier) || !Code.is(Name + 1, less))
      continue;
    const size_t Open = Code.nameAround(Name).End;
    if (Code.is(Open, l_paren) &&
        (Round.Declared.All.contains(Code.name(Name)) ||
         (Code.isMember(Name) && Name <= At && At <= Code.partner(Open))) &&
        Round.insert(Name, "template"))
      return true;
  }
  return false;
}

/// `char raw[] alignas(128)` becomes `char raw alignas(128) []`.
static bool moveAlignment(MendingRound &Round, const Complaint &, size_t At) {
  const TokenSyntax &Code = Round.Code;
  size_t Brackets = At;
  while (Code.is(Brackets - 1, r_square) &&
         Code.partner(Brackets - 1) < Brackets - 1)
    Brackets = Code.partner(Brackets - 1);
  if (Brackets == At || !Code.is(At, kw_alignas) || !Code.is(At + 1, l_paren))
    return false;
  const size_t End = Code.partner(At + 1) + 1;
  std::string Text;
  for (size_t Each = At; Each < End; ++Each)
    Text +=
        Lexer::getSpelling(Code.token(Each), Round.Context.getSourceManager(),
                           Round.Context.getLangOpts()) +
        " ";
  return Round.replace(At, End, "") && Round.insert(Brackets, Text);
}

/// A `void *` moves by bytes.
static bool stepByBytes(MendingRound &Round, const Complaint &Error, size_t) {
  const TokenSyntax &Code = Round.Code;
  bool IsMended = false;
  for (CharSourceRange Pointer : Error.Said.getRanges()) {
    std::optional<size_t> Start = Code.find(Pointer.getBegin());
    if (!Start || !Round.wrap(Pointer, "__cuda_index::steppable"))
      continue;
    IsMended = true;
    // The sum is now a `char *`, which `static_cast` would refuse.
    if (size_t Cast = *Start - 2;
        Code.is(Cast + 1, l_paren) && Code.is(Cast, greater)) {
      while (Code.is(Cast, greater, less, star, coloncolon) ||
             (Code.isWord(Cast) && !Code.is(Cast, kw_static_cast) &&
              !Code.is(Cast + 1, less)))
        --Cast;
      if (Code.is(Cast, kw_static_cast))
        Round.replace(Cast, Cast + 1, "reinterpret_cast");
    }
  }
  return IsMended;
}

/// In `wide / divisor`, a class's own operator needs the number converted, and
/// the built-in one needs the class converted. nvcc takes the class's own.
static bool preferOwnOperator(MendingRound &Round, const Complaint &Error,
                              size_t) {
  const FunctionDecl *Own = nullptr;
  for (const StoredDiagnostic &Note : Error.Notes)
    if (Note.getID() == diag::note_ovl_candidate &&
        std::exchange(Own, Round.Declared.Operators.lookup(Note.getLocation())))
      return false;
  if (!Own || Error.Types.size() != 2 || Error.Said.getRanges().size() != 2)
    return false;
  const unsigned Side = Error.Types[1]->isArithmeticType();
  if (!Error.Types[Side]->isArithmeticType() || Side + Own->getNumParams() < 2)
    return false;
  const QualType Wanted = Own->getParamDecl(Side + Own->getNumParams() - 2)
                              ->getType()
                              .getNonReferenceType()
                              .getCanonicalType()
                              .getUnqualifiedType();
  return Wanted->isBuiltinType() &&
         Round.wrap(Error.Said.getRanges()[Side],
                    "static_cast<" +
                        Wanted.getAsString(Round.Context.getPrintingPolicy()) +
                        ">");
}

/// `"C"(text)` splices a constant string into inline PTX. As a plain operand it
/// leaves its instruction unknown.
static bool passTextAsOperand(MendingRound &Round, const Complaint &,
                              size_t At) {
  return Round.Code.is(At, string_literal) &&
         Lexer::getSpelling(Round.Code.token(At),
                            Round.Context.getSourceManager(),
                            Round.Context.getLangOpts()) == "\"C\"" &&
         Round.replace(At, At + 1, "\"l\"");
}

/// The functors that CUDA 13 has dropped; see cuda_index_legacy.h.
static bool useDroppedFunctor(MendingRound &Round, const Complaint &,
                              size_t At) {
  const TokenSyntax &Code = Round.Code;
  return Code.is(At - 1, coloncolon) && Code.name(At - 2) == "cub" &&
         llvm::is_contained({"Sum", "Difference", "Division", "Min", "Max",
                             "Equality", "Inequality"},
                            Code.name(At)) &&
         (Round.replace(At - 2, At - 1, "__cuda_index") ||
          Round.Edits.Replacements.count(At - 2));
}

bool mendDialect(MendingRound &Round, const Complaint &Error, size_t At) {
  static constexpr struct {
    unsigned Id;
    bool (*Mend)(MendingRound &, const Complaint &, size_t);
  } Table[] = {
      {diag::err_typecheck_ordered_comparison_of_pointer_and_zero, castZero},
      {diag::err_typename_missing, addTypename},
      {diag::err_typename_missing_template, addTypename},
      {diag::err_expected_semi_after_expr, addTypenameToStatement},
      {diag::err_bound_member_function, addTemplate},
      {diag::err_ovl_unresolvable, addTemplate},
      {diag::err_template_kw_missing, addTemplate},
      {diag::err_missing_dependent_template_keyword, addTemplate},
      {diag::err_expected_expression, addTemplate},
      {diag::err_expected_lparen_after_type, addTemplate},
      {diag::err_ref_non_value, addTemplate},
      {diag::err_attribute_not_type_attr, moveAlignment},
      {diag::err_typecheck_pointer_arith_void_type, stepByBytes},
      {diag::err_ovl_ambiguous_oper_binary, preferOwnOperator},
      {diag::err_asm_invalid_input_constraint, passTextAsOperand},
      {diag::err_no_member, useDroppedFunctor}};
  return llvm::any_of(Table, [&](const auto &Row) {
    return Error.is(Row.Id) && Row.Mend(Round, Error, At);
  });
}

} // namespace cuda_index
