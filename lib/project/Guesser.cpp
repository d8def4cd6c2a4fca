#include "project/Guesser.h"
#include "project/AppendedFiles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace clang::tok;
using llvm::formatv;

namespace cuda_index {
namespace {

struct DeclaredNames : DynamicRecursiveASTVisitor {
  bool VisitNamedDecl(NamedDecl *Declared) override {
    if (!Declared->getIdentifier())
      return true;
    All.insert(Declared->getName());
    if (isa<TypeDecl>(Declared))
      Types.insert(Declared->getName());
    if (Declared->isCXXInstanceMember() && Declared->isTemplated())
      TemplateMembers.insert(Declared->getName());
    return true;
  }

  llvm::StringSet<> All, Types, TemplateMembers;
};

bool matches(StringRef Pattern, StringRef Text) {
  return llvm::Regex(Pattern, llvm::Regex::IgnoreCase).match(Text);
}

/// The kind of number that a type's name suggests, if any. The widest is the
/// safe guess for an index.
std::optional<StringRef> numberNamed(StringRef Name) {
  Name = Name.substr(Name.rfind(':') + 1);
  if (matches("^cu(fft|float)?complex$", Name))
    return "float2";
  if (matches("^cu(fft)?doublecomplex$", Name))
    return "double2";
  if (matches("^cufft(double)?real$", Name))
    return Name.contains("Double") ? "double" : "float";
  if (matches(
          "^(.*_)?(real|float|double|scalar|dtype|fp?)_?[0-9]*(_?t|_?type)?$",
          Name))
    return "float";
  if (matches("^(.*_)?(u|s|i|u?int|u?char|byte)(8|16|32)?(_t)?$", Name))
    return "int";
  if (matches("^[a-z_]*(size|idx|index|offset|long|[ui]64|int64)(_t|_?type)$|"
              "^(idx|index|u?long|u?int64|[ui]64)$",
              Name))
    return "long";
  return std::nullopt;
}

/// What a macro that qualifies a declaration stands for, by its name.
StringRef qualifierNamed(StringRef Name, bool ReturnsVoid) {
  if (ReturnsVoid && matches("global|kernel", Name))
    return "__attribute__((global))";
  if (matches("shared", Name))
    return "__attribute__((shared))";
  return matches("dev|host|cuda|gpu|inline|call|func|(^|_)hd", Name)
             ? "__attribute__((host, device))"
             : "";
}

bool saysUnknownType(unsigned Id) {
  return llvm::is_contained<unsigned>({diag::err_unknown_typename,
                                       diag::err_typename_nested_not_found,
                                       diag::err_expected_class_name},
                                      Id);
}

bool saysBadCall(unsigned Id) {
  return llvm::is_contained<unsigned>(
      {diag::err_ovl_ambiguous_call, diag::err_ovl_ambiguous_member_call,
       diag::err_ovl_no_viable_function_in_call,
       diag::err_ovl_no_viable_member_function_in_call,
       diag::err_ref_bad_target},
      Id);
}

bool saysUnknownName(unsigned Id) {
  return saysUnknownType(Id) ||
         llvm::is_contained<unsigned>(
             {diag::err_undeclared_var_use, diag::err_no_member,
              diag::err_no_template, diag::err_no_member_template,
              diag::err_expected_namespace_name,
              diag::err_mem_init_not_member_or_class},
             Id);
}

bool lacksVectorOperator(const StoredDiagnostic &Said) {
  // The message about `+=` names no type.
  if (Said.getID() == diag::err_ovl_no_viable_oper)
    return true;
  return (Said.getID() == diag::err_typecheck_invalid_operands ||
          Said.getID() == diag::err_typecheck_unary_expr) &&
         matches("'(const |struct )*(float|double|u?int|u?char|u?short)[234]'",
                 Said.getMessage());
}

} // namespace

/// The lessons of one parse.
class Guesser::Round {
public:
  Round(Guesser &Known, const TokenSyntax &Code, ASTContext &Context,
        unsigned AppendedAt)
      : Known(Known), Code(Code), Sources(Context.getSourceManager()),
        AppendedAt(AppendedAt) {
    Declared.TraverseAST(Context);
  }

  bool learn(ArrayRef<StoredDiagnostic> Diagnostics) {
    for (const StoredDiagnostic &Each : Diagnostics)
      read(Each);
    // A variable is also unknown if its declaration was dropped, so it waits
    // until nothing else can be mended.
    if (!HasLearnt)
      for (size_t At : Undecided)
        addName(At, /*IsType=*/false);
    // `floor(image.scale)` has no best overload, but its result can be unknown.
    if (!HasLearnt)
      for (size_t At : BadCalls)
        Code.isMember(At) ? addMember(At) : addUse(At, /*IsType=*/false);
    return HasLearnt;
  }

  TokenEdits edits() const {
    TokenEdits Result = Known.Mends;
    for (const auto &[At, Use] : Known.Sites)
      Result.Replacements.try_emplace(At, standIn(Use, Result));
    // `a.b.c` becomes `member<C>(member<B>(a))`.
    for (const auto &[At, Use] : Known.Members) {
      Result.Insertions[Code.operandStart(At - 1)].insert(
          0, formatv("__cuda_index::member<{0}>({1}", Use.Id,
                     Code.is(At, arrow) ? "*" : ""));
      Result.Replacements[At] = {Use.Where.End - At, ")"};
      if (Code.is(Use.Where.End, l_paren))
        spellListsIn(Use.Where.End, Result);
    }
    auto Cover = [&](size_t At) {
      Result.Declarations.insert(Code.declarationAround(At));
    };
    llvm::for_each(llvm::make_first_range(Result.Replacements), Cover);
    llvm::for_each(llvm::make_first_range(Result.Insertions), Cover);
    return Result;
  }

private:
  void read(const StoredDiagnostic &Said) {
    reviseByText(Said.getMessage());
    std::optional<size_t> Found = Code.find(Said.getLocation());
    if (!Found && Said.getLocation().isMacroID())
      Found = Code.find(
          Sources.getImmediateExpansionRange(Said.getLocation()).getBegin());
    if (!Found || Said.getLevel() < DiagnosticsEngine::Error)
      return;
    size_t At = *Found;
    unsigned Id = Said.getID();
    if (mendDialect(Id, At) || mendMacro(At))
      return;
    if (Said.getMessage().starts_with("redefinition") ||
        Id == diag::err_ovl_diff_return_type ||
        Id == diag::err_static_non_static || Id == diag::err_cuda_ovl_target)
      return renameInAppendedFile(At);
    if (lacksVectorOperator(Said))
      return addVectorOperators(At);
    if (Id == diag::err_conditional_ambiguous && Code.is(At, question))
      return mendConditional(At);
    // `auto *p = image.data()`
    if (size_t Type = At - 2 - Code.is(At - 1, kw_const, kw_restrict);
        Id == diag::err_auto_var_deduction_failure && Code.is(Type, kw_auto) &&
        replace(Type, Type + 1, "float"))
      return;
    if (Id == diag::err_incomplete_member_access && Code.is(At, period, arrow))
      return addMember(At + 1);
    if (auto Use = Known.Sites.find(At); Use != Known.Sites.end())
      return revise(Known.Names[Use->second.Id], Id);
    if (saysBadCall(Id) && Code.is(At, identifier) &&
        Code.is(Code.nameAround(At).End, l_paren))
      return BadCalls.push_back(At);
    if (!saysUnknownName(Id) || !Code.is(At, identifier))
      return;
    if (Code.isMember(At))
      return addMember(At);
    QualifiedName Whole = Code.nameAround(At);
    bool IsPlain = Whole.End == Whole.Begin + 1;
    if (IsPlain && Declared.TemplateMembers.contains(Whole.Text) &&
        Id == diag::err_undeclared_var_use && !Code.isUsedAsType(Whole) &&
        insert(At, "this->"))
      return;
    if (IsPlain && Id == diag::err_undeclared_var_use &&
        !Code.isUsedAsType(Whole) && !Code.is(Whole.End, l_paren) &&
        (!isUpperCase(Whole.Text) ||
         llvm::any_of(Code.occurrences(At), [&](size_t Other) {
           return Other < At && Code.mayBeDeclared(Other);
         })))
      return Undecided.push_back(At);
    addName(At, saysUnknownType(Id));
  }

  bool replace(size_t Begin, size_t End, const Twine &Text) {
    bool IsNew =
        Known.Mends.Replacements
            .try_emplace(Begin, TokenEdits::Edit{End - Begin, Text.str()})
            .second;
    HasLearnt |= IsNew;
    return IsNew;
  }

  bool insert(size_t At, StringRef Text) {
    bool IsNew = Known.Mends.Insertions.try_emplace(At, Text).second;
    HasLearnt |= IsNew;
    return IsNew;
  }

  /// What nvcc accepts and Clang does not.
  bool mendDialect(unsigned Id, size_t At) {
    if (Id == diag::err_typecheck_ordered_comparison_of_pointer_and_zero)
      return Code.is(At + 1, numeric_constant) &&
             insert(At + 1, "(const void *)");
    if (Id == diag::err_typename_missing ||
        Id == diag::err_typename_missing_template)
      return insert(At, "typename");
    if (size_t Start = Code.statementStart(At);
        Id == diag::err_expected_semi_after_expr && Code.is(Start, identifier))
      if (QualifiedName Type = Code.nameAround(Start);
          StringRef(Type.Text).contains("::") &&
          Code.is(Type.End, identifier) &&
          Declared.All.contains(Code.name(Start)))
        return insert(Start, "typename");
    // `cell.scaled<2>(x)` with no `template` was read as two comparisons.
    if (Id == diag::err_bound_member_function ||
        Id == diag::err_ovl_unresolvable ||
        Id == diag::err_template_kw_missing ||
        Id == diag::err_missing_dependent_template_keyword ||
        Id == diag::err_expected_expression ||
        Id == diag::err_expected_lparen_after_type)
      for (size_t Name = Code.statementStart(At);
           Name < Code.size() && !Code.is(Name, semi, l_brace); ++Name)
        if (Code.is(Name - 1, period, arrow, coloncolon) &&
            Code.is(Name + 1, less) && Declared.All.contains(Code.name(Name)) &&
            Code.is(Code.nameAround(Name).End, l_paren) &&
            insert(Name, "template"))
          return true;
    return false;
  }

  /// CUDA has no `a + b` for float3. Most projects take it from a header of
  /// NVIDIA's samples.
  void addVectorOperators(size_t At) {
    if (!Code.is(At, plus, minus, star, slash, plusequal, minusequal, starequal,
                 slashequal))
      return;
    Known.Operators.insert(At);
    std::string Text;
    for (StringRef Operator : {"+", "-", "*", "/", "+=", "-=", "*=", "/="})
      Text += formatv("using __cuda_index::vectors::operator{0};", Operator);
    insert(0, Text);
  }

  /// A stand-in converts to the other branch, and that to a stand-in.
  void mendConditional(size_t Question) {
    unsigned Open = 0;
    for (size_t At = Question; At < Code.size() && !Code.is(At, semi);
         At = std::max(At, Code.partner(At)) + 1) {
      Open += Code.is(At, question);
      if (Code.is(At, colon) && --Open == 0) {
        replace(Question, Question + 1, "? __cuda_index::either(");
        replace(At, At + 1, ") :");
        return;
      }
    }
  }

  /// Macros that stand for no expression, which \p At is in or beside.
  bool mendMacro(size_t At) {
    for (size_t Near : {At, At - 1, At + 1})
      if (Code.isUsedAsQualifier(Near) &&
          (!Declared.Types.contains(Code.name(Near)) ||
           Code.is(Near - 1, kw_class, kw_struct)) &&
          (Near == At || isUpperCase(Code.name(Near)))) {
        for (size_t Use : Code.occurrences(Near))
          if (Use == Near || isUpperCase(Code.name(Near)))
            replace(Use, Use + 1,
                    qualifierNamed(Code.name(Use), Code.is(Use + 1, kw_void)));
        return true;
      }
    size_t Start = Code.statementStart(At);
    // Clang gives up on `TRACE(float)` before it looks the name up.
    if (Code.isInFunction(Start) && isUpperCase(Code.name(Start)) &&
        Code.is(Start + 1, l_paren) && At <= Code.partner(Start + 1) &&
        Code.isBuiltinType(At - 1) && !Declared.All.contains(Code.name(Start)))
      addName(Start, /*IsType=*/false);
    // Such a macro needs no semicolon, so several may stand in a row.
    while (Known.Mends.Replacements.count(Start) &&
           Code.is(Start + 1, l_paren) && Code.partner(Start + 1) < At)
      Start = Code.partner(Start + 1) + 1;
    if (Start >= Code.size() || Code.isInFunction(Start) ||
        !isUpperCase(Code.name(Start)) || !Code.is(Start + 1, l_paren) ||
        Declared.Types.contains(Code.name(Start)))
      return false;
    for (size_t Use : Code.occurrences(Start))
      if (!Code.isInFunction(Use) && Code.is(Use + 1, l_paren)) {
        // `TEST(suite, name) {` starts a function, which may launch kernels.
        size_t End = Code.partner(Use + 1) + 1;
        replace(Use, End,
                Code.is(End, l_brace) ? "void " + freshName(Use) + "()" : "");
      }
    return true;
  }

  static std::string freshName(size_t At) {
    return formatv("__cuda_index_{0}", At);
  }

  /// The line of the main file that includes the token at \p At.
  unsigned includedAt(size_t At) const {
    return offsetInMainFile(Sources, Code.location(At));
  }

  /// Two translation units may each have a `static` thing of one name.
  void renameInAppendedFile(size_t At) {
    unsigned File = includedAt(At);
    if (File >= AppendedAt)
      for (size_t Use : Code.occurrences(At))
        if (includedAt(Use) == File)
          replace(Use, Use + 1, Code.name(Use) + "_" + Twine(File));
  }

  unsigned idOf(StringRef Text, Kind First) {
    auto [Entry, IsNew] = Known.Ids.try_emplace(Text, Known.Names.size());
    if (IsNew)
      Known.Names.push_back({Text.str(), First});
    return Entry->second;
  }

  void become(Name &Subject, Kind New) {
    HasLearnt |= std::exchange(Subject.Is, New) != New;
  }

  static Kind typeKind(const QualifiedName &Type) {
    return Type.HasArguments || !numberNamed(Type.Text) ? Kind::Class
                                                        : Kind::Number;
  }

  /// The identifier at \p At is unknown, and so it is wherever else it stands,
  /// unless the project declares something of its name.
  void addName(size_t At, bool IsType) {
    auto Qualifiers = [&](size_t Use) {
      std::string Text;
      for (; Code.is(Use - 1, coloncolon); Use -= 2)
        Text += Code.name(Use - 2);
      return Text;
    };
    bool IsEverywhere =
        !Qualifiers(At).empty() || !Declared.All.contains(Code.name(At));
    addUse(At, IsType);
    if (IsEverywhere &&
        Spread.insert(Qualifiers(At) + "::" + Code.name(At).str()).second)
      for (size_t Use : Code.occurrences(At))
        if (!Code.isMember(Use) && Qualifiers(Use) == Qualifiers(At))
          addUse(Use, false);
  }

  void addUse(size_t At, bool IsType) {
    QualifiedName Use = Code.nameAround(At);
    if (mendUse(Use))
      return;
    bool IsMacro = Use.End == Use.Begin + 1 && isUpperCase(Use.Text) &&
                   !Code.is(Use.End, l_paren, l_square, period, arrow);
    unsigned Id = idOf(Use.Text, IsMacro ? Kind::Variable : Kind::Object);
    bool IsNew = Known.Sites.try_emplace(Use.Begin, Site{Use, Id}).second;
    HasLearnt |= IsNew;
    bool IsCall = Code.is(Use.End, l_paren);
    if (IsNew && Known.Names[Id].Is < Kind::Number &&
        ((IsType && !IsCall) || Code.isUsedAsType(Use)))
      become(Known.Names[Id], typeKind(Use));
    addMembersAfter(Use.End);
  }

  /// The uses of an unknown name that need no stand-in.
  bool mendUse(const QualifiedName &Use) {
    size_t Before = Use.Begin - 1;
    if (Code.is(Before, kw_namespace) ||
        (Code.is(Before, equal) && Code.is(Before - 2, kw_namespace))) {
      // The project may have a namespace of this name as well.
      if (!Code.is(Use.End, l_brace, equal) && Code.is(Before - 1, kw_using))
        replace(Use.Begin, Use.End, "__cuda_index::nothing");
      else if (Code.is(Before, equal))
        replace(Before - 2, Use.End, "");
    } else if (Code.is(Before, kw_using)
                   ? Code.is(Use.End, equal)
                   : Code.is(Code.statementStart(Use.Begin), kw_typedef) &&
                         Code.is(Use.End, semi)) {
      // An alias of an unknown type is declared here.
    } else if (Code.is(Before, kw_case)) {
      replace(Use.Begin, Use.End, Twine(Use.Begin));
    } else if (Code.is(Before, kw_using) && Code.is(Use.End, semi)) {
      replace(Before, Use.End, "");
    } else if ((Use.Text == "texture" || Use.Text == "surface") &&
               Use.HasArguments) {
      insert(Use.Begin, "__cuda_index::");
    } else if (Code.is(Use.End, l_paren) && !Code.isInFunction(Use.Begin) &&
               StringRef(Use.Text).contains("::") &&
               !Code.is(Before, equal, l_paren, comma, colon)) {
      // A member of a missing class is defined here.
      bool HasType =
          !Code.startsStatement(Use.Begin) && !Code.is(Before, greater);
      replace(Use.Begin, Use.End,
              (HasType ? "" : "void ") + freshName(Use.Begin));
      if (size_t After = Code.partner(Use.End) + 1; Code.is(After, kw_const))
        replace(After, After + 1, "");
    } else if (StringRef(Use.Text).contains("KERNEL_LOOP") &&
               Code.is(Use.End + 1, identifier) &&
               Code.is(Use.End + 2, comma)) {
      // Every framework has this grid-stride loop, under some such name.
      StringRef Index = Code.name(Use.End + 1);
      replace(Use.Begin, Use.End + 3,
              formatv("for (long {0} = blockIdx.x * (long)blockDim.x + "
                      "threadIdx.x; {0} < (",
                      Index));
      size_t Close = Code.partner(Use.End);
      replace(Close, Close + 1,
              formatv("); {0} += blockDim.x * (long)gridDim.x)", Index));
    } else {
      return false;
    }
    return true;
  }

  void addMember(size_t At) {
    size_t Operator = At - 1 - Code.is(At - 1, kw_template);
    QualifiedName Use = Code.nameAround(At);
    // `m.rows < n && ...` has no template arguments.
    if (!Code.is(Use.End, l_paren))
      Use.End = At + 1;
    unsigned Id = idOf(("." + Code.name(At)).str(), Kind::Object);
    HasLearnt |= Known.Members.try_emplace(Operator, Site{Use, Id}).second;
    addMembersAfter(Use.End);
  }

  /// What an unknown thing gives is unknown too.
  void addMembersAfter(size_t At) {
    while (Code.is(At, l_paren, l_square) && Code.partner(At) > At)
      At = Code.partner(At) + 1;
    size_t Name = At + 1 + Code.is(At + 1, kw_template);
    if (Code.is(At, period, arrow) && Code.is(Name, identifier))
      addMember(Name);
  }

  /// A stand-in drew the error \p Id.
  void revise(Name &Subject, unsigned Id) {
    if (Id == diag::err_template_arg_must_be_type && Subject.Is < Kind::Number)
      become(Subject, typeKind({0, 0, Subject.Text}));
    else if ((Id == diag::err_template_arg_must_be_expr &&
              Subject.Is != Kind::Constant) ||
             (Subject.Is == Kind::Object && NeedsConstants))
      become(Subject, Kind::Constant);
    else if (Subject.Is == Kind::Variable)
      become(Subject, Kind::Object);
  }

  /// Clang's messages spell out the stand-ins that they are about.
  void reviseByText(StringRef Message) {
    NeedsConstants = Message.contains("constant expression") ||
                     Message.contains("variable length array") ||
                     Message.contains("variable-sized");
    for (Name &Each : Known.Names)
      if (NeedsConstants && Each.Is == Kind::Variable)
        become(Each, Kind::Constant);
    auto Revise = [&](StringRef Spelling, Kind New) {
      StringRef Rest = Message.split(Spelling).second;
      if (unsigned Id = 0;
          !Rest.consumeInteger(10, Id) && Id < Known.Names.size())
        become(Known.Names[Id], New);
    };
    if (Message.contains("not a structure") ||
        Message.contains("not a class") || Message.contains("not a function") ||
        Message.contains("cannot initialize"))
      Revise("__cuda_index::number<", Kind::Class);
    if (Message.contains("template parameter cannot have type") ||
        Message.contains("non-integral type") ||
        Message.contains("non-literal type"))
      Revise("__cuda_index::named<", Kind::Number);
  }

  TokenEdits::Edit standIn(const Site &Use, TokenEdits &Others) const {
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
  void spellListsIn(size_t Open, TokenEdits &Others) const {
    for (size_t At = Open + 1; At < Code.partner(Open);
         At = std::max(At, Code.partner(At)) + 1)
      if (Code.is(At, l_brace) && Code.is(At - 1, l_paren, comma))
        Others.Insertions[At] = "__cuda_index::unknown";
      else if (Code.is(At + 1, comma, r_paren) &&
               Code.is(At - 1, l_paren, comma) &&
               (Code.isBuiltinType(At) ||
                Declared.Types.contains(Code.name(At))))
        Others.Replacements[At] = {1, "0"};
  }

  Guesser &Known;
  const TokenSyntax &Code;
  const SourceManager &Sources;
  const unsigned AppendedAt;
  DeclaredNames Declared;
  std::vector<size_t> Undecided, BadCalls;
  llvm::StringSet<> Spread;
  bool HasLearnt = false, NeedsConstants = false;
};

bool Guesser::learn(const TokenSyntax &Code, ASTContext &Context,
                    ArrayRef<StoredDiagnostic> Diagnostics,
                    unsigned AppendedAt) {
  Round Lesson(*this, Code, Context, AppendedAt);
  if (!Lesson.learn(Diagnostics))
    return false;
  Edits = Lesson.edits();
  return true;
}

std::vector<Guess> Guesser::guesses(ArrayRef<Token> Tokens) const {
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
