// What a kernel does to memory, and how it is launched. Terms here keep their
// marks and unfolded constants, so they still show how the source wrote them.

#ifndef CUDA_INDEX_FACTS_SUMMARY_H
#define CUDA_INDEX_FACTS_SUMMARY_H

#include "index/Term.h"
#include <string>
#include <vector>

namespace cuda_index {

/// Numbers a piece of source. 0 is none.
using SiteId = uint32_t;
inline constexpr int NoLoop = -1;
inline constexpr int64_t WarpSize = 32;

enum class Space : uint8_t { Private, Global, Shared };

struct Array {
  std::string Name;
  Space Where = Space::Global;
  Term Base = nullptr;
  /// Set if the declaration gives a size.
  Term Bytes = nullptr;
  unsigned ElementBytes = 1;
  /// `extern __shared__`: the launch gives its size.
  bool IsDynamic = false;
  /// Its rows are given a fixed pitch here, and its edges may clamp.
  bool IsSurface = false;
  /// Code that was not followed may access it too.
  bool Escapes = false;
  /// Such code may store to it, so no store to it can be proved unique.
  bool HasUnseenStores = false;
};

/// A row or member array that an access must stay within.
struct Limit {
  Term Offset;
  Term Bytes;
};

/// The threads that a barrier makes wait for each other, or among which an
/// access is atomic. A warp is a tile of 32 threads.
enum class Scope : uint8_t { Tile, Block, Cluster, Grid };

struct Access {
  enum Action : uint8_t { Load, Store, Atomic };
  Action Kind = Load;
  SiteId Site = 0;
  /// The calls that lead from the kernel to Site, outermost first.
  llvm::SmallVector<SiteId, 2> Calls;
  unsigned ArrayIndex = 0;
  /// In bytes.
  Term Offset = nullptr;
  unsigned Bytes = 0;
  Term Guard = nullptr;
  /// What is stored or loaded.
  Term Value = nullptr;
  /// The stored value is computed from the old one.
  bool Updates = false;
  bool IsVolatile = false;
  /// Set for each Atomic, and for a Load that is atomic. Two such accesses race
  /// only if their threads do not share the narrower of the two scopes.
  std::optional<Scope> AtomicAmong;
  /// It repeats an asynchronous copy after a barrier, which the copy may
  /// outlast because nothing has waited for it.
  bool IsInFlight = false;
  /// A library makes it for a whole warp or block. The bytes are right, but the
  /// thread only stands for whichever one the library picks.
  bool IsCollective = false;
  llvm::SmallVector<Limit, 1> Limits;
  /// The innermost loop around it.
  int LoopIndex = NoLoop;
};

struct Barrier {
  Scope Among = Scope::Block;
  /// For a tile: how many consecutive threads it holds.
  unsigned Width = 0;
  /// False for code that may wait or may not: a call that was not followed, a
  /// spin loop, a warp barrier with a partial mask. It can excuse a race, and
  /// cannot support a proof.
  bool IsCertain = true;
  SiteId Site = 0;
  /// The calls that lead from the kernel to Site, outermost first.
  llvm::SmallVector<SiteId, 2> Calls;
  Term Guard = nullptr;
  /// The innermost loop around it.
  int LoopIndex = NoLoop;
  /// How many of the kernel's accesses come before it in the source's order.
  unsigned Position = 0;
  /// If set, the threads need not reach it at one place: any barrier with the
  /// same number will do. That holds for `block.sync()` and `barrier.sync`, and
  /// not for `__syncthreads()` or `bar.sync`.
  std::optional<int64_t> Number;
};

/// A shuffle, vote or `__syncwarp`. Each lane in its mask must reach it, or one
/// like it, unless the lane has left the kernel.
struct WarpMeeting {
  SiteId Site = 0;
  Term Mask = nullptr, Guard = nullptr;
  /// As in Barrier.
  int LoopIndex = NoLoop;
  unsigned Position = 0;
};

/// A collective that works only in a block of exactly this many threads.
struct BlockDemand {
  SiteId Site = 0;
  int64_t Threads = 0;
  Term Guard = nullptr;
};

/// A `return` that leaves the kernel.
struct EarlyReturn {
  SiteId Site = 0;
  Term Guard = nullptr;
  /// As in Barrier.
  unsigned Position = 0;
};

struct Loop {
  SiteId Site = 0;
  int Parent = NoLoop;
  /// The number of earlier iterations.
  Term Counter = nullptr;
  /// The loop's own test, and whether another iteration is then attempted.
  Term Enters = nullptr, Repeats = nullptr;
  /// The tested variable, if it is Start + Counter * Step.
  Term Variable = nullptr, Start = nullptr, Step = nullptr;
  /// Those that no inner loop holds.
  llvm::SmallVector<EarlyReturn, 0> Returns;
};

/// A scalar within a kernel parameter, or within a device variable if Parameter
/// is negative.
struct Slot {
  int Parameter = 0;
  uint64_t Offset = 0;

  bool operator==(const Slot &Other) const {
    return Parameter == Other.Parameter && Offset == Other.Offset;
  }
};

struct Parameter {
  Slot Where;
  Term Symbol;
};

struct Launch;

struct Kernel {
  std::vector<Array> Arrays;
  std::vector<Access> Accesses;
  /// A thread's own arrays, and the accesses to them that may be out of bounds.
  /// These are numbered after the others.
  std::vector<Array> LocalArrays;
  std::vector<Access> LocalAccesses;
  std::vector<Barrier> Barriers;
  std::vector<WarpMeeting> WarpMeetings;
  std::vector<BlockDemand> BlockDemands;
  std::vector<Loop> Loops;
  std::vector<Parameter> Parameters;
  /// Values for the parts of parameters that the summary derives from others:
  /// the strides of a tensor accessor. Symbol is a term in the Parameters.
  std::vector<Parameter> Implied;
  /// The named integer parameters that it never uses.
  llvm::SmallVector<Parameter, 1> IdleSizes;
  /// Conditions on sizes alone that every access is under.
  llvm::SmallVector<Term, 2> Preconditions;
  /// Narrow values that the source converts to 64 bits.
  std::vector<Term> Widened;
  /// Every `/` and `%` of a value that varies. On the host, every one, and
  /// products.
  std::vector<Term> Divisions;
  /// Traits of the built-in variables that the source names, and of those that
  /// library code may read as well.
  uint32_t Reads = 0, MayRead = 0;
  /// Its threads meet at a barrier or exchange values.
  bool Cooperates = false;
  /// How many AST nodes were interpreted.
  int64_t Size = 0;
  /// From `__launch_bounds__`, or 0.
  int64_t MaxThreads = 0;
  /// From `__cluster_dims__`, in blocks.
  std::array<int64_t, 3> ClusterShape{1, 1, 1};
  /// Why the summary cannot be trusted, if so.
  const char *Incomplete = nullptr;
  /// Other code names it, so it may have launches that could not be read.
  bool IsUsed = false;
  /// These cover the launches that were not followed; null stands for any. A
  /// proof must hold for them too, but they are too loose for a witness.
  std::vector<const Launch *> UnseenLaunches;

  size_t accessCount() const { return Accesses.size() + LocalAccesses.size(); }
  const Access &accessAt(size_t Index) const {
    return Index < Accesses.size() ? Accesses[Index]
                                   : LocalAccesses[Index - Accesses.size()];
  }
  /// The array of the access at \p Index.
  const Array &arrayAt(size_t Index) const {
    return (Index < Accesses.size() ? Arrays
                                    : LocalArrays)[accessAt(Index).ArrayIndex];
  }
};

struct Argument {
  Slot Where;
  Term Value = nullptr;
  /// For a pointer: its buffer, how far into it the pointer is, and the
  /// buffer's size if its allocation is visible.
  Term Buffer = nullptr, Offset = nullptr, Allocated = nullptr;
  /// The bytes that the host copies to or from the buffer, or sets, in one
  /// call. The buffer is at least that long.
  Term Copied = nullptr;
  /// The bytes in a row of the 2-D host array that it is copied to or from.
  int64_t CopiedRow = 0;

  /// What the host shows to share memory, though a kernel takes it to be apart.
  enum Overlap : uint8_t {
    None,
    /// The buffer is a device variable, which the kernel may also name.
    Variable,
    /// It holds several pointers into one buffer.
    Pointees,
    /// Its own elements, as in an expanded tensor.
    Elements
  };
  Overlap Shares = None;
};

struct Launch {
  SiteId Site = 0;
  /// The grid and block arguments, indexed by whether it is the grid.
  std::array<SiteId, 2> ShapeSites{};
  /// Where `(a, b)` was written for a `dim3`, indexed likewise.
  std::array<SiteId, 2> CommaSites{};
  /// By Coordinate.
  std::array<Term, NumCoordinates> Extents{};
  /// In blocks. Null unless the launch has a cluster attribute.
  std::array<Term, 3> ClusterShape{};
  Term SharedBytes = nullptr;
  Term Condition = nullptr;
  std::vector<Argument> Arguments;

  bool Cooperative = false;
  /// A kernel makes it, so other threads may make it at the same time.
  bool IsFromDevice = false;
  /// Some of its attributes could not be read.
  bool HasUnreadAttributes = false;
  /// At most what `MaxDynamicSharedMemorySize` is set to for this kernel: 0 if
  /// nothing sets it, and null if it is not known. Where only some paths set
  /// it, the others give a Computed input.
  Term SharedOptIn = nullptr;
  /// Some code may set `NonPortableClusterSizeAllowed` for this kernel.
  bool MayHaveLargeClusters = true;
  /// The host works out what the rounded-down grid leaves over.
  bool RestIsComputed = false;
  /// It is one of several launches on one buffer, or only warms the device up.
  bool IsPiece = false;

  /// Whether other code may handle the elements that this launch leaves.
  bool hasCompanion() const { return RestIsComputed || IsPiece; }

  /// Some of the terms may be null.
  void forEachTerm(llvm::function_ref<void(Term &)> Visit) {
    for (Term &Extent : Extents)
      Visit(Extent);
    for (Term &Extent : ClusterShape)
      Visit(Extent);
    Visit(SharedBytes);
    Visit(SharedOptIn);
    Visit(Condition);
    for (Argument &Passed : Arguments)
      for (Term *Part :
           {&Passed.Value, &Passed.Offset, &Passed.Allocated, &Passed.Copied})
        Visit(*Part);
  }
};

} // namespace cuda_index

#endif
