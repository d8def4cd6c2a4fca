// Tells the findings that were seen before from those that are new.

#ifndef CUDA_INDEX_LINT_KNOWNFINDINGS_H
#define CUDA_INDEX_LINT_KNOWNFINDINGS_H

#include "lint/Report.h"
#include "llvm/ADT/BitVector.h"

namespace cuda_index {

class KnownFindings {
public:
  /// Findings that get the same text count as the same.
  using Describer =
      std::function<std::string(const Diagnostic &, const FileContents &)>;

  explicit KnownFindings(Describer Describe) : Describe(std::move(Describe)) {}

  /// A header's finding counts once, however many reports hold it.
  void add(const Report &Result);
  void add(llvm::StringRef Description) { Known.insert(Description.str()); }

  /// Which of the report's findings are known. Each known one accounts for one,
  /// so a copy of a faulty line is new.
  llvm::BitVector recognise(const Report &Result) const;

  const std::multiset<std::string> &descriptions() const { return Known; }

private:
  Describer Describe;
  std::multiset<std::string> Known;
};

} // namespace cuda_index

#endif
