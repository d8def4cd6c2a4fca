// Applies what a scenario names to a kernel's launch.

#ifndef CUDA_INDEX_ENGINE_OVERRIDES_H
#define CUDA_INDEX_ENGINE_OVERRIDES_H

#include "engine/Scenario.h"
#include "extract/Extractor.h"
#include "facts/InputSampler.h"
#include "llvm/Support/Error.h"

namespace cuda_index {

/// A launch of which nothing is known but the axes that the kernel reads.
Launch openLaunch(TermPool &Pool, const Kernel &Code);

/// The marked literal that \p Value was copied from, or null.
Term literalBehind(Term Value);

/// The scenario's launch, with its extents and kernel arguments put in. Nothing
/// if neither the source nor the scenario gives one.
std::optional<Launch> launchUnder(Extractor &Source,
                                  const clang::FunctionDecl *Function,
                                  const Scenario &Wanted);

/// The scenario's inputs, and plausible values for the others.
llvm::Expected<Valuation> inputsUnder(BoundKernel &Bound,
                                      const Scenario &Wanted,
                                      SampleKind How = SampleKind::Ragged);

} // namespace cuda_index

#endif
