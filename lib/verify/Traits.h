// Facts about a kernel's code that decide how it can be run and compared.

#ifndef CUDA_INDEX_VERIFY_TRAITS_H
#define CUDA_INDEX_VERIFY_TRAITS_H

#include "verify/Barriers.h"
#include "verify/Instrument.h"

namespace cuda_index::harness {

void findTraits(const llvm::Module &M, const Barriers &All,
                InstrumentedKernel &Into);

} // namespace cuda_index::harness

#endif
