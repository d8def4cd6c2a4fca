#include "project/TolerantParse.h"
#include "project/AppendedFiles.h"
#include "project/NvccDialect.h"
#include "project/ParseAction.h"
#include "project/PreludeChoice.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cuda_index {
namespace {

/// Each saves less time than the one before, and differs less from a compiler.
enum class Shortcut : uint8_t {
  /// The bodies in system headers are skipped, and common ones precompiled.
  SharedHeaders,
  /// Only what comes before any file is precompiled.
  ForcedHeaders,
  None,
};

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
  WatchingAction(Callback Use, const TokenEdits &Edits, unsigned AppendedAt)
      : ParseAction(Use, AppendedAt), Edits(Edits), AppendedAt(AppendedAt) {}

  MacroTraffic Macros;
  std::optional<TokenRewriter> Rewriter;

private:
  /// By now the plugins have installed their own token watcher.
  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    Macros.watch(PP, [&Sources = PP.getSourceManager()](SourceLocation Loc) {
      return !Sources.isInSystemHeader(Loc) && !Sources.isInPredefinedFile(Loc);
    });
    readHeadersOnce(PP, AppendedAt);
    Rewriter.emplace(PP, Edits, inlinePtxMender(PP));
    ParseAction::ExecuteAction();
  }

  const TokenEdits &Edits;
  unsigned AppendedAt;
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

class Attempts {
public:
  Attempts(const tooling::CompileCommand &Command,
           llvm::function_ref<void(const Parse &)> Use, FrontendOptions Options)
      : Command(Command), Use(Use), Options(std::move(Options)),
        AppendedAt(appendFiles(Command.Filename, this->Options)) {}

  llvm::Error run() {
    while (!IsDone)
      if (llvm::Error Failure = attempt())
        return Failure;
    return llvm::Error::success();
  }

private:
  llvm::Error attempt() {
    auto Invocation = invocationFor(Command, Options);
    if (!Invocation)
      return Invocation.takeError();
    (*Invocation)->getLangOpts().SpellChecking = false;
    (*Invocation)->getFrontendOpts().SkipFunctionBodies =
        Taken != Shortcut::None;
    // The engine invents template arguments only where no code is wanted.
    if (Options.MayGuess)
      (*Invocation)->getFrontendOpts().ProgramAction =
          frontend::ParseSyntaxOnly;
    Shared.reset();
    if (Taken != Shortcut::None)
      Shared = usePrelude(**Invocation, Command.Directory,
                          Taken == Shortcut::SharedHeaders);

    DiagnosticLog Log;
    bool HasAST = false;
    std::function<void(CompilerInstance &)> Finish;
    WatchingAction Action(Finish, Guesses.edits(), AppendedAt);
    Finish = [&](CompilerInstance &Compiler) {
      HasAST = true;
      finish(Compiler, Action, Log.Entries);
    };
    execute(*Invocation, Command.Directory, Action, Log);
    if (HasAST)
      return llvm::Error::success();
    if (Taken == Shortcut::None)
      return llvm::createStringError(Log.Entries.empty()
                                         ? "Clang cannot parse it"
                                         : Log.Entries.front().getMessage());
    retreatTo(Shortcut::None);
    return llvm::Error::success();
  }

  void finish(CompilerInstance &Compiler, const WatchingAction &Action,
              ArrayRef<StoredDiagnostic> Diagnostics) {
    // The shared headers came before all of the project's code.
    if (Taken == Shortcut::SharedHeaders && Shared &&
        (Action.Macros.interactsWith(Shared->Macros) ||
         clashesWithPrelude(Diagnostics)))
      return retreatTo(Shortcut::ForcedHeaders);
    ASTContext &Context = Compiler.getASTContext();
    narrowTraversal(Context);
    ArrayRef<Token> Tokens = Action.Rewriter->tokens();
    if (Options.MayGuess && !Diagnostics.empty() && ++Parses < MaxParses &&
        hasKernels(Tokens) &&
        Guesses.learn(TokenSyntax(Tokens), Context, Diagnostics, AppendedAt))
      return;
    if (Taken != Shortcut::None &&
        !UncalledFunctorFinder().TraverseAST(Context))
      return retreatTo(Shortcut::None);
    IsDone = true;
    Use({Compiler, Diagnostics, Guesses.guesses(Tokens), Tokens, AppendedAt});
  }

  /// The macros, and so the tokens that the guesses count, may be others now.
  void retreatTo(Shortcut Next) {
    Taken = Next;
    Guesses = {};
    Parses = 0;
  }

  const tooling::CompileCommand &Command;
  llvm::function_ref<void(const Parse &)> Use;
  FrontendOptions Options;
  const unsigned AppendedAt;
  Shortcut Taken = Shortcut::SharedHeaders;
  std::optional<Prelude> Shared;
  Guesser Guesses;
  unsigned Parses = 0;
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
