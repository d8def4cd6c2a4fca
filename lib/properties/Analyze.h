// Judges one kernel under all its launches.

#ifndef CUDA_INDEX_PROPERTIES_ANALYZE_H
#define CUDA_INDEX_PROPERTIES_ANALYZE_H

#include "analysis/Fault.h"
#include "index/Budget.h"

namespace cuda_index {

struct Family;

/// Finds faults of every kind, enabled or not, excused or not. With
/// \p Siblings, it shares their budget and their answers.
Analysis analyze(TermPool &Pool, const Kernel &Code,
                 llvm::ArrayRef<const Launch *> Launches, Suppressions Lifted,
                 Family *Siblings = nullptr);

} // namespace cuda_index

#endif
