// Clang's parser recurses once for each `else if`, cast or unary operator, with
// no limit. The usual 8 MB of stack last for about 2,000 of them.

#ifndef CUDA_INDEX_PROJECT_DEEPSTACK_H
#define CUDA_INDEX_PROJECT_DEEPSTACK_H

#include "llvm/ADT/StringRef.h"
#include <sys/resource.h>

namespace cuda_index {

/// Lets the main thread's stack grow further while it lives. Programs that are
/// started afterwards get the user's limit.
class DeepStack {
public:
  DeepStack();
  ~DeepStack();
  DeepStack(const DeepStack &) = delete;
  DeepStack &operator=(const DeepStack &) = delete;

private:
  rlimit Before{};
};

inline constexpr llvm::StringLiteral NestedTooDeeply =
    "the code is nested too deeply";

/// Has a signal handler call \p Exit if the main thread's stack runs out. Other
/// faults still go to LLVM's handler, which must be installed first.
void onStackOverflow(void (*Exit)());

} // namespace cuda_index

#endif
