// What an engine holds, for the files that implement it.

#ifndef CUDA_INDEX_ENGINE_STATE_H
#define CUDA_INDEX_ENGINE_STATE_H

#include "engine/Engine.h"
#include "engine/ParseErrorFilter.h"
#include "policy/Policy.h"

namespace cuda_index {

struct Engine::State {
  State(clang::ASTContext &Context,
        llvm::ArrayRef<const clang::FunctionDecl *> Definitions,
        AnalysisOptions Options)
      : Options(Options), Source(Context, Definitions),
        Analyses(Source, this->Options), Errors(Context) {}

  /// Runs the checks and the policy, once.
  const Policy &judged();
  /// Runs them on some kernels only.
  void judge(llvm::ArrayRef<const clang::FunctionDecl *> Kernels);
  /// Adds the warnings of one kernel to \p Into.
  void judge(const clang::FunctionDecl *Function, Policy &Into);
  void addBufferFindings(std::vector<Finding> &Into);
  void allowForSamples(std::vector<Finding> &Findings);
  BlindSpots blindSpotsOf(const clang::FunctionDecl &Function);

  AnalysisOptions Options;
  Extractor Source;
  AnalysisCache Analyses;
  ParseErrorFilter Errors;
  std::optional<Policy> Decisions;
};

/// The run that shows \p Found, by the names of its inputs.
Scenario witnessOf(Extractor &Source, const clang::FunctionDecl *Function,
                   const Fault &Found);

} // namespace cuda_index

#endif
