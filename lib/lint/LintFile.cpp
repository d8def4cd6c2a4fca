#include "lint/LintFile.h"
#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "lint/CheckSelection.h"
#include "lint/Configuration.h"
#include "project/Command.h"
#include "project/ParseAction.h"
#include "project/QuickParse.h"
#include "tidy/TidyAdapter.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {
namespace {

/// Copies clang-tidy's diagnostics, and the text that they refer to.
class Transcriber {
public:
  Transcriber(ASTContext &Context, Report &Result)
      : Sources(Context.getSourceManager()), Functions(Context),
        Result(Result) {}

  void add(const tidy::ClangTidyError &Error) {
    bool IsFinding = StringRef(Error.DiagnosticName).starts_with(CheckPrefix);
    Diagnostic Copy{Error.DiagnosticName,
                    Error.IsWarningAsError || !IsFinding,
                    copy(Error.Message),
                    {},
                    functionAround(Error.Message)};
    for (const tooling::DiagnosticMessage &Note : Error.Notes)
      Copy.Notes.push_back(copy(Note));
    (IsFinding ? Result.Findings : Result.Problems).push_back(std::move(Copy));
  }

  void listParsedFiles() {
    for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
      const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
      if (Entry.isFile() &&
          !SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()))
        if (OptionalFileEntryRef File =
                Entry.getFile().getContentCache().OrigEntry)
          Result.Parsed.insert(realName(*File));
    }
  }

private:
  Message copy(const tooling::DiagnosticMessage &From) {
    Message Copy{keep(From.FilePath), From.FileOffset, From.Message, {}};
    for (const auto &File : From.Fix)
      for (const tooling::Replacement &Change : File.second)
        Copy.Fix.push_back({keep(Change.getFilePath()), Change.getOffset(),
                            Change.getLength(),
                            Change.getReplacementText().str()});
    if (llvm::any_of(Copy.Fix, [](const Edit &E) { return E.Path.empty(); }))
      Copy.Fix.clear();
    llvm::sort(Copy.Fix);
    return Copy;
  }

  std::string functionAround(const tooling::DiagnosticMessage &Part) {
    OptionalFileEntryRef File =
        Sources.getFileManager().getOptionalFileRef(Part.FilePath);
    FileID ID = File ? Sources.translateFile(*File) : FileID();
    if (ID.isInvalid())
      return "";
    const FunctionDecl *Function =
        Functions.around(Sources.getComposedLoc(ID, Part.FileOffset)).first;
    return Function ? Function->getNameAsString() : "";
  }

  /// Returns the file's real path, or nothing for a buffer that is no file.
  std::string keep(StringRef Name) {
    OptionalFileEntryRef File =
        Sources.getFileManager().getOptionalFileRef(Name);
    auto Text =
        File ? Sources.getMemoryBufferForFileOrNone(*File) : std::nullopt;
    if (!Text)
      return "";
    return Result.Sources.try_emplace(realName(*File), Text->getBuffer())
        .first->first;
  }

  std::string realName(FileEntryRef File) {
    return Sources.getFileManager().getCanonicalName(File).str();
  }

  SourceManager &Sources;
  FunctionMap Functions;
  Report &Result;
};

llvm::Error lint(const CompileCommand &Command, const LintOptions &Options,
                 Report &Result) {
  auto Configuration = configurationFor(Command.Filename, Options.Checks);
  if (!Configuration)
    return Configuration.takeError();

  for (const std::string &Header : Options.NamedHeaders)
    Configuration->HeaderFilterRegex =
        Configuration->HeaderFilterRegex.value_or("") + "|(^|/)" +
        llvm::Regex::escape(llvm::sys::path::filename(Header)) + "$";
  tidy::ClangTidyContext Context(std::make_unique<tidy::DefaultOptionsProvider>(
      tidy::ClangTidyGlobalOptions(), *Configuration));
  tidy::ClangTidyDiagnosticConsumer Collector(Context);
  auto Format = std::make_unique<DiagnosticOptions>();
  DiagnosticsEngine Diagnostics(DiagnosticIDs::create(), *Format, &Collector,
                                /*ShouldOwnClient=*/false);
  Context.setDiagnosticsEngine(std::move(Format), &Diagnostics);

  auto RunChecks = [&](CompilerInstance &Compiler) {
    Collector.BeginSourceFile(Compiler.getLangOpts());
    Context.setSourceManager(&Compiler.getSourceManager());
    Context.setCurrentFile(Command.Filename);
    Context.setASTContext(&Compiler.getASTContext());
    AnalysisOptions Settings = optionsOf(Context);
    if (Options.Strict)
      Settings.Strict.set();
    Settings.Lifted = Options.Lifted;
    Engine Checks(Compiler.getASTContext(), Settings);
    for (const Finding &Found : Checks.findings())
      report(Context, Found);
    Transcriber Copier(Compiler.getASTContext(), Result);
    for (const tidy::ClangTidyError &Error : Collector.take())
      Copier.add(Error);
    Copier.listParsedFiles();
    if (Options.CountStores)
      Result.Counts = Checks.statistics();
    // The worker process is about to end.
    Compiler.getFrontendOpts().DisableFree = true;
  };
  FrontendOptions Frontend{Options.Replaced, {}};
  if (tryQuickParse(Command, RunChecks, Frontend))
    return llvm::Error::success();

  auto Invocation = invocationFor(Command, Frontend);
  if (!Invocation)
    return Invocation.takeError();
  ParseAction Action(RunChecks);
  if (!execute(*Invocation, Command.Directory, Action, Collector) &&
      Result.Problems.empty()) {
    std::vector<tidy::ClangTidyError> Errors = Collector.take();
    Result.fail(Errors.empty() ? "Clang cannot parse it"
                               : Errors.front().Message.Message);
  }
  return llvm::Error::success();
}

} // namespace

Report lintFile(const CompileCommand &Command, const LintOptions &Options) {
  Report Result;
  Result.File = Command.Filename;
  if (!Options.TraceFile.empty())
    llvm::timeTraceProfilerInitialize(/*TimeTraceGranularity=*/0, "cuda-index");
  llvm::Error Failure = lint(Command, Options, Result);
  if (!Failure && !Options.TraceFile.empty())
    Failure = llvm::timeTraceProfilerWrite(Options.TraceFile, "");
  if (Failure)
    Result.fail(toString(std::move(Failure)));
  return Result;
}

} // namespace cuda_index
