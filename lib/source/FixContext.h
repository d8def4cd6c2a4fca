// Collects a check's proposals for mending a fault.

#ifndef CUDA_INDEX_SOURCE_FIXCONTEXT_H
#define CUDA_INDEX_SOURCE_FIXCONTEXT_H

#include "source/FaultInSource.h"

namespace cuda_index {

/// None is trusted until the patched code has been analysed.
struct Proposal {
  Patch Edits;
  std::string Description;
  /// What it takes for granted that no property can check, as a clause that
  /// starts with "if". Such an edit is only ever offered.
  std::string Assumes;
};

class FixContext : public FaultInSource {
public:
  using FaultInSource::FaultInSource;

  void propose(Proposal Next) {
    if (!Next.Edits.empty())
      Proposals.push_back(std::move(Next));
  }
  /// For the witness's sizes and the first thread of the launch.
  std::optional<int64_t> valueOf(Term Raw);
  /// Without marks, outer casts or the launch's arguments.
  Term plain(Term Raw) { return bare(Simplify(Raw)); }
  bool isGlobal(const Access &A) const {
    return Code.Arrays[A.ArrayIndex].Where == Space::Global;
  }
  /// The outermost expression in \p In that gives \p T its value.
  const clang::Expr *spelledIn(Term T, const clang::FunctionDecl *In) const;
  /// Replaces the outermost expression that gives \p T its value.
  void replaceValue(Term T, Formula With, Patch &Edits) const;
  /// `blockIdx * blockDim + InBlock` on an axis.
  Formula globalPosition(unsigned Axis, Formula InBlock) const;

  /// The size of the faulty access's array in the witness, if it is visible.
  std::optional<int64_t> allocatedBytes();

  std::vector<Proposal> Proposals;

private:
  Rewriter Simplify{Pool, Rewriter::Simplify};
};

} // namespace cuda_index

#endif
