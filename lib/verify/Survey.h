// Asks the engine what there is to try in a file.

#ifndef CUDA_INDEX_VERIFY_SURVEY_H
#define CUDA_INDEX_VERIFY_SURVEY_H

#include "lint/Linter.h"
#include "verify/Arguments.h"
#include "verify/KernelName.h"
#include "verify/Unit.h"

namespace cuda_index::harness {

struct Request {
  /// Check this kernel instead of the warnings.
  std::string Kernel;
  /// Judge this file's text instead of the proposed fixes.
  std::string Candidate;
  Overrides User;

  bool wantsWarnings() const { return Kernel.empty() || !Candidate.empty(); }
};

/// A job that has yet to be compiled.
struct Assignment {
  /// Without trials. Groups are numbered within the file.
  Job Described;
  KernelName Kernel;
  std::vector<Scenario> Scenarios;
  /// The first scenario opens an axis that no allocation has room for.
  bool OpensAxis = false;
  /// The warning with this fix on it, and the text that the fix edits.
  LintedFile Proposal;
};

struct Survey {
  std::vector<Assignment> Assignments;
  /// The names of all kernels, whether or not they have a job.
  std::vector<std::string> Kernels;
};

llvm::Expected<Survey> survey(const Unit &Parsed, const Request &Asked);

} // namespace cuda_index::harness

#endif
