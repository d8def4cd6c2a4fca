// Decides which files to parse for the paths that the user named.

#ifndef CUDA_INDEX_LINT_TARGETS_H
#define CUDA_INDEX_LINT_TARGETS_H

#include "lint/Linter.h"
#include "project/Project.h"

namespace cuda_index {

/// A header means little alone: its templates are not instantiated and its
/// kernels' launches are elsewhere. So it is checked through files that include
/// it, and alone only if there are none.
class Targets {
public:
  /// With no paths, takes the files that the project's database lists.
  static llvm::Expected<Targets>
  find(const Project &Owner, llvm::ArrayRef<std::string> Paths,
       llvm::function_ref<bool(llvm::StringRef)> IsExcluded = {});

  /// The next files to lint, given those done. Empty when all are covered.
  std::vector<std::string> next(llvm::ArrayRef<LintedFile> Done);

  /// Drops what the user did not ask about, such as other findings in a file
  /// that was parsed only for a header's sake.
  void filter(Report &Result) const;

  /// Those given by name, not found in a folder.
  const std::set<std::string> &namedHeaders() const { return Named; }

private:
  explicit Targets(const Project &Owner) : Owner(&Owner) {}
  std::vector<std::string> includersOfHeaders();

  const Project *Owner;
  std::vector<std::string> Sources;
  /// With the source files that another one includes.
  std::set<std::string> Headers;
  std::set<std::string> Named, Uncovered, Started, Borrowed;
};

} // namespace cuda_index

#endif
