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

/// The check, the function, the code at the warning and the formula, as in
/// `cuda-index-non-unique: blur: out[i] from x+y`.
std::string fingerprint(const Diagnostic &Found, const FileContents &Sources);

/// Also holds the finding's guards and launch.
std::string fullFingerprint(const Diagnostic &Found,
                            const FileContents &Sources);

} // namespace cuda_index

#endif
