// Shows each result of a run once, and totals them.

#ifndef CUDA_INDEX_LINT_SUMMARY_H
#define CUDA_INDEX_LINT_SUMMARY_H

#include "lint/Output.h"

namespace cuda_index {

class Summary {
public:
  explicit Summary(Output &Out) : Out(Out) {}

  /// Also names on standard error a file that was not fully analysed.
  void add(const Report &Result);
  void addFixed(const Report &Round);

  /// Ends the output. Until now, another file might have analysed a kernel.
  void finish();

  /// Names each kernel that was not analysed, and what else was missing.
  void printCauses(llvm::raw_ostream &Stream) const;
  void printTotals(llvm::raw_ostream &Stream) const;
  const Statistics &statistics() const { return Counts; }

  bool hasFailures() const { return !Failed.empty() || !Failures.empty(); }

private:
  /// The best that any file made of it.
  struct Kernel {
    KernelStatus Status;
    std::shared_ptr<const Report> Seen;
  };

  void addKernels(const Report &Result);
  size_t countKernels(KernelStatus::Kind Is) const;

  Output &Out;
  std::set<decltype(Diagnostic().identity())> Shown;
  std::set<std::string> Files, Failed, MissingHeaders, Guessed;
  std::map<std::string, std::string> FirstErrors;
  std::map<KernelPlace, Kernel> Kernels;
  /// A line for each kernel that is lost, and for each that is switched off.
  std::vector<std::string> Failures, Notes;
  size_t Findings = 0, Fixable = 0, Fixed = 0;
  Statistics Counts;
};

} // namespace cuda_index

#endif
