#include "lint/Linter.h"
#include "lint/ResultCache.h"
#include "lint/Workers.h"

using namespace llvm;

namespace cuda_index {

void lintAll(MutableArrayRef<LintedFile> Units, const LintOptions &Options,
             unsigned Jobs, function_ref<void(LintedFile &)> Finished) {
  bool ShowProgress = Units.size() > 1 && errs().is_displayed();
  std::vector<bool> IsDone(Units.size());
  size_t Done = 0, Passed = 0;
  auto Take = [&](size_t Index, Expected<std::string> Bytes) {
    Units[Index].Result = reportFromBytes(Units[Index], std::move(Bytes));
    IsDone[Index] = true;
    if (ShowProgress)
      errs() << "\r\033[K";
    for (; Finished && Passed < Units.size() && IsDone[Passed]; ++Passed)
      Finished(Units[Passed]);
    outs().flush();
    if (ShowProgress && ++Done < Units.size())
      errs() << "checked " << Done << " of " << Units.size() << " files";
  };
  ResultCache Cache(Options);
  std::vector<size_t> Missing;
  for (auto [Index, Unit] : enumerate(Units))
    if (std::optional<std::string> Bytes = Cache.find(Unit))
      Take(Index, std::move(*Bytes));
    else
      Missing.push_back(Index);
  if (Missing.empty())
    return;
  runInWorkers(
      Missing.size(), Jobs,
      [&](size_t Task) { return Cache.lintAndKeep(Units[Missing[Task]]); },
      [&](size_t Task, Expected<std::string> Bytes) {
        Take(Missing[Task], std::move(Bytes));
      });
  Cache.trim();
}

} // namespace cuda_index
