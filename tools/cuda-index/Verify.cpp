// `cuda-index verify`

#include "ExtentsOption.h"
#include "Subcommand.h"
#include "embedded/Embedding.h"
#include "lint/FixPlan.h"
#include "project/Command.h"
#include "project/Hip.h"
#include "project/ReplaceFile.h"
#include "runtime/PrivateFolder.h"
#include "runtime/Program.h"
#include "runtime/Report.h"
#include "verify/Bundler.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace cuda_index;
using namespace cuda_index::harness;

static Expected<int> verify(const Project &Owner);

namespace {

Subcommand Verify("verify", "Check each fix on a GPU", verify);
cl::list<std::string> Files(cl::Positional, cl::OneOrMore,
                            cl::desc("FILE... [-- FLAGS]"), cl::sub(Verify));
cl::opt<bool> Apply("apply", cl::desc("Write the fixes that are verified"),
                    cl::sub(Verify));
cl::opt<std::string>
    BundleDirectory("bundle", cl::value_desc("dir"), cl::sub(Verify),
                    cl::desc("Only write a bundle for cuda-index-run"));
cl::opt<std::string>
    KernelToCheck("kernel", cl::value_desc("glob"), cl::sub(Verify),
                  cl::desc("Check these kernels as they are, warning or not"));
cl::opt<std::string>
    Candidate("candidate", cl::value_desc("file"), cl::sub(Verify),
              cl::desc("Judge this edited copy of FILE as the fix"));
cl::opt<std::string>
    CommandLine("run", cl::value_desc("command"), cl::sub(Verify),
                cl::desc("Take the launches and their data from this command"));
cl::opt<unsigned>
    LaunchLimit("launches", cl::init(DefaultLaunchLimit), cl::sub(Verify),
                cl::desc("Distinct launches of each kernel that --run copies"));
cl::opt<std::string> Grid("grid", cl::value_desc("x[,y[,z]]"), cl::sub(Verify),
                          cl::desc("Launch with this grid"));
cl::opt<std::string> Block("block", cl::value_desc("x[,y[,z]]"),
                           cl::sub(Verify), cl::desc("Launch with this block"));
cl::opt<std::string> Cluster("cluster", cl::value_desc("x[,y[,z]]"),
                             cl::sub(Verify),
                             cl::desc("Launch with clusters of this shape"));
cl::opt<unsigned> SharedBytes("shared", cl::value_desc("bytes"),
                              cl::sub(Verify),
                              cl::desc("Dynamic shared memory"));
cl::list<std::string>
    Values("arg", cl::value_desc("name=number"), cl::sub(Verify),
           cl::desc("A parameter of the kernel or of its launcher"));
cl::list<std::string> Sizes("size", cl::value_desc("name=elements"),
                            cl::sub(Verify), cl::desc("A buffer's length"));
cl::opt<ReportFormat> Format("format", cl::desc("Output format"),
                             reportFormats(), cl::sub(Verify));
cl::opt<unsigned> TimeLimit("time-limit", cl::init(DefaultTimeLimit),
                            cl::desc("Seconds that one launch may take"),
                            cl::sub(Verify));

} // namespace

static Expected<Request> readRequest() {
  if (Apply && !BundleDirectory.empty())
    return createStringError("--apply needs a run, and --bundle runs nothing");
  if (!Candidate.empty() && (Apply || Files.size() != 1))
    return createStringError("--candidate takes one FILE and no --apply");
  if (CommandLine.getNumOccurrences() != 0) {
    if (!BundleDirectory.empty())
      return createStringError("--bundle runs nothing; pass --run to "
                               "'cuda-index-run' instead");
    for (const cl::Option *Other : std::initializer_list<cl::Option *>{
             &Grid, &Block, &Cluster, &SharedBytes, std::addressof(Values)})
      if (Other->getNumOccurrences() != 0)
        return createStringError("--run takes the launches from the command, "
                                 "so --" +
                                 Other->ArgStr + " cannot go with it");
  }
  Request Asked{KernelToCheck, Candidate, {}};
  for (auto [Option, Extents] : {std::pair(&Grid, &Asked.User.Grid),
                                 {&Block, &Asked.User.Block},
                                 {&Cluster, &Asked.User.Cluster}})
    if (Error Failure = parseExtents(*Option, *Extents))
      return Failure;
  if (SharedBytes.getNumOccurrences() != 0)
    Asked.User.SharedBytes = SharedBytes;
  for (const StringRef Setting : Values) {
    const auto [Name, Text] = Setting.split('=');
    if (double Number = 0; Name.empty() || Text.getAsDouble(Number))
      return createStringError("--arg takes name=number; got '" + Setting +
                               "'");
    Asked.User.Values[Name.str()] = Text;
  }
  for (const StringRef Setting : Sizes)
    if (const auto [Name, Text] = Setting.split('=');
        Name.empty() || !to_integer(Text, Asked.User.Sizes[Name.str()], 10))
      return createStringError("--size takes name=elements; got '" + Setting +
                               "'");
  return Asked;
}

static Error applyVerified(const Bundled &Work, StringRef ReportPath) {
  auto Text = MemoryBuffer::getFile(ReportPath);
  if (!Text)
    return createFileError(ReportPath, Text.getError());
  Expected<std::vector<size_t>> Jobs = applicableJobs((*Text)->getBuffer());
  if (!Jobs)
    return Jobs.takeError();
  std::vector<LintedFile> Verified;
  for (const size_t Index : *Jobs) {
    // A header's fix must pass with the launches of each file that includes it.
    const Job &Passed = Work.Contents.Jobs.at(Index);
    if (all_of(enumerate(Work.Contents.Jobs), [&](const auto &Other) {
          return Other.value().Location != Passed.Location ||
                 Other.value().Fix != Passed.Fix ||
                 is_contained(*Jobs, Other.index());
        }))
      Verified.push_back(Work.Proposals[Index]);
  }
  FixPlan Plan = planFixes(Verified, {});
  // A fix may span files, so write all of them or none.
  for (const std::string &Path : make_first_range(Plan.Edited))
    if (Error Refusal = checkReplaceable(Path, Plan.Fixed.Sources[Path]))
      return Refusal;
  for (const auto &[Path, Edited] : Plan.Edited)
    if (Error Refusal = replaceFile(Path, Plan.Fixed.Sources[Path], Edited))
      return Refusal;

  std::set<std::pair<StringRef, StringRef>> Warnings;
  for (const Job &Task : Work.Contents.Jobs)
    if (!Task.Fix.empty())
      Warnings.emplace(Task.Location, Task.Check);
  errs() << formatv("applied a fix for {0} of {1} warnings; one is applied if "
                    "it alone is verified\n",
                    Plan.Fixed.Findings.size(), Warnings.size());
  return Error::success();
}

static Expected<int> runOnGpu(const Bundled &Work) {
  static int Anchor;
  SmallString<128> Runner(sys::fs::getMainExecutable("", &Anchor));
  sys::path::remove_filename(Runner);
  sys::path::append(Runner, "cuda-index-run");
  if (!sys::fs::can_execute(Runner)) {
    WithColor::error(errs(), "cuda-index")
        << "this build has no cuda-index-run, as it found no CUDA toolkit. "
        << UseABundle << '\n';
    return ExitNoGpu;
  }

  std::unique_ptr<PrivateFolder> Folder;
  if (Error Failure = PrivateFolder::create("cuda-index").moveInto(Folder))
    return Failure;
  const StringRef Scratch = Folder->path();
  if (Error Failure = writeBundle(Work.Contents, Scratch))
    return Failure;
  const std::string ReportPath = (Scratch + "/report.json").str();
  std::string Why;
  std::vector<std::string> Words{std::string(Runner),
                                 "--format",
                                 Format == ReportFormat::Json ? "json" : "text",
                                 "--time-limit",
                                 utostr(TimeLimit),
                                 "--launches",
                                 utostr(LaunchLimit),
                                 "--report",
                                 ReportPath,
                                 std::string(Scratch)};
  if (CommandLine.getNumOccurrences() != 0)
    append_values(Words, "--run", CommandLine.getValue());
  const int Code = sys::ExecuteAndWait(Runner, to_vector_of<StringRef>(Words),
                                       std::nullopt, {}, 0, 0, &Why);
  if (Code < 0)
    return createStringError("cuda-index-run failed: " + Why);
  if (Apply && Code <= ExitNotVerified)
    if (Error Failure = applyVerified(Work, ReportPath))
      return Failure;
  return Code;
}

static Expected<int> verify(const Project &Owner) {
  Expected<Request> Asked = readRequest();
  if (!Asked)
    return Asked.takeError();
  for (const std::string &File : Files) {
    if (isScript(File))
      continue;
    std::optional<CompileCommand> Command =
        expectedToOptional(Owner.commandFor(File));
    if (isOnlyHip(File) || (Command && hasHipFlags(*Command)))
      return createFileError(
          File, createStringError("verify needs CUDA, and this is HIP; 'check' "
                                  "and 'explain' read it"));
  }
  const Bundled Work = makeBundle(Owner, Files, *Asked, [](size_t Index) {
    if (Files.size() > 1 && errs().is_displayed())
      errs() << formatv("[{0}/{1}] {2}\n", Index + 1, Files.size(),
                        Files[Index]);
  });
  for (const std::string &Failure : Work.Failures)
    WithColor::error(errs(), "cuda-index") << Failure << '\n';
  const bool Incomplete = !Work.Failures.empty();
  if (Incomplete && Work.Contents.Jobs.empty())
    return ExitError;

  if (BundleDirectory.empty()) {
    Expected<int> Code = runOnGpu(Work);
    return Code && Incomplete ? ExitError : std::move(Code);
  }
  if (Error Failure = writeBundle(Work.Contents, BundleDirectory))
    return Failure;
  for (const Job &Task : Work.Contents.Jobs)
    if (!Task.Obstacle.empty())
      WithColor::warning(errs(), Task.Location) << Task.Obstacle << '\n';
  errs() << formatv("wrote {0} jobs; run them with 'cuda-index-run {1}'\n",
                    Work.Contents.Jobs.size(), BundleDirectory.getValue());
  return Incomplete ? ExitError : 0;
}
