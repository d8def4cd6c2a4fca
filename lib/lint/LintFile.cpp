#include "lint/LintFile.h"
#include "clang-tidy/ClangTidy.h"
#include "clang-tidy/ClangTidyModule.h"
#include "engine/Definitions.h"
#include "engine/Engine.h"
#include "engine/ErrorRecorder.h"
#include "engine/InstantiationSample.h"
#include "engine/Marks.h"
#include "engine/TemplateInstantiator.h"
#include "extract/Syntax.h"
#include "lint/Configuration.h"
#include "lint/EmbeddedUnit.h"
#include "lint/KernelCensus.h"
#include "lint/RelatedCode.h"
#include "project/PyTorch.h"
#include "tidy/TidyAdapter.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {
namespace {

void markGuesses(const Parse &Done) {
  if (Done.Guesses.empty())
    return;
  ASTContext &Context = Done.Compiler.getASTContext();
  FunctionMap Functions(Context);
  for (const Guess &Each : Done.Guesses) {
    Decl *Subject =
        Functions.around(Context.getSourceManager().getExpansionLoc(Each.Loc))
            .first;
    // A guess in a type or a constant may reach any function.
    if (!Subject && Done.isAppended(Each.Loc) && !Each.IsValue)
      continue;
    if (!Subject)
      Subject = Context.getTranslationUnitDecl();
    MarkKind Kind =
        Each.IsValue ? MarkKind::InventedValue : MarkKind::InventedType;
    if (!findMark(*Subject, Kind))
      addMark(*Subject, Kind,
              "'" + Each.Name +
                  (Each.IsValue ? "' = 32" : "' as its use suggests"));
  }
}

void markLaunchesElsewhere(ASTContext &Context, const Neighbours &Others,
                           const Report &Result) {
  for (FunctionDecl *Written : writtenFunctions(Context)) {
    auto Users = Others.Users.find(nameOf(Written).str());
    if (isKernel(Written) && Users != Others.Users.end())
      addMark(*Written, llvm::set_is_subset(Users->second, Result.Parsed)
                            ? MarkKind::AllLaunchesSeen
                            : MarkKind::LaunchedElsewhere);
  }
}

void markUnfollowed(ASTContext &Context,
                    const std::set<std::string> &Followed) {
  for (FunctionDecl *Written : writtenFunctions(Context))
    if (isKernel(Written) && !Followed.count(nameOf(Written).str()))
      addMark(*Written, MarkKind::LaunchedElsewhere);
}

bool hasErrorsInAppendedFiles(const Parse &Done) {
  return llvm::any_of(Done.Diagnostics, [&](const StoredDiagnostic &Each) {
    return Each.getLevel() >= DiagnosticsEngine::Error &&
           !isHarmlessError(Each.getID()) &&
           Done.isAppended(Each.getLocation());
  });
}

llvm::Error lint(const LintedFile &Unit, const LintOptions &Options,
                 Report &Result) {
  const CompileCommand &Command = Unit.Command;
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

  auto RunChecks = [&](const Parse &Done, Report &Result) {
    CompilerInstance &Compiler = Done.Compiler;
    Collector.BeginSourceFile(Compiler.getLangOpts());
    Context.setSourceManager(&Compiler.getSourceManager());
    Context.setCurrentFile(Command.Filename);
    Context.setASTContext(&Compiler.getASTContext());
    AnalysisOptions Settings = optionsOf(Context);
    if (Options.Strict)
      Settings.Strict.set();
    Settings.Lifted = Options.Lifted;
    Engine Checks(Compiler.getASTContext(), Settings);
    if (llvm::Error Failure = Checks.supply(
            Options.Supplied, Unit.IsPart ? &Result.UsedInputs : nullptr))
      return Result.fail(toString(std::move(Failure)));
    std::vector<Finding> Findings = Checks.findings();
    report(Context, Findings);
    Transcriber Copier(Done, Options.Replaced, Result);
    for (const tidy::ClangTidyError &Error : Collector.take())
      Copier.add(Error, Error.IsWarningAsError);
    addRelatedCode(Findings, Result.Findings, Compiler.getASTContext(), Copier);
    for (const CheckInfo &Check : cuda_index::Checks)
      if (!Settings.enabled(Check.Kind))
        Result.ChecksOff.insert(Check.Name.str());
    for (auto [Written, Reason] : Checks.unreadKernels())
      if (auto Known = Result.Kernels.find(
              Copier.placeOf(Written->getLocation(), nameOf(Written)));
          Known != Result.Kernels.end() &&
          Known->second.Is == KernelStatus::Analysed) {
        Known->second.Is = KernelStatus::Lost;
        Known->second.Cause.Text = ("reading it stopped: " + Reason).str();
      }
    for (const FunctionDecl *Idle : Checks.idleKernels())
      if (auto Known = Result.Kernels.find(
              Copier.placeOf(Idle->getLocation(), nameOf(Idle)));
          Known != Result.Kernels.end())
        noteIdleKernel(Done, *Idle, Known->second);
    if (Options.CountStores)
      Result.Counts = Checks.statistics();
    // The worker process is about to end.
    Compiler.getFrontendOpts().DisableFree = true;
  };
  LintedFile Sampled = Unit;
  llvm::append_values(Sampled.Command.CommandLine, "-Xclang",
                      "-plugin-arg-" + MarkingPluginName.str(), "-Xclang",
                      SampleArgument.str());
  return parseUnit(Sampled, Options.Replaced, RunChecks, Result);
}

} // namespace

llvm::Error parseUnit(const LintedFile &Unit, const FileContents &Replaced,
                      llvm::function_ref<void(const Parse &, Report &)> Use,
                      Report &Result) {
  CompileCommand Command = Unit.Command;
  // They are tried before the real headers, which are far slower.
  if (hasPyTorchStandIns(Unit.SystemHeaders))
    usePyTorchStandIns(Command);
  Neighbours Others = Unit.Others;
  bool IsUsed = false;
  // A launcher says more with free parameters than behind a broken caller.
  auto DropCallers = [&](const Parse &Done) {
    return hasErrorsInAppendedFiles(Done) &&
           !std::exchange(Others.Callers, {}).empty();
  };
  auto UseIfBest = [&](const Parse &Done) {
    Result = {Command.Filename};
    Transcriber Copier(Done, Replaced, Result);
    Copier.addParse();
    countKernels(Done, Copier, Result);
    if (Command != Unit.Command &&
        llvm::any_of(Result.Kernels, [](const auto &Kernel) {
          return Kernel.second.Is == KernelStatus::Lost;
        })) {
      Command = Unit.Command;
      return;
    }
    IsUsed = true;
    markGuesses(Done);
    markLaunchesElsewhere(Done.Compiler.getASTContext(), Others, Result);
    if (Unit.Followed)
      markUnfollowed(Done.Compiler.getASTContext(), *Unit.Followed);
    Use(Done, Result);
  };
  while (!IsUsed)
    if (llvm::Error Failure = parseTolerantly(Command, UseIfBest,
                                              {Replaced,
                                               {},
                                               Others.appended(),
                                               /*MayGuess=*/true,
                                               Unit.SystemHeaders},
                                              DropCallers))
      return Failure;
  return llvm::Error::success();
}

Report lintFile(const LintedFile &Unit, const LintOptions &Options) {
  if (Unit.Embedded)
    return lintEmbedded(Unit, Options);
  Report Result;
  Result.File = Unit.Command.Filename;
  if (!Options.TraceFile.empty())
    llvm::timeTraceProfilerInitialize(/*TimeTraceGranularity=*/0, "cuda-index");
  llvm::Error Failure = lint(Unit, Options, Result);
  if (!Failure && !Options.TraceFile.empty())
    Failure = llvm::timeTraceProfilerWrite(Options.TraceFile, "");
  if (Failure)
    Result.fail(toString(std::move(Failure)));
  return Result;
}

} // namespace cuda_index
