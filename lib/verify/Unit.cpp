#include "verify/Unit.h"
#include "lint/Configuration.h"
#include "lint/EmbeddedUnit.h"
#include "lint/Relocation.h"
#include "lint/SourceView.h"
#include "project/SourceTree.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cuda_index::harness {

std::optional<Unit> Unit::withoutHostCode() const {
  if (!Script || program().HostAt >= Text.at(Script->Path).size())
    return std::nullopt;
  Unit Alone = *this;
  Alone.Text[Script->Path].resize(program().HostAt);
  Alone.Candidate = Candidate.substr(0, CandidateHostAt);
  if (Alone.Followed)
    Alone.Followed->clear();
  return Alone;
}

LintedFile Unit::asWritten(LintedFile Proposal) const {
  if (!Script)
    return Proposal;
  std::vector<Report> Parts(Script->Programs.size());
  Parts[Part] = std::move(Proposal.Result);
  Proposal.Result = relocate(*Script, std::move(Parts));
  return Proposal;
}

std::string Unit::explain(StringRef Failure) const {
  if (!Script)
    return Failure.str();
  const FileContents Written{{Script->Path, Script->Text}};
  const size_t Kernel = program().Source.text().find("__global__");
  std::string Result =
      "in the string at " +
      SourceView(Written).lineOf(
          Script->Path,
          Script->originOf(program(), Kernel == StringRef::npos ? 0 : Kernel)) +
      " (line numbers below count from its start): " + Failure.str();
  for (const std::string &Hole : program().Fillers)
    if (Failure.contains("'" + Hole + "'"))
      return Result + "\nthe file does not settle '" + Hole +
             "'; pass its value, as in '-- -D" + Hole + "=...'";
  return Result;
}

static Expected<std::vector<Unit>>
stringsOf(const Project &Owner, StringRef Path, const std::string *Candidate) {
  std::string Real;
  if (Error Failure = realPath(Path).moveInto(Real))
    return Failure;
  const auto Whole = embeddedUnits(Owner, Real)[0].Embedded;
  const std::shared_ptr<const Embedding> Script(Whole, &Whole->File);
  if (!Script->Problems.empty())
    return createFileError(Path,
                           createStringError(Script->Problems.front().second));
  if (Script->Programs.empty())
    return createFileError(Path, createStringError("it holds no kernel"));

  Embedding Edited{Real};
  if (Candidate) {
    Edited.Text = *Candidate;
    findPrograms(Edited);
    if (!Edited.Problems.empty())
      return createStringError("--candidate: " +
                               Edited.Problems.front().second);
    if (!llvm::equal(Edited.Programs, Script->Programs,
                     [](auto &A, auto &B) { return A.Flags == B.Flags; }))
      return createStringError("--candidate: it must compile as many strings "
                               "as the original, with the same flags");
  }
  std::vector<Unit> Units;
  for (auto [Part, Prepared] : enumerate(Whole->Parts)) {
    if (!Prepared.Result.Problems.empty())
      return createStringError(Prepared.Result.Problems.front().Main.Text);
    Unit &Next =
        Units.emplace_back(Unit{Prepared.Command, "", Script, Part,
                                Whole->textOf(Part), Prepared.Followed});
    if (Candidate) {
      Next.Candidate = Edited.Programs[Part].Source.text();
      Next.CandidateHostAt = Edited.Programs[Part].HostAt;
    }
  }
  return Units;
}

Expected<std::vector<Unit>> unitsOf(const Project &Owner, StringRef Path,
                                    StringRef Candidate) {
  std::string Edited;
  if (!Candidate.empty()) {
    auto File = MemoryBuffer::getFile(Candidate);
    if (!File)
      return createFileError(Candidate, File.getError());
    Edited = (*File)->getBuffer();
  }
  if (isScript(Path))
    return stringsOf(Owner, Path, Candidate.empty() ? nullptr : &Edited);
  std::vector<clang::tooling::CompileCommand> Commands;
  if (Error Failure = configuredCommands(Owner, Path).moveInto(Commands))
    return Failure;
  std::vector<Unit> Units;
  Units.reserve(Commands.size());
  for (clang::tooling::CompileCommand &Command : Commands)
    Units.push_back({std::move(Command), Edited});
  return Units;
}

} // namespace cuda_index::harness
