#include "lint/OldFindings.h"
#include "lint/Fingerprint.h"
#include "project/SourceTree.h"
#include "llvm/ADT/SetOperations.h"

using namespace llvm;

namespace cuda_index {

/// The findings in unchanged headers that the file did not include before. It
/// is not their cause, unless it holds their launch.
static Report newlyIncluded(Report Now, const Report &Before,
                            const Revision &Old) {
  auto HasChanged = [&](const auto &Part) {
    return !Part.Path.empty() && Old.hasChanged(Part.Path);
  };
  erase_if(Now.Findings, [&](const Diagnostic &Found) {
    return Before.Parsed.count(Found.Main.Path) || HasChanged(Found.Main) ||
           any_of(Found.Notes, HasChanged) || any_of(Found.Related, HasChanged);
  });
  return Now;
}

Expected<KnownFindings> findingsAt(const Revision &Old,
                                   ArrayRef<LintedFile> Units,
                                   LintOptions Options, unsigned Jobs) {
  KnownFindings Known(
      [&Old](const Diagnostic &Found, const FileContents &Sources) {
        return Old.currentName(Found.Main.Path) + ": " +
               fullFingerprint(Found, Sources);
      });
  auto HasChanged = [&](const std::string &Path) {
    return Old.hasChanged(Path);
  };

  std::vector<const Report *> Now;
  std::vector<LintedFile> Before;
  std::set<std::string> Parsed;
  for (const LintedFile &Unit : Units) {
    const Report &Result = Unit.Result;
    if (Result.Findings.empty())
      continue;
    if (Old.isNew(Result.File)) {
      Known.add(newlyIncluded(Result, {}, Old));
    } else if (none_of(Result.Parsed, HasChanged)) {
      Known.add(Result);
    } else {
      Now.push_back(&Result);
      LintedFile &Earlier = Before.emplace_back(Unit);
      Earlier.Result = {};
      auto IsNew = [&](const std::string &File) { return Old.isNew(File); };
      erase_if(Earlier.Others.Launchers, IsNew);
      erase_if(Earlier.Others.Callers, IsNew);
      set_union(Parsed, Result.Parsed);
    }
  }
  if (Before.empty())
    return Known;

  // The old text may include files that the new one does not.
  auto MayBeParsed = [&](const std::string &Path) {
    return Parsed.count(Path) || hasCudaExtension(Path) || isHeader(Path);
  };
  if (Error Failure = Old.oldText(MayBeParsed).moveInto(Options.Replaced))
    return Failure;
  lintAll(Before, Options, Jobs);
  for (auto [Later, Earlier] : zip(Now, Before)) {
    Known.add(Earlier.Result);
    if (Earlier.Result.isSound())
      Known.add(newlyIncluded(*Later, Earlier.Result, Old));
  }
  return Known;
}

} // namespace cuda_index
