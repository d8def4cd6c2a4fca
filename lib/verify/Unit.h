// What `verify` compiles: a CUDA file, or one string of a Python file or a
// notebook. A string is parsed under its file's path, in place of its text.

#ifndef CUDA_INDEX_VERIFY_UNIT_H
#define CUDA_INDEX_VERIFY_UNIT_H

#include "embedded/Embedding.h"
#include "lint/LintFile.h"
#include "project/Project.h"

namespace cuda_index::harness {

struct Unit {
  clang::tooling::CompileCommand Command;
  /// The user's own edit of the text that is parsed.
  std::string Candidate;

  /// Null for a CUDA file, which has none of the rest.
  std::shared_ptr<const Embedding> Script;
  size_t Part = 0;
  FileContents Text;
  /// As in LintedFile.
  std::optional<std::set<std::string>> Followed;
  unsigned CandidateHostAt = ~0U;

  const EmbeddedProgram &program() const { return Script->Programs[Part]; }
  /// The same without the host code from other strings, which need not compile
  /// together with the kernels. Nothing if there is none.
  std::optional<Unit> withoutHostCode() const;
  /// Turns the edits to a string into edits to its file, or drops them if they
  /// do not map back exactly.
  LintedFile asWritten(LintedFile Proposal) const;
  /// Says which string \p Failure is about, and how to fill its holes.
  std::string explain(llvm::StringRef Failure) const;
};

/// \p Candidate names an edited copy of \p Path, or is empty.
llvm::Expected<std::vector<Unit>>
unitsOf(const Project &Owner, llvm::StringRef Path, llvm::StringRef Candidate);

} // namespace cuda_index::harness

#endif
