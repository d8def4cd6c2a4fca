#include "lint/Relocation.h"
#include "lint/Fingerprint.h"
#include "lint/SourceView.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace cuda_index {
namespace {

/// Moves the places of one program's report.
class Mover {
public:
  Mover(const Embedding &File, const EmbeddedProgram &Program)
      : File(File), Program(Program) {
    Lines.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Program.Source.text()),
                             {});
  }

  void move(Report &Part) {
    for (auto *List : {&Part.Findings, &Part.Problems, &Part.Errors})
      for (Diagnostic &Each : *List)
        move(Each);
    for (auto &[Where, Status] : std::exchange(Part.Kernels, {})) {
      const unsigned Offset = originOf(Where.Path, Where.Offset);
      Status.End = std::max(Offset, originOf(Where.Path, Status.End));
      move(Status.Cause);
      Part.Kernels[{Where.Path, Offset, Where.Name}] = std::move(Status);
    }
    move(Part.Counts);
  }

private:
  unsigned originOf(const std::string &Path, unsigned Offset) const {
    return Path == File.Path ? File.originOf(Program, Offset) : Offset;
  }

  void move(Message &Part) const {
    Part.Offset = originOf(Part.Path, Part.Offset);
    for (Edit &Each : Part.Fix) {
      // A header may serve programs that this run does not see.
      std::optional<Change> Moved =
          Each.Path == File.Path
              ? File.mapBack(Program, {Each.Offset, Each.Length, Each.Text})
              : std::nullopt;
      if (!Moved)
        return Part.Fix.clear();
      Each = {File.Path, Moved->Offset, Moved->Length, Moved->Text};
    }
    sort(Part.Fix);
  }

  void move(Diagnostic &Found) const {
    std::vector<Edit> Fix = Found.Main.Fix;
    move(Found.Main);
    for (Message &Note : Found.Notes)
      move(Note);
    if (Found.Main.Fix.empty())
      for (const Edit &Each : Fix)
        Found.Notes.push_back(
            {Each.Path, originOf(Each.Path, Each.Offset), wordsFor(Each), {}});
    for (Span &Part : Found.Formula) {
      const unsigned End = originOf(Part.Path, Part.Offset + Part.Length);
      Part.Offset = originOf(Part.Path, Part.Offset);
      Part.Length = std::max(End, Part.Offset) - Part.Offset;
    }
  }

  /// Quotes code that \p Change has. A launch that was restated in C++ must be
  /// mended in Python, where `/` would give a fraction.
  std::string quoted(StringRef Code, const Edit &Change) const {
    const bool IsPython = Program.Followed && Change.Path == File.Path &&
                          Change.Offset >= Program.HostAt &&
                          !Code.contains("double");
    return "'" + join(split(Code.trim(), " / "), IsPython ? " // " : " / ") +
           "'";
  }

  std::string wordsFor(const Edit &Change) const {
    const std::string New = quoted(Change.Text, Change);
    if (Change.Length == 0)
      return "to fix it, add " + New + " here";
    if (Change.Path != File.Path)
      return "to fix it, write " + New + " here";
    return "to fix it, replace " +
           quoted(Program.Source.text().substr(Change.Offset, Change.Length),
                  Change) +
           " with " + New;
  }

  Statistics::Place moved(const Statistics::Place &At) {
    const char *Byte =
        Lines.FindLocForLineAndColumn(1, At.Line, At.Column).getPointer();
    if (At.Path != File.Path || !Byte)
      return At;
    Position Origin = Sources.position(
        At.Path, originOf(At.Path, Byte - Program.Source.text().data()));
    return {At.Path, static_cast<unsigned>(Origin.Line),
            static_cast<unsigned>(Origin.Column)};
  }

  void move(Statistics &Counts) {
    for (auto &[Kernel, Accesses] : std::exchange(Counts.Kernels, {})) {
      auto &Moved = Counts.Kernels[moved(Kernel)];
      for (auto &[Access, Verdicts] : Accesses)
        for (auto [Old, New] : zip_equal(Moved[moved(Access)], Verdicts))
          Old.worsen(New);
    }
    for (auto &[Launcher, Terms] : std::exchange(Counts.Contracts, {})) {
      // The user has never seen the C++ that restates it.
      if (StringRef(Terms.Launcher).starts_with("__python::"))
        Terms.Launcher = "Python code";
      Counts.Contracts[moved(Launcher)].add(Terms);
    }
    for (auto &Places : make_second_range(Counts.Suppressed))
      for (const Statistics::Place &At : std::exchange(Places, {}))
        Places.insert(moved(At));
  }

  const Embedding &File;
  const EmbeddedProgram &Program;
  SourceMgr Lines;
  const FileContents Text{{File.Path, File.Text}};
  SourceView Sources{Text};
};

} // namespace

/// Text that is no CUDA may leave nothing that Clang takes for a kernel.
static void addLostKernel(const EmbeddedProgram &Program, Report &Part) {
  const size_t Head = Program.Source.text().find("__global__");
  if (!Part.Kernels.empty() || Part.Errors.empty() || Head == StringRef::npos)
    return;
  const auto At = static_cast<unsigned>(Head);
  Part.Kernels[{Part.File, At, "(unnamed)"}] = {KernelStatus::Lost, At,
                                                Part.Errors.front().Main};
}

static void excuseErrors(Report &Part) {
  Part.Errors.clear();
  for (Diagnostic &Found : Part.Findings)
    Found.Main.Fix.clear();
  for (KernelStatus &Status : make_second_range(Part.Kernels))
    if (Status.isLost()) {
      Status.Is = KernelStatus::SwitchedOff;
      Status.Cause.Text =
          "its string is unused and has an error: " + Status.Cause.Text;
    }
}

static void dropDisputedFixes(const Embedding &File,
                              MutableArrayRef<Report> Parts) {
  auto IsDisputed = [&](const std::vector<Edit> &Fix) {
    return any_of(zip(File.Programs, Parts), [&](const auto &Each) {
      const EmbeddedProgram &Program = std::get<0>(Each);
      return any_of(Fix,
                    [&](const Edit &Change) {
                      return !File.usesOf(Program, Change.Offset).empty();
                    }) &&
             none_of(std::get<1>(Each).Findings, [&](const Diagnostic &Found) {
               return Found.Main.Fix == Fix;
             });
    });
  };
  for (Report &Part : Parts)
    for (Diagnostic &Found : Part.Findings)
      if (!Found.Main.Fix.empty() && IsDisputed(Found.Main.Fix))
        Found.Notes.push_back(
            {File.Path, Found.Main.Fix.front().Offset,
             "this fix is not applied, as the string has other uses",
             std::exchange(Found.Main.Fix, {})});
}

/// Adds the findings that no earlier program had. \p Uses counts the programs
/// that have each place, since two may hold the same code.
static void addFindings(Report &Part, std::map<CodePlace, unsigned> &Uses,
                        Report &Into) {
  std::set<decltype(Diagnostic().identity())> Known;
  for (const Diagnostic &Found : Into.Findings)
    Known.insert(Found.identity());
  CodePlaces Own;
  for (Diagnostic &Found : Part.Findings) {
    if (Known.count(Found.identity()))
      continue;
    set_union(Own, Found.Identity);
    for (const CodePlace &Each : std::exchange(Found.Identity, {}))
      Found.Identity.insert(
          Uses[Each] == 0 || Each.Path != Into.File
              ? Each
              : CodePlace{Each.Path,
                          digestOf(Each.Digest + std::to_string(Uses[Each]))});
    Into.Findings.push_back(std::move(Found));
  }
  for (const CodePlace &Each : Own)
    ++Uses[Each];
}

static void addRest(Report &Part, Report &Into) {
  append_range(Into.Problems, Part.Problems);
  append_range(Into.Errors, Part.Errors);
  for (auto &[Where, Status] : Part.Kernels)
    if (auto [Known, IsNew] = Into.Kernels.try_emplace(Where, Status);
        Status.Is < Known->second.Is)
      Known->second = Status;
  Into.Sources.merge(Part.Sources);
  Into.Linked.merge(Part.Linked);
  for (auto Names : {&Report::MissingHeaders, &Report::Guessed, &Report::Parsed,
                     &Report::Covered, &Report::ChecksOff})
    (Into.*Names).merge(Part.*Names);
  Into.Counts.add(Part.Counts);
}

Report relocate(const Embedding &File, std::vector<Report> Parts) {
  Report Result{File.Path};
  Result.Sources[File.Path] = File.Text;
  Result.Parsed = Result.Covered = {File.Path};
  for (const auto &[Offset, Cause] : File.Problems)
    Result.Problems.push_back(
        {"clang-diagnostic-error",
         true,
         {Offset ? File.Path : "", Offset.value_or(0), Cause, {}},
         {}});
  for (auto [Program, Part] : zip(File.Programs, Parts)) {
    addLostKernel(Program, Part);
    if (Program.IsUnused && !Part.Errors.empty())
      excuseErrors(Part);
    Mover(File, Program).move(Part);
  }
  dropDisputedFixes(File, Parts);
  std::map<CodePlace, unsigned> Uses;
  for (Report &Part : Parts) {
    addFindings(Part, Uses, Result);
    addRest(Part, Result);
  }
  stable_sort(Result.Findings, [](const Diagnostic &A, const Diagnostic &B) {
    return std::tie(A.Main.Path, A.Main.Offset) <
           std::tie(B.Main.Path, B.Main.Offset);
  });
  return Result;
}

} // namespace cuda_index
