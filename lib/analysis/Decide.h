// The one way in which a question about sizes gets its answer.

#ifndef CUDA_INDEX_ANALYSIS_DECIDE_H
#define CUDA_INDEX_ANALYSIS_DECIDE_H

#include "analysis/CheckContext.h"

namespace cuda_index {

struct Obligation {
  const BoundAccess &At;
  /// Whether it holds for all sizes that meet the needs.
  llvm::function_ref<bool(llvm::ArrayRef<Need>)> Proves;
  /// Conditions on the sizes that may be enough. Asked for if a proof fails.
  llvm::function_ref<Needs()> Conditions;
  /// An execution that breaks it, in a launch with all sizes fixed.
  llvm::function_ref<std::optional<Witness>(ThreadSpace &)> Shows;
  /// What the sizes that have a say are found in.
  llvm::SmallVector<Term, 4> Deciding;
};

struct Answer {
  Verdict Result;
  std::optional<Witness> Shown;
  Suppressions Excuses;
  /// The need that the witness breaks, and what in the source contradicts it.
  Term Broken = nullptr;
  std::optional<Provision> Against;
};

/// Tries a proof, then a proof under the needs that the source leaves room for,
/// and then a witness that keeps to those needs.
Answer decide(CheckContext &Case, const Obligation &Wanted, Budget &Work);

/// The same for a \p Goal that must hold wherever \p At runs.
Answer decide(CheckContext &Case, const BoundAccess &At, Term Goal,
              llvm::function_ref<Needs()> Conditions, Budget &Work);

/// A witness may choose loaded data, but not where a test of it may be there to
/// keep out the very threads that break \p Goal.
bool dataMayPrevent(const BoundAccess &At, Term Goal);

/// Grades \p A, and records the witness as \p Detail. Null if there is none.
Fault *record(CheckContext &Case, Question Asked, const BoundAccess &A,
              const Answer &Found, Counterexample Detail);

} // namespace cuda_index

#endif
