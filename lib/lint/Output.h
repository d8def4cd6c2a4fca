// The formats that a run is printed in.

#ifndef CUDA_INDEX_LINT_OUTPUT_H
#define CUDA_INDEX_LINT_OUTPUT_H

#include "lint/Report.h"
#include "lint/SourceView.h"

namespace cuda_index {

class Output {
public:
  virtual ~Output() = default;

  /// \p Sources holds the text that the diagnostic's offsets refer to.
  virtual void finding(const Diagnostic &Found, SourceView &Sources) = 0;
  /// A finding that `--fix` has removed.
  virtual void fixed(const Diagnostic &Found, SourceView &Sources) {}
  virtual void problem(const Diagnostic &Cause, const std::string &File,
                       SourceView &Sources) = 0;
  virtual void finish() {}
};

std::unique_ptr<Output> textOutput(llvm::raw_ostream &Out);
/// These two name files from \p Root, as GitHub wants them.
std::unique_ptr<Output> sarifOutput(llvm::raw_ostream &Out,
                                    llvm::StringRef Root,
                                    llvm::StringRef Version);
std::unique_ptr<Output> githubOutput(llvm::raw_ostream &Out,
                                     llvm::StringRef Root);

} // namespace cuda_index

#endif
