#include "lint/Targets.h"
#include "engine/TemplateInstantiator.h"
#include "lint/Configuration.h"
#include "lint/EmbeddedUnit.h"
#include "project/Command.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace cuda_index {

/// A header that the whole project includes should not cost a whole run, and
/// nor should a file with many configurations.
constexpr unsigned IncludersPerHeader = 4, ConfigurationsPerFile = 8;

Expected<Targets> Targets::find(const Project &Owner,
                                ArrayRef<std::string> Paths,
                                function_ref<bool(StringRef)> IsExcluded) {
  Expected<FileSelection> Selected =
      FileSelection::find(Owner, Paths, [&](StringRef File) {
        return IsExcluded && IsExcluded(File);
      });
  if (!Selected)
    return Selected.takeError();
  std::set<std::string> Compiled;
  copy_if(Selected->Subjects, std::inserter(Compiled, Compiled.end()),
          std::not_fn(isScript));
  auto Index = std::make_shared<LaunchIndex>(Owner, std::move(Compiled));
  return Targets(Owner, std::move(*Selected), std::move(Index));
}

Targets
Targets::restartedFor(const std::set<std::string> &Files,
                      std::function<bool(const std::string &)> Exists) const {
  FileSelection Part;
  copy_if(Files, std::inserter(Part.Subjects, Part.Subjects.end()), Exists);
  Targets Result(*Owner, std::move(Part), Index);
  Result.Exists = std::move(Exists);
  return Result;
}

Targets::Targets(const Project &Owner, FileSelection Files,
                 std::shared_ptr<LaunchIndex> Index)
    : Owner(&Owner), Selected(std::move(Files)), Index(std::move(Index)) {
  const std::set<std::string> &Subjects = Selected.Subjects;
  std::set<std::string> Included;
  if (Subjects.size() > 1)
    for (const std::string &File : Subjects)
      if (!isHeader(File) && !isScript(File))
        set_union(Included, Owner.includedBy(File));
  // A hook passes every C++ file that changed.
  auto HasDeviceCode = [](const std::string &File) {
    return hasCudaExtension(File) || !sys::fs::is_regular_file(File) ||
           mayMention(File, {"__global__", "__device__", "threadIdx", "<<<",
                             "hipLaunch"});
  };
  for (const std::string &File : Subjects) {
    std::optional<std::string> Text = currentText(File);
    if (Text ? mayEmbedKernels(File, *Text) : isScript(File)) {
      Hosts.push_back(File);
      // What looks like device code may be in the strings alone.
      if (isScript(File) || (!hasCudaExtension(File) && !definesKernels(File) &&
                             none_of(Owner.includedBy(File), definesKernels)))
        continue;
    }
    if (isScript(File))
      continue;
    if (!isHeader(File) && !Included.count(File)) {
      if (HasDeviceCode(File) || any_of(Owner.includedBy(File), definesKernels))
        Sources.push_back(File);
      continue;
    }
    Headers.insert(File);
    if (HasDeviceCode(File))
      Uncovered.insert(File);
  }
  Named = set_intersection(Selected.Given, Headers);
}

std::vector<std::string> Targets::includersOf(const std::string &Header,
                                              size_t Limit) const {
  std::vector<std::string> Found;
  for (const std::string &Source : Owner->sourcesNear(Header))
    if (Found.size() < Limit && !Headers.count(Source) && Exists(Source) &&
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
      if (!Started.count(File) && !Selected.Subjects.count(File) &&
          Purpose.insert(File).second)
        Files.push_back(File);
  };
  if (Started.empty())
    for (const std::string &File : set_difference(Selected.Given, Headers))
      if (Selected.Subjects.count(File) && !isScript(File))
        Borrow(Index->definersFor(File), Definers);
  if (Files.empty() && Includers.empty())
    for (const std::string &Header : Uncovered)
      Borrow(includersOf(Header, IncludersPerHeader), Includers);
  if (Files.empty())
    // Alone, a header with no kernel has nothing to check.
    copy_if(std::exchange(Uncovered, {}), std::back_inserter(Files),
            [](const std::string &Header) {
              return !sys::fs::is_regular_file(Header) ||
                     mayMention(Header, {"__global__", "threadIdx"});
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
  for (auto [Number, Others] : enumerate(Index->neighboursOf(File))) {
    std::vector<CompileCommand> Extended = Commands;
    std::set<std::string> SystemHeaders = Owner->reachOf(File).SystemHeaders;
    for (const std::string &Appended : Others.appended()) {
      set_union(SystemHeaders, Owner->reachOf(Appended).SystemHeaders);
      if (auto Theirs = expectedToOptional(Owner->commandFor(Appended)))
        for (CompileCommand &Command : Extended)
          addHeaderFlags(Command, *Theirs);
    }
    for (CompileCommand &Command : Extended)
      (Number == 0 ? Units : Postponed)
          .push_back({std::move(Command), {}, Others, SystemHeaders});
  }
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

void Targets::addForNextGeneration(const LintedFile &Tried,
                                   const std::set<KernelPlace> &Analysed,
                                   std::vector<LintedFile> &Units) {
  CompileCommand Command = Tried.Command;
  const std::optional<std::string> Gpu = useNextGeneration(Command);
  if (!Gpu || !Owner->hasNoFlagsFor(Tried.Result.File))
    return;
  std::set<KernelPlace> Kernels;
  for (const auto &[Place, Status] : Tried.Result.Kernels)
    if (Status.MayNeedOtherGpu && !Analysed.count(Place) &&
        TriedGpus.emplace(Place, *Gpu).second)
      Kernels.insert(Place);
  if (Kernels.empty())
    return;
  LintedFile &Unit = Units.emplace_back(Tried);
  Unit.Command = std::move(Command);
  Unit.Result = {};
  Unit.OnlyKernels = std::move(Kernels);
}

std::vector<LintedFile> Targets::retries(ArrayRef<LintedFile> Done) {
  std::set<KernelPlace> Analysed = kernelsThatAre(KernelStatus::Analysed, Done);
  // A folder stands for all its kernels, and a named file for one build, unless
  // that build has no kernel.
  std::set<std::string> Settled;
  for (const KernelPlace &Place : Analysed)
    if (Selected.Given.count(Place.Path))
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
    addForNextGeneration(Each, Analysed, Units);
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
    if (!(Headers.count(Place.Path) || Reached.count(Place)) ||
        !Widened.insert(Place.Path).second)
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
  std::vector<LintedFile> Units = std::exchange(Postponed, {});
  if (Units.empty())
    for (const std::string &File : nextFiles(Done))
      addUnits(File, Units);
  append_range(Units, embeddedUnits(*Owner, std::exchange(Hosts, {})));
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
  if (Unit.Embedded ||
      (Change.Path == Unit.Result.File && !Headers.count(Change.Path)))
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

/// The cases of a dispatch macro may all be under `#ifdef`, and then nothing
/// instantiates the kernels that the file is there for.
void Targets::noteReachedKernels(const Report &Result) {
  std::vector<KernelPlace> Idle;
  bool AnalysesAny = false;
  for (const auto &[Place, Status] : Result.Kernels)
    if (Status.Is == KernelStatus::Analysed)
      AnalysesAny = true;
    else if (!Selected.Subjects.count(Place.Path))
      Idle.push_back(Place);
  if (Idle.empty())
    return;
  // Through classes, a file reaches far more of a library than it uses.
  StringSet<> Names =
      Index->namesReachedFrom(Result.File, /*EntersClasses=*/!AnalysesAny);
  for (const KernelPlace &Place : Idle)
    if (Names.contains(Place.Name))
      Reached.insert(Place);
}

bool Targets::hasChecked(const std::string &File) const {
  auto Holds = [&](const std::string &Folder) {
    return StringRef(File).starts_with(Folder + "/");
  };
  const bool IsAsked =
      Selected.Subjects.count(File) || any_of(Selected.Folders, Holds);
  // With no paths, the run is about the whole build.
  const bool IsGone = Selected.Folders.empty() && Selected.Given.empty() &&
                      !sys::fs::exists(File);
  return (IsAsked || IsGone || Shown.count(File)) &&
         all_of(includersOf(File, ~size_t(0)), [&](const std::string &Source) {
           return IsAsked ? Started.count(Source) : Shown.count(Source);
         });
}

void Targets::filter(LintedFile &Unit) {
  Report &Result = Unit.Result;
  if (Unit.OnlyKernels.empty() && !Includers.count(Result.File)) {
    set_union(Shown, Result.Covered);
    if (!Definers.count(Result.File) && !Unit.Embedded)
      noteReachedKernels(Result);
  }
  const std::map<KernelPlace, KernelStatus> All = Result.Kernels;
  for (auto Entry = Result.Kernels.begin(); Entry != Result.Kernels.end();) {
    const auto &[Place, Status] = *Entry;
    // Another file may be what instantiates a header's template.
    bool IsAsked =
        Selected.Subjects.count(Place.Path) || Reached.count(Place) ||
        (!Includers.count(Result.File) &&
         (Status.Is == KernelStatus::Analysed ||
          (Status.Is == KernelStatus::Lost && !Definers.count(Result.File))));
    if (!Unit.OnlyKernels.empty())
      IsAsked = Unit.OnlyKernels.count(Place);
    Entry = IsAsked ? std::next(Entry) : Result.Kernels.erase(Entry);
  }

  auto IsIn = [](const auto &Kernels, const Message &Part) {
    return any_of(Kernels, [&](const auto &Kernel) {
      return holds(Kernel.first, Kernel.second, Part.Path, Part.Offset);
    });
  };
  auto IsAsked = [&](const Message &Part) {
    if (Unit.OnlyKernels.empty() &&
        (!Includers.count(Result.File) || Selected.Subjects.count(Part.Path)))
      return true;
    return IsIn(Result.Kernels, Part);
  };
  // A kernel that is parsed again may do its work in a function that it calls.
  auto IsInHelper = [&](const Message &Part) {
    return !Unit.OnlyKernels.empty() && !IsIn(All, Part) &&
           (Selected.Subjects.count(Part.Path) || Shown.count(Part.Path));
  };
  // The votes of a file that was parsed only for them are not shown.
  for (Diagnostic &Finding : Result.Findings)
    if (!Finding.Main.Fix.empty())
      Result.Endorsed.insert(Finding.Main.Fix);
  erase_if(Result.Findings, [&](const Diagnostic &Finding) {
    return !IsAsked(Finding.Main) && !IsInHelper(Finding.Main) &&
           none_of(Finding.Notes, IsAsked) &&
           none_of(Finding.Identity, [&](const CodePlace &Each) {
             return Unit.OnlyKernels.empty() &&
                    Selected.Subjects.count(Each.Path);
           });
  });
  if (IsFixing)
    for (Diagnostic &Finding : Result.Findings)
      for (const Edit &Change : Finding.Main.Fix)
        set_union(Finding.Voters, votersOn(Change, Unit));
}

} // namespace cuda_index
