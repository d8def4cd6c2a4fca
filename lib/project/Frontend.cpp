#include "project/Frontend.h"
#include "project/DeepStack.h"
#include "project/FileReads.h"
#include "project/ParseAction.h"
#include "project/TolerantParse.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;
using llvm::Error;

namespace cuda_index {
namespace {

/// Gathers error messages as text.
struct ErrorLog {
  ErrorLog() { Format.IgnoreWarnings = true; }

  std::string Messages;
  llvm::raw_string_ostream Stream{Messages};
  DiagnosticOptions Format;
  TextDiagnosticPrinter Printer{Stream, Format};
};

} // namespace

std::optional<std::string> currentText(const std::string &File,
                                       const FileContents &Replaced) {
  if (auto Known = Replaced.find(File); Known != Replaced.end())
    return Known->second;
  auto Buffer = FileReads::fileSystem()->getBufferForFile(File);
  return Buffer ? std::optional((*Buffer)->getBuffer().str()) : std::nullopt;
}

llvm::Expected<std::shared_ptr<CompilerInvocation>>
invocationFor(const tooling::CompileCommand &Command,
              const FrontendOptions &Options) {
  ErrorLog Log;
  CreateInvocationOptions Setup;
  Setup.VFS = llvm::vfs::createPhysicalFileSystem();
  if (std::error_code Code =
          Setup.VFS->setCurrentWorkingDirectory(Command.Directory))
    return llvm::createFileError(Command.Directory, Code);
  Setup.Diags = CompilerInstance::createDiagnostics(*Setup.VFS, Log.Format,
                                                    &Log.Printer, false);
  auto Arguments =
      llvm::map_to_vector(Command.CommandLine,
                          [](const std::string &Word) { return Word.c_str(); });
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Arguments, Setup);
  if (!Invocation || Log.Printer.getNumErrors()) {
    StringRef First = StringRef(Log.Messages).split('\n').first;
    First.consume_front("error: ");
    return llvm::createStringError("bad compiler flags: " + First);
  }

  // Plugins read this to learn that the action may generate code.
  Invocation->getFrontendOpts().ProgramAction = frontend::EmitLLVMOnly;
  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getCodeGenOpts().DisableFree = false;
  // The project's compiler is the judge of warnings, even of those that Clang
  // treats as errors.
  Invocation->getDiagnosticOpts().Warnings = {"no-everything"};
  Invocation->getDiagnosticOpts().IgnoreWarnings = true;
  Invocation->getDiagnosticOpts().ShowCarets = false;
  for (const auto &[Path, Text] : Options.Replaced)
    Invocation->getPreprocessorOpts().addRemappedFile(
        Path, llvm::MemoryBuffer::getMemBufferCopy(Text, Path).release());
  if (Options.Adjust)
    Options.Adjust(*Invocation);
  return Invocation;
}

void dropCodeGeneration(CompilerInvocation &Invocation) {
  // Its constructor leaves some members unset.
  static const CodeGenOptions Zeroed;
  Invocation.getCodeGenOpts() = Zeroed;
  Invocation.getLangOpts().CUID.clear();
}

bool execute(std::shared_ptr<CompilerInvocation> Invocation,
             StringRef Directory, FrontendAction &Action,
             DiagnosticConsumer &Diagnostics) {
  IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files = FileReads::fileSystem();
  if (Files->setCurrentWorkingDirectory(Directory))
    return false;
  const DeepStack Room;
  CompilerInstance Compiler(std::move(Invocation));
  Compiler.createVirtualFileSystem(Files, &Diagnostics);
  Compiler.createDiagnostics(&Diagnostics, false);
  return Compiler.ExecuteAction(Action) &&
         !Compiler.getDiagnostics().hasErrorOccurred();
}

Error runAction(const tooling::CompileCommand &Command, FrontendAction &Action,
                const FrontendOptions &Options) {
  std::shared_ptr<CompilerInvocation> Invocation;
  if (Error Failure = invocationFor(Command, Options).moveInto(Invocation))
    return Failure;
  ErrorLog Log;
  if (!execute(std::move(Invocation), Command.Directory, Action, Log.Printer))
    return llvm::createStringError("cannot compile '" + Command.Filename +
                                   "':\n" + StringRef(Log.Messages).rtrim());
  return Error::success();
}

Error withAST(const tooling::CompileCommand &Command,
              llvm::function_ref<Error(ASTContext &)> Use,
              const FrontendOptions &Options) {
  Error UseError = Error::success();
  bool IsSound = false;
  auto UseIfSound = [&](const Parse &Done) {
    IsSound = Done.Diagnostics.empty();
    if (IsSound)
      UseError =
          joinErrors(std::move(UseError), Use(Done.Compiler.getASTContext()));
  };
  Error ParseError = parseTolerantly(Command, UseIfSound, Options);
  if (!ParseError && !IsSound) {
    // Only for the messages, as a compiler prints them.
    auto Ignore = [](CompilerInstance &) {};
    ParseAction Action(Ignore);
    ParseError = runAction(Command, Action, Options);
  }
  return joinErrors(std::move(ParseError), std::move(UseError));
}

} // namespace cuda_index
