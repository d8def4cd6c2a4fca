// Finds the unknown names that Clang has not yet complained of.
//
// In `tile(view(x)).rows()` it complains of one name in each parse, and in a
// template only once that is instantiated.

#ifndef CUDA_INDEX_PROJECT_UNDECLAREDNAMES_H
#define CUDA_INDEX_PROJECT_UNDECLAREDNAMES_H

#include "project/Mends.h"

namespace cuda_index {

/// The positions of the names that neither the project nor a header in sight
/// declares, and that stand nowhere that may be a dropped declaration.
std::vector<size_t> undeclaredNames(const MendingRound &Round);

} // namespace cuda_index

#endif
