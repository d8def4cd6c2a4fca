#include "verify/Agenda.h"
#include "project/PyTorch.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cuda_index::harness {

/// The warnings are those of `check`, which does without PyTorch. Only the real
/// one can be compiled, and tells which instantiations there are.
static Error prepare(Agenda &Out, const Unit &AsChecked, const Request &Asked) {
  Survey &Found = Out;
  Out.Parsed = AsChecked;
  useInstalledPyTorch(Out.Parsed.Command);
  if (Asked.wantsWarnings()) {
    if (Error Failure = survey(AsChecked, Asked).moveInto(Found))
      return Failure;
    if (AsChecked.Command == Out.Parsed.Command || Found.Assignments.empty() ||
        !Found.Assignments.front().Described.Check.empty())
      return Error::success();
  }
  return survey(Out.Parsed, Asked).moveInto(Found);
}

static Agenda agendaOf(const Unit &Parsed, const Request &Asked) {
  Agenda Result;
  const std::string Failure = toString(prepare(Result, Parsed, Asked));
  if (Failure.empty())
    return Result;
  if (const std::optional<Unit> Alone = Parsed.withoutHostCode())
    return agendaOf(*Alone, Asked);
  Result.Assignments.clear();
  Result.Failure = Parsed.explain(Failure);
  return Result;
}

/// A string that does not compile may have any kernel that it mentions.
static bool mayHaveKernel(const Agenda &In, StringRef Name) {
  const StringRef Plain = Name.split('<').first;
  if (!In.Failure.empty())
    return StringRef(In.Parsed.program().Source.text())
        .contains(Plain.substr(Plain.rfind(':') + 1));
  return any_of(In.Kernels,
                [&](StringRef Own) { return Own.split('<').first == Plain; });
}

/// A launch tells only its kernel's name, and not which string that is from.
static void findNamesakes(std::vector<Agenda> &Strings) {
  for (Agenda &Own : Strings)
    for (const std::string &Name : Own.Kernels)
      if (any_of(Strings, [&](const Agenda &Other) {
            return &Other != &Own && mayHaveKernel(Other, Name);
          }))
        Own.Namesakes.insert(Name);
}

/// Empty if it is no mistake that \p Path gives nothing to do.
static std::string whyIdle(const std::string &Path, ArrayRef<Agenda> All,
                           const Request &Asked) {
  SetVector<StringRef> Known;
  for (const Agenda &Each : All)
    Known.insert_range(Each.Kernels);
  if (!Asked.Kernel.empty())
    return "no kernel is called '" + Asked.Kernel + "'; " +
           (Known.empty() ? "the file has none, or only templates that it does "
                            "not instantiate"
                          : "the file has " + join(Known, ", "));
  if (!Asked.Candidate.empty())
    return "the file draws no warning; name the kernel that the candidate "
           "changes with --kernel";
  if (isHeader(Path))
    return "'" + Path +
           "' alone draws no warning, but its launches and instantiations are "
           "elsewhere; name a file that includes it";
  return "";
}

std::vector<Agenda> agendasOf(const Project &Owner, const std::string &Path,
                              const Request &Asked) {
  std::vector<Agenda> Result;
  std::vector<Unit> Units;
  if (Error Failure = unitsOf(Owner, Path, Asked.Candidate).moveInto(Units))
    Result.emplace_back().Failure = toString(std::move(Failure));
  for (const Unit &Parsed : Units)
    // A draft that the file never compiles need not be valid.
    if (Agenda Next = agendaOf(Parsed, Asked);
        Next.Failure.empty() || !Parsed.Script || !Parsed.program().IsUnused)
      Result.push_back(std::move(Next));
  if (isScript(Path))
    findNamesakes(Result);
  if (all_of(Result, [](const Agenda &Each) {
        return Each.Assignments.empty() && Each.Failure.empty();
      })) {
    std::string Why = whyIdle(Path, Result, Asked);
    Result.emplace_back().Failure = std::move(Why);
  }
  return Result;
}

} // namespace cuda_index::harness
