// For `--baseline`: the findings and the lost kernels that a file accepts.

#ifndef CUDA_INDEX_LINT_BASELINE_H
#define CUDA_INDEX_LINT_BASELINE_H

#include "lint/BaselineFile.h"
#include "lint/KernelTally.h"
#include "lint/KnownFindings.h"
#include "llvm/ADT/BitVector.h"

namespace cuda_index {

BaselineLine entryFor(const Diagnostic &Found, const FileContents &Sources,
                      const BaselineFile &In);
BaselineLine entryFor(const TalliedKernel &Lost, const BaselineFile &In);
/// The text that format 1 has for the finding.
std::string format1EntryFor(const Diagnostic &Found,
                            const FileContents &Sources,
                            const BaselineFile &In);

class Baseline {
public:
  explicit Baseline(BaselineFile File);

  /// Which of the report's findings it accepts.
  llvm::BitVector recognise(const Report &Result) const;
  bool accepts(const TalliedKernel &Lost) const;
  bool hasFormat1Entries() const { return !Format1Entries.empty(); }

private:
  BaselineFile File;
  KnownFindings Known;
  /// Each accepts one finding, so a copy of a faulty line is new.
  std::multiset<std::string> Format1Entries;
};

} // namespace cuda_index

#endif
