#include "policy/AnalysisCache.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {

const Analysis *AnalysisCache::of(const FunctionDecl *Function) {
  constexpr int64_t PerTemplate = 400'000, PerInstantiation = 4000, PerNode = 4;
  auto [Entry, IsNew] = Known.try_emplace(Function);
  if (!IsNew)
    return Entry->second.get();
  Budget &Allowance =
      Allowances.try_emplace(Function->getLocation(), PerTemplate)
          .first->second;
  Allowance.grant(PerInstantiation);
  if (Allowance.spent())
    return nullptr;
  llvm::TimeTraceScope Timed("AnalyzeKernel", [&] {
    return Function->getLocation().printToString(
        Source.context().getSourceManager());
  });
  llvm::SmallVector<const Launch *, 4> Launches;
  for (const FoundLaunch &Found : Source.launchesOf(Function))
    Launches.push_back(&Found.Summary);
  const Kernel &Code = Source.summaryOf(Function);
  Allowance.spend(PerNode * Code.Size);
  Entry->second = std::make_unique<Analysis>(
      analyze(Source.pool(), Code, Launches, Options, &Allowance));
  return Entry->second.get();
}

} // namespace cuda_index
