#include "engine/ErrorRecorder.h"
#include "engine/Definitions.h"
#include "engine/Marks.h"
#include "extract/Syntax.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

bool isHarmlessError(unsigned DiagnosticId) {
  return llvm::is_contained<unsigned>(
      {diag::err_pp_file_not_found, diag::err_pp_hash_error,
       diag::err_pp_expr_bad_token_lparen,
       diag::err_pp_file_not_found_angled_include_not_fatal,
       diag::err_missing_dependent_template_keyword, diag::err_typename_missing,
       diag::err_found_in_dependent_base, diag::err_found_later_in_class,
       diag::err_shared_var_init, diag::err_static_non_static,
       diag::err_not_found_by_two_phase_lookup,
       diag::override_keyword_only_allowed_on_virtual_member_functions,
       diag::err_function_marked_override_not_overriding,
       diag::err_dynamic_var_init, diag::err_undefined_internal_type},
      DiagnosticId);
}

namespace {

/// Stands between Clang and whoever shows its diagnostics.
class ErrorRecorder : public ASTConsumer, DiagnosticConsumer {
public:
  explicit ErrorRecorder(CompilerInstance &Compiler)
      : Compiler(Compiler), Diagnostics(&Compiler.getDiagnostics()),
        Client(Diagnostics->getClient()), Owned(Diagnostics->takeClient()),
        StopsAtFatal(!Diagnostics->getFatalsAsError()),
        Limit(StopsAtFatal ? Compiler.getDiagnosticOpts().ErrorLimit : 0) {
    Diagnostics->setClient(this, /*ShouldOwnClient=*/false);
    // Past a fatal error Clang reports nothing and instantiates nothing.
    Diagnostics->setFatalsAsError(true);
    Diagnostics->setErrorLimit(0);
  }
  ~ErrorRecorder() override { stepAside(); }

private:
  void stepAside() {
    if (Diagnostics->getClient() == this)
      Diagnostics->setClient(Client, Owned.release() != nullptr);
  }

  void EndSourceFile() override { Client->EndSourceFile(); }

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    bool IsError = Level >= DiagnosticsEngine::Error;
    // The user sees no more errors than without us.
    IsMuted |= IsError && Limit > 0 && Client->getNumErrors() >= Limit;
    if (!IsMuted)
      Client->HandleDiagnostic(Level, Info);
    IsMuted |= StopsAtFatal && Info.getID() == diag::err_pp_file_not_found;
    // A warning that a flag made an error loses no code.
    if (IsError && Info.getLocation().isValid() &&
        Diagnostics->getDiagnosticIDs()
            ->getWarningOptionForDiag(Info.getID())
            .empty() &&
        !isHarmlessError(Info.getID()))
      record(Info.getLocation());
  }

  void record(SourceLocation Loc) {
    if (Compiler.hasSema() && Compiler.getSema().inTemplateInstantiation())
      InInstantiations.push_back(Loc);
    else
      Errors.push_back(Loc);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    stepAside();
    if (Errors.empty() && InInstantiations.empty())
      return;
    FunctionMap Functions(Context);
    llvm::SetVector<StringRef> Names;
    llvm::DenseSet<SourceLocation> Read;
    bool LostHostCode = false;
    auto Visit = [&](SourceLocation Error, bool BlamesText) {
      Error = Context.getSourceManager().getExpansionLoc(Error);
      auto [Function, Lost] = Functions.around(Error);
      if (Function && BlamesText && !findMark(*Function, MarkKind::ParseError))
        addMark(*Function, MarkKind::ParseError, "", Error);
      if ((Function && isKernel(Function)) ||
          Context.getSourceManager().isInSystemHeader(Error))
        return;
      LostHostCode = true;
      // Of several errors between two functions, the first covers the rest.
      if (Read.insert(Lost.getEnd()).second)
        addIdentifiers(Lost, Names);
    };
    llvm::append_range(Errors, droppedCalls(Context));
    for (SourceLocation Error : Errors)
      Visit(Error, true);
    for (SourceLocation Error : InInstantiations)
      Visit(Error, false);
    // A macro may hide a kernel's name.
    Preprocessor &PP = Compiler.getPreprocessor();
    for (size_t Next = 0; Next < Names.size(); ++Next)
      if (const MacroInfo *Macro =
              PP.getMacroInfo(PP.getIdentifierInfo(Names[Next])))
        for (const Token &Word : Macro->tokens())
          if (Word.is(tok::identifier))
            Names.insert(Word.getIdentifierInfo()->getName());
    if (LostHostCode)
      addMark(*Context.getTranslationUnitDecl(), MarkKind::NamesInLostCode,
              llvm::join(Names, " "));
  }

  /// Clang gives no error for a call of a function whose head has one, and may
  /// drop the whole statement.
  std::vector<SourceLocation> droppedCalls(ASTContext &Context) {
    const std::vector<FunctionDecl *> Functions = writtenFunctions(Context);
    llvm::StringSet<> Invalid;
    for (const FunctionDecl *Function : Functions)
      if (Function->isInvalidDecl() && !isKernel(Function))
        Invalid.insert(nameOf(Function));
    std::vector<SourceLocation> Calls;
    for (const FunctionDecl *Function : Functions) {
      if (Invalid.empty() || !Function->getBody())
        continue;
      llvm::DenseSet<SourceLocation> Kept;
      const SourceManager &Sources = Context.getSourceManager();
      forEachStmt(Function->getBody(), [&](const Stmt *Code) {
        if (const auto *Value = dyn_cast<Expr>(Code))
          Kept.insert(Sources.getSpellingLoc(Value->getExprLoc()));
        return true;
      });
      Token Last;
      Last.startToken();
      forEachToken(
          Sources.getExpansionRange(Function->getBody()->getSourceRange())
              .getAsRange(),
          [&](const Token &Word) {
            if (Word.isOneOf(tok::l_paren, tok::less) &&
                Last.is(tok::raw_identifier) &&
                Invalid.contains(Last.getRawIdentifier()) &&
                !Kept.contains(Last.getLocation()))
              Calls.push_back(Last.getLocation());
            Last = Word;
          });
    }
    return Calls;
  }

  void addIdentifiers(SourceRange Range, llvm::SetVector<StringRef> &Names) {
    forEachToken(Range, [&](const Token &Word) {
      if (Word.is(tok::raw_identifier))
        Names.insert(Word.getRawIdentifier());
    });
  }

  void forEachToken(SourceRange Range,
                    llvm::function_ref<void(const Token &)> Use) {
    const SourceManager &Sources = Compiler.getSourceManager();
    auto [File, Offset] = Sources.getDecomposedLoc(Range.getBegin());
    StringRef Text = Sources.getBufferData(File);
    Lexer Raw(Sources.getLocForStartOfFile(File), Compiler.getLangOpts(),
              Text.begin(), Text.begin() + Offset, Text.end());
    Token Word;
    for (Raw.LexFromRawLexer(Word);
         Word.isNot(tok::eof) && Word.getLocation() < Range.getEnd();
         Raw.LexFromRawLexer(Word))
      Use(Word);
  }

  CompilerInstance &Compiler;
  IntrusiveRefCntPtr<DiagnosticsEngine> Diagnostics;
  DiagnosticConsumer *Client;
  std::unique_ptr<DiagnosticConsumer> Owned;
  const bool StopsAtFatal;
  const unsigned Limit;
  bool IsMuted = false;
  std::vector<SourceLocation> Errors, InInstantiations;
};

} // namespace

std::unique_ptr<ASTConsumer> makeErrorRecorder(CompilerInstance &Compiler) {
  return std::make_unique<ErrorRecorder>(Compiler);
}

} // namespace cuda_index
