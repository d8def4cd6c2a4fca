// Many programs in one translation unit, which is quicker than one for each.

#ifndef CUDA_INDEX_TEST_UNIT_FIXES_BATCH_H
#define CUDA_INDEX_TEST_UNIT_FIXES_BATCH_H

#include "llvm/ADT/ArrayRef.h"
#include <memory>
#include <string>
#include <vector>

namespace clang {
class ASTUnit;
class FunctionDecl;
class SourceLocation;
} // namespace clang

namespace cuda_index::test {

/// What `--fix` makes of one program in one round.
struct Review {
  std::string Text;
  /// The messages of its warnings, and the descriptions of the applied fixes.
  std::vector<std::string> Warnings, Fixes;
};

class Batch {
public:
  explicit Batch(llvm::ArrayRef<std::string> Programs);
  ~Batch();

  /// The function `launch`, or null if the program does not compile.
  const clang::FunctionDecl *launcherOf(size_t Program) const {
    return Launchers[Program];
  }
  std::vector<Review> review() const;

private:
  /// The program that holds \p Loc, and the offset in it.
  std::pair<size_t, size_t> find(clang::SourceLocation Loc) const;

  std::vector<std::string> Programs;
  std::vector<size_t> Starts;
  std::unique_ptr<clang::ASTUnit> Unit;
  std::vector<const clang::FunctionDecl *> Launchers;
};

} // namespace cuda_index::test

#endif
