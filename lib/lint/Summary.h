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

  /// One line, or nothing after a clean run on one file.
  void printTotals(llvm::raw_ostream &Stream) const;
  const Statistics &statistics() const { return Counts; }

  bool hasFailures() const { return !Failed.empty(); }

private:
  void addProblems(const Report &Result);

  Output &Out;
  std::set<decltype(Diagnostic().identity())> Shown;
  std::set<std::string> Files, Failed;
  size_t Findings = 0, Fixable = 0, Fixed = 0;
  Statistics Counts;
};

} // namespace cuda_index

#endif
