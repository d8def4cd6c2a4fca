// The checks put counterexamples into words, and propose edits for them. They
// cannot make a warning or drop one.

#ifndef CUDA_INDEX_CHECKS_WORDINGS_H
#define CUDA_INDEX_CHECKS_WORDINGS_H

#include "source/FixContext.h"
#include "source/Narrator.h"

namespace cuda_index {

using llvm::formatv;

/// The checks that can report \p Found, most specific first.
llvm::SmallVector<FaultKind, 2> kindsOf(const TermPool &Pool,
                                        const Kernel &Code, const Fault &Found);
Account describe(Narrator &&Tell);
void propose(FixContext &Fixes);

// Each returns the message, and may add notes.
#define COUNTEREXAMPLE(Type)                                                   \
  std::string describe(const Type &Detail, Narrator &Tell);
#include "analysis/Counterexamples.def"

void propose(const Conditional &Detail, FixContext &Fixes);
void propose(const Overrun &Detail, FixContext &Fixes);
void propose(const RowOverrun &Detail, FixContext &Fixes);
void propose(const RowSpill &Detail, FixContext &Fixes);
void propose(const Surplus &Detail, FixContext &Fixes);
void propose(const Gap &Detail, FixContext &Fixes);
void propose(const Unreached &Detail, FixContext &Fixes);
void propose(const Straying &Detail, FixContext &Fixes);
void propose(const Abandoned &Detail, FixContext &Fixes);
void propose(const BadSplit &Detail, FixContext &Fixes);
void propose(const Collision &Detail, FixContext &Fixes);
void propose(const Crowding &Detail, FixContext &Fixes);
void propose(const Race &Detail, FixContext &Fixes);
void propose(const Repetition &Detail, FixContext &Fixes);
void propose(const UnreadAxis &Detail, FixContext &Fixes);
void propose(const Wrapping &Detail, FixContext &Fixes);
void propose(const PastLimit &Detail, FixContext &Fixes);
void propose(const CommaShape &Detail, FixContext &Fixes);

/// For an index that is %smid or %warpid.
std::string describeHardwareSlot(Narrator &Tell);
void proposeOwnSlots(FixContext &Fixes);
/// For a loop whose start and step miss \p Value, or visit it twice.
std::string describeTiling(Narrator &Tell, const Loop &Subject, int64_t Value);

} // namespace cuda_index

#endif
