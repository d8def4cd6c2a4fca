#include "lint/OldFindings.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuda_index {

/// Stricter than a baseline: a change to a guard brings a finding back.
static CodePlaces placesAndSurroundings(const Diagnostic &Found) {
  CodePlaces All = Found.Identity;
  if (!All.empty())
    All.insert({Found.Main.Path, Found.Surroundings});
  return All;
}

bool OldFindings::contains(const Diagnostic &Found) const {
  return Findings.contains(placesAndSurroundings(Found));
}

class OldFindings::Search {
public:
  Search(const Revision &Commit, ArrayRef<LintedFile> Units)
      : Commit(Commit), Units(Units) {
    for (const TalliedKernel &Kernel : tallyKernels(Units))
      if (Kernel.Status.isLost() && Commit.hasTextOf(Kernel.Where.Path))
        Lost.push_back(Kernel);
  }

  Expected<OldFindings> run(const Targets &Wanted, LintOptions Options,
                            unsigned Jobs) {
    takeUnchanged();
    chooseFiles();
    if (Files.empty() && Lost.empty())
      return std::move(Result);
    if (Error Failure = oldText().moveInto(Options.Replaced))
      return Failure;

    Targets Earlier =
        Wanted.restartedFor(Files, [this](const std::string &File) {
          return Commit.hasTextOf(File);
        });
    for (std::vector<LintedFile> Next; !(Next = Earlier.next(Before)).empty();)
      lintAll(Next, Options, Jobs, [&](LintedFile &Each) {
        dropDoubtful(Each.Result);
        useCurrentNames(Each.Result);
        Earlier.filter(Each);
        addFindings(Each.Result);
        Before.push_back(std::move(Each));
      });
    takeLostKernels(Options.Replaced);
    return std::move(Result);
  }

private:
  /// The files of a parse whose earlier text nobody knows.
  std::set<std::string> unknownIn(const Report &Parse) const {
    std::set<std::string> Unknown;
    for (const std::string &Path : Parse.Parsed)
      if (!Commit.hasTextOf(Path))
        Unknown.insert(Path);
    for (const auto &[Spelled, Path] : Parse.Linked)
      if (Commit.hasNewLink(Spelled))
        Unknown.insert(Path);
    return Unknown;
  }

  bool hasChanged(const Report &Parse) const {
    // An `#include` may have found a header that is gone now.
    return RemovesHeaders || !unknownIn(Parse).empty() ||
           any_of(Parse.Parsed, [&](const std::string &Path) {
             return Commit.hasChanged(Path);
           });
  }

  void addFindings(const Report &Parse) {
    for (const Diagnostic &Found : Parse.Findings) {
      CodePlaces Renamed;
      for (const CodePlace &Each : placesAndSurroundings(Found))
        Renamed.insert({Commit.currentName(Each.Path), Each.Digest});
      Result.Findings.add(Renamed);
    }
  }

  void takeUnchanged() {
    for (const LintedFile &Unit : Units)
      if (hasChanged(Unit.Result))
        Changed.push_back(&Unit.Result);
      else
        addFindings(Unit.Result);
  }

  /// A header is asked for too, since a file that has only now come to include
  /// it cannot show what it had.
  void chooseFiles() {
    for (const Report *Parse : Changed) {
      for (const Diagnostic &Found : Parse->Findings)
        if (!Result.contains(Found) &&
            all_of(Found.Identity, [&](const CodePlace &Each) {
              return Commit.hasTextOf(Each.Path);
            })) {
          Files.insert(Parse->File);
          if (Parse->Covered.count(Found.Main.Path))
            Files.insert(Found.Main.Path);
        }
      for (const TalliedKernel &Kernel : Lost)
        if (Parse->Kernels.count(Kernel.Where)) {
          Files.insert({Parse->File, Kernel.Where.Path});
          Touched.insert(Kernel.Identity);
        }
    }
  }

  Expected<FileContents> oldText() {
    std::set<std::string> Parsed;
    for (const Report *Parse : Changed) {
      set_union(Parsed, Parse->Parsed);
      set_union(Emptied, unknownIn(*Parse));
    }
    // The old text may include files that the new one does not.
    Expected<FileContents> Text = Commit.oldText([&](const std::string &Path) {
      return Parsed.count(Path) || isSource(Path);
    });
    if (Text)
      for (const std::string &Path : Emptied)
        (*Text)[Path] = "";
    return Text;
  }

  /// Drops what an old parse may owe to the files or the flags of today.
  void dropDoubtful(Report &Parse) const {
    auto WasThere = [&](const std::string &Header) {
      return any_of(Commit.removed(), [&](StringRef Path) {
        return sys::path::filename(Path) == sys::path::filename(Header);
      });
    };
    if (!set_is_subset(unknownIn(Parse), Emptied) ||
        any_of(Parse.MissingHeaders, WasThere)) {
      Parse.Findings.clear();
      Parse.Kernels.clear();
    }
    if (!set_intersects(Parse.Parsed, Emptied))
      return;
    // An empty header may be why a kernel is lost, unless the cause is the same
    // with the real one.
    for (auto &[Where, Status] : Parse.Kernels)
      if (Status.isLost() && none_of(Lost, [&Where = Where, &Status = Status](
                                               const TalliedKernel &Now) {
            return Now.Where.Name == Where.Name &&
                   Now.Status.Cause.Text == Status.Cause.Text;
          }))
        Status = {KernelStatus::SwitchedOff};
  }

  void useCurrentNames(Report &Parse) const {
    for (const std::string &Path : std::exchange(Parse.Covered, {}))
      Parse.Covered.insert(Commit.currentName(Path));
    for (auto &[Where, Status] : std::exchange(Parse.Kernels, {}))
      Parse
          .Kernels[{Commit.currentName(Where.Path), Where.Offset, Where.Name}] =
          std::move(Status);
  }

  void takeLostKernels(const FileContents &OldText) {
    std::map<CodePlace, KernelStatus::Kind> Was;
    for (const TalliedKernel &Kernel : tallyKernels(Before))
      Was[Kernel.Identity] = Kernel.Status.Is;
    std::set<std::string> Reparsed;
    for (const LintedFile &Unit : Before)
      set_union(Reparsed, Unit.Result.Parsed);

    for (const TalliedKernel &Kernel : Lost) {
      auto Old = Was.find(Kernel.Identity);
      bool IsSame = !Touched.count(Kernel.Identity) ||
                    (Old != Was.end() && Old->second == Kernel.Status.Is);
      // A file that no longer includes its header may be the one that got it
      // analysed, with the right macros or template arguments.
      auto WasIncluder = [&](const auto &File) {
        const auto &[Path, Text] = File;
        return !Reparsed.count(Path) &&
               StringRef(Text).contains(sys::path::filename(Kernel.Where.Path));
      };
      if (IsSame &&
          !(isHeader(Kernel.Where.Path) && any_of(OldText, WasIncluder)))
        Result.LostKernels.insert(Kernel.Identity);
    }
  }

  const Revision &Commit;
  ArrayRef<LintedFile> Units;
  const bool RemovesHeaders = any_of(Commit.removed(), isHeader);
  std::vector<TalliedKernel> Lost;
  std::vector<const Report *> Changed;
  /// The lost kernels that a changed parse has.
  CodePlaces Touched;
  /// What to lint at the commit, and what to read as empty there.
  std::set<std::string> Files, Emptied;
  std::vector<LintedFile> Before;
  OldFindings Result;
};

Expected<OldFindings> OldFindings::at(const Revision &Commit,
                                      const Targets &Wanted,
                                      ArrayRef<LintedFile> Units,
                                      LintOptions Options, unsigned Jobs) {
  return Search(Commit, Units).run(Wanted, std::move(Options), Jobs);
}

} // namespace cuda_index
