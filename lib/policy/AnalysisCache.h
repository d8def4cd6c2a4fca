// The analysis of each kernel as it is written.

#ifndef CUDA_INDEX_POLICY_ANALYSISCACHE_H
#define CUDA_INDEX_POLICY_ANALYSISCACHE_H

#include "checks/Analyze.h"
#include "extract/Extractor.h"
#include <map>

namespace cuda_index {

class AnalysisCache {
public:
  AnalysisCache(Extractor &Source, const AnalysisOptions &Options)
      : Source(Source), Options(Options) {}

  /// Null if other instantiations of its template have spent their budget. Ask
  /// in the order of Extractor::kernels for results that do not vary.
  const Analysis *of(const clang::FunctionDecl *Function);

  Extractor &Source;
  const AnalysisOptions &Options;

private:
  llvm::DenseMap<const clang::FunctionDecl *, std::unique_ptr<Analysis>> Known;
  /// By where the kernel or its template is written.
  std::map<clang::SourceLocation, Budget> Allowances;
};

} // namespace cuda_index

#endif
