// Runs the checks on one compile command.

#ifndef CUDA_INDEX_LINT_LINTFILE_H
#define CUDA_INDEX_LINT_LINTFILE_H

#include "analysis/Suppression.h"
#include "lint/Report.h"
#include "project/LaunchIndex.h"

namespace cuda_index {

struct EmbeddedUnit;
struct Parse;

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
  /// What the user says about every kernel's launch.
  Scenario Supplied;
};

/// A translation unit and, once it is linted, its report.
struct LintedFile {
  clang::tooling::CompileCommand Command;
  Report Result;
  Neighbours Others;
  /// Those that it or its neighbours may include.
  std::set<std::string> SystemHeaders;
  /// If there are any, the unit is parsed for their sake alone.
  std::set<KernelPlace> OnlyKernels;
  /// Set if the unit stands for the programs inside its file.
  std::shared_ptr<const EmbeddedUnit> Embedded;
  /// It is one of those programs, so a supplied input may be for another.
  bool IsPart = false;
  /// If set, the other kernels have launches that the parse lacks.
  std::optional<std::set<std::string>> Followed;
};

/// Meant for a short-lived process: the AST is not freed.
Report lintFile(const LintedFile &Unit, const LintOptions &Options);

/// Parses as lintFile does, and leaves the marks that the engine reads.
llvm::Error parseUnit(const LintedFile &Unit, const FileContents &Replaced,
                      llvm::function_ref<void(const Parse &, Report &)> Use,
                      Report &Result);

} // namespace cuda_index

#endif
