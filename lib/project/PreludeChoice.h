// Picks preludes that many files can share.

#ifndef CUDA_INDEX_PROJECT_PRELUDECHOICE_H
#define CUDA_INDEX_PROJECT_PRELUDECHOICE_H

#include "project/Prelude.h"
#include <set>

namespace cuda_index {

/// The preludes that \p Invocation can start from, in \p Directory, if its
/// file may include the system headers \p Included. Each adds to the one
/// before: the headers that come before any file, then whole groups that many
/// files share, then CuTe, then the other slow headers of this file.
std::vector<Prelude> preludesFor(const clang::CompilerInvocation &Invocation,
                                 llvm::StringRef Directory,
                                 std::set<std::string> Included);

} // namespace cuda_index

#endif
