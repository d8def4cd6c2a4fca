// Keeps the names of our own stand-ins out of what the user reads.

#ifndef CUDA_INDEX_EXTRACT_STANDINNAMES_H
#define CUDA_INDEX_EXTRACT_STANDINNAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace cuda_index {

/// \p Text, which Clang has printed, with `<undeclared>` for each stand-in for
/// a name from a missing header.
std::string withoutStandIns(llvm::StringRef Text);

} // namespace cuda_index

#endif
