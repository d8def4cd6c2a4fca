#include "project/TolerantParse.h"
#include "project/AppendedFiles.h"
#include "project/IncludeScanner.h"
#include "project/NvccDialect.h"
#include "project/ParseAction.h"
#include "project/PreludeChoice.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SetOperations.h"

using namespace clang;

namespace cuda_index {
namespace {

/// One error may hide another, so the guesses take some parses to settle.
constexpr unsigned MaxParses = 10;

struct DiagnosticLog : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    Entries.emplace_back(Level, Info);
  }
  std::vector<StoredDiagnostic> Entries;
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
  /// Runs once the prelude is loaded.
  std::function<void(Preprocessor &)> Prepare;

private:
  /// By now the plugins have installed their own token watcher.
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    Macros.watch(PP, [&Sources = PP.getSourceManager()](SourceLocation Loc) {
      return !Sources.isInSystemHeader(Loc) && !Sources.isInPredefinedFile(Loc);
    });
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
bool clashesWithPrelude(ArrayRef<StoredDiagnostic> Diagnostics) {
  bool IsClash = false;
  for (const StoredDiagnostic &Each : Diagnostics) {
    StringRef Text = Each.getMessage();
    if (Each.getLevel() != DiagnosticsEngine::Note)
      IsClash = Text.contains("redefinition") || Text.contains("conflict") ||
                Text.starts_with("reference to '");
    else if (IsClash && Each.getLocation().isValid() &&
             Each.getLocation().getManager().isLoadedSourceLocation(
                 Each.getLocation()))
      return true;
  }
  return false;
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
           llvm::function_ref<void(const Parse &)> Use, FrontendOptions Options)
      : Command(Command), Use(Use), Options(std::move(Options)),
        AppendedAt(appendFiles(Command.Filename, this->Options)) {}

  llvm::Error run() {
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

    while (!IsDone)
      if (llvm::Error Failure = attempt())
        return Failure;
    return llvm::Error::success();
  }

private:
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
      return IsGood = IsGood && review(Compiler, Action, Log.Entries);
    };
    Finish = [&](CompilerInstance &Compiler) {
      if (Review(Compiler))
        finish(Compiler, Action.Rewriter->tokens(), Log.Entries);
    };
    execute(Invocation, Command.Directory, Action, Log);
    if (HasAST)
      return llvm::Error::success();
    if (!skipsBodies())
      return llvm::createStringError(Log.Entries.empty()
                                         ? "Clang cannot parse it"
                                         : Log.Entries.front().getMessage());
    giveUpShortcuts();
    return llvm::Error::success();
  }

  /// Returns false if it has found a better way to parse.
  bool review(CompilerInstance &Compiler, const WatchingAction &Action,
              ArrayRef<StoredDiagnostic> Diagnostics) {
    // All but the first hold headers that belong after some project code.
    size_t Kept = Preludes.size();
    if (Kept > 1 && clashesWithPrelude(Diagnostics))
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
    if (Options.MayGuess && !Diagnostics.empty() && Parses < MaxParses &&
        hasKernels(Tokens) &&
        Guesses.learn(TokenSyntax(Tokens), Compiler.getASTContext(),
                      Diagnostics, AppendedAt)) {
      ++Parses;
      return false;
    }
    return true;
  }

  void finish(CompilerInstance &Compiler, ArrayRef<Token> Tokens,
              ArrayRef<StoredDiagnostic> Diagnostics) {
    if (skipsBodies() &&
        !UncalledFunctorFinder().TraverseAST(Compiler.getASTContext()))
      return giveUpShortcuts();
    IsDone = true;
    Use({Compiler, Diagnostics, Guesses.guesses(Tokens), Tokens, AppendedAt});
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

  const tooling::CompileCommand &Command;
  llvm::function_ref<void(const Parse &)> Use;
  FrontendOptions Options;
  const unsigned AppendedAt;
  /// Each attempt gets a copy.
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
                            const FrontendOptions &Options) {
  return Attempts(Command, Use, Options).run();
}

} // namespace cuda_index
