// Shows each result of a run once, and totals them.

#ifndef CUDA_INDEX_LINT_SUMMARY_H
#define CUDA_INDEX_LINT_SUMMARY_H

#include "lint/FileSelection.h"
#include "lint/KernelTally.h"
#include "lint/Output.h"

namespace cuda_index {

class Summary {
public:
  explicit Summary(Output &Out) : Out(Out) {}

  /// Also names on standard error a file that was not fully analysed.
  void add(const Report &Result);
  void addFixed(const Report &Round);
  /// Fails the run for a file that was given by name and not checked at all.
  void addUnsupported(const FileSelection &Selected);

  /// Ends the output. Until now, another file might have analysed a kernel.
  /// A lost kernel that \p IsAccepted gets only a note.
  void finish(llvm::ArrayRef<TalliedKernel> Kernels,
              llvm::function_ref<bool(const TalliedKernel &)> IsAccepted);

  /// Names each kernel that was not analysed, and what else was missing.
  void printCauses(llvm::raw_ostream &Stream) const;
  void printTotals(llvm::raw_ostream &Stream) const;
  const Statistics &statistics() const { return Counts; }

  bool hasFailures() const { return !Failed.empty() || !Failures.empty(); }

private:
  Output &Out;
  std::set<decltype(Diagnostic().identity())> Shown;
  std::set<std::string> Files, Failed, MissingHeaders, Guessed;
  std::map<std::string, std::string> FirstErrors;
  /// The files that were passed over, by the reason.
  std::map<llvm::StringRef, std::set<std::string>> Unsupported;
  /// A line for each kernel that is lost, and for each that is accepted or
  /// switched off.
  std::vector<std::string> Failures, Notes;
  size_t Findings = 0, Fixable = 0, Fixed = 0;
  size_t Analysed = 0, Accepted = 0, SwitchedOff = 0;
  Statistics Counts;
};

} // namespace cuda_index

#endif
