// Summaries as text, for people who work on the analysis and for its tests.

#ifndef CUDA_INDEX_EXTRACT_DUMP_H
#define CUDA_INDEX_EXTRACT_DUMP_H

#include "facts/Summary.h"
#include "llvm/Support/raw_ostream.h"

namespace cuda_index {

/// One line for each array, loop, access and barrier. Offsets are in bytes.
void dump(llvm::raw_ostream &Out, TermPool &Pool, const Kernel &Code);
void dump(llvm::raw_ostream &Out, TermPool &Pool, const Launch &Start);

} // namespace cuda_index

#endif
