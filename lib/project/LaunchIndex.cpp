#include "project/LaunchIndex.h"
#include "project/Frontend.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cuda_index {

/// What one parse may take in besides its own file.
constexpr size_t MaxLaunchingFiles = 8, MaxCallingFiles = 4;
constexpr uint64_t MaxLaunchingBytes = 1 << 20, MaxCallingBytes = 96 << 10;

/// The host functions of \p File that lead to a launch within it.
static SetVector<const Outline::Function *> launchersIn(const Outline &File) {
  SetVector<const Outline::Function *> Launchers;
  StringMap<std::vector<const Outline::Function *>> Callers;
  for (const Outline::Function &Each : File.Functions) {
    if (Each.IsKernel || Each.IsOnDevice)
      continue;
    if (Each.HasLaunch)
      Launchers.insert(&Each);
    for (StringRef Name : Each.Uses.keys())
      Callers[Name].push_back(&Each);
  }
  for (size_t Next = 0; Next < Launchers.size(); ++Next)
    Launchers.insert_range(std::exchange(Callers[Launchers[Next]->Name], {}));
  return Launchers;
}

/// What another file would say to reach \p Launcher. Many classes have a
/// `forward`, so a method goes by its class.
static StringRef handleOf(const Outline::Function &Launcher) {
  if (!Launcher.Class.empty())
    return Launcher.Class;
  return Launcher.IsStatic || Launcher.Name == "main"
             ? ""
             : StringRef(Launcher.Name);
}

static bool mentionsCuda(StringRef Text) {
  return Text.contains("__global__") || Text.contains("<<<") ||
         Text.contains("<< <") || Text.contains("cudaLaunch") ||
         Text.contains("hipLaunch");
}

const Outline &LaunchIndex::outlineOf(const std::string &File) {
  auto Known = Outlines.find(File);
  if (Known == Outlines.end())
    Known = Outlines.emplace(File, currentText(File).value_or("")).first;
  return Known->second;
}

StringSet<> LaunchIndex::namesReachedFrom(const std::string &File,
                                          bool EntersClasses) {
  StringMap<std::vector<const StringSet<> *>> Bodies;
  for (const std::string &Header : Owner->includedBy(File)) {
    const Outline &Contents = outlineOf(Header);
    for (const auto &[Name, Uses] : Contents.Macros)
      Bodies[Name].push_back(&Uses);
    for (const Outline::Function &Each : Contents.Functions)
      if (Each.Class.empty() || EntersClasses)
        Bodies[Each.Class.empty() ? Each.Name : Each.Class].push_back(
            &Each.Uses);
  }
  StringSet<> Reached;
  std::vector<const StringSet<> *> Pending = {&outlineOf(File).Uses,
                                              &outlineOf(File).Prototypes};
  for (size_t Next = 0; Next < Pending.size(); ++Next)
    for (StringRef Name : Pending[Next]->keys())
      if (Reached.insert(Name).second)
        append_range(Pending, Bodies.lookup(Name));
  return Reached;
}

bool LaunchIndex::hasKernels(const std::string &File) {
  auto [Known, IsNew] = HasKernels.try_emplace(File);
  if (IsNew)
    Known->second = definesKernels(File);
  return Known->second;
}

void LaunchIndex::build() {
  if (std::exchange(IsBuilt, true))
    return;
  Files All = Subjects;
  // The subjects of one project share one list.
  std::set<const std::vector<std::string> *> Lists;
  for (const std::string &File : Subjects)
    if (const auto &Around = Owner->filesAround(File);
        Lists.insert(&Around).second)
      set_union(All, Around);
  for (const std::string &File : All)
    if (auto Text = MemoryBuffer::getFile(File))
      Words.add(File, (*Text)->getBuffer());
}

const LaunchIndex::Files &LaunchIndex::mentionsOf(StringRef Name) {
  auto [Known, IsNew] = Mentions.try_emplace(Name);
  if (IsNew)
    Known->second = Words.filesWith(Name);
  return Known->second;
}

const StringSet<> &LaunchIndex::handlesIn(const std::string &File) {
  auto [Known, IsNew] = Handles.try_emplace(File);
  StringSet<> &Names = Known->second;
  if (!IsNew || !mentionsCuda(currentText(File).value_or("")))
    return Names;
  const Outline &Contents = outlineOf(File);
  for (const Outline::Function &Each : Contents.Functions)
    if (Each.IsKernel)
      Names.insert(Each.Name);
  for (const Outline::Function *Each : launchersIn(Contents))
    Names.insert(handleOf(*Each));
  return Names;
}

const LaunchIndex::Files &LaunchIndex::definersOf(StringRef Name) {
  auto [Known, IsNew] = Definers.try_emplace(Name);
  if (IsNew)
    for (const std::string &File : mentionsOf(Name))
      if (handlesIn(File).contains(Name))
        Known->second.insert(File);
  return Known->second;
}

std::vector<std::string> LaunchIndex::unitOf(const std::string &File) const {
  std::vector<std::string> Unit = {File};
  append_range(Unit, Owner->includedBy(File));
  return Unit;
}

/// A whole program in one file needs no search.
bool LaunchIndex::standsAlone(const std::string &File) {
  const Outline &Contents = outlineOf(File);
  return Contents.defines("main") && hasKernels(File) &&
         all_of(Contents.Launched.keys(),
                [&](StringRef Name) { return Contents.defines(Name); }) &&
         all_of(Contents.Functions,
                [&](const Outline::Function &Each) {
                  return !Each.IsKernel || Contents.Uses.contains(Each.Name);
                }) &&
         none_of(Owner->includedBy(File),
                 [&](const std::string &Header) { return hasKernels(Header); });
}

/// Where several files define one name, each user means the nearest.
bool LaunchIndex::isMeantBy(const std::string &User, StringRef Name,
                            const std::string &Definer) {
  const Files &Rivals = definersOf(Name);
  if (Rivals.size() == 1)
    return true;
  const Files &Included = Owner->includedBy(User);
  if (any_of(Rivals, [&](const auto &Rival) { return Included.count(Rival); }))
    return Included.count(Definer);
  return none_of(Rivals, [&](StringRef Rival) {
    return distanceBetween(User, Rival) < distanceBetween(User, Definer);
  });
}

bool LaunchIndex::declares(const std::string &User, StringRef Name) {
  return any_of(unitOf(User), [&](const std::string &Part) {
    return mentionsOf(Name).count(Part) &&
           outlineOf(Part).Prototypes.contains(Name);
  });
}

bool LaunchIndex::sharesClass(const std::string &User, const std::string &File,
                              StringRef Class) {
  return any_of(Owner->includedBy(File), [&](const std::string &Header) {
    return mentionsOf(Class).count(Header) &&
           Owner->includedBy(User).count(Header);
  });
}

LaunchIndex::Files LaunchIndex::usersOf(const Outline::Function &Kernel,
                                        const std::string &Definer) {
  Files Users;
  for (const std::string &User :
       set_difference(mentionsOf(Kernel.Name), definersOf(Kernel.Name))) {
    if (!outlineOf(User).Uses.contains(Kernel.Name) ||
        !isMeantBy(User, Kernel.Name, Definer))
      continue;
    // A header with a launch may count on its includer for the declaration.
    if ((isHeader(User) && outlineOf(User).Launched.contains(Kernel.Name)) ||
        Owner->includedBy(User).count(Definer) || declares(User, Kernel.Name))
      Users.insert(User);
  }
  return Users;
}

LaunchIndex::Files LaunchIndex::callersOf(const std::string &File) {
  Files Callers;
  StringSet<> Done;
  for (const Outline::Function *Launcher : launchersIn(outlineOf(File))) {
    StringRef Name = handleOf(*Launcher);
    if (Name.empty() || !Done.insert(Name).second)
      continue;
    for (const std::string &User : mentionsOf(Name)) {
      if (Callers.size() > MaxCallingFiles)
        return Callers;
      if (User == File || isHeader(User))
        continue;
      const Outline &Contents = outlineOf(User);
      auto IsInClass = [&](const Outline::Function &Each) {
        return Each.Class == Name;
      };
      bool IsUsed = Contents.Uses.contains(Name);
      bool Reaches =
          Launcher->Class.empty()
              ? IsUsed && !Contents.defines(Name) && declares(User, Name)
              : (IsUsed || any_of(Contents.Functions, IsInClass)) &&
                    sharesClass(User, File, Name);
      if (Reaches && isMeantBy(User, Name, File) &&
          !Owner->includedBy(User).count(File))
        Callers.insert(User);
    }
  }
  return Callers;
}

/// The bytes that appending \p Added to \p File adds to its parse.
uint64_t LaunchIndex::costOf(const Files &Added,
                             const std::string &File) const {
  Files Read;
  for (const std::string &Source : Added)
    set_union(Read, unitOf(Source));
  uint64_t Bytes = 0;
  for (const std::string &Part : set_difference(Read, Owner->includedBy(File)))
    if (uint64_t Size = 0; !sys::fs::file_size(Part, Size))
      Bytes += Size;
  return Bytes;
}

/// With some callers only, a launcher would pass for one with their sizes.
std::vector<std::string> LaunchIndex::callersToAppend(const std::string &File,
                                                      const Files &Launching) {
  Files Callers = callersOf(File);
  for (const std::string &Each : Launching)
    set_union(Callers, callersOf(Each));
  set_subtract(Callers, Launching);
  set_subtract(Callers, unitOf(File));
  if (Callers.size() > MaxCallingFiles ||
      costOf(Callers, File) > MaxCallingBytes)
    return {};
  return {Callers.begin(), Callers.end()};
}

std::vector<Neighbours> LaunchIndex::neighboursOf(const std::string &File) {
  std::vector<std::string> Unit = unitOf(File);
  erase_if(Unit, [&](const std::string &Part) { return !hasKernels(Part); });
  if (Unit.empty() || standsAlone(File))
    return {Neighbours()};
  build();

  std::map<std::string, Files> AllUsers;
  Files Launching;
  for (const std::string &Part : Unit)
    for (const Outline::Function &Kernel : outlineOf(Part).Functions) {
      if (!Kernel.IsKernel)
        continue;
      Files Users = Kernel.IsStatic && Part == File && !isHeader(File)
                        ? Files()
                        : usersOf(Kernel, Part);
      // One that includes the kernel's text checks it for itself.
      for (const std::string &User : Users)
        if (User != File && !isHeader(User) &&
            !Owner->includedBy(File).count(User) &&
            !Owner->includedBy(User).count(Part))
          Launching.insert(User);
      set_union(AllUsers[Kernel.Name], Users);
    }

  std::vector<Files> Batches(1);
  for (const std::string &User : Launching) {
    Files Larger = Batches.back();
    Larger.insert(User);
    if (Larger.size() > MaxLaunchingFiles ||
        (Larger.size() > 1 && costOf(Larger, File) > MaxLaunchingBytes))
      Batches.emplace_back();
    Batches.back().insert(User);
  }
  std::vector<Neighbours> Result;
  Result.reserve(Batches.size());
  for (const Files &Batch : Batches)
    Result.push_back(
        {{Batch.begin(), Batch.end()}, callersToAppend(File, Batch), AllUsers});
  return Result;
}

std::set<std::string> LaunchIndex::definersFor(const std::string &File) {
  const Outline &Contents = outlineOf(File);
  if (hasKernels(File) && all_of(Contents.Launched.keys(), [&](StringRef Name) {
        return Contents.defines(Name);
      }))
    return {};
  build();
  StringSet<> Names = Contents.Uses;
  for (const Outline::Function &Each : Contents.Functions)
    Names.insert(Each.Class);
  if (!Holders) {
    Holders.emplace();
    for (const std::string &Source : Words.files())
      if (!isHeader(Source))
        for (StringRef Name : handlesIn(Source).keys())
          (*Holders)[Name].insert(Source);
    Holders->erase("");
  }
  Files Candidates, Found;
  for (StringRef Name : Names.keys())
    set_union(Candidates, Holders->lookup(Name));
  Candidates.erase(File);
  for (const std::string &Source : Candidates)
    for (const Neighbours &Others : neighboursOf(Source))
      if (is_contained(Others.appended(), File))
        Found.insert(Source);
  return Found;
}

} // namespace cuda_index
