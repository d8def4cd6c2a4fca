#include "verify/Bundler.h"
#include "engine/Engine.h"
#include "lint/FixPlan.h"
#include "project/PyTorch.h"
#include "verify/Agenda.h"
#include "verify/Architectures.h"
#include "verify/Backend.h"
#include "verify/HostLaunches.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ThreadPool.h"
#include <deque>
#include <list>

using namespace llvm;

namespace cuda_index::harness {
namespace {

/// One assignment's kernel in one version of the file.
struct Build {
  const Assignment *For = nullptr;
  /// Absent if it could not be compiled.
  std::optional<KernelModule> Module;
  /// For a warning in a template: its other instantiations.
  std::vector<KernelModule> Siblings;
  /// Its place in the bundle; its siblings follow it.
  uint64_t Index = 0;
  /// For each scenario; absent where the host code does not get to launch.
  std::vector<std::optional<Launch>> Launches;
  /// For a warning.
  std::optional<Launch> Witness;
  std::string Obstacle;
  /// What `--arg` and `--size` can name, besides the scenarios' inputs.
  std::set<std::string> Numbers, Buffers;
};

/// The text of the edited files before and after, and what to build from it.
struct Version {
  FileContents Original;
  std::vector<Build *> Builds;
};

/// A file's kernels for one architecture.
struct Target {
  std::string Architecture;
  /// By group: rival candidates share one.
  std::map<uint64_t, Build> Originals;
  /// By assignment.
  std::vector<Build> Fixed;
  /// By the edited text.
  std::map<FileContents, Version> Versions;
  /// Why the original does not compile.
  std::string Failure;
  /// A newer architecture may give other code.
  std::atomic<bool> MayDiffer = false;
};

struct FileWork : Agenda {
  /// Oldest first.
  std::list<Target> Targets;
};

struct CompiledKernel : InstrumentedKernel {
  std::vector<Leaf> Leaves;
};

} // namespace

static void nameElement(const Mishap &Shown, const Overrides &User,
                        Launch &Witness) {
  // With other numbers, the warning would have named another element.
  if (Shown.Buffer.empty() || User.Grid || User.Block || !User.Values.empty())
    return;
  for (Buffer &B : Witness.Buffers)
    if (B.Where.Name == Shown.Buffer)
      B.Named = {Shown.Byte,
                 Shown.Loads ? Direction::Loads : Direction::Stores};
}

static Error build(Build &Out, const DeviceCode &Code, Engine &Analysis,
                   HostCode &Host, const SourceLines &Lines,
                   const Overrides &User) {
  const Assignment &For = *Out.For;
  const clang::FunctionDecl *Kernel = For.Kernel.findIn(Analysis.kernels());
  if (!Kernel)
    return createStringError("the kernel is gone, or is a template that this "
                             "file does not instantiate");
  const Job &Task = For.Described;
  WatchedArithmetic Watch{Task.Claims.Splits || Task.Check.empty(), {}};
  if (Task.Predicted && Task.Predicted->What == Trouble::Wrap)
    Watch.WrapsOn = Task.Predicted->Lines;
  auto Compile =
      [&](const clang::FunctionDecl *Kernel) -> Expected<CompiledKernel> {
    Expected<InstrumentedKernel> Result =
        instrument(Code, *Kernel, Lines, Watch);
    if (!Result)
      return Result.takeError();
    std::vector<Leaf> Leaves = leavesOf(*Kernel, *Result);
    Result->Module.Fields.assign(Leaves.begin(), Leaves.end());
    Host.describeLaunches(*Kernel, Result->Module);
    return CompiledKernel{std::move(*Result), std::move(Leaves)};
  };
  constexpr size_t MostSiblings = 63;
  for (const clang::FunctionDecl *Other : Analysis.kernels()) {
    if (For.Described.Check.empty() || Other == Kernel ||
        Other->getLocation() != Kernel->getLocation() ||
        Out.Siblings.size() == MostSiblings)
      continue;
    Expected<CompiledKernel> Sibling = Compile(Other);
    if (!Sibling)
      return Sibling.takeError();
    Out.Siblings.push_back(std::move(Sibling->Module));
  }
  Expected<CompiledKernel> Compiled = Compile(Kernel);
  if (!Compiled)
    return Compiled.takeError();
  const std::vector<Leaf> &Leaves = Compiled->Leaves;
  const KernelModule &Module = Out.Module.emplace(std::move(Compiled->Module));

  for (const Leaf &L : Leaves) {
    Out.Numbers.insert(L.Where.Name);
    if (L.What == Leaf::Kind::Pointer)
      Out.Buffers.insert(L.Where.Name);
  }

  for (const Scenario &Run : For.Scenarios) {
    const bool First = Out.Launches.empty();
    std::optional<Launch> &Next = Out.Launches.emplace_back();
    Expected<ConcreteLaunch> Passed =
        Analysis.instantiate(*Kernel, User.appliedTo(Run));
    if (!Passed && First)
      return Passed.takeError();
    if (errorToBool(Passed.takeError()))
      continue;
    for (const Leaf &L : Leaves)
      if (!goesByOwnName(L, Module, *Passed))
        Out.Numbers.erase(L.Where.Name);
    const Basis Based = basisOf(Module, Run, *Passed, User);
    // A given length says nothing of a launch whose sizes were made up, except
    // that the allocation has slack.
    Overrides Own = User;
    if (Based == Basis::Chosen)
      Own.Sizes.clear();
    for (BufferArgument &B : Passed->Buffers)
      if (B.Source == SizeSource::Allocation &&
          ((First && For.OpensAxis) || User.Sizes.count(B.Slot.Name) != 0))
        B.Source = SizeSource::Unknown;
    if (Error Failure =
            buildLaunch(Leaves, Module, *Passed, Own).moveInto(Next))
      return Failure;
    Next->Based = Based;
    Next->Cooperative |= Compiled->Cooperative;
    std::optional<Dim3> Cluster = User.Cluster;
    if (!Cluster)
      Cluster = Host.clusterOf(*Kernel, Run.Launch);
    if (!Cluster && Compiled->NeedsCluster)
      return createStringError("the shape of its clusters is not known; pass "
                               "--cluster X,Y,Z or --run 'COMMAND'");
    Next->Cluster = Cluster.value_or(Dim3());
    const bool IsAboutLaunch =
        Task.Predicted && Task.Predicted->What == Trouble::Refusal;
    if (IsAboutLaunch)
      keepToHostsLimits(Module, Host.limitsOf(*Kernel, Run.Launch), *Next);
    if (!Run.Shows)
      continue;
    nameElement(*Run.Shows, User, Out.Witness.emplace(*Next));
    if (IsAboutLaunch)
      Out.Witness->Cooperative = Passed->Cooperative;
  }
  return Error::success();
}

static Error compile(const Unit &Parsed, const FileContents &Edited,
                     Target &For, const Overrides &User) {
  const clang::tooling::CompileCommand Command =
      retargeted(Parsed.Command, For.Architecture);
  FileContents Text = Edited;
  Text.insert(Parsed.Text.begin(), Parsed.Text.end());
  const Version &Wanted = For.Versions.at(Edited);
  return withDeviceCode(Command, Text, [&](DeviceCode &Code) {
    const clang::SourceManager &Sources = Code.ast().getSourceManager();
    Engine Analysis(Code.ast());
    HostCode Host(Code.ast());
    const SourceLines Lines(Sources, Parsed, Wanted.Original, Edited);
    for (Build *Next : Wanted.Builds) {
      Next->Obstacle =
          toString(build(*Next, Code, Analysis, Host, Lines, User));
      if (!Next->Module && usesFallbackHeaders(Command))
        Next->Obstacle += ("; " + FallbackNotice).str();
      if (!Next->Module && usesPyTorchStandIns(Command))
        Next->Obstacle += "; the python3 on PATH has no PyTorch";
    }
    if (dependsOnArchitecture(Sources))
      For.MayDiffer = true;
    return Error::success();
  });
}

/// A fix that does not compile is an obstacle; an original is an error.
static void compileFor(const FileWork &File, Target &For, const Overrides &User,
                       ThreadPoolInterface &Pool) {
  For.Fixed.resize(File.Assignments.size());
  for (auto [Next, After] : zip(File.Assignments, For.Fixed)) {
    if (Build &Before = For.Originals[Next.Described.Group]; !Before.For) {
      Before.For = &Next;
      For.Versions[{}].Builds.push_back(&Before);
    }
    if (Next.Described.Fix.empty())
      continue;
    After.For = &Next;
    Version &Own = For.Versions[planFixes(Next.Proposal, {}).Edited];
    Own.Original.insert(Next.Proposal.Result.Sources.begin(),
                        Next.Proposal.Result.Sources.end());
    Own.Builds.push_back(&After);
  }
  ThreadPoolTaskGroup Versions(Pool);
  for (const auto &Entry : For.Versions)
    Versions.async([&] {
      std::string Failure =
          toString(compile(File.Parsed, Entry.first, For, User));
      for (Build *Next : Entry.second.Builds) {
        if (!Failure.empty())
          Next->Obstacle = Failure;
        if (!Next->Module)
          For.MayDiffer = true;
      }
      if (Entry.first.empty())
        For.Failure = std::move(Failure);
    });
}

/// The PTX of the oldest architecture serves the newer ones too, unless their
/// code may differ.
static void compileAll(FileWork &File, const Overrides &User,
                       ThreadPoolInterface &Pool) {
  for (const std::string &Architecture : architecturesOf(File.Parsed.Command)) {
    Target &Next = File.Targets.emplace_back();
    Next.Architecture = Architecture;
    compileFor(File, Next, User, Pool);
    if (!Next.MayDiffer && isPortable(Architecture))
      break;
  }
  const std::string Newest = File.Targets.back().Failure;
  File.Targets.remove_if([](const Target &T) { return !T.Failure.empty(); });
  if (File.Targets.empty())
    File.Failure = Newest;
}

static std::vector<Trial> pairUp(const Build &Before, const Build *After) {
  std::vector<Trial> Trials;
  std::set<std::string> Seen;
  for (auto [Index, Run] : enumerate(Before.For->Scenarios)) {
    const std::optional<Launch> &Was = Before.Launches[Index];
    const std::optional<Launch> Is =
        After ? After->Launches[Index] : std::nullopt;
    if (!Was || (After && !Is))
      continue;
    // Where the scenario pins no input, each version has made up its own.
    if (Is && Run.Inputs.empty() && Was->Based < Basis::Stated &&
        !llvm::equal(
            Was->Scalars, Is->Scalars,
            [](auto &A, auto &B) { return A.Bits == B.Bits; }))
      continue;
    Trial Next{Run.Name, *Was, Is};
    if (Next.After)
      reconcileSizes(Next.Before, *Next.After, Before.For->Described.Claims);
    if (Seen.insert(printLaunch(Next.Before) +
                    printLaunch(Next.After.value_or(Launch())))
            .second)
      Trials.push_back(std::move(Next));
  }
  return Trials;
}

static Plan planFor(const Target &For, size_t Index, const Job &Task) {
  const Build &Before = For.Originals.at(Task.Group), &After = For.Fixed[Index];
  Plan Result{For.Architecture};
  const bool Pairs =
      !After.For || Before.Siblings.size() == After.Siblings.size();
  if (Before.Module && (After.Module || !After.For))
    for (size_t Sibling = 0; Sibling <= (Pairs ? Before.Siblings.size() : 0);
         ++Sibling) {
      Result.Modules.push_back(Before.Index + Sibling);
      if (After.For)
        Result.Modules.push_back(After.Index + Sibling);
    }
  if ((Result.Witness = Before.Witness))
    Result.Witness->Module = Before.Index;
  // What cannot be compiled matters more than what cannot be made up.
  if (!Before.Obstacle.empty() && (!Before.Module || !Result.Modules.empty()))
    Result.Obstacle = Before.Obstacle;
  else if (!After.Obstacle.empty())
    Result.Obstacle = "after the fix, " + After.Obstacle;
  else if (After.For || !Task.Predicted)
    Result.Trials = pairUp(Before, After.For ? &After : nullptr);
  return Result;
}

static void addJobs(FileWork &File, const Overrides &User, Bundled &Out) {
  Bundle &Contents = Out.Contents;
  const uint64_t FirstGroup =
      Contents.Jobs.empty() ? 0 : Contents.Jobs.back().Group + 1;
  auto Enter = [&](Build &Built) {
    if (!Built.Module)
      return;
    Built.Index = Contents.Modules.size();
    for (std::optional<Launch> &Shape : Built.Launches)
      if (Shape)
        Shape->Module = Built.Index;
    Contents.Modules.push_back(std::move(*Built.Module));
    llvm::move(Built.Siblings, std::back_inserter(Contents.Modules));
    for (KernelModule &Module : drop_begin(Contents.Modules, Built.Index))
      Module.HasNamesake = File.Namesakes.count(Built.For->Kernel.Text) != 0;
  };
  for (Target &For : File.Targets) {
    for_each(make_second_range(For.Originals), Enter);
    for_each(For.Fixed, Enter);
  }

  for (auto [Index, Next] : enumerate(File.Assignments)) {
    Job &Task = Contents.Jobs.emplace_back(Next.Described);
    Out.Proposals.push_back(File.Parsed.asWritten(Next.Proposal));
    for (const Target &For : File.Targets)
      // A kernel may exist only from some architecture on.
      if (Task.Modules.empty())
        static_cast<Plan &>(Task) = planFor(For, Index, Task);
      else
        Task.Newer.push_back(planFor(For, Index, Task));
    Task.Group += FirstGroup;
    for (const auto &[Name, Elements] : User.Sizes)
      Task.Sizes.push_back({Name, Elements});
  }
}

/// A misspelt override would be dropped without a word.
static Error checkNames(const std::deque<FileWork> &Files,
                        const Overrides &User) {
  std::set<std::string> Numbers, Buffers;
  for (const FileWork &File : Files)
    for (const Target &For : File.Targets)
      for (const Build &Built : make_second_range(For.Originals)) {
        set_union(Numbers, Built.Numbers);
        if (Built.Module)
          for (const Scenario &Run : Built.For->Scenarios)
            set_union(Numbers, make_first_range(Run.Inputs));
        set_union(Buffers, Built.Buffers);
      }
  if (Numbers.empty())
    return Error::success();
  for (const std::string &Name : make_first_range(User.Values))
    if (!Numbers.count(Name))
      return createStringError(
          "--arg: nothing that is launched has an argument '" + Name +
          "'; there are " + join(Numbers, ", "));
  for (const std::string &Name : make_first_range(User.Sizes))
    if (!Buffers.count(Name))
      return createStringError(
          "--size: nothing that is launched has a buffer '" + Name +
          "'; there are " + join(Buffers, ", "));
  return Error::success();
}

Bundled makeBundle(const Project &Owner, ArrayRef<std::string> Paths,
                   const Request &Asked,
                   function_ref<void(size_t Index)> Starting) {
  initialiseBackend();
  std::deque<FileWork> Files;
  DefaultThreadPool Pool;
  for (auto [Index, Path] : enumerate(Paths)) {
    Starting(Index);
    for (Agenda &Next : agendasOf(Owner, Path, Asked))
      if (FileWork &File = Files.emplace_back(FileWork{std::move(Next), {}});
          !File.Assignments.empty())
        Pool.async([&] { compileAll(File, Asked.User, Pool); });
  }
  Pool.wait();

  if (Error Misspelt = checkNames(Files, Asked.User))
    return {{}, {}, {toString(std::move(Misspelt))}};
  Bundled Out;
  for (FileWork &File : Files)
    if (File.Failure.empty())
      addJobs(File, Asked.User, Out);
    else
      Out.Failures.push_back(File.Failure);
  return Out;
}

} // namespace cuda_index::harness
