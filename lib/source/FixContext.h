// Collects a check's proposals for mending a fault.

#ifndef CUDA_INDEX_SOURCE_FIXCONTEXT_H
#define CUDA_INDEX_SOURCE_FIXCONTEXT_H

#include "source/FaultInSource.h"

namespace cuda_index {

/// A place in the source, other than the one that is edited, that says how the
/// code was meant.
enum class Voucher : uint8_t {
  None,
  /// The launch's shape, or the way that the host computes its grid.
  Launch,
  Guard,
  Allocation,
  /// Another access, or another use of the same positions.
  Sibling,
  /// A loop's start or step.
  Loop,
  /// A parameter: its type, or that the kernel has no other use for it.
  Parameter,
};

/// None is trusted until the patched code has been analysed.
struct Proposal {
  Patch Edits;
  std::string Description;
  /// What calls for this repair, and what calls for another. It can be applied
  /// only with the one and without the other.
  Voucher For = Voucher::None, Against = Voucher::None;
  /// It only spells the proposal before it another way, so it is tried only if
  /// that one fails.
  bool IsFallback = false;
  /// It writes out a thread's position in the grid, or the grid's size, which
  /// need no proof.
  bool IsStandardFormula = false;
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

  /// Whether every launch divides its grid's axis by \p Factor times the
  /// block's extent; nothing if none divides it.
  std::optional<bool> gridIsDividedByBlock(unsigned Axis, int64_t Factor = 1);
  /// The size of the faulty access's array in the witness, if it is visible.
  std::optional<int64_t> allocatedBytes();

  std::vector<Proposal> Proposals;

private:
  Rewriter Simplify{Pool, Rewriter::Simplify};
};

} // namespace cuda_index

#endif
