// cuda-index-buffer-mismatch, which judges host code and needs no kernel.

#ifndef CUDA_INDEX_CHECKS_BUFFERMISMATCH_H
#define CUDA_INDEX_CHECKS_BUFFERMISMATCH_H

#include "extract/Extractor.h"
#include "source/Account.h"
#include "clang/Basic/Diagnostic.h"

namespace cuda_index {

struct BufferMismatch : Account {
  /// The host function that it was found from.
  const clang::FunctionDecl *Root = nullptr;
  /// It holds only if the numbers in the source are as they were read.
  bool RestsOnSizes = false;
  /// The places that disagree, the warning's own first.
  std::vector<clang::SourceRange> Related;
  /// Never to be applied: the size may be right, and the type wrong.
  std::string Suggestion;
  std::vector<clang::FixItHint> Edits;
};

/// One for each place that is at fault. A kernel that is not \p IsWhole is
/// taken to have no body.
std::vector<BufferMismatch> findBufferMismatches(
    Extractor &Source,
    llvm::function_ref<bool(const clang::FunctionDecl &)> IsWhole);

} // namespace cuda_index

#endif
