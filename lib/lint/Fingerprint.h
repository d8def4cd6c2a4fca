// Describes a finding by its code, so that it is known again after lines have
// moved or the file has been reformatted. Stored baselines hold these texts.

#ifndef CUDA_INDEX_LINT_FINGERPRINT_H
#define CUDA_INDEX_LINT_FINGERPRINT_H

#include "lint/Report.h"

namespace cuda_index {

/// The code without comments, and with a space only between two words.
std::string normalisedCode(llvm::StringRef Code);

/// The code that a message at \p Offset points to: up to the end of the
/// statement or of the enclosing brackets, or up to an assignment.
llvm::StringRef codeAt(llvm::StringRef Text, unsigned Offset);

/// The check, the function and the code at the warning, as in
/// `cuda-index-non-unique: blur: out[i]`.
std::string describe(const Diagnostic &Found, const FileContents &Sources);

/// Adds the parts of the formula that are elsewhere: ` from x+y`. Baselines of
/// format 1 know a finding by this.
std::string describeWithFormula(const Diagnostic &Found,
                                const FileContents &Sources);

/// A short hash in hexadecimal.
std::string digestOf(llvm::StringRef Text);

/// Tells equal code in one file apart by its order, so that a copy is new.
class PlaceNumbers {
public:
  CodePlace next(const std::string &Path, const std::string &Code);

private:
  std::map<CodePlace, unsigned> Seen;
};

} // namespace cuda_index

#endif
