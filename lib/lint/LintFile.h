// Runs the checks on one compile command.

#ifndef CUDA_INDEX_LINT_LINTFILE_H
#define CUDA_INDEX_LINT_LINTFILE_H

#include "analysis/Suppression.h"
#include "lint/Report.h"

namespace cuda_index {

struct LintOptions {
  /// Globs that apply after those in .clang-tidy.
  std::string Checks;
  bool CountStores = false;
  FileContents Replaced;
  /// Where to write a Chrome trace of the run, if anywhere.
  std::string TraceFile;
  /// Their findings are shown whatever HeaderFilterRegex says.
  std::set<std::string> NamedHeaders;
  bool Strict = false;
  Suppressions Lifted;
};

/// Meant for a short-lived process: the AST is not freed.
Report lintFile(const clang::tooling::CompileCommand &Command,
                const LintOptions &Options);

} // namespace cuda_index

#endif
