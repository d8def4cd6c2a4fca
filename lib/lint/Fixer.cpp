#include "lint/Fixer.h"
#include "lint/FixPlan.h"
#include "project/ReplaceFile.h"

using namespace llvm;

namespace cuda_index {
namespace {

constexpr unsigned RoundLimit = 8;

class Fixer {
public:
  Fixer(std::vector<LintedFile> Units, LintOptions Options, unsigned Jobs,
        function_ref<void(LintedFile &)> Filter, std::set<std::string> Frozen)
      : Units(std::move(Units)), Frozen(std::move(Frozen)),
        Options(std::move(Options)), Jobs(Jobs), Filter(Filter) {}

  /// Returns false if there is nothing left to try.
  bool runRound();

  std::vector<LintedFile> Units;
  std::set<std::string> Frozen;
  LintOptions Options;
  FileContents Original;
  FixOutcome Outcome;

private:
  unsigned Jobs;
  function_ref<void(LintedFile &)> Filter;
};

std::optional<std::string> newError(const Report &Before, const Report &After) {
  if (After.Problems.size() > Before.Problems.size())
    return After.Problems.front().Main.Text;
  if (After.Errors.size() > Before.Errors.size())
    return After.Errors.front().Main.Text;
  for (const std::string &Name : After.Guessed)
    if (!Before.Guessed.count(Name))
      return "nothing declares '" + Name + "'";
  return std::nullopt;
}

bool Fixer::runRound() {
  FixPlan Plan = planFixes(Units, Frozen);
  if (Plan.Edited.empty())
    return false;
  LintOptions Trial = Options;
  for (const auto &[Path, Text] : Plan.Edited)
    Trial.Replaced[Path] = Text;
  auto IsEdited = [&](const std::string &Path) {
    return Plan.Edited.count(Path);
  };

  std::vector<LintedFile *> Affected;
  std::vector<LintedFile> Again;
  for (LintedFile &Each : Units)
    if (any_of(Each.Result.Parsed, IsEdited)) {
      Affected.push_back(&Each);
      Again.emplace_back(Each).Result = {};
    }
  lintAll(Again, Trial, Jobs, Filter);

  bool Broke = false;
  for (auto [Before, After] : zip(Affected, Again))
    if (std::optional<std::string> Cause =
            newError(Before->Result, After.Result)) {
      Broke = true;
      for (const std::string &Path :
           make_filter_range(Before->Result.Parsed, IsEdited))
        if (Frozen.insert(Path).second)
          Outcome.Refusals.push_back(
              "'" + Path + "': left alone, as its fixes would break '" +
              After.Result.File + "': " + *Cause);
    }
  if (Broke)
    return true;

  for (auto [Before, After] : zip(Affected, Again))
    *Before = std::move(After);
  for (const std::string &Path : make_first_range(Plan.Edited))
    Original.try_emplace(Path, Plan.Fixed.Sources[Path]);
  Options = std::move(Trial);
  Outcome.Fixed.push_back(std::move(Plan.Fixed));
  return true;
}

} // namespace

FixOutcome fixAll(std::vector<LintedFile> &Units, const LintOptions &Options,
                  unsigned Jobs, function_ref<void(LintedFile &)> Filter) {
  std::set<std::string> Frozen;
  std::vector<std::string> Refusals;
  // A fix may span files, so the plan is made anew if one cannot be written.
  while (true) {
    Fixer Attempt(Units, Options, Jobs, Filter, Frozen);
    for (unsigned Round = 0; Round < RoundLimit && Attempt.runRound();)
      ++Round;
    size_t FrozenBefore = Frozen.size();
    for (const auto &[Path, Text] : Attempt.Original)
      if (Error Refusal = checkReplaceable(Path, Text)) {
        Frozen.insert(Path);
        Refusals.push_back(toString(std::move(Refusal)));
      }
    if (Frozen.size() > FrozenBefore)
      continue;

    for (const auto &[Path, Text] : Attempt.Original)
      if (Error Refusal =
              replaceFile(Path, Text, Attempt.Options.Replaced[Path]))
        Refusals.push_back(toString(std::move(Refusal)));
    Units = std::move(Attempt.Units);
    append_range(Attempt.Outcome.Refusals, Refusals);
    return std::move(Attempt.Outcome);
  }
}

} // namespace cuda_index
