#include "project/LaunchIndex.h"
#include "project/Frontend.h"
#include "project/SourceTree.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include <bitset>

using namespace llvm;

namespace cuda_index {

/// These keep a run's time linear in the files that it checks.
constexpr uint64_t SearchedBytesPerSubject = 4 << 20;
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
         Text.contains("<< <") || Text.contains("cudaLaunch");
}

const Outline &LaunchIndex::outlineOf(const std::string &File) {
  auto Known = Outlines.find(File);
  if (Known == Outlines.end())
    Known = Outlines.emplace(File, currentText(File).value_or("")).first;
  return Known->second;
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
  std::vector<std::string> Nearest(All.begin(), All.end());
  sortByCloseness(Nearest, *Subjects.begin());

  std::vector<std::pair<StringRef, std::string>> Texts;
  uint64_t Bytes = 0;
  for (const std::string &File : Nearest) {
    IsComplete = Bytes < SearchedBytesPerSubject * Subjects.size();
    if (!IsComplete)
      break;
    Bytes +=
        Texts.emplace_back(File, currentText(File).value_or("")).second.size();
    if (!mentionsCuda(Texts.back().second))
      continue;
    const Outline &Contents = outlineOf(File);
    for (const Outline::Function &Each : Contents.Functions)
      if (Each.IsKernel)
        Definers[Each.Name].insert(File);
    for (const Outline::Function *Each : launchersIn(Contents))
      if (StringRef Name = handleOf(*Each); !Name.empty())
        Definers[Name].insert(File);
  }

  // Most identifiers can be passed over by their ends and length.
  std::bitset<1 << 16> MayBeWanted;
  auto Sketch = [](StringRef Name) {
    return uint16_t(Name.front() * 509 + Name.back() * 61 + Name.size() * 8191);
  };
  for (StringRef Name : Definers.keys())
    MayBeWanted.set(Sketch(Name));
  for (const auto &[File, Text] : Texts)
    for (const char *At = Text.c_str(), *End = At + Text.size(); At < End;
         ++At) {
      const char *Start = At;
      while (clang::isAsciiIdentifierContinue(*At))
        ++At;
      StringRef Name(Start, At - Start);
      if (!Name.empty() && MayBeWanted[Sketch(Name)] && Definers.contains(Name))
        Mentions[Name].insert(File.str());
    }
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
  const Files &Rivals = Definers[Name];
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
    return Mentions[Name].count(Part) &&
           outlineOf(Part).Prototypes.contains(Name);
  });
}

bool LaunchIndex::sharesClass(const std::string &User, const std::string &File,
                              StringRef Class) {
  return any_of(Owner->includedBy(File), [&](const std::string &Header) {
    return Mentions[Class].count(Header) &&
           Owner->includedBy(User).count(Header);
  });
}

LaunchIndex::Files LaunchIndex::usersOf(const Outline::Function &Kernel,
                                        const std::string &Definer) {
  Files Users;
  for (const std::string &User :
       set_difference(Mentions[Kernel.Name], Definers[Kernel.Name])) {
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
    for (const std::string &User : Mentions[Name]) {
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

Neighbours LaunchIndex::neighboursOf(const std::string &File) {
  Neighbours Result;
  std::vector<std::string> Unit = unitOf(File);
  erase_if(Unit, [&](const std::string &Part) { return !hasKernels(Part); });
  if (Unit.empty() || standsAlone(File))
    return Result;
  build();

  Files Added;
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
            Added.size() < MaxLaunchingFiles &&
            !Owner->includedBy(File).count(User) &&
            !Owner->includedBy(User).count(Part) && Added.insert(User).second &&
            costOf(Added, File) > MaxLaunchingBytes)
          Added.erase(User);
      if (IsComplete || !Users.empty() || !isHeader(Part))
        set_union(Result.Users[Kernel.Name], Users);
    }
  Result.Launchers.assign(Added.begin(), Added.end());

  // With some callers only, a launcher would pass for one with their sizes.
  Files Callers = callersOf(File);
  for (const std::string &Launching : Added)
    set_union(Callers, callersOf(Launching));
  set_subtract(Callers, Added);
  set_subtract(Callers, unitOf(File));
  if (Callers.size() <= MaxCallingFiles &&
      costOf(Callers, File) <= MaxCallingBytes)
    append_range(Result.Callers, Callers);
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
  Files Candidates, Found;
  for (StringRef Name : Names.keys())
    set_union(Candidates, Definers.lookup(Name));
  for (const std::string &Source : Candidates)
    if (Source != File && !isHeader(Source) &&
        is_contained(neighboursOf(Source).appended(), File))
      Found.insert(Source);
  return Found;
}

} // namespace cuda_index
