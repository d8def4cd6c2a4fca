#include "project/Guesser.h"
#include "project/AppendedFiles.h"
#include "project/CompileTimeUses.h"
#include "project/UndeclaredNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace clang::tok;

namespace cuda_index {
namespace {

bool saysUnknownType(const Complaint &Error) {
  return Error.is(diag::err_unknown_typename,
                  diag::err_typename_nested_not_found,
                  diag::err_expected_class_name);
}

bool saysUnknownName(const Complaint &Error) {
  return saysUnknownType(Error) ||
         Error.is(diag::err_undeclared_var_use, diag::err_no_member,
                  diag::err_no_template, diag::err_no_member_template,
                  diag::err_expected_namespace_name,
                  diag::err_mem_init_not_member_or_class);
}

/// Whether the first type that \p Error names is a stand-in.
bool namesStandIn(const Complaint &Error) {
  const RecordDecl *Class =
      Error.Types.empty() ? nullptr : Error.Types[0]->getAsRecordDecl();
  return Class && StringRef(Class->getQualifiedNameAsString())
                      .starts_with("__cuda_index::");
}

bool lacksHeader(const Complaint &Error) {
  return Error.is(diag::err_pp_file_not_found);
}

bool saysBadCall(const Complaint &Error) {
  return Error.is(diag::err_ovl_ambiguous_call,
                  diag::err_ovl_ambiguous_member_call,
                  diag::err_ovl_no_viable_function_in_call,
                  diag::err_ovl_no_viable_member_function_in_call,
                  diag::err_ref_bad_target);
}

bool lacksVectorOperator(const Complaint &Error) {
  // The error about `+=` names no type.
  return Error.is(diag::err_ovl_no_viable_oper) ||
         (Error.is(diag::err_typecheck_invalid_operands,
                   diag::err_typecheck_unary_expr) &&
          llvm::any_of(Error.Types, [](QualType Type) {
            const RecordDecl *Class = Type->getAsRecordDecl();
            return Class && Class->getIdentifier() &&
                   nameMatches("^(float|double|u?int|u?char|u?short)[234]$",
                               Class->getName());
          }));
}

/// Hands each error to what can mend it.
class ErrorReader {
public:
  ErrorReader(MendingRound &Round, StandInChooser &Unknown, unsigned AppendedAt)
      : Round(Round), Unknown(Unknown), Code(Round.Code),
        Sources(Round.Context.getSourceManager()), AppendedAt(AppendedAt) {}

  void readAll(const DiagnosticLog &Log) {
    for (const Complaint &Each : Log.complaints()) {
      Unknown.reviseNamedIn(Each);
      const SourceLocation Loc = Each.Said.getLocation();
      std::optional<size_t> At = Code.find(Loc);
      if (!At && Loc.isMacroID())
        At = Code.find(Sources.getImmediateExpansionRange(Loc).getBegin());
      if (At && Each.Said.getLevel() >= DiagnosticsEngine::Error)
        read(Each, *At);
    }
    // A variable or a type is also unknown if its declaration was dropped, so
    // it waits until nothing else can be mended.
    if (!Round.HasLearnt)
      for (size_t At : Undecided)
        Unknown.addName(At, /*IsType=*/false);
    // `floor(image.scale)` has no best overload, but its result can be unknown.
    if (!Round.HasLearnt)
      for (size_t At : BadCalls)
        Code.isMember(At) ? Unknown.addMember(At)
                          : Unknown.addUse(At, /*IsType=*/false);
  }

private:
  void read(const Complaint &Error, size_t At) {
    if (mendDialect(Round, Error, At) || mendMacro(Round, At))
      return;
    // Clang gives up on `TRACE(float)` before it looks the name up.
    if (size_t Start = Code.statementStart(At);
        Code.isInFunction(Start) && isUpperCase(Code.name(Start)) &&
        Code.is(Start + 1, l_paren) && At <= Code.partner(Start + 1) &&
        Code.isBuiltinType(At - 1) &&
        !Round.Declared.All.contains(Code.name(Start)))
      Unknown.addName(Start, /*IsType=*/false);
    if (saysRedefinition(Error) ||
        Error.is(diag::err_ovl_diff_return_type, diag::err_static_non_static,
                 diag::err_cuda_ovl_target))
      return renameInAppendedFile(At);
    if (lacksVectorOperator(Error))
      return Unknown.addVectorOperators(At);
    if (Error.is(diag::err_conditional_ambiguous) && Code.is(At, question))
      return mendConditional(At);
    // `auto *p = image.data()`
    if (size_t Type = At - 2 - Code.is(At - 1, kw_const, kw_restrict);
        Error.is(diag::err_auto_var_deduction_failure) &&
        Code.is(Type, kw_auto) && Round.replace(Type, Type + 1, "float"))
      return;
    // A stand-in converts to any pointer, but is none.
    if (Error.is(diag::err_bad_cxx_cast_generic) &&
        Code.is(At, kw_reinterpret_cast) && namesStandIn(Error) &&
        Round.replace(At, At + 1, "static_cast"))
      return;
    if (Error.is(diag::err_incomplete_member_access) &&
        Code.is(At, period, arrow))
      return Unknown.addMember(At + 1);
    if (Unknown.reviseAt(At, Error) || !Code.is(At, identifier))
      return;
    if (saysBadCall(Error) && Code.is(Code.nameAround(At).End, l_paren))
      BadCalls.push_back(At);
    else if (saysUnknownName(Error))
      readUnknownName(Error, At);
  }

  void readUnknownName(const Complaint &Error, size_t At) {
    if (Code.isMember(At))
      return Unknown.addMember(At);
    if (Code.isUsedAsLoop(At - 2))
      return Unknown.addName(At - 2, /*IsType=*/false);
    const QualifiedName Whole = Code.nameAround(At);
    const bool IsPlainValue = Whole.End == Whole.Begin + 1 &&
                              Error.is(diag::err_undeclared_var_use) &&
                              !Code.isUsedAsType(Whole);
    if (IsPlainValue && Round.Declared.TemplateMembers.contains(Whole.Text) &&
        Round.insert(At, "this->"))
      return;
    if (IsPlainValue && !Code.is(Whole.End, l_paren) &&
        (!isUpperCase(Whole.Text) ||
         llvm::any_of(Code.occurrences(At), [&](size_t Other) {
           return Other < At && Code.mayBeDeclared(Other);
         })))
      return Undecided.push_back(At);
    if (isDefinedAsTypeBefore(At))
      return Undecided.push_back(At);
    Unknown.addName(At, saysUnknownType(Error));
  }

  bool isDefinedAsTypeBefore(size_t At) const {
    return llvm::any_of(Code.occurrences(At), [&](size_t Other) {
      return Other < At && Code.is(Other - 1, kw_struct, kw_class, kw_using) &&
             Code.is(Other + 1, l_brace, colon, equal);
    });
  }

  /// A stand-in converts to the other branch, and that to a stand-in.
  void mendConditional(size_t Question) {
    unsigned Open = 0;
    for (size_t At = Question; At < Code.size() && !Code.is(At, semi);
         At = std::max(At, Code.partner(At)) + 1) {
      Open += Code.is(At, question);
      if (Code.is(At, colon) && --Open == 0) {
        Round.replace(Question, Question + 1, "? __cuda_index::either(");
        Round.replace(At, At + 1, ") :");
        return;
      }
    }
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
          Round.replace(Use, Use + 1, Code.name(Use) + "_" + Twine(File));
  }

  MendingRound &Round;
  StandInChooser &Unknown;
  const TokenSyntax &Code;
  const SourceManager &Sources;
  const unsigned AppendedAt;
  std::vector<size_t> Undecided, BadCalls;
};

} // namespace

bool saysRedefinition(const Complaint &Error) {
  using namespace diag;
  return Error.is(
      err_redefinition, err_redefinition_different_kind,
      err_redefinition_different_type, err_redefinition_different_typedef,
      err_redefinition_different_concept,
      err_redefinition_different_namespace_alias,
      err_redefinition_extern_inline, err_redefinition_of_enumerator,
      err_param_default_argument_redefinition);
}

bool Guesser::learn(const TokenSyntax &Code, ASTContext &Context,
                    const DiagnosticLog &Log, unsigned AppendedAt) {
  MendingRound Round(Code, Context, Mended);
  StandInChooser Unknown(Unknowns, Round);
  ErrorReader(Round, Unknown, AppendedAt).readAll(Log);
  if (!Round.HasLearnt)
    return false;
  if (Edits.Declarations.empty() && llvm::any_of(Log.complaints(), lacksHeader))
    for (size_t At : undeclaredNames(Round))
      Code.isMember(At) ? Unknown.addMember(At)
                        : Unknown.addUse(At, /*IsType=*/false);
  standInForTypesOfCalls(Unknowns, Round);
  Edits = static_cast<const TokenEdits &>(Mended);
  Unknown.spellInto(Edits);
  auto Cover = [&](size_t At) {
    Edits.Declarations.insert(Code.declarationAround(At));
  };
  llvm::for_each(llvm::make_first_range(Edits.Replacements), Cover);
  llvm::for_each(llvm::make_first_range(Edits.Insertions), Cover);
  return true;
}

} // namespace cuda_index
