// What `check --stats` and `check --unknown` print.

#ifndef CUDA_INDEX_LINT_STATISTICSOUTPUT_H
#define CUDA_INDEX_LINT_STATISTICSOUTPUT_H

#include "engine/Statistics.h"
#include "llvm/Support/raw_ostream.h"

namespace cuda_index {

void printCounts(const Statistics &Judged, llvm::raw_ostream &Stream);
void printUndecided(const Statistics &Judged, llvm::raw_ostream &Stream);

} // namespace cuda_index

#endif
