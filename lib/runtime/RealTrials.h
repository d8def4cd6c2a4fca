// Turns the launches of the user's program into trials of a job.

#ifndef CUDA_INDEX_RUNTIME_REALTRIALS_H
#define CUDA_INDEX_RUNTIME_REALTRIALS_H

#include "runtime/Bundle.h"
#include "llvm/ADT/ArrayRef.h"

namespace cuda_index::harness {

/// Cuts the allocations of the real launch \p Shape down to the sizes that the
/// source states and that the job gives.
void narrowBuffers(const Bundle &From, const Job &Task, Launch &Shape);

/// Each has the launch that the fixed host code would have made in place of the
/// real one. Fails if that cannot be worked out from the real arguments.
/// \p Modules are the versions of one instantiation. \p Earlier launches come
/// before these in the numbering.
llvm::Expected<std::vector<Trial>> realTrials(const Bundle &From,
                                              const Job &Task,
                                              llvm::ArrayRef<uint64_t> Modules,
                                              llvm::ArrayRef<Launch> Real,
                                              size_t Earlier);

} // namespace cuda_index::harness

#endif
