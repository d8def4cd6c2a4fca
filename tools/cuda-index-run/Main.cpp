#include "Watcher.h"
#include "runtime/PrivateFolder.h"
#include "runtime/Program.h"
#include "runtime/Report.h"
#include "runtime/gpu/Device.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cuda_index::harness;

constexpr int ExitError = 2;

static cl::OptionCategory Options("Options");
static cl::opt<std::string> Directory(cl::Positional, cl::Required,
                                      cl::desc("DIR"), cl::cat(Options));
static cl::opt<ReportFormat> Format("format", cl::desc("Output format"),
                                    reportFormats(), cl::cat(Options));
static cl::opt<unsigned> TimeLimit("time-limit",
                                   cl::desc("Seconds that one launch may take"),
                                   cl::init(DefaultTimeLimit),
                                   cl::cat(Options));
static cl::opt<std::string>
    JsonPath("report", cl::desc("Also write the JSON report to this file"),
             cl::value_desc("file"), cl::cat(Options));
static cl::opt<std::string>
    CommandLine("run", cl::value_desc("command"), cl::cat(Options),
                cl::desc("Take the launches and their data from this command"));
static cl::opt<unsigned>
    LaunchLimit("launches", cl::init(DefaultLaunchLimit), cl::cat(Options),
                cl::desc("Distinct launches of each kernel that --run copies"));
static cl::opt<uint64_t>
    ShadowRoom("shadow-bytes", cl::Hidden, cl::init(UINT64_MAX),
               cl::cat(Options),
               cl::desc("Watch a launch in parts if its shadows are larger"));

static int fail(const Twine &Message, int Code = ExitError) {
  WithColor::error(errs(), "cuda-index-run") << Message << '\n';
  return Code;
}

/// Sets \p Copies to the folder with the copies of the command's memory.
static Expected<ProgramRun>
watchCommand(const Bundle &Contents, std::unique_ptr<PrivateFolder> &Copies) {
  if (Error Failure = PrivateFolder::create("cuda-index-run").moveInto(Copies))
    return Failure;
  if (const char *Other = getenv(InjectionVariable); Other && *Other)
    WithColor::warning(errs(), "cuda-index-run")
        << "--run needs " << InjectionVariable
        << " for itself, so the command runs without '" << Other << "'\n";
  Expected<std::string> Watcher = unpackWatcher();
  if (!Watcher)
    return Watcher.takeError();
  Expected<ProgramRun> Program = runProgram(
      Contents, {CommandLine, LaunchLimit, Format == ReportFormat::Json},
      *Watcher, Copies->path());
  if (!Program || Program->Failure.empty())
    return Program;
  WithColor::warning(errs(), "cuda-index-run")
      << Program->Failure
      << ", so only a fix for a fault in its own launches can be verified\n";
  if (Program->AllocatesInGraph)
    WithColor::note(errs(), "cuda-index-run")
        << "it allocates memory while it captures a CUDA graph. PyTorch does "
           "so under --run, which turns its cache off to see each tensor's "
           "size; leave out the tests that capture graphs\n";
  return Program;
}

/// Of a template, the first instantiation stands for all.
static std::vector<uint64_t> likelyModules(const Bundle &Contents) {
  std::vector<uint64_t> Modules;
  for (const Job &Task : Contents.Jobs)
    append_range(Modules, ArrayRef(Task.Modules).take_front(Task.versions()));
  return Modules;
}

static void judgeAll(const Bundle &Contents, const ProgramRun *Program,
                     Worker &Gpu, Results &All) {
  using std::chrono::steady_clock;
  constexpr std::chrono::seconds Quiet(5);
  steady_clock::time_point LastShown = steady_clock::now();
  for (const Job &Task : Contents.Jobs) {
    auto Progress = [&](const Twine &Note) {
      errs() << formatv("[{0}/{1}] {2}: {3}\n", All.Verdicts.size() + 1,
                        Contents.Jobs.size(), Task.Location, Note);
      LastShown = steady_clock::now();
    };
    auto Observe = [&](const Launch &Shape) {
      if (steady_clock::now() - LastShown > Quiet)
        Progress("running");
      return Gpu.observe(
          Shape, std::chrono::seconds(TimeLimit), [&](unsigned Seconds) {
            Progress("a launch has run for " + Twine(Seconds) + " s");
          });
    };
    raw_ostream &Out = Format == ReportFormat::Text ? outs() : nulls();
    if (Task.Predicted && !All.Warnings.count(Task.Group)) {
      All.Warnings[Task.Group] = confirm(Contents, Task, Observe, Program);
      Out << describeWarning(Task, All.Warnings[Task.Group], All.Gpu) << '\n';
    }
    if (Task.Predicted && Task.Fix.empty())
      printDetails(Out, All.Verdicts.emplace_back(All.Warnings[Task.Group]));
    else
      printVerdict(
          Out, Task,
          All.Verdicts.emplace_back(judge(Contents, Task, Observe, Program)));
    Out.flush();
  }
}

int main(int Argc, const char **Argv) {
  const InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Options);
  cl::SetVersionPrinter([](raw_ostream &Out) {
    Out << "cuda-index-run " CUDA_INDEX_VERSION " (bundle format "
        << BundleVersion << ")\n";
  });
  if (!cl::ParseCommandLineOptions(
          Argc, Argv,
          "Runs a bundle from 'cuda-index verify --bundle DIR' on a GPU.\n",
          &errs()))
    return ExitError;
  if (TimeLimit == 0 || LaunchLimit == 0)
    return fail("--time-limit and --launches must be at least 1");
  if (CommandLine.getNumOccurrences() != 0 &&
      StringRef(CommandLine).trim().empty())
    return fail("--run needs a command");

  Expected<Bundle> Contents = readBundle(Directory);
  if (!Contents)
    return fail(toString(Contents.takeError()));

  Results All{Contents->Jobs, {}, "", 0};
  Worker Gpu([&] { return openDevice(Contents->Modules, ShadowRoom); });
  if (any_of(All.Jobs, [](const Job &J) {
        return !J.Trials.empty() || J.Witness || !J.Newer.empty() ||
               (!J.Modules.empty() && !CommandLine.empty());
      })) {
    Expected<Card> Model = Gpu.start();
    if (!Model)
      return fail("no usable GPU (" + toString(Model.takeError()) + "). " +
                      UseABundle,
                  ExitNoGpu);
    All.Gpu = Model->Name;
    choosePlans(*Contents, Model->Capability);
    if (!CommandLine.empty() && !Model->Exclusive)
      Gpu.prepareWhileIdle(likelyModules(*Contents));
  }
  std::unique_ptr<PrivateFolder> Copies;
  std::optional<ProgramRun> Program;
  if (!CommandLine.empty() && !All.Gpu.empty())
    if (Error Failure = watchCommand(*Contents, Copies).moveInto(Program))
      return fail(toString(std::move(Failure)));
  if (Program)
    dropIdleInstantiations(Contents->Jobs, *Program);
  All.Jobs = Contents->Jobs;
  judgeAll(*Contents, Program ? &*Program : nullptr, Gpu, All);
  All.GpuStarts = Gpu.starts();
  Gpu.dismiss();

  (Format == ReportFormat::Json ? printJson : printSummary)(outs(), All);
  if (!JsonPath.empty())
    if (Error Failure = writeToOutput(JsonPath, [&](raw_ostream &Out) {
          printJson(Out, All);
          return Error::success();
        }))
      return fail(toString(std::move(Failure)));
  return All.exitCode();
}
