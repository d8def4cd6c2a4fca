// Turns the errors of a parse into edits for the next one.

#ifndef CUDA_INDEX_PROJECT_GUESSER_H
#define CUDA_INDEX_PROJECT_GUESSER_H

#include "project/StandIns.h"

namespace cuda_index {

bool saysRedefinition(const Complaint &Error);

/// Clang drops a statement that has an error in it. So each error is mended if
/// nvcc would accept the code, or else an unknown name gets a stand-in, and the
/// file is parsed again.
class Guesser {
public:
  /// Returns whether another parse may have fewer errors. The files that are
  /// included at or past \p AppendedAt in the main file are each a translation
  /// unit of their own.
  bool learn(const TokenSyntax &Code, clang::ASTContext &Context,
             const DiagnosticLog &Log, unsigned AppendedAt);

  const TokenEdits &edits() const { return Edits; }
  std::vector<Guess> guesses(llvm::ArrayRef<clang::Token> Tokens) const {
    return Unknowns.guesses(Tokens);
  }

private:
  StandIns Unknowns;
  /// Edits whose text does not depend on a name's kind.
  Mends Mended;
  TokenEdits Edits;
};

} // namespace cuda_index

#endif
