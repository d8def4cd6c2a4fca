#include "lint/BaselineUpdate.h"
#include "lint/Baseline.h"
#include "llvm/ADT/SetOperations.h"

using namespace llvm;

namespace cuda_index {
namespace {

/// Where a run's silence does not show that a fault is gone.
class BlindAreas {
public:
  BlindAreas(ArrayRef<LintedFile> Units, ArrayRef<TalliedKernel> Kernels,
             function_ref<bool(const std::string &)> WasChecked)
      : WasChecked(WasChecked) {
    for (const LintedFile &Unit : Units) {
      const Report &Result = Unit.Result;
      std::set<std::string> Read = Result.Parsed;
      Read.insert(Result.File);
      if (!Result.Problems.empty())
        set_union(Failed, Read);
      if (!Result.Errors.empty())
        set_union(Broken, Read);
      for (const std::string &Path : Result.Covered)
        set_union(Files[Path].ChecksOff, Result.ChecksOff);
    }
    for (const TalliedKernel &Kernel : Kernels)
      Files[Kernel.Where.Path].Kernels[Kernel.Status.Is].insert(
          Kernel.Where.Name);
  }

  bool mayHide(const BaselineLine &Entry, const std::string &Path) {
    auto &[ChecksOff, Kernels, IsChecked] = Files[Path];
    if (!IsChecked)
      IsChecked = WasChecked(Path);
    if (!*IsChecked || Failed.count(Path))
      return true;
    if (Entry.Check == NotAnalysed)
      return Kernels[KernelStatus::SwitchedOff].count(Entry.Function);
    // A function that is no kernel may serve any of them.
    bool IsAnalysed = Kernels[KernelStatus::Analysed].count(Entry.Function);
    return Broken.count(Path) || ChecksOff.count(Entry.Check) ||
           any_of(Kernels, [&](const auto &Group) {
             const auto &[Is, Names] = Group;
             return Is != KernelStatus::Analysed && !Names.empty() &&
                    (!IsAnalysed || Names.count(Entry.Function));
           });
  }

private:
  struct FileState {
    std::set<std::string> ChecksOff;
    std::map<KernelStatus::Kind, std::set<std::string>> Kernels;
    std::optional<bool> IsChecked;
  };

  function_ref<bool(const std::string &)> WasChecked;
  /// The files of the parses that gave no result, and of those with errors.
  std::set<std::string> Failed, Broken;
  std::map<std::string, FileState> Files;
};

bool comesBefore(const BaselineLine &A, const BaselineLine &B) {
  return A.Text < B.Text;
}

/// Puts each of \p Added, which are sorted, before the first entry that comes
/// after it, and before the comments right above that entry.
std::vector<BaselineLine> insertInOrder(ArrayRef<BaselineLine> Lines,
                                        ArrayRef<BaselineLine> Added) {
  std::vector<BaselineLine> Result;
  size_t Comments = 0;
  for (const BaselineLine &Line : Lines) {
    if (Line.isEntry()) {
      ArrayRef<BaselineLine> Earlier = Added.take_while(
          [&](const BaselineLine &New) { return comesBefore(New, Line); });
      Result.insert(Result.end() - Comments, Earlier.begin(), Earlier.end());
      Added = Added.drop_front(Earlier.size());
    }
    Comments = StringRef(Line.Text).trim().starts_with("#") ? Comments + 1 : 0;
    Result.push_back(Line);
  }
  append_range(Result, Added);
  return Result;
}

/// The entries for a run, without those that accept nothing more than another.
std::vector<BaselineLine> entriesFor(ArrayRef<LintedFile> Units,
                                     ArrayRef<TalliedKernel> Kernels,
                                     const BaselineFile &File) {
  std::vector<BaselineLine> All, Needed;
  for (const LintedFile &Unit : Units)
    for (const Diagnostic &Found : Unit.Result.Findings)
      All.push_back(entryFor(Found, Unit.Result.Sources, File));
  for (const TalliedKernel &Kernel : Kernels)
    if (Kernel.Status.isLost())
      All.push_back(entryFor(Kernel, File));
  stable_sort(All, [](const BaselineLine &A, const BaselineLine &B) {
    return A.Where.size() > B.Where.size();
  });
  KnownFindings Listed;
  for (BaselineLine &Entry : All)
    if (!Listed.contains(Entry.Where)) {
      Listed.add(Entry.Where);
      Needed.push_back(std::move(Entry));
    }
  sort(Needed, comesBefore);
  return Needed;
}

} // namespace

BaselineCounts
updateBaseline(BaselineFile &File, ArrayRef<LintedFile> Units,
               function_ref<bool(const std::string &)> WasChecked) {
  std::vector<TalliedKernel> Kernels = tallyKernels(Units);
  std::vector<BaselineLine> Found = entriesFor(Units, Kernels, File);
  BaselineCounts Counts;
  KnownFindings Current;
  for (const BaselineLine &Entry : Found) {
    ++(Entry.Check == NotAnalysed ? Counts.LostKernels : Counts.Findings);
    Current.add(Entry.Where);
  }
  StringSet<> CurrentInFormat1;
  for (const LintedFile &Unit : Units)
    for (const Diagnostic &Each : Unit.Result.Findings)
      CurrentInFormat1.insert(format1EntryFor(Each, Unit.Result.Sources, File));

  BlindAreas Blind(Units, Kernels, WasChecked);
  auto IsUnconfirmed = [&](const BaselineLine &Entry) {
    auto MayHide = [&](const std::string &Name) {
      return Blind.mayHide(Entry, File.realPathOf(Name));
    };
    return !Current.contains(Entry.Where) &&
           !CurrentInFormat1.contains(StringRef(Entry.Text).trim()) &&
           (MayHide(Entry.File) ||
            any_of(Entry.Where,
                   [&](const CodePlace &Each) { return MayHide(Each.Path); }));
  };

  // An entry takes the line of the one that it succeeds, and so its comment.
  std::map<CodePlaces, size_t> SameLine;
  std::multimap<std::pair<std::string, std::string>, size_t> SameFunction;
  std::set<size_t> Vacant;
  KnownFindings Kept;
  for (auto [Index, Line] : enumerate(File.Lines)) {
    if (!Line.isEntry())
      continue;
    if (IsUnconfirmed(Line)) {
      ++Counts.Unconfirmed;
      Kept.add(Line.Where);
      continue;
    }
    Vacant.insert(Index);
    SameLine.emplace(Line.Where, Index);
    SameFunction.emplace(std::pair(Line.File, Line.Function), Index);
  }
  auto Take = [&](size_t Index, const BaselineLine &Entry) {
    bool IsVacant = Vacant.erase(Index);
    if (IsVacant)
      File.Lines[Index] = Entry;
    return IsVacant;
  };
  erase_if(Found, [&](const BaselineLine &Entry) {
    auto Same = SameLine.find(Entry.Where);
    return Same != SameLine.end() ? Take(Same->second, Entry)
                                  : Kept.contains(Entry.Where);
  });
  erase_if(Found, [&](const BaselineLine &Entry) {
    return any_of(
        make_range(SameFunction.equal_range({Entry.File, Entry.Function})),
        [&](const auto &Old) { return Take(Old.second, Entry); });
  });

  std::vector<BaselineLine> Lines;
  for (auto [Index, Line] : enumerate(File.Lines))
    if (!Vacant.count(Index))
      Lines.push_back(std::move(Line));
  File.Lines = insertInOrder(Lines, Found);
  return Counts;
}

} // namespace cuda_index
