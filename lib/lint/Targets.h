// Decides which files to parse for the paths that the user named.

#ifndef CUDA_INDEX_LINT_TARGETS_H
#define CUDA_INDEX_LINT_TARGETS_H

#include "lint/FileSelection.h"
#include "lint/Linter.h"

namespace cuda_index {

/// A header means little alone: its templates are not instantiated and its
/// kernels' launches are elsewhere. So it is checked through files that include
/// it, and alone only if there are none. A kernel that is still not analysed
/// then gets a parse of its own, with its template or its `#ifdef` turned on.
class Targets {
public:
  /// With no paths, takes the files that the project's database lists.
  static llvm::Expected<Targets>
  find(const Project &Owner, llvm::ArrayRef<std::string> Paths,
       llvm::function_ref<bool(llvm::StringRef)> IsExcluded = {});

  /// Starts again with only \p Files, and parses no file unless \p Exists.
  Targets restartedFor(const std::set<std::string> &Files,
                       std::function<bool(const std::string &)> Exists) const;

  /// The next units to lint, given those done. Empty when all are covered. A
  /// file that has no usable command comes with that problem as its result.
  std::vector<LintedFile> next(llvm::ArrayRef<LintedFile> Done);

  /// Also has each file that must agree to a header's fix linted.
  void askAllIncluders() { IsFixing = true; }

  /// Drops what the user did not ask about, such as other findings in a file
  /// that was parsed only for a header's sake.
  void filter(LintedFile &Unit);

  /// Those given by name, not found in a folder.
  const std::set<std::string> &namedHeaders() const { return Named; }
  const FileSelection &selection() const { return Selected; }

  /// Whether the run took in the file, which may have been deleted, and all
  /// files that include it.
  bool hasChecked(const std::string &File) const;

private:
  Targets(const Project &Owner, FileSelection Selected,
          std::shared_ptr<LaunchIndex> Index);

  std::vector<std::string> nextFiles(llvm::ArrayRef<LintedFile> Done);
  std::vector<std::string> includersOf(const std::string &Header,
                                       size_t Limit) const;
  std::set<std::string> votersOn(const Edit &Change, const LintedFile &Unit);
  void addUnits(const std::string &File, std::vector<LintedFile> &Units);
  void noteReachedKernels(const Report &Result);
  void addForNextGeneration(const LintedFile &Tried,
                            const std::set<KernelPlace> &Analysed,
                            std::vector<LintedFile> &Units);
  std::vector<LintedFile> retries(llvm::ArrayRef<LintedFile> Done);
  std::vector<std::string> instantiators(llvm::ArrayRef<LintedFile> Done);

  const Project *Owner;
  FileSelection Selected;
  std::shared_ptr<LaunchIndex> Index;
  std::function<bool(const std::string &)> Exists = [](const std::string &) {
    return true;
  };
  /// Further parses of a file that many others launch.
  std::vector<LintedFile> Postponed;
  std::vector<std::string> Sources;
  /// The files that may have programs inside them.
  std::vector<std::string> Hosts;
  /// With the source files that another one includes.
  std::set<std::string> Headers;
  std::set<std::string> Named, Uncovered, Started, Widened;
  /// Parsed for the sake of a header, or of a file that launches their kernels.
  std::set<std::string> Includers, Definers;
  std::set<KernelPlace> TriedTemplates, TriedSwitches;
  std::set<std::pair<KernelPlace, std::string>> TriedGpus;
  /// The kernels in other headers that a file's text leads to, and that its
  /// parse did not analyse.
  std::set<KernelPlace> Reached;
  /// The files whose findings were all kept.
  std::set<std::string> Shown;
  bool IsFixing = false;
};

} // namespace cuda_index

#endif
