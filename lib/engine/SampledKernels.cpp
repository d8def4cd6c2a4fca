// What may not be said or done where only a sample of a kernel's instantiations
// was read.

#include "engine/Marks.h"
#include "engine/State.h"
#include "extract/Syntax.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace cuda_index {

/// Whether \p Found is fixed in the text of its own kernel, which no other has.
static bool editsOnlyItsKernel(const Finding &Found) {
  const SourceManager &Sources =
      Found.Kernel->getASTContext().getSourceManager();
  const CharSourceRange Text =
      Sources.getExpansionRange(Found.Kernel->getBody()->getSourceRange());
  return isKernel(Found.Kernel) &&
         llvm::all_of(Found.Fixes[0].Edits, [&](const FixItHint &Edit) {
           return Sources.isPointWithin(Edit.RemoveRange.getBegin(),
                                        Text.getBegin(), Text.getEnd());
         });
}

void Engine::State::allowForSamples(std::vector<Finding> &Findings) {
  bool HasSample = false;
  for (const FunctionDecl *Function : Source.kernels()) {
    const std::optional<Mark> Unread = findMark(*Function, MarkKind::Sampled);
    HasSample |= Unread.has_value();
    if (!Unread || Function != Analyses.familyOf(Function).front() ||
        !Options.isStrict(FaultKind::Undecided) ||
        !Options.enabled(FaultKind::Undecided))
      continue;
    Finding &Open = Findings.emplace_back();
    Open.Loc = Function->getLocation();
    Open.Message =
        llvm::formatv("'{0}' is not decided for {1}: {2}", nameOf(Function),
                      Unread->Text, AllowanceSpent);
    Open.Kind = FaultKind::Undecided;
    Open.Property = "all instantiations";
    Open.Places = {Open.Loc};
    Open.Kernel = Function;
  }
  // A fix has not been tried on the instantiations that were not read.
  for (Finding &Found : Findings)
    if (HasSample && Found.FixIsEvident)
      Found.FixIsEvident = !findMark(*Found.Kernel, MarkKind::Sampled) &&
                           editsOnlyItsKernel(Found);
}

} // namespace cuda_index
