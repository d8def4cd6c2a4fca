// What a property can find. The checks put these into words.

#ifndef CUDA_INDEX_ANALYSIS_COUNTEREXAMPLES_H
#define CUDA_INDEX_ANALYSIS_COUNTEREXAMPLES_H

#include "analysis/Grade.h"
#include "claims/Claim.h"
#include "facts/Summary.h"
#include <variant>

namespace cuda_index {

inline constexpr int NoIndex = -1;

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

template <Harm Outcome> struct Harms {
  static constexpr Harm Effect = Outcome;
};

/// A proof that rests on Fault::Given.
struct Conditional : Harms<Harm::Unconfirmed> {
  /// Nothing for the limits of a launch.
  std::optional<Question> Asked;
};

/// Neither a proof nor a witness.
struct Undecided : Harms<Harm::Unconfirmed> {
  Question Asked;
  const char *Reason;
};

// In bounds.

struct Surplus : Harms<Harm::Surplus> {
  /// The block coordinate.
  unsigned Axis;
  Term Position;
  Claim Items;
};
struct Overrun : Harms<Harm::Overrun> {
  Claim Length;
  /// Set if the thread also lies beyond what the grid is made for.
  std::optional<Surplus> Past;
};
/// Past a row of a nested array, a member array or an axis of a tensor.
struct RowOverrun : Harms<Harm::RowOverrun> {
  Limit Row;
};
/// Past a row of a flat array.
struct RowSpill : Harms<Harm::RowOverrun> {
  /// In bytes: how far into its row the access is, and how long that is.
  Term Column, Length;
  /// Before binding: the row's bytes, and the count that the guard gives it if
  /// that is another size.
  Term Stride, Extent = nullptr;
};
/// Witness::OtherAccess takes the rows to have another length.
struct RowConflict : Harms<Harm::WrongElement> {
  /// In bytes, before binding.
  Term Stride, OtherStride;
};

// Covered.

/// No thread takes the position Missed. Witness::First is one that would.
struct Gap : Harms<Harm::Gap> {
  Term Position;
  Claim Range;
  int64_t Missed;
  /// The coordinate or loop counter that stops short.
  Term Digit;
  int LoopIndex;
  /// Later positions are taken.
  bool IsInner;
};
/// `Size / Unit` rounds down, and nothing sees to the rest.
struct Tail : Harms<Harm::Gap> {
  Term Size, Unit;
  /// The division, with its marks, or null.
  Term Quotient;
};
/// A buffer has an element for each position, and the address reaches few.
struct Unreached : Harms<Harm::Gap> {
  Claim Length;
};
/// In a loop over the grid, the address does not follow the loop's variable.
struct Straying : Harms<Harm::WrongElement> {
  int LoopIndex;
  int64_t MeantByte;
  bool StandsStill;
};
/// A `return` ends a thread's loop over the grid.
struct Abandoned : Harms<Harm::Gap> {
  SiteId Return;
};
/// A round of a reduction stores a partial result that nothing reads.
struct Dropped : Harms<Harm::Gap> {};
struct Garbage : Harms<Harm::Garbage> {
  /// The test that keeps the second thread from writing it, or null.
  Term Test = nullptr;
  /// That test keeps it from a barrier too.
  bool SkipsBarrier = false;
};
/// A quotient and a remainder of one index do not fit together.
struct BadSplit : Harms<Harm::WrongElement> {
  Term Remainder, Quotient;
  int64_t WrapsEvery, StepsEvery;
};

// Exclusive.

struct Collision : Harms<Harm::Collision> {
  /// For a latent collision: the coordinate that every launch keeps at 0.
  int ClosedAxis = NoIndex;
};
/// More threads update an array at loaded indices than there are indices.
struct Crowding : Harms<Harm::Collision> {
  int64_t Indices;
};
/// The first thread makes the plain access, and the second writes.
struct Race : Harms<Harm::Race> {};
/// Two threads take one position.
struct Repetition : Harms<Harm::Repetition> {
  Term Position;
  /// The loop that they share, or NoLoop.
  int LoopIndex;
};
/// The launch has an axis that the kernel never reads.
struct UnreadAxis : Harms<Harm::Repetition> {
  unsigned Unread;
};

// No wrap.

struct Wrapping : Harms<Harm::Wrapping> {
  int64_t Meant, Computed;
  /// The host passes a size that the parameter cannot hold.
  bool IsArgument = false;
};

// Launch limits and barriers.

struct PastLimit : Harms<Harm::Refusal> {
  /// A Coordinate, or NoIndex for the threads of the whole block.
  int Axis;
  int64_t Extent, Limit;
  /// The block is a count of blocks of the grid's size.
  bool IsSwapped = false;
};
struct PartialCluster : Harms<Harm::Refusal> {
  unsigned Axis;
  int64_t Cluster;
};
/// What a kernel gets unless its host asks for more.
inline constexpr int64_t DefaultSharedBytes = 48 << 10,
                         PortableClusterBlocks = 8;
struct LargeCluster : Harms<Harm::Refusal> {
  int64_t Blocks;
};
struct TooMuchSharedMemory : Harms<Harm::Refusal> {
  int64_t Dynamic, Static, OptIn;
};
struct NotCooperative : Harms<Harm::Refusal> {
  SiteId Wait;
};
/// A collective is made for a block of another size.
struct WrongBlockSize : Harms<Harm::WrongShape> {
  SiteId Collective;
  int64_t Threads, Wanted;
};
/// `dim3 grid = (4, 4);`
struct CommaShape : Harms<Harm::WrongShape> {
  bool IsGrid;
};
struct SkippedBarrier : Harms<Harm::Divergence> {
  SiteId Wait;
  /// Where the second thread goes on.
  SiteId Next;
  bool NextIsBarrier;
  /// It is a shuffle, vote or `__syncwarp` whose mask names the second thread.
  bool IsOfWarp = false;
};

template <typename Unused, typename... Types>
using VariantOfRest = std::variant<Types...>;
using Counterexample = VariantOfRest<void
#define COUNTEREXAMPLE(Type) , Type
#include "analysis/Counterexamples.def"
                                     >;

} // namespace cuda_index

#endif
