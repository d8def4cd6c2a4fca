// Judges a job by what the GPU did.

#ifndef CUDA_INDEX_RUNTIME_VERDICT_H
#define CUDA_INDEX_RUNTIME_VERDICT_H

#include "runtime/Observation.h"

namespace cuda_index::harness {

struct ProgramRun;

/// Worst last.
enum class Status : uint8_t {
  Verified,
  /// Of a kernel that ran on made-up data, where nothing tests its results.
  NoFaultSeen,
  Inconclusive,
  Refuted,
  /// Of a warning: the GPU does what it says.
  Confirmed,
};

struct RunReport {
  std::string Launch, Sizes;
  std::vector<std::string> Observed;
  float Milliseconds = 0;
};

struct TrialReport {
  std::string Name;
  RunReport Before;
  std::optional<RunReport> After;
};

struct Verdict {
  Status Result = Status::Verified;
  std::string Reason;
  /// What the verdict does not cover.
  std::vector<std::string> NotChecked;
  std::vector<TrialReport> Trials;

  /// The first of the worst objections stands.
  void object(Status Severity, const llvm::Twine &Why) {
    if (Severity <= Result)
      return;
    Result = Severity;
    Reason = Why.str();
  }

  void leaveUnchecked(std::string What) {
    if (!llvm::is_contained(NotChecked, What))
      NotChecked.push_back(std::move(What));
  }
};

/// What the user's command said of the original code.
enum class CommandResult : uint8_t { NotRun, Passed, Failed };

/// \p Program is null without `--run`.
Verdict judge(const Bundle &From, const Job &Task, Observer Observe,
              const ProgramRun *Program = nullptr);

/// Judges the job's warning instead, whether or not it has a fix. The verdict
/// is Inconclusive, or Confirmed by its last trial.
Verdict confirm(const Bundle &From, const Job &Task, Observer Observe,
                const ProgramRun *Program = nullptr);

} // namespace cuda_index::harness

#endif
