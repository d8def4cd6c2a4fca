// Lints the programs inside a Python file, a notebook or a C++ file's strings.
//
// Each program is parsed under the file's own path, in place of its text, so it
// has the file's configuration and finds the headers beside it. Its report is
// then moved back to the file's places.

#ifndef CUDA_INDEX_LINT_EMBEDDEDUNIT_H
#define CUDA_INDEX_LINT_EMBEDDEDUNIT_H

#include "embedded/Embedding.h"
#include "lint/LintFile.h"

namespace cuda_index {

struct EmbeddedUnit {
  Project Owner;
  Embedding File;
  /// One for each of its programs.
  std::vector<LintedFile> Parts;

  /// What to parse for one program.
  FileContents textOf(size_t Part) const {
    return {{File.Path, File.Programs[Part].Source.text()}};
  }
};

/// One unit for each of \p Files.
std::vector<LintedFile> embeddedUnits(const Project &Owner,
                                      llvm::ArrayRef<std::string> Files,
                                      const FileContents &Replaced = {});

/// The command of \p Unit holds only flags to add for each program.
Report lintEmbedded(const LintedFile &Unit, const LintOptions &Options);

} // namespace cuda_index

#endif
