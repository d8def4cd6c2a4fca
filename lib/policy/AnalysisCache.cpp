#include "policy/AnalysisCache.h"
#include "analysis/CheckContext.h"
#include "clang/AST/ASTContext.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;

namespace cuda_index {

AnalysisCache::AnalysisCache(Extractor &Source, const AnalysisOptions &Options)
    : Source(Source), Options(Options) {
  for (const FunctionDecl *Function : Source.kernels())
    Families[Function->getLocation()].push_back(Function);
}

const Analysis *AnalysisCache::of(const FunctionDecl *Function) {
  constexpr int64_t PerTemplate = 400'000;
  // Each gets the same budget, whichever is asked for first.
  if (!Known.contains(Function)) {
    // A dispatch repeats all of the work for each size of element.
    std::map<int64_t, Family> BySize;
    for (const FunctionDecl *Member : familyOf(Function)) {
      ArrayRef<FoundLaunch> Launches = Source.launchesOf(Member);
      const int64_t Bytes = Launches.empty() ? 0 : Launches[0].DispatchedBytes;
      auto [Entry, IsNew] = BySize.try_emplace(Bytes);
      Entry->second.Allowance.grant(IsNew ? PerTemplate : 0);
      Known[Member] = run(Member, Entry->second);
    }
  }
  return Known.at(Function).get();
}

ArrayRef<AnalysisCache::User> AnalysisCache::usersOf(Term Buffer) {
  if (Users.empty())
    for (const FunctionDecl *Function : Source.kernels())
      for (const FoundLaunch &Found : Source.launchesOf(Function))
        for (const Argument &Passed : Found.Summary.Arguments)
          if (Passed.Buffer)
            Users[Passed.Buffer].emplace_back(Function, &Found.Summary);
  return Users[Buffer];
}

std::unique_ptr<Analysis> AnalysisCache::run(const FunctionDecl *Function,
                                             Family &Siblings) {
  Budget &Allowance = Siblings.Allowance;
  constexpr int64_t PerInstantiation = 4000, PerNode = 4;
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
  return std::make_unique<Analysis>(
      analyze(Source.pool(), Code, Launches, Options.Lifted, &Siblings));
}

} // namespace cuda_index
