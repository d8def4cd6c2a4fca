#include "lint/Targets.h"
#include "engine/TemplateInstantiator.h"
#include "lint/Configuration.h"
#include "project/Command.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuda_index {

/// A header that the whole project includes should not cost a whole run, and
/// nor should a file with many configurations.
constexpr unsigned IncludersPerHeader = 4, ConfigurationsPerFile = 8;

static bool mentions(const std::string &File, ArrayRef<StringRef> Words) {
  std::string Text = currentText(File).value_or("");
  return any_of(Words,
                [&](StringRef Word) { return StringRef(Text).contains(Word); });
}

static Error addFolder(const Project &Owner, const std::string &Folder,
                       std::set<std::string> &Files) {
  Expected<std::vector<std::string>> Found = sourcesUnder(Folder);
  if (!Found)
    return Found.takeError();
  erase_if(*Found, [](const std::string &File) {
    // HIP spells its kernels as CUDA does.
    return !hasCudaExtension(File) &&
           (!definesKernels(File) || (mentions(File, {"hip/hip_runtime.h"}) &&
                                      !mentions(File, {"cuda_runtime"})));
  });
  for (const std::string &Listed : Owner.listedFiles())
    if (auto Real = expectedToOptional(realPath(Listed)))
      if (StringRef(*Real).starts_with(Folder + "/"))
        Found->push_back(*Real);
  for (const std::string &File : *Found)
    Files.insert(expectedToOptional(realPath(File)).value_or(File));
  return Error::success();
}

Expected<Targets> Targets::find(const Project &Owner,
                                ArrayRef<std::string> Paths,
                                function_ref<bool(StringRef)> IsExcluded) {
  std::set<std::string> Files, Given;
  for (const std::string &Path : Paths) {
    Expected<std::string> Real = realPath(Path);
    if (!Real)
      return Real.takeError();
    if (!sys::fs::is_directory(*Real))
      Given.insert(*Real);
    else if (Error Failure = addFolder(Owner, *Real, Files))
      return Failure;
  }
  set_union(Files, Given);
  if (Paths.empty())
    for (const std::string &Listed : Owner.listedFiles())
      Files.insert(expectedToOptional(realPath(Listed)).value_or(Listed));
  if (Files.empty())
    return createStringError(
        Paths.empty() ? "no CUDA files to check; name files or folders, or a "
                        "build folder with -p"
                      : "no CUDA files in '" + Paths.front() + "'");
  for (const std::string &File : std::exchange(Files, {}))
    if (IsExcluded && IsExcluded(File))
      Given.erase(File);
    else
      Files.insert(File);
  Targets Result(Owner, std::move(Files));
  Result.Named = set_intersection(Given, Result.Headers);
  Result.Given = std::move(Given);
  return Result;
}

Targets::Targets(const Project &Owner, std::set<std::string> Files)
    : Owner(&Owner), Subjects(std::move(Files)), Index(Owner, Subjects) {
  std::set<std::string> Included;
  if (Subjects.size() > 1)
    for (const std::string &File : Subjects)
      if (!isHeader(File))
        set_union(Included, Owner.includedBy(File));
  // A hook passes every C++ file that changed.
  auto HasDeviceCode = [](const std::string &File) {
    return hasCudaExtension(File) || !sys::fs::is_regular_file(File) ||
           mentions(File, {"__global__", "__device__", "threadIdx", "<<<"});
  };
  for (const std::string &File : Subjects) {
    if (!isHeader(File) && !Included.count(File)) {
      if (HasDeviceCode(File) || any_of(Owner.includedBy(File), definesKernels))
        Sources.push_back(File);
      continue;
    }
    Headers.insert(File);
    if (HasDeviceCode(File))
      Uncovered.insert(File);
  }
}

std::vector<std::string> Targets::includersOf(const std::string &Header,
                                              size_t Limit) const {
  std::vector<std::string> Found;
  for (const std::string &Source : Owner->sourcesNear(Header))
    if (Found.size() < Limit && !Headers.count(Source) &&
        Owner->includedBy(Source).count(Header))
      Found.push_back(Source);
  return Found;
}

std::vector<std::string> Targets::nextFiles(ArrayRef<LintedFile> Done) {
  std::set<std::string> Voters;
  for (const LintedFile &Each : Done) {
    set_subtract(Uncovered, Each.Result.Covered);
    for (const Diagnostic &Finding : Each.Result.Findings)
      set_union(Voters, Finding.Voters);
  }

  std::vector<std::string> Files = std::exchange(Sources, {});
  auto Borrow = [&](const auto &Wanted, std::set<std::string> &Purpose) {
    for (const std::string &File : Wanted)
      if (!Started.count(File) && !Subjects.count(File) &&
          Purpose.insert(File).second)
        Files.push_back(File);
  };
  if (Started.empty())
    for (const std::string &File : set_difference(Given, Headers))
      Borrow(Index.definersFor(File), Definers);
  if (Files.empty() && Includers.empty())
    for (const std::string &Header : Uncovered)
      Borrow(includersOf(Header, IncludersPerHeader), Includers);
  if (Files.empty())
    // Alone, a header with no kernel has nothing to check.
    copy_if(std::exchange(Uncovered, {}), std::back_inserter(Files),
            [](const std::string &Header) {
              return mentions(Header, {"__global__", "threadIdx"}) ||
                     !sys::fs::is_regular_file(Header);
            });
  if (Files.empty())
    Borrow(Voters, Includers);
  Started.insert(Files.begin(), Files.end());
  return Files;
}

void Targets::addUnits(const std::string &File,
                       std::vector<LintedFile> &Units) {
  std::vector<CompileCommand> Commands;
  if (Error Failure = configuredCommands(*Owner, File).moveInto(Commands)) {
    LintedFile &Failed = Units.emplace_back();
    Failed.Command.Filename = Failed.Result.File = File;
    return Failed.Result.fail(toString(std::move(Failure)));
  }
  Neighbours Others = Index.neighboursOf(File);
  std::set<std::string> SystemHeaders = Owner->reachOf(File).SystemHeaders;
  for (const std::string &Appended : Others.appended()) {
    set_union(SystemHeaders, Owner->reachOf(Appended).SystemHeaders);
    if (auto Theirs = expectedToOptional(Owner->commandFor(Appended)))
      for (CompileCommand &Command : Commands)
        addHeaderFlags(Command, *Theirs);
  }
  for (CompileCommand &Command : Commands)
    Units.push_back({std::move(Command), {}, Others, SystemHeaders});
}

static std::set<KernelPlace> kernelsThatAre(KernelStatus::Kind Is,
                                            ArrayRef<LintedFile> Done) {
  std::set<KernelPlace> Found;
  for (const LintedFile &Each : Done)
    for (const auto &[Place, Status] : Each.Result.Kernels)
      if (Status.Is == Is)
        Found.insert(Place);
  return Found;
}

std::vector<LintedFile> Targets::retries(ArrayRef<LintedFile> Done) {
  std::set<KernelPlace> Analysed = kernelsThatAre(KernelStatus::Analysed, Done);
  // A folder stands for all its kernels, and a named file for one build, unless
  // that build has no kernel.
  std::set<std::string> Settled;
  for (const KernelPlace &Place : Analysed)
    if (Given.count(Place.Path))
      Settled.insert(Place.Path);

  std::vector<LintedFile> Units;
  for (const LintedFile &Each : Done) {
    std::map<std::set<std::string>, std::set<KernelPlace>> BySwitches;
    for (const auto &[Place, Status] : Each.Result.Kernels) {
      if (Analysed.count(Place))
        continue;
      if (Status.Is == KernelStatus::NotInstantiated &&
          Place.Path != Each.Result.File && TriedTemplates.insert(Place).second)
        BySwitches[{}].insert(Place);
      else if (!Status.Switches.empty() && !Settled.count(Place.Path) &&
               Owner->hasNoFlagsFor(Each.Result.File) &&
               BySwitches.size() < ConfigurationsPerFile &&
               TriedSwitches.insert(Place).second)
        BySwitches[Status.Switches].insert(Place);
    }
    for (auto &[Switches, Kernels] : BySwitches) {
      LintedFile &Unit = Units.emplace_back(Each);
      Unit.Result = {};
      Unit.OnlyKernels = std::move(Kernels);
      for (const std::string &Switch : Switches)
        Unit.Command.CommandLine.push_back("-D" + Switch);
      std::set<std::string> Files;
      for (const KernelPlace &Place : Unit.OnlyKernels)
        if (Files.insert(Place.Path).second)
          append_values(Unit.Command.CommandLine, "-Xclang",
                        "-plugin-arg-" + MarkingPluginName.str(), "-Xclang",
                        Place.Path);
    }
  }
  return Units;
}

/// More includers for each header that still has a bare template. A library
/// that builds its instances apart does so in files of a few lines.
std::vector<std::string> Targets::instantiators(ArrayRef<LintedFile> Done) {
  std::set<KernelPlace> Bare =
      set_difference(kernelsThatAre(KernelStatus::NotInstantiated, Done),
                     kernelsThatAre(KernelStatus::Analysed, Done));
  std::vector<std::string> Files;
  for (const KernelPlace &Place : Bare) {
    if (!Headers.count(Place.Path) || !Widened.insert(Place.Path).second)
      continue;
    std::set<std::pair<uint64_t, std::string>> BySize;
    for (const std::string &File : includersOf(Place.Path, ~size_t(0)))
      if (uint64_t Size = 0;
          !Started.count(File) && !sys::fs::file_size(File, Size))
        BySize.emplace(Size, File);
    if (!BySize.empty())
      Started.insert(Files.emplace_back(BySize.begin()->second));
  }
  set_union(Includers, Files);
  return Files;
}

std::vector<LintedFile> Targets::next(ArrayRef<LintedFile> Done) {
  std::vector<LintedFile> Units;
  for (const std::string &File : nextFiles(Done))
    addUnits(File, Units);
  if (Units.empty())
    Units = retries(Done);
  if (Units.empty())
    for (const std::string &File : instantiators(Done))
      addUnits(File, Units);
  return Units;
}

/// The other source files whose kernels \p Change would alter.
std::set<std::string> Targets::votersOn(const Edit &Change,
                                        const LintedFile &Unit) {
  std::set<std::string> Voters;
  if (Change.Path == Unit.Result.File && !Headers.count(Change.Path))
    return Voters;
  const std::set<std::string> *Users = nullptr;
  for (const auto &[Place, Status] : Unit.Result.Kernels)
    if (auto Known = Unit.Others.Users.find(Place.Name);
        Known != Unit.Others.Users.end() &&
        holds(Place, Status, Change.Path, Change.Offset))
      Users = &Known->second;
  for (const std::string &Source : includersOf(Change.Path, ~size_t(0)))
    if (!Users || Users->count(Source) ||
        any_of(*Users, [&](const std::string &User) {
          return Owner->includedBy(Source).count(User);
        }))
      Voters.insert(Source);
  Voters.erase(Unit.Result.File);
  return Voters;
}

void Targets::filter(LintedFile &Unit) {
  Report &Result = Unit.Result;
  for (auto Entry = Result.Kernels.begin(); Entry != Result.Kernels.end();) {
    const auto &[Place, Status] = *Entry;
    // Another file may be what instantiates a header's template.
    bool IsAsked =
        Subjects.count(Place.Path) ||
        (!Includers.count(Result.File) &&
         (Status.Is == KernelStatus::Analysed ||
          (Status.Is == KernelStatus::Lost && !Definers.count(Result.File))));
    if (!Unit.OnlyKernels.empty())
      IsAsked = Unit.OnlyKernels.count(Place);
    Entry = IsAsked ? std::next(Entry) : Result.Kernels.erase(Entry);
  }

  auto IsAsked = [&](const Message &Part) {
    if (Unit.OnlyKernels.empty())
      return !Includers.count(Result.File) || Subjects.count(Part.Path);
    return any_of(Result.Kernels, [&](const auto &Kernel) {
      return holds(Kernel.first, Kernel.second, Part.Path, Part.Offset);
    });
  };
  // The votes of a file that was parsed only for them are not shown.
  for (Diagnostic &Finding : Result.Findings)
    if (!Finding.Main.Fix.empty())
      Result.Endorsed.insert(Finding.Main.Fix);
  erase_if(Result.Findings, [&](const Diagnostic &Finding) {
    return !IsAsked(Finding.Main) && none_of(Finding.Notes, IsAsked);
  });
  if (IsFixing)
    for (Diagnostic &Finding : Result.Findings)
      for (const Edit &Change : Finding.Main.Fix)
        set_union(Finding.Voters, votersOn(Change, Unit));
}

} // namespace cuda_index
