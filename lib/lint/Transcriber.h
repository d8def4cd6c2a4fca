// Copies diagnostics into a report, with the text that they refer to.

#ifndef CUDA_INDEX_LINT_TRANSCRIBER_H
#define CUDA_INDEX_LINT_TRANSCRIBER_H

#include "engine/Definitions.h"
#include "lint/Report.h"
#include "project/TolerantParse.h"

namespace clang::tooling {
struct Diagnostic;
struct DiagnosticMessage;
} // namespace clang::tooling

namespace cuda_index {

class Transcriber {
public:
  Transcriber(const Parse &Done, const FileContents &Replaced, Report &Result);

  void add(const clang::tooling::Diagnostic &Said, bool IsError);
  /// Everything in the report that does not come from the checks.
  void addParse();

  Message copy(const clang::StoredDiagnostic &From);
  KernelPlace placeOf(clang::SourceLocation Loc, llvm::StringRef Name);
  std::string keep(clang::OptionalFileEntryRef File);
  /// Each time that one was read.
  std::vector<clang::FileID> projectFiles() const;
  const FunctionMap &functions() const { return Functions; }

private:
  Message copy(const clang::tooling::DiagnosticMessage &From);
  std::string functionAround(const clang::tooling::DiagnosticMessage &Part);
  std::string realName(clang::FileEntryRef File);

  const Parse &Done;
  clang::SourceManager &Sources;
  const FileContents &Replaced;
  Report &Result;
  FunctionMap Functions;
};

} // namespace cuda_index

#endif
