// Verdicts as text and JSON, and what they add up to.

#ifndef CUDA_INDEX_RUNTIME_REPORT_H
#define CUDA_INDEX_RUNTIME_REPORT_H

#include "runtime/Verdict.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/CommandLine.h"
#include <map>

namespace cuda_index::harness {

enum class ReportFormat : uint8_t { Text, Json };
inline llvm::cl::ValuesClass reportFormats() {
  return llvm::cl::values(clEnumValN(ReportFormat::Text, "text", "For people"),
                          clEnumValN(ReportFormat::Json, "json", "For CI"));
}

constexpr int ExitVerified = 0, ExitNotVerified = 1, ExitNoGpu = 3;
constexpr unsigned DefaultTimeLimit = 30;
constexpr llvm::StringLiteral UseABundle =
    "To use another machine's GPU, write a bundle with 'cuda-index verify "
    "--bundle DIR FILE', copy DIR and cuda-index-run there, and run "
    "'cuda-index-run DIR'.";

/// Verdicts has one entry for each job.
struct Results {
  llvm::ArrayRef<Job> Jobs;
  std::vector<Verdict> Verdicts;
  std::string Gpu;
  unsigned GpuStarts = 0;
  /// The verdict on each warning, by the group of its jobs.
  std::map<uint64_t, Verdict> Warnings = {};

  /// Whether the job is verified and none of its rival candidates is.
  bool passesAlone(size_t Index) const;
  /// Each warning needs one verified candidate, and no kernel may be in doubt.
  int exitCode() const;
};

/// Whether the GPU confirms a warning, as one line that can stand alone in a
/// bug report.
std::string describeWarning(const Job &Task, const Verdict &Judged,
                            llvm::StringRef Gpu);
/// What a verdict leaves out, and what each of its launches showed.
void printDetails(llvm::raw_ostream &Out, const Verdict &Judged);
void printVerdict(llvm::raw_ostream &Out, const Job &Task,
                  const Verdict &Judged);
void printSummary(llvm::raw_ostream &Out, const Results &All);
void printJson(llvm::raw_ostream &Out, const Results &All);

/// The jobs whose fixes a JSON report allows to be applied.
llvm::Expected<std::vector<size_t>> applicableJobs(llvm::StringRef Report);

} // namespace cuda_index::harness

#endif
