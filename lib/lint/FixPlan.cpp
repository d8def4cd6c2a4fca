#include "lint/FixPlan.h"

using namespace llvm;

namespace cuda_index {

/// Edits that only touch count too: the order of their texts would be a guess.
static bool collide(const Edit &A, const Edit &B) {
  return !(A == B) && A.Path == B.Path && A.Offset <= B.Offset + B.Length &&
         B.Offset <= A.Offset + A.Length;
}

static bool collidesWithAny(const Edit &New, const std::set<Edit> &Chosen) {
  auto After = Chosen.lower_bound(New);
  return (After != Chosen.end() && collide(New, *After)) ||
         (After != Chosen.begin() && collide(New, *std::prev(After)));
}

FixPlan planFixes(ArrayRef<LintedFile> Units,
                  const std::set<std::string> &Frozen) {
  FixPlan Plan;
  std::set<std::string> Unusable = Frozen;
  // Null where files disagree.
  std::map<decltype(Diagnostic().identity()), const Diagnostic *> Agreed;
  for (const LintedFile &Each : Units) {
    if (!Each.Result.isSound())
      continue;
    for (const auto &[Path, Text] : Each.Result.Sources)
      if (Plan.Fixed.Sources.try_emplace(Path, Text).first->second != Text)
        Unusable.insert(Path);
    for (const Diagnostic &Finding : Each.Result.Findings) {
      const Diagnostic *&First =
          Agreed.try_emplace(Finding.identity(), &Finding).first->second;
      if (First && First->Main.Fix != Finding.Main.Fix)
        First = nullptr;
    }
  }

  auto IsEndorsed = [&](const Diagnostic &Finding) {
    return all_of(Finding.Voters, [&](StringRef Voter) {
      return any_of(Units, [&](const LintedFile &Each) {
        return Each.Result.File == Voter && Each.Result.isSound() &&
               Each.Result.Endorsed.count(Finding.Main.Fix);
      });
    });
  };
  std::set<Edit> Chosen;
  for (const Diagnostic *Finding : make_second_range(Agreed)) {
    if (!Finding || Finding->Main.Fix.empty() || !IsEndorsed(*Finding) ||
        any_of(Finding->Main.Fix, [&](const Edit &Change) {
          return Unusable.count(Change.Path) || collidesWithAny(Change, Chosen);
        }))
      continue;
    Chosen.insert(Finding->Main.Fix.begin(), Finding->Main.Fix.end());
    Plan.Fixed.Findings.push_back(*Finding);
  }
  for (const Edit &Change : reverse(Chosen))
    Plan.Edited.try_emplace(Change.Path, Plan.Fixed.Sources[Change.Path])
        .first->second.replace(Change.Offset, Change.Length, Change.Text);
  return Plan;
}

} // namespace cuda_index
