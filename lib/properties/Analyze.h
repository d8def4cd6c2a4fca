// Judges one kernel under all its launches.

#ifndef CUDA_INDEX_PROPERTIES_ANALYZE_H
#define CUDA_INDEX_PROPERTIES_ANALYZE_H

#include "analysis/Fault.h"
#include "index/Budget.h"

namespace cuda_index {

/// Finds faults of every kind, enabled or not, excused or not. No
/// further launch is begun once \p Allowance is spent.
Analysis analyze(TermPool &Pool, const Kernel &Code,
                 llvm::ArrayRef<const Launch *> Launches, Suppressions Lifted,
                 Budget *Allowance = nullptr);

} // namespace cuda_index

#endif
