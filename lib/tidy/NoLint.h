// NOLINT comments on a finding's formula. clang-tidy itself looks only at the
// line of the warning.

#ifndef CUDA_INDEX_TIDY_NOLINT_H
#define CUDA_INDEX_TIDY_NOLINT_H

#include "clang-tidy/NoLintDirectiveHandler.h"
#include "engine/Finding.h"

namespace cuda_index {

/// A NOLINT that names the check counts on any line of the formula. A bare one
/// counts only on a line that the finding shows: on `int x = threadIdx.x;` it
/// was most likely written for another check. \p Comments reads each file once.
bool isSilencedAtFormula(const Finding &Found,
                         clang::tidy::NoLintDirectiveHandler &Comments);

} // namespace cuda_index

#endif
