#include "project/StandIns.h"
#include "project/CompileTimeUses.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::tok;
using llvm::formatv;

namespace cuda_index {

/// The kind of number that a type's name suggests, if any. The widest is the
/// safe guess for an index.
static std::optional<StringRef> numberNamed(StringRef Name) {
  Name = Name.substr(Name.rfind(':') + 1);
  if (nameMatches("^cu(fft|float)?complex$", Name))
    return "float2";
  if (nameMatches("^cu(fft)?doublecomplex$", Name))
    return "double2";
  if (nameMatches("^cufft(double)?real$", Name))
    return Name.contains("Double") ? "double" : "float";
  if (nameMatches(
          "^(.*_)?(real|float|double|scalar|dtype|fp?)_?[0-9]*(_?t|_?type)?$",
          Name))
    return "float";
  if (nameMatches("^(.*_)?(u|s|i|u?int|u?char|byte)(8|16|32)?(_t)?$", Name))
    return "int";
  if (nameMatches(
          "^[a-z_]*(size|idx|index|offset|long|[ui]64|int64)(_t|_?type)$|"
          "^(idx|index|u?long|u?int64|[ui]64)$",
          Name))
    return "long";
  return std::nullopt;
}

static StandIns::Kind typeKind(const QualifiedName &Type) {
  return Type.HasArguments || !numberNamed(Type.Text) ? StandIns::Kind::Class
                                                      : StandIns::Kind::Number;
}

unsigned StandInChooser::idOf(StringRef Text, Kind First) {
  auto [Entry, IsNew] = Known.Ids.try_emplace(Text, Known.Names.size());
  if (IsNew)
    Known.Names.push_back({Text.str(), First});
  return Entry->second;
}

void StandInChooser::become(Name &Subject, Kind New) {
  Round.HasLearnt |= std::exchange(Subject.Is, New) != New;
}

void StandInChooser::addName(size_t At, bool IsType) {
  auto Qualifiers = [&](size_t Use) {
    std::string Text;
    for (; Code.is(Use - 1, coloncolon); Use -= 2)
      Text += Code.name(Use - 2);
    return Text;
  };
  bool IsEverywhere =
      !Qualifiers(At).empty() || !Round.Declared.All.contains(Code.name(At));
  addUse(At, IsType);
  if (IsEverywhere &&
      Spread.insert(Qualifiers(At) + "::" + Code.name(At).str()).second)
    for (size_t Use : Code.occurrences(At))
      if (!Code.isMember(Use) && Qualifiers(Use) == Qualifiers(At))
        addUse(Use, false);
}

void StandInChooser::addUse(size_t At, bool IsType) {
  QualifiedName Use = Code.nameAround(At);
  if (mendUse(Round, Use))
    return;
  bool IsMacro = Use.End == Use.Begin + 1 && isUpperCase(Use.Text) &&
                 !Code.is(Use.End, l_paren, l_square, period, arrow);
  unsigned Id = idOf(Use.Text, IsMacro ? Kind::Variable : Kind::Object);
  bool IsNew = Known.Sites.try_emplace(Use.Begin, Site{Use, Id}).second;
  Round.HasLearnt |= IsNew;
  bool IsCall = Code.is(Use.End, l_paren);
  if (IsNew && Known.Names[Id].Is < Kind::Number &&
      ((IsType && !IsCall) || Code.isUsedAsType(Use)))
    become(Known.Names[Id], typeKind(Use));
  addMembersAfter(Use.End);
}

void StandInChooser::addMember(size_t At) {
  size_t Operator = At - 1 - Code.is(At - 1, kw_template);
  QualifiedName Use = Code.nameAround(At);
  // `m.rows < n && ...` has no template arguments.
  if (!Code.is(Use.End, l_paren))
    Use.End = At + 1;
  unsigned Id = idOf(("." + Code.name(At)).str(), Kind::Object);
  Round.HasLearnt |= Known.Members.try_emplace(Operator, Site{Use, Id}).second;
  addMembersAfter(Use.End);
}

/// What an unknown thing gives is unknown too.
void StandInChooser::addMembersAfter(size_t At) {
  while (Code.is(At, l_paren, l_square) && Code.partner(At) > At)
    At = Code.partner(At) + 1;
  size_t Name = At + 1 + Code.is(At + 1, kw_template);
  if (Code.is(At, period, arrow) && Code.is(Name, identifier))
    addMember(Name);
}

void StandInChooser::addVectorOperators(size_t At) {
  if (!Code.is(At, plus, minus, star, slash, plusequal, minusequal, starequal,
               slashequal))
    return;
  Known.Operators.insert(At);
  std::string Text;
  for (StringRef Operator : {"+", "-", "*", "/", "+=", "-=", "*=", "/="})
    Text += formatv("using __cuda_index::vectors::operator{0};", Operator);
  Round.insert(0, Text);
}

static bool asksForConstant(const Complaint &Said) {
  using namespace diag;
  return Said.is(
      err_expr_not_cce, err_expr_not_ice, err_ice_not_integral,
      err_ice_explicit_conversion, err_constexpr_var_requires_const_init,
      err_constexpr_if_condition_expression_is_not_constant,
      err_static_assert_expression_is_not_constant,
      err_in_class_initializer_non_constant, err_template_arg_not_ice,
      err_attribute_argument_n_type, err_attribute_requires_positive_integer,
      err_typecheck_converted_constant_expression_disallowed,
      note_constexpr_invalid_function, note_constexpr_ltor_non_const_int,
      note_constexpr_ltor_non_constexpr, note_constexpr_var_init_non_constant,
      note_constexpr_nonliteral, note_invalid_subexpr_in_const_expr,
      err_typecheck_field_variable_size, err_variable_object_no_init,
      err_vla_decl_has_extern_linkage, err_vla_decl_has_static_storage,
      err_vla_decl_in_file_scope, err_vla_in_sfinae, err_vla_unsupported,
      note_protected_by_vla);
}

static bool asksForClass(const Complaint &Said) {
  using namespace diag;
  return Said.is(err_typecheck_member_reference_struct_union,
                 err_expected_class_or_namespace,
                 err_nested_name_spec_is_not_class,
                 err_typecheck_call_not_function, err_init_conversion_failed,
                 err_field_designator_non_aggr);
}

static bool asksForNumber(const Complaint &Said) {
  using namespace diag;
  return Said.is(
      err_template_nontype_parm_bad_type,
      err_template_nontype_parm_bad_structural_type,
      err_template_nontype_parm_not_literal, err_enum_invalid_underlying,
      err_not_integral_type_bitfield, err_constexpr_var_non_literal,
      err_constexpr_local_var_non_literal_type, note_constexpr_nonliteral);
}

void StandInChooser::reviseNamedIn(const Complaint &Said) {
  if (asksForConstant(Said))
    for (Name &Each : Known.Names)
      if (Each.Is == Kind::Variable)
        become(Each, Kind::Constant);
  // A stand-in may lie deep in a type, whose spelling shows its number.
  auto Revise = [&](StringRef Spelling, Kind New) {
    for (QualType Type : Said.Types)
      for (QualType Form : {Type, Type.getCanonicalType()}) {
        const std::string Text = Form.getAsString();
        StringRef Rest = StringRef(Text).split(Spelling).second;
        if (unsigned Id = 0;
            !Rest.consumeInteger(10, Id) && Id < Known.Names.size())
          return become(Known.Names[Id], New);
      }
  };
  if (asksForClass(Said))
    Revise("__cuda_index::number<", Kind::Class);
  if (asksForNumber(Said))
    Revise("__cuda_index::named<", Kind::Number);
}

bool StandInChooser::reviseAt(size_t At, const Complaint &Error) {
  if (Error.is(diag::err_static_assert_failed,
               diag::err_static_assert_requirement_failed,
               diag::err_static_assert_expression_is_not_constant) &&
      dropAssertion(Known, Round, At))
    return true;
  if (asksForConstant(Error) && standInForConstantCalls(Known, Round, At))
    return true;
  auto Use = Known.Sites.find(At);
  if (Use == Known.Sites.end())
    return false;
  Name &Subject = Known.Names[Use->second.Id];
  if (Error.is(diag::err_template_arg_must_be_type) &&
      Subject.Is < Kind::Number)
    become(Subject, typeKind({0, 0, Subject.Text}));
  else if (Error.is(diag::err_template_arg_must_be_expr) ||
           (Subject.Is == Kind::Object && asksForConstant(Error)))
    become(Subject, Kind::Constant);
  else if (Subject.Is == Kind::Variable)
    become(Subject, Kind::Object);
  return true;
}

TokenEdits::Edit StandInChooser::standIn(const Site &Use,
                                         TokenEdits &Others) const {
  const QualifiedName &Where = Use.Where;
  size_t Begin = Where.Begin;
  auto Spell = [&](const char *Form, StringRef Extra = "") {
    return TokenEdits::Edit{
        Where.End - Begin,
        "__cuda_index::" + formatv(Form, Use.Id).str() + Extra.str() +
            std::string(" > >").substr(0, 2 * Where.ExtraBrackets)};
  };
  switch (Known.Names[Use.Id].Is) {
  case Kind::Variable:
    return Spell("variable<{0}>");
  case Kind::Constant:
    return Spell("constant<{0}>");
  case Kind::Number:
    return Spell("number<{0}, ",
                 numberNamed(Where.Text).value_or("int").str() + ">");
  case Kind::Class:
    return Spell("named<{0}>");
  case Kind::Object:
    break;
  }
  if (!Code.is(Where.End, l_paren))
    return Spell("function<{0}>()");
  spellListsIn(Where.End, Others);
  size_t After = Code.partner(Where.End) + 1;
  // `KERNEL_LOOP(i, n)` declares `i`, an unknown function of the thread.
  if (Code.isUsedAsLoop(Begin)) {
    Others.Insertions[Begin] =
        formatv("for (int {0} = ", Code.name(Where.End + 1));
    Others.Replacements[Where.End + 1] = {1, "threadIdx.x, blockIdx.x"};
    Others.Insertions[After].insert(
        0, formatv("; __cuda_index::function<{0}>();)", Use.Id));
    return Spell("function<{0}>");
  }
  // A macro may be a whole statement, or the head of a loop.
  if (Code.isInFunction(Begin) && Code.startsStatement(Begin)) {
    if (Code.is(After, l_brace)) {
      Others.Insertions[Begin] = "if (";
      Others.Insertions[After] = ")";
    } else if (Code.is(After, semi)) {
      return Spell("procedure<{0}>");
    } else if (Code.isWord(After) || Code.is(After, r_brace)) {
      Others.Insertions[After].insert(0, ";");
    }
  }
  return Spell("function<{0}>");
}

/// No type can be deduced for the `{n, m}` in the call that opens at \p Open.
/// A macro's argument may also be a type.
void StandInChooser::spellListsIn(size_t Open, TokenEdits &Others) const {
  for (size_t At = Open + 1; At < Code.partner(Open);
       At = std::max(At, Code.partner(At)) + 1)
    if (Code.is(At, l_brace) && Code.is(At - 1, l_paren, comma))
      Others.Insertions[At] = "__cuda_index::unknown";
    else if (Code.is(At + 1, comma, r_paren) &&
             Code.is(At - 1, l_paren, comma) &&
             (Code.isBuiltinType(At) ||
              Round.Declared.Types.contains(Code.name(At))))
      Others.Replacements[At] = {1, "0"};
}

void StandInChooser::spellInto(TokenEdits &Result) const {
  llvm::BitVector IsReplaced(Code.size() + 1);
  for (const auto &[At, Use] : Known.Sites) {
    Result.Replacements.try_emplace(At, standIn(Use, Result));
    IsReplaced.set(At, Use.Where.End);
  }
  // `a.b.c` becomes `member<C>(member<B>(a))`.
  for (const auto &[At, Use] : Known.Members) {
    if (IsReplaced[At])
      continue;
    Result.Insertions[Code.operandStart(At - 1)].insert(
        0, formatv("__cuda_index::member<{0}>({1}", Use.Id,
                   Code.is(At, arrow) ? "*" : ""));
    Result.Replacements[At] = {Use.Where.End - At, ")"};
    if (Code.is(Use.Where.End, l_paren))
      spellListsIn(Use.Where.End, Result);
  }
}

std::vector<Guess> StandIns::guesses(ArrayRef<Token> Tokens) const {
  std::vector<Guess> Found;
  for (const auto &[At, Use] :
       llvm::concat<const std::pair<const size_t, Site>>(Sites, Members))
    if (At < Tokens.size())
      Found.push_back({Tokens[At].getLocation(), Use.Where.Text,
                       Names[Use.Id].Is == Kind::Constant});
  for (size_t At : Operators)
    if (At < Tokens.size())
      Found.push_back({Tokens[At].getLocation(),
                       std::string("operator") +
                           getPunctuatorSpelling(Tokens[At].getKind())});
  return Found;
}

} // namespace cuda_index
