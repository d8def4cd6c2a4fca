// The findings about host code, which belong to no kernel.

#include "checks/BufferMismatch.h"
#include "engine/State.h"

using namespace clang;

namespace cuda_index {

void Engine::State::addBufferFindings(std::vector<Finding> &Into) {
  if (!Options.enabled(FaultKind::BufferMismatch))
    return;
  auto IsWhole = [&](const FunctionDecl &Function) {
    return !Errors.lostCodeIn(Function);
  };
  for (BufferMismatch &Said : findBufferMismatches(Source, IsWhole)) {
    std::optional<Invention> Made = Errors.inventionIn(*Said.Root);
    if (!IsWhole(*Said.Root) || (Said.RestsOnSizes && Made && Made->HasValues))
      continue;
    Finding &Found = Into.emplace_back();
    static_cast<Account &>(Found) = Said;
    Found.Kind = FaultKind::BufferMismatch;
    Found.Property = "buffers agree";
    Found.Places = {Found.Loc};
    for (const Note &Detail : Found.Notes)
      Found.Places.push_back(Detail.Loc);
    Found.Kernel = Said.Root;
    Found.Related = std::move(Said.Related);
    Found.FormulaRanges = 1;
    if (!Said.Edits.empty())
      Found.Fixes.push_back({Said.Edits[0].RemoveRange.getBegin(),
                             std::move(Said.Suggestion),
                             std::move(Said.Edits)});
  }
}

} // namespace cuda_index
