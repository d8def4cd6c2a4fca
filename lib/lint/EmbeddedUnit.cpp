#include "lint/EmbeddedUnit.h"
#include "engine/SuppliedLaunch.h"
#include "lint/Configuration.h"
#include "lint/Relocation.h"
#include "lint/ResultCache.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cuda_index {

static LintedFile partFor(const Project &Owner, const std::string &Path,
                          const EmbeddedProgram &Program) {
  LintedFile Part;
  Part.Result.File = Path;
  Part.IsPart = true;
  Part.Followed = Program.Followed;
  auto Command =
      configuredCommand(Owner, Path, Program.Source.text(), Program.Flags);
  if (Command)
    std::tie(Part.Command, Part.SystemHeaders) = std::move(*Command);
  else
    Part.Result.fail(toString(Command.takeError()));
  return Part;
}

std::vector<LintedFile> embeddedUnits(const Project &Owner,
                                      ArrayRef<std::string> Files,
                                      const FileContents &Replaced) {
  std::vector<Embedding> Found;
  for (const std::string &Path : Files) {
    auto Text = MemoryBuffer::getFile(Path);
    Embedding &File = Found.emplace_back(Embedding{Path});
    if (Replaced.count(Path))
      File.Text = Replaced.at(Path);
    else if (Text)
      File.Text = (*Text)->getBuffer();
    else
      File.Problems.emplace_back(std::nullopt, Text.getError().message());
  }
  findPrograms(Found);

  std::vector<LintedFile> Units;
  for (Embedding &File : Found) {
    LintedFile &Unit = Units.emplace_back();
    Unit.Command.Directory = sys::path::parent_path(File.Path);
    Unit.Command.Filename = File.Path;
    std::vector<LintedFile> Parts;
    Parts.reserve(File.Programs.size());
    for (const EmbeddedProgram &Program : File.Programs)
      Parts.push_back(partFor(Owner, File.Path, Program));
    Unit.Embedded = std::make_shared<EmbeddedUnit>(
        EmbeddedUnit{Owner, std::move(File), std::move(Parts)});
  }
  return Units;
}

static Report lintProgram(LintedFile Part, const EmbeddedProgram &Program,
                          LintOptions Options) {
  if (!Part.Result.Problems.empty())
    return Part.Result;
  const std::string &Path = Part.Command.Filename;
  std::string &Text = Options.Replaced[Path] = Program.Source.text();
  Report Result = lintUnlessKept(Part, Options);
  if (none_of(Result.Errors, [&](const Diagnostic &Error) {
        return Error.Main.Path == Path && Error.Main.Offset >= Program.HostAt;
      }))
    return Result;
  // That code was never meant to compile together with the kernels.
  Text.resize(Program.HostAt);
  if (Part.Followed)
    Part.Followed->clear();
  return lintUnlessKept(Part, Options);
}

Report lintEmbedded(const LintedFile &Unit, const LintOptions &Options) {
  std::shared_ptr<const EmbeddedUnit> Whole = Unit.Embedded;
  if (const std::string &Path = Whole->File.Path; Options.Replaced.count(Path))
    Whole = embeddedUnits(Whole->Owner, Path, Options.Replaced)[0].Embedded;
  std::vector<Report> Reports;
  StringSet<> UsedInputs;
  for (auto [Prepared, Program] : zip(Whole->Parts, Whole->File.Programs)) {
    LintedFile Part = Prepared;
    append_range(Part.Command.CommandLine, Unit.Command.CommandLine);
    Reports.push_back(lintProgram(std::move(Part), Program, Options));
    UsedInputs.insert_range(Reports.back().UsedInputs);
  }
  Report Result = relocate(Whole->File, std::move(Reports));
  if (Result.Problems.empty())
    if (Error Failure = checkAllUsed(Options.Supplied, UsedInputs))
      Result.fail(toString(std::move(Failure)));
  return Result;
}

} // namespace cuda_index
