#include "project/TolerantParse.h"
#include "project/AppendedFiles.h"
#include "project/IncludeScanner.h"
#include "project/NewerStandard.h"
#include "project/NvccDialect.h"
#include "project/ParseAction.h"
#include "project/PreludeChoice.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SetOperations.h"

using namespace clang;

namespace cuda_index {
namespace {

/// One error may hide another, so the guesses take some parses to settle.
constexpr unsigned MaxParses = 10, UsualParses = 3;

struct SkipRecorder : PPCallbacks {
  explicit SkipRecorder(std::vector<SourceLocation> &Starts) : Starts(Starts) {}
  void SourceRangeSkipped(SourceRange Range, SourceLocation) override {
    Starts.push_back(Range.getBegin());
  }
  std::vector<SourceLocation> &Starts;
};

class WatchingAction : public ParseAction {
public:
  /// \p IsGood is asked once the text is read, before its templates are
  /// instantiated, which may take far longer.
  WatchingAction(llvm::function_ref<bool(CompilerInstance &)> IsGood,
                 Callback Use, const TokenEdits &Edits, unsigned AppendedAt)
      : ParseAction(Use, AppendedAt), IsGood(IsGood), Edits(Edits),
        AppendedAt(AppendedAt) {}

  MacroTraffic Macros;
  std::optional<TokenRewriter> Rewriter;
  std::vector<SourceLocation> Skipped;
  /// Runs once the prelude is loaded.
  std::function<void(Preprocessor &)> Prepare;

private:
  /// By now the plugins have installed their own token watcher.
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    Macros.watch(PP, [&Sources = PP.getSourceManager()](SourceLocation Loc) {
      return !Sources.isInSystemHeader(Loc) && !Sources.isInPredefinedFile(Loc);
    });
    PP.addPPCallbacks(std::make_unique<SkipRecorder>(Skipped));
    if (Prepare)
      Prepare(PP);
    readHeadersOnce(PP, AppendedAt);
    Rewriter.emplace(PP, Edits, inlinePtxMender(PP));
    ParseAction::ExecuteAction();
  }

  bool shouldGoOn() override {
    CompilerInstance &Compiler = getCompilerInstance();
    return !Rewriter->isAtEnd() ||
           Compiler.getSema().PendingInstantiations.empty() ||
           std::exchange(HasAsked, true) || IsGood(Compiler);
  }

  llvm::function_ref<bool(CompilerInstance &)> IsGood;
  const TokenEdits &Edits;
  unsigned AppendedAt;
  bool HasAsked = false;
};

/// Stops at a generic lambda or a host functor that nothing instantiated. A
/// skipped body, such as that of std::for_each, may be its only caller, and it
/// may launch kernels.
struct UncalledFunctorFinder : DynamicRecursiveASTVisitor {
  UncalledFunctorFinder() { ShouldVisitTemplateInstantiations = true; }

  bool TraverseDecl(Decl *Declared) override {
    bool IsOnDevice = isa_and_nonnull<FunctionDecl>(Declared) &&
                      (Declared->hasAttr<CUDADeviceAttr>() ||
                       Declared->hasAttr<CUDAGlobalAttr>());
    return IsOnDevice || DynamicRecursiveASTVisitor::TraverseDecl(Declared);
  }

  bool VisitLambdaExpr(LambdaExpr *Lambda) override {
    const FunctionTemplateDecl *Generic = Lambda->getDependentCallOperator();
    return !Generic || Lambda->getLambdaClass()->isDependentContext() ||
           !Generic->specializations().empty();
  }

  bool VisitCXXMethodDecl(CXXMethodDecl *Method) override {
    const FunctionTemplateDecl *Generic =
        Method->getDescribedFunctionTemplate();
    return Method->getOverloadedOperator() != OO_Call || !Generic ||
           Method->getParent()->isDependentContext() ||
           !Generic->specializations().empty();
  }
};

/// A traversal of the whole unit would load every declaration in the prelude.
void narrowTraversal(ASTContext &Context) {
  std::vector<Decl *> Own;
  for (Decl *Top : Context.getTranslationUnitDecl()->noload_decls())
    if (!Top->isFromASTFile() && Top->getLocation().isValid() &&
        !Context.getSourceManager().isInSystemHeader(Top->getLocation()))
      Own.push_back(Top);
  Context.setTraversalScope(Own);
}

/// Whether a name of the project's is also one in a precompiled header, which
/// the file may never have included.
bool clashesWithPrelude(const DiagnosticLog &Log) {
  return llvm::any_of(Log.complaints(), [](const Complaint &Each) {
    return (saysRedefinition(Each) ||
            Each.is(diag::err_ambiguous_reference, diag::err_conflicting_types,
                    diag::err_using_decl_conflict,
                    diag::err_using_decl_conflict_reverse,
                    diag::err_extern_c_global_conflict,
                    diag::err_tag_definition_of_typedef,
                    diag::err_tag_reference_conflict)) &&
           llvm::any_of(Each.Notes, [](const StoredDiagnostic &Note) {
             const FullSourceLoc &Loc = Note.getLocation();
             return Loc.isValid() &&
                    Loc.getManager().isLoadedSourceLocation(Loc);
           });
  });
}

bool hasKernels(ArrayRef<Token> Tokens) {
  return llvm::any_of(Tokens, [](const Token &Word) {
    return Word.is(tok::identifier) &&
           llvm::is_contained({"global", "threadIdx"},
                              Word.getIdentifierInfo()->getName());
  });
}

/// Starts with every shortcut, and gives up those that may change the result.
class Attempts {
public:
  Attempts(const tooling::CompileCommand &Command,
           llvm::function_ref<void(const Parse &)> Use, FrontendOptions Options,
           llvm::function_ref<bool(const Parse &)> IsFutile)
      : Command(Command), Use(Use), IsFutile(IsFutile),
        Options(std::move(Options)),
        AppendedAt(appendFiles(Command.Filename, this->Options)) {}

  llvm::Error run() {
    while (!IsDone)
      if (llvm::Error Failure = Common ? attempt() : prepare())
        return Failure;
    return llvm::Error::success();
  }

private:
  llvm::Error prepare() {
    // Finding it out from the errors would take the preludes of both standards.
    if (Options.MayGuess && Options.SystemHeaders && !namesStandard() &&
        llvm::any_of(*Options.SystemHeaders, isCxx20Header))
      Command.CommandLine.emplace_back("-std=c++20");
    if (llvm::Error Failure = invocationFor(Command, Options).moveInto(Common))
      return Failure;
    Common->getLangOpts().SpellChecking = false;
    Common->getFrontendOpts().SkipFunctionBodies = true;
    // The engine invents template arguments only where no code is wanted.
    if (Options.MayGuess)
      Common->getFrontendOpts().ProgramAction = frontend::ParseSyntaxOnly;
    PreprocessorOptions &Preprocessor = Common->getPreprocessorOpts();
    Preprocessor.RetainRemappedFileBuffers = true;
    for (const auto &[Path, Text] : Preprocessor.RemappedFileBuffers)
      Texts.emplace_back(Text);
    if (!Options.SystemHeaders)
      Options.SystemHeaders =
          IncludeScanner().scan(Command, *Common).SystemHeaders;
    Preludes = preludesFor(*Common, Command.Directory, *Options.SystemHeaders);
    return llvm::Error::success();
  }

  llvm::Error attempt() {
    auto Invocation = std::make_shared<CompilerInvocation>(*Common);
    if (!Preludes.empty())
      startFrom(Preludes.back(), *Invocation);

    DiagnosticLog Log;
    bool HasAST = false, IsGood = true;
    std::function<bool(CompilerInstance &)> Review;
    std::function<void(CompilerInstance &)> Finish;
    WatchingAction Action(Review, Finish, Guesses.edits(), AppendedAt);
    if (!Preludes.empty())
      Action.Prepare = [&](Preprocessor &PP) {
        Preludes.back().Macros.postpone(Postponed, PP);
      };
    Review = [&](CompilerInstance &Compiler) {
      HasAST = true;
      if (!IsGood)
        return false;
      IsGood = review(Compiler, Action, Log);
      IsDone = IsFutile && (IsGood || Parses > UsualParses) &&
               IsFutile(describe(Compiler, Action, Log.entries()));
      return IsGood = IsGood && !IsDone;
    };
    Finish = [&](CompilerInstance &Compiler) {
      if (Review(Compiler))
        finish(Compiler, Action, Log.entries());
    };
    execute(Invocation, Command.Directory, Action, Log);
    if (HasAST)
      return llvm::Error::success();
    if (!skipsBodies())
      return llvm::createStringError(Log.entries().empty()
                                         ? "Clang cannot parse it"
                                         : Log.entries().front().getMessage());
    giveUpShortcuts();
    return llvm::Error::success();
  }

  /// Returns false if it has found a better way to parse.
  bool review(CompilerInstance &Compiler, const WatchingAction &Action,
              const DiagnosticLog &Log) {
    // All but the first hold headers that belong after some project code.
    size_t Kept = Preludes.size();
    if (Kept > 1 && clashesWithPrelude(Log))
      --Kept;
    std::optional<std::set<std::string>> Early;
    while (Kept > 1 &&
           !(Early = Action.Macros.macrosToPostpone(Preludes[Kept - 1].Macros)))
      --Kept;
    if (Kept < Preludes.size()) {
      keepPreludes(Kept);
      return false;
    }
    if (Early && llvm::set_union(Postponed, *Early)) {
      forgetGuesses();
      return false;
    }
    narrowTraversal(Compiler.getASTContext());
    ArrayRef<Token> Tokens = Action.Rewriter->tokens();
    if (!Options.MayGuess || Log.entries().empty() || Parses == MaxParses ||
        !hasKernels(Tokens))
      return true;
    const TokenSyntax Code(Tokens);
    if (!namesStandard() && asksForCxx20(Code, Log)) {
      Command.CommandLine.emplace_back("-std=c++20");
      Common.reset();
      keepPreludes(0);
      return false;
    }
    if (!Guesses.learn(Code, Compiler.getASTContext(), Log, AppendedAt))
      return true;
    ++Parses;
    return false;
  }

  bool namesStandard() const {
    return llvm::any_of(Command.CommandLine, [](StringRef Word) {
      return Word.starts_with("-std=") || Word.starts_with("--std");
    });
  }

  void finish(CompilerInstance &Compiler, const WatchingAction &Action,
              ArrayRef<StoredDiagnostic> Diagnostics) {
    if (skipsBodies() &&
        !UncalledFunctorFinder().TraverseAST(Compiler.getASTContext()))
      return giveUpShortcuts();
    IsDone = true;
    Use(describe(Compiler, Action, Diagnostics));
  }

  Parse describe(CompilerInstance &Compiler, const WatchingAction &Action,
                 ArrayRef<StoredDiagnostic> Diagnostics) const {
    ArrayRef<Token> Tokens = Action.Rewriter->tokens();
    return {Compiler, Diagnostics, Guesses.guesses(Tokens),
            Tokens,   AppendedAt,  Action.Skipped};
  }

  /// The macros, and so the tokens that the guesses count, may be others now.
  void forgetGuesses() {
    Guesses = {};
    Parses = 1;
  }

  void keepPreludes(size_t Count) {
    Preludes.resize(Count);
    Postponed.clear();
    forgetGuesses();
  }

  bool skipsBodies() const {
    return Common->getFrontendOpts().SkipFunctionBodies;
  }

  void giveUpShortcuts() {
    Common->getFrontendOpts().SkipFunctionBodies = false;
    keepPreludes(0);
  }

  tooling::CompileCommand Command;
  llvm::function_ref<void(const Parse &)> Use;
  llvm::function_ref<bool(const Parse &)> IsFutile;
  FrontendOptions Options;
  const unsigned AppendedAt;
  /// Each attempt gets a copy. Null until it is made from Command.
  std::shared_ptr<CompilerInvocation> Common;
  /// What Common puts in the place of files.
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> Texts;
  std::vector<Prelude> Preludes;
  /// Macros of the preludes that the file tests before it includes them.
  std::set<std::string> Postponed;
  Guesser Guesses;
  unsigned Parses = 1;
  bool IsDone = false;
};

} // namespace

bool Parse::isAppended(SourceLocation Loc) const {
  return offsetInMainFile(Compiler.getSourceManager(), Loc) >= AppendedAt;
}

llvm::Error parseTolerantly(const tooling::CompileCommand &Command,
                            llvm::function_ref<void(const Parse &)> Use,
                            const FrontendOptions &Options,
                            llvm::function_ref<bool(const Parse &)> IsFutile) {
  return Attempts(Command, Use, Options, IsFutile).run();
}

} // namespace cuda_index
