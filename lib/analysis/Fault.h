// What a detector finds.

#ifndef CUDA_INDEX_ANALYSIS_FAULT_H
#define CUDA_INDEX_ANALYSIS_FAULT_H

#include "analysis/FaultKind.h"
#include "analysis/Verdict.h"
#include "index/Evaluator.h"
#include <memory>

namespace cuda_index {

class FixContext;
class Narrator;

inline constexpr int NoIndex = -1;

/// One run of a kernel, and the one or two threads in it that show a fault.
struct Witness {
  /// Into Kernel::Accesses: what the first and the second thread do.
  int AccessIndex = NoIndex, OtherAccess = NoIndex;
  /// Inputs, coordinates and loop counters.
  Valuation First, Second;
  std::array<int64_t, NumCoordinates> Extents{};
  /// The offset in the array that is hit twice, overrun or missed.
  int64_t Byte = 0;

  /// The traits of the coordinates in which the two threads differ.
  uint32_t differingCoordinates(const TermPool &Pool) const {
    uint32_t Traits = 0;
    for (unsigned C = 0; C < NumCoordinates; ++C)
      if (First.lookup(Pool.coordinate(C)) != Second.lookup(Pool.coordinate(C)))
        Traits |= trait::coordinate(C);
    return Traits;
  }
  /// Whether they are in different iterations of a loop that holds both.
  bool differingIterations() const {
    return llvm::any_of(First, [&](const auto &Entry) {
      return Entry.first->has(trait::Counter) && Second.contains(Entry.first) &&
             Second.lookup(Entry.first) != Entry.second;
    });
  }
  Witness swapped() const {
    return {OtherAccess, AccessIndex, Second, First, Extents, Byte};
  }
};

/// What goes wrong at run time.
enum class Harm : uint8_t {
  /// The device refuses the launch.
  Refusal,
  /// The launch has another shape than the one written.
  WrongShape,
  /// Two threads store to Witness::Byte.
  Collision,
  /// Two threads do the same work.
  Repetition,
  /// One thread reads Witness::Byte while another writes it.
  Race,
  /// The first thread waits at a barrier that the second does not reach.
  Divergence,
  /// A thread past the size that the grid was rounded up from goes on.
  Surplus,
  /// Witness::Byte is outside its row or member array.
  RowOverrun,
  /// Witness::Byte is outside the array.
  Overrun,
  /// No thread reaches some elements.
  Gap,
  /// A thread reads shared memory that no thread has written.
  Garbage,
  /// A thread accesses another element than the one meant.
  WrongElement,
  /// Likewise, because arithmetic wraps.
  Wrapping,
  /// Nothing is shown to go wrong, but something is not confirmed.
  Unconfirmed,
};

/// The part of a fault that only its check understands. See CheckContext::add.
class Cause {
public:
  virtual ~Cause() = default;
  /// Returns the warning's message, and adds notes.
  virtual std::string describe(Narrator &Tell) const = 0;
  virtual void propose(FixContext &Fixes) const = 0;
};

struct Fault : Witness {
  /// The checks that may report it, most specific first.
  llvm::SmallVector<FaultKind, 2> Kinds;
  Harm Effect = Harm::Unconfirmed;
  std::shared_ptr<const Cause> Why;
  int LaunchIndex = NoIndex;

  /// The needs that the witness breaks, and that nothing contradicts. Only
  /// strict mode reports such a fault.
  Needs Breaks;
  Suppressions Excuses;
  /// The code contradicts itself, but whether that does harm rests on something
  /// unseen, such as a buffer's length. No fix is then applied.
  bool IsInferred = false;
  /// It happens only because arithmetic wraps, which is another fault.
  bool ByWrapping = false;
  /// The expression at fault, with its marks, if that is not the address.
  Term Root = nullptr;

  bool is(FaultKind Kind) const { return llvm::is_contained(Kinds, Kind); }
  /// Whether default settings would warn of it.
  bool isReal() const { return Breaks.empty() && Excuses.empty(); }
};

struct Analysis {
  std::vector<Fault> Faults;
  /// By access, the worst over all launches: whether a store is unique, and
  /// whether a store or an atomic is free of races with other accesses.
  std::vector<Verdict> Stores, Races;
  /// How many launches, from the first, there was a budget for.
  size_t Examined = 0;
};

} // namespace cuda_index

#endif
