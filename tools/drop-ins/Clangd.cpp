// clangd with our checks, for nvcc's command lines too. LLVM installs no
// headers for clangd, so what we use of it is declared here.

#include "clang-tidy/ClangTidyOptions.h"
#include "lint/CheckPages.h"
#include "lint/CheckSelection.h"
#include "lint/Display.h"
#include "project/Command.h"
#include "project/Database.h"
#include "project/Outline.h"
#include "project/ParseAction.h"
#include "project/Resources.h"
#include "tidy/PreambleNumber.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/JSON.h"

using namespace clang;
using namespace cuda_index;

namespace clang::clangd {

struct CommandMangler;
struct PublishDiagnosticsParams;
int clangdMain(int Argc, char **Argv);

namespace remote {
/// Stands for the class of an index, of which there is never an object.
struct Index {};

/// The real one needs gRPC.
std::unique_ptr<Index> getClient(StringRef Address, StringRef ProjectRoot) {
  llvm::errs() << "this clangd has no remote index; ignoring " << Address
               << '\n';
  return {};
}
} // namespace remote

} // namespace clang::clangd

using DatabasePointer = std::unique_ptr<CompilationDatabase>;
using FileSystemPointer = IntrusiveRefCntPtr<llvm::vfs::FileSystem>;
using TidyProvider =
    llvm::function_ref<void(tidy::ClangTidyOptions &, StringRef)>;

DatabasePointer
    realLoad(DatabasePointer,
             FileSystemPointer) asm("__real_" EXPAND_RESPONSE_FILES);
decltype(realLoad) wrapLoad asm("__wrap_" EXPAND_RESPONSE_FILES);

/// Every compile_commands.json passes through here.
DatabasePointer wrapLoad(DatabasePointer Base, FileSystemPointer Files) {
  return translateDatabase(realLoad(std::move(Base), std::move(Files)));
}

void realMangle(const clangd::CommandMangler *, CompileCommand &,
                StringRef) asm("__real_" MANGLE_COMMAND);
decltype(realMangle) wrapMangle asm("__wrap_" MANGLE_COMMAND);

/// Every command passes through here, and gets the flags in `.clangd`.
void wrapMangle(const clangd::CommandMangler *Mangler, CompileCommand &Command,
                StringRef File) {
  translateNvcc(Command);
  realMangle(Mangler, Command, File);
  if (!compilesCuda(Command) && !definesKernels(File.str()))
    return;
  Command.Filename = File;
  completeForParsing(Command);
  if (usesFallbackHeaders(Command))
    llvm::errs() << (FallbackNotice + "\n").str();
}

std::optional<bool> realIsFast(StringRef) asm("__real_" IS_FAST_TIDY_CHECK);
decltype(realIsFast) wrapIsFast asm("__wrap_" IS_FAST_TIDY_CHECK);

/// clangd drops the checks that are not on its list of fast ones.
std::optional<bool> wrapIsFast(StringRef Check) {
  return Check.starts_with(CheckPrefix) ? true : realIsFast(Check);
}

tidy::ClangTidyOptions realOptions(TidyProvider,
                                   StringRef) asm("__real_" GET_TIDY_OPTIONS);
decltype(realOptions) wrapOptions asm("__wrap_" GET_TIDY_OPTIONS);

tidy::ClangTidyOptions wrapOptions(TidyProvider Provider, StringRef File) {
  tidy::ClangTidyOptions Options = realOptions(Provider, File);
  std::string Configured = Options.Checks.value_or("");
  Options.Checks = Configured + "," + selectOwnChecks(Configured);
  return Options;
}

llvm::json::Value realToJson(const clangd::PublishDiagnosticsParams &) asm(
    "__real_" DIAGNOSTICS_TO_JSON);
decltype(realToJson) wrapToJson asm("__wrap_" DIAGNOSTICS_TO_JSON);

/// clangd links every check to LLVM's site, which has no pages for ours.
llvm::json::Value wrapToJson(const clangd::PublishDiagnosticsParams &Params) {
  llvm::json::Value Result = realToJson(Params);
  for (llvm::json::Value &Each :
       *Result.getAsObject()->getArray("diagnostics")) {
    llvm::json::Object &Fields = *Each.getAsObject();
    StringRef Code = Fields.getString("code").value_or("");
    if (const CheckInfo *Check = findCheck(Code); Check && Check->Name == Code)
      Fields["codeDescription"] =
          llvm::json::Object{{"href", uriOf(pagePath(*Check))}};
  }
  return Result;
}

namespace {

/// clangd skips every function body in included headers, index helpers too.
class PreamblePlugin : public PluginASTAction {
  struct Consumer : ASTConsumer {
    explicit Consumer(CompilerInstance &Compiler) : Compiler(Compiler) {}

    bool shouldSkipFunctionBody(Decl *Function) override {
      return canSkipBody(*Function);
    }
    void HandleTranslationUnit(ASTContext &) override {
      dropFinalChecks(Compiler);
    }

    CompilerInstance &Compiler;
  };

  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getLangOpts().CUDA &&
           Compiler.getPreprocessor().getPreprocessorOpts().GeneratePreamble;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    // Or what those bodies use would be instantiated again after every edit.
    Compiler.getLangOpts().PCHInstantiateTemplates = true;
    numberPreamble(Compiler.getPreprocessor());
    return std::make_unique<Consumer>(Compiler);
  }
};

const FrontendPluginRegistry::Add<PreamblePlugin>
    Registration("cuda-index-bodies", "Keeps project functions in preambles");

} // namespace

int main(int Argc, char **Argv) {
  // clangd would look for Clang's headers beside this program.
  std::string Resources = "--resource-dir=" + clangResourceDirectory();
  std::vector<char *> Line(Argv, Argv + Argc + 1);
  Line.insert(Line.begin() + 1, Resources.data());
  return clangd::clangdMain(Argc + 1, Line.data());
}
