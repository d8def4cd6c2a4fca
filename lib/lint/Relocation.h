// Turns the reports on a file's embedded programs into one report on the file.

#ifndef CUDA_INDEX_LINT_RELOCATION_H
#define CUDA_INDEX_LINT_RELOCATION_H

#include "embedded/Embedding.h"
#include "lint/Report.h"

namespace cuda_index {

/// \p Parts has a report for each program of \p File. A fix stays only if it
/// maps back exactly, and each program that has its text asks for it.
Report relocate(const Embedding &File, std::vector<Report> Parts);

} // namespace cuda_index

#endif
