// `cuda-index check`

#include "LaunchOptions.h"
#include "Subcommand.h"
#include "lint/BaselineUpdate.h"
#include "lint/Configuration.h"
#include "lint/Display.h"
#include "lint/EmbeddedUnit.h"
#include "lint/FindingFilter.h"
#include "lint/Fixer.h"
#include "lint/StandardInput.h"
#include "lint/StatisticsOutput.h"
#include "lint/Summary.h"
#include "lint/Targets.h"
#include "project/Command.h"
#include "project/SourceTree.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cuda_index;

static Expected<int> check(const Project &Owner);

namespace {

enum class Format : uint8_t { Text, Sarif, GitHub };

Subcommand Check("check", "Find faulty index formulas", check);
cl::list<std::string> Paths(cl::Positional, cl::desc("PATH... | - [-- FLAGS]"),
                            cl::sub(Check));
cl::opt<bool> ApplyFixes("fix", cl::desc("Apply the fixes that are certain"),
                         cl::sub(Check));
cl::opt<Format>
    OutputFormat("format", cl::desc("Output format"), cl::sub(Check),
                 cl::values(clEnumValN(Format::Text, "text",
                                       "Clang's diagnostics (default)"),
                            clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
                            clEnumValN(Format::GitHub, "github",
                                       "GitHub Actions annotations")));
cl::opt<std::string> Globs(
    "checks", cl::value_desc("globs"), cl::sub(Check),
    cl::desc(
        "Checks to turn on or, after '-', off; applied after .clang-tidy"));
cl::opt<std::string>
    WarnOnly("warn-only", cl::value_desc("globs"), cl::sub(Check),
             cl::desc("Checks whose findings do not fail the run"));
cl::list<std::string> Excluded("exclude", cl::value_desc("glob"),
                               cl::sub(Check),
                               cl::desc("Files or folders to leave out"));
cl::opt<std::string>
    OldBaseline("baseline", cl::value_desc("file"), cl::sub(Check),
                cl::desc("Hide the findings that this file lists"));
cl::opt<std::string>
    NewBaseline("write-baseline", cl::value_desc("file"), cl::sub(Check),
                cl::desc("List the findings in this file, for --baseline"));
cl::opt<std::string>
    Commit("diff", cl::value_desc("rev"), cl::sub(Check),
           cl::desc("Hide the findings that this git commit had too"));
cl::opt<bool> Strict("strict", cl::sub(Check),
                     cl::desc("Also warn of limits and of what is undecided"));
LaunchOptions Supplied(Check);
cl::list<Suppression> Lifted("lift", cl::CommaSeparated, cl::Hidden,
                             cl::sub(Check),
                             cl::desc("Show what these suppressions hide"),
                             cl::ValuesClass{
#define SUPPRESSION(Id, Name, About, Reason)                                   \
  clEnumValN(Suppression::Id, Name, Reason),
#include "analysis/Suppressions.def"
                             });
cl::opt<bool> ListChecks("list-checks", cl::desc("List the checks"),
                         cl::sub(Check));
cl::opt<bool> ShowStatistics(
    "stats", cl::sub(Check),
    cl::desc("Count the verdicts of each property, and their reasons"));
cl::opt<bool>
    ShowUnknown("unknown", cl::sub(Check),
                cl::desc("List the accesses that are not proved, and why"));
cl::opt<std::string>
    TraceFile("time-trace", cl::sub(Check), cl::Hidden, cl::value_desc("file"),
              cl::desc("Write a Chrome trace of checking one file"));
cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("n"), cl::sub(Check),
         cl::desc("Files to check at once (default: one for each core)"));

std::unique_ptr<Output> makeOutput(const Project &Owner, raw_ostream &Out) {
  if (OutputFormat == Format::Text)
    return textOutput(Out);
  std::string Target = Paths.empty() ? Owner.listedFiles().front() : Paths[0];
  std::string Root =
      repositoryRoot(expectedToOptional(realPath(Target)).value_or(""));
  return OutputFormat == Format::Sarif
             ? sarifOutput(Out, Root, CUDA_INDEX_VERSION)
             : githubOutput(Out, Root);
}

/// The steps of one run, which read the options above.
class Run {
public:
  Run(const Project &Owner, Targets Wanted, Exclusions Unwanted,
      raw_ostream &Results)
      : Owner(Owner), Wanted(std::move(Wanted)),
        Filter(std::move(Unwanted), WarnOnly), Results(Results) {}

  /// Returns the exit code.
  Expected<int> execute();

private:
  /// Reads what the options name, so that a mistake shows before the long part.
  Error prepare();
  void lint();
  Error hideOldFindings();
  void fix();
  Error writeBaseline();
  Expected<int> finish();
  void show(const Report &Result);

  const Project &Owner;
  Targets Wanted;
  FindingFilter Filter;
  raw_ostream &Results;
  std::unique_ptr<Output> Out = makeOutput(Owner, Results);
  Summary Totals{*Out};
  LintOptions Options{Globs,
                      ShowStatistics || ShowUnknown,
                      {},
                      TraceFile,
                      Wanted.namedHeaders(),
                      Strict,
                      Suppressions(Lifted)};
  unsigned Workers =
      Jobs ? Jobs : hardware_concurrency().compute_thread_count();
  /// Whether a file's result is final as soon as it has been linted.
  bool ShowsAtOnce = !ApplyFixes && !Commit.getNumOccurrences();

  std::optional<Revision> Old;
  std::optional<BaselineFile> Recorded;
  std::vector<LintedFile> Done;
  std::vector<std::string> Refusals;
  bool HasFailingFinding = false;
};

} // namespace

Error Run::prepare() {
  if (Error Failure = Supplied.parseInto(Options.Supplied))
    return Failure;
  if (OldBaseline.getNumOccurrences()) {
    Expected<BaselineFile> File = BaselineFile::read(OldBaseline);
    if (!File)
      return File.takeError();
    Baseline Known(std::move(*File));
    if (Known.hasFormat1Entries())
      WithColor::note(errs(), "cuda-index")
          << "'" << OldBaseline
          << "' has entries of format 1, which may hide a second faulty launch "
             "or store; update it with --write-baseline\n";
    Filter.hide(std::move(Known));
  }
  if (NewBaseline.getNumOccurrences())
    return BaselineFile::readToUpdate(NewBaseline).moveInto(Recorded);
  if (Commit.getNumOccurrences())
    return Revision::open(Commit).moveInto(Old);
  return Error::success();
}

void Run::show(const Report &Result) {
  if (Recorded) {
    Report Quiet = Result;
    Quiet.Findings.clear();
    return Totals.add(Quiet);
  }
  Totals.add(Result);
  for (const Diagnostic &Found : Result.Findings)
    HasFailingFinding |= Filter.failsRun(Found);
}

void Run::lint() {
  if (ApplyFixes)
    Wanted.askAllIncluders();
  for (std::vector<LintedFile> Units; !(Units = Wanted.next(Done)).empty();) {
    erase_if(Units, [&](const LintedFile &Each) {
      return Filter.excludes(Each.Command.Filename);
    });
    lintAll(Units, Options, Workers, [&](LintedFile &Each) {
      Wanted.filter(Each);
      if (ShowsAtOnce) {
        Filter.apply(Each.Result);
        show(Each.Result);
      }
      Done.push_back(std::move(Each));
    });
  }
}

Error Run::hideOldFindings() {
  if (Old) {
    Expected<OldFindings> Known =
        OldFindings::at(*Old, Wanted, Done, Options, Workers);
    if (!Known)
      return Known.takeError();
    Filter.hide(std::move(*Known));
  }
  for (LintedFile &Each : Done)
    Filter.apply(Each.Result);
  return Error::success();
}

void Run::fix() {
  FixOutcome Fixes = fixAll(Done, Options, Workers, [&](LintedFile &Each) {
    Wanted.filter(Each);
    Filter.apply(Each.Result);
  });
  for (const Report &Round : Fixes.Fixed)
    Totals.addFixed(Round);
  Refusals = std::move(Fixes.Refusals);
}

Expected<int> Run::execute() {
  if (Error Failure = prepare())
    return Failure;
  lint();
  if (!ShowsAtOnce) {
    if (Error Failure = hideOldFindings())
      return Failure;
    if (ApplyFixes)
      fix();
    for (LintedFile &Each : Done)
      show(Each.Result);
  }
  return finish();
}

Error Run::writeBaseline() {
  BaselineCounts Counts =
      updateBaseline(*Recorded, Done, [&](const std::string &File) {
        return !Filter.excludes(File) && Wanted.hasChecked(File);
      });
  if (Error Failure = Recorded->write())
    return Failure;
  errs() << "findings written to '" << NewBaseline << "': " << Counts.Findings;
  if (Counts.LostKernels > 0)
    errs() << "; kernels accepted as not analysed: " << Counts.LostKernels;
  if (Counts.Unconfirmed > 0)
    errs() << "; old entries kept, as this run could not judge them: "
           << Counts.Unconfirmed;
  errs() << '\n';
  return Error::success();
}

Expected<int> Run::finish() {
  Totals.addUnsupported(Wanted.selection());
  Totals.finish(tallyKernels(Done), [&](const TalliedKernel &Lost) {
    return Recorded || Filter.accepts(Lost);
  });
  raw_ostream &Aside = OutputFormat == Format::Text ? Results : errs();
  if (ShowUnknown)
    printUndecided(Totals.statistics(), Aside);
  if (ShowStatistics)
    printCounts(Totals.statistics(), Aside);
  outs().flush();

  for (const std::string &Refusal : Refusals)
    WithColor::error(errs(), "cuda-index") << Refusal << '\n';
  if (any_of(Done, [](const LintedFile &Each) {
        return any_of(Each.Embedded ? ArrayRef(Each.Embedded->Parts) : Each,
                      [](const LintedFile &Part) {
                        return usesFallbackHeaders(Part.Command);
                      });
      }))
    WithColor::note(errs(), "cuda-index") << FallbackNotice << '\n';
  Totals.printCauses(errs());
  if (Recorded) {
    if (Error Failure = writeBaseline())
      return Failure;
  } else {
    Totals.printTotals(errs());
  }
  if (Totals.hasFailures() || !Refusals.empty())
    return ExitError;
  return HasFailingFinding ? 1 : 0;
}

static Expected<int> checkPaths(const Project &Owner,
                                ArrayRef<std::string> Given,
                                raw_ostream &Results) {
  Expected<Exclusions> Unwanted = Exclusions::create(Excluded, Globs);
  if (!Unwanted)
    return Unwanted.takeError();
  Expected<Targets> Wanted = Targets::find(
      Owner, Given, [&](StringRef File) { return Unwanted->contains(File); });
  if (!Wanted)
    return Wanted.takeError();
  return Run(Owner, std::move(*Wanted), std::move(*Unwanted), Results)
      .execute();
}

/// With `--fix`, standard output is kept for the fixed text.
static Expected<int> checkStandardInput(const Project &Owner) {
  if (Paths.size() > 1)
    return createStringError("'-' cannot be checked together with other paths");
  auto Input = StandardInput::read();
  if (!Input)
    return Input.takeError();
  Expected<int> Code =
      checkPaths(Owner, (*Input)->path(), ApplyFixes ? errs() : outs());
  if (Code && ApplyFixes)
    if (Error Failure = (*Input)->print(outs()))
      return Failure;
  return Code;
}

static Expected<int> check(const Project &Owner) {
  if (ListChecks) {
    for (const CheckInfo &Each : Checks)
      outs() << formatv("{0,-31}{1}\n", Each.Name, Each.Summary);
    return 0;
  }
  if (Error Failure =
          joinErrors(validateChecks(Globs), validateChecks(WarnOnly)))
    return Failure;
  if (NewBaseline.getNumOccurrences() &&
      (OldBaseline.getNumOccurrences() || Commit.getNumOccurrences()))
    return createStringError("--write-baseline lists every finding, so it "
                             "cannot be used with --baseline or --diff");
  if (Supplied.anyGiven() &&
      (Paths.size() != 1 || sys::fs::is_directory(Paths[0])))
    return createStringError("--grid, --block and --arg are for one file");
  return is_contained(Paths, "-") ? checkStandardInput(Owner)
                                  : checkPaths(Owner, Paths, outs());
}
