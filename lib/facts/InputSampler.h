// Values for the inputs that a launch leaves open.

#ifndef CUDA_INDEX_FACTS_INPUTSAMPLER_H
#define CUDA_INDEX_FACTS_INPUTSAMPLER_H

#include "facts/InputRoles.h"
#include "index/Budget.h"
#include "index/Evaluator.h"
#include <map>

namespace cuda_index {

/// The sizes of one sample differ from each other. A reversed sample gives them
/// the opposite order, so that `w > h` and `w < h` are both tried.
enum class SampleKind : uint8_t {
  /// Each size is between 2 and 7, in a block of a few threads if none is
  /// given.
  Tiny,
  TinyReversed,
  /// As Tiny, but each axis of the grid just spills into a second block.
  Spilling,
  SpillingReversed,
  /// Hundreds, and no multiple of more than the code needs.
  Ragged,
  RaggedReversed,
  /// Multiples of a power of two, which fill any vector, warp or tile.
  Round,
  RoundReversed,
  /// Multiples of 4, small enough to search through quotients and remainders.
  SmallRound,
  SmallRoundReversed,
  /// One short of Round, which leaves the longest tails.
  OneShort,
  /// Round, and more than a fixed grid covers in one step.
  Large,
  /// As Spilling, but with the host's defaults where it has any.
  Default,
};

class InputSampler {
public:
  InputSampler(BoundKernel &Bound, InputRoles Roles, Budget *Account);
  explicit InputSampler(BoundKernel &Bound, Budget *Account = nullptr)
      : InputSampler(Bound, InputRoles(Bound), Account) {}

  const InputRoles &roles() const { return Roles; }
  /// Values with which the host makes a valid launch, or null.
  const Valuation *in(SampleKind How);
  /// \p Base with one of \p Inputs at a time moved to, and to either side of,
  /// each constant that the code compares it with.
  std::vector<Valuation> edgesOf(const Valuation &Base, const TermSet &Inputs,
                                 bool MustBeValid = true);
  /// Moves \p Values as little as it can until the host makes a valid launch
  /// and \p Also holds. Those in \p Pinned stay.
  std::optional<Valuation> mend(Valuation Values,
                                llvm::ArrayRef<Term> Also = {},
                                const TermSet &Pinned = {},
                                bool MustBeValid = true);
  /// A first guess, which may break the host's conditions.
  Valuation guess(SampleKind How, int64_t Unit);

  /// Whether the host computes the launch from \p Values without wrapping, and
  /// reaches it.
  bool hostAccepts(const Valuation &Values);
  bool isValid(const Valuation &Values) const;

private:
  /// From worst to best.
  enum class Rating : uint8_t { Refused, TooLarge, OneBlock, SeveralBlocks };

  void guessShape(SampleKind How, Valuation &Values) const;
  Rating rate(const Valuation &Values);
  void coverGuards(Valuation &Values);
  void spread(Valuation &Values);
  void spill(Valuation &Values, bool Reversed);

  BoundKernel &Bound;
  TermPool &Pool;
  InputRoles Roles;
  llvm::SmallVector<Term, 8> Validity;
  /// The kernel's offsets and guards.
  llvm::SmallVector<Term, 8> Offsets;
  std::optional<Evaluator> HostCode;
  std::map<SampleKind, std::optional<Valuation>> Known;
  Budget Work;
};

} // namespace cuda_index

#endif
