// Which executions of two accesses no barrier keeps apart.

#ifndef CUDA_INDEX_FACTS_ORDERING_H
#define CUDA_INDEX_FACTS_ORDERING_H

#include "facts/BoundKernel.h"
#include <map>

namespace cuda_index {

/// A way for two accesses to run with no barrier between them. In
///
///     for (...) { tile[t] = ...; __syncthreads(); use(tile[t + 1]); }
///
/// there is one: the store is one iteration later than the load.
struct Interleaving {
  /// This many of the loops around both, outermost first, are in one iteration.
  unsigned SharedLoops = 0;
  /// In the next loop inwards: nothing is known, or which access is in a later
  /// iteration.
  enum Order : uint8_t { Any, LeftIsLater, RightIsLater } Later = Any;
  /// It is later by exactly one.
  bool IsAdjacent = false;

  bool operator==(const Interleaving &Other) const {
    return SharedLoops == Other.SharedLoops && Later == Other.Later &&
           IsAdjacent == Other.IsAdjacent;
  }
};
using Interleavings = llvm::SmallVector<Interleaving, 2>;

/// A proof counts only the barriers that both threads surely pass. A witness
/// must get past all that they may.
enum class Counting : uint8_t { Sure, Possible };

class Ordering {
public:
  explicit Ordering(BoundKernel &Bound);

  /// For two threads that have at most the scope \p Within in common.
  Interleavings between(const BoundAccess &Left, const BoundAccess &Right,
                        Scope Within, Counting Which) const;
  /// The width of the kernel's tile barriers, or 0 if it has none: the
  /// narrowest for a proof, and the widest for a witness.
  unsigned tileWidth(Counting Which) const;

  /// What an execution of \p A must meet besides, if its loops hold barriers:
  /// the earlier access is in their last iteration, the later in their first.
  Term isAtEdge(const BoundAccess &A, const BoundAccess &Other,
                const Interleaving &How, bool IsEarlier, Scope Within) const;

  /// The number of barriers before \p A in the source's order.
  unsigned barriersBefore(const BoundAccess &A) const;
  /// The number of those that the whole block passes once. No thread of a block
  /// is in one such stretch while another is in the next.
  unsigned stretchOf(const BoundAccess &A) const;
  bool isInLoop(const Barrier &Wait, const Loop *L) const;

private:
  struct BoundBarrier {
    const Barrier *Source;
    llvm::SmallVector<Term, 4> Guard;
  };
  struct Pair;

  bool applies(const BoundBarrier &Wait, Scope Within, Counting Which) const;
  llvm::ArrayRef<const BoundBarrier *> applying(Scope Within,
                                                Counting Which) const;
  bool repeatsAlike(const Loop &L, Scope Within) const;
  bool orders(const BoundBarrier &Wait, const Pair &Both, bool BesideEarlier,
              const Loop *Across) const;

  BoundKernel &Bound;
  TermPool &Pool;
  std::vector<BoundBarrier> Barriers;
  /// The positions of the barriers that end a stretch.
  std::vector<unsigned> Cuts;
  mutable std::map<std::pair<Scope, Counting>,
                   std::vector<const BoundBarrier *>>
      Applying;
  bool HasTiles = false;
};

} // namespace cuda_index

#endif
