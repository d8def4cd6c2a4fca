// Runs a program's threads one by one, and records what each does.

#ifndef CUDA_INDEX_TEST_UNIT_ANALYSIS_MACHINE_H
#define CUDA_INDEX_TEST_UNIT_ANALYSIS_MACHINE_H

#include "Program.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace cuda_index::test {

/// threadIdx, then blockIdx.
using Thread = std::array<int64_t, 6>;

/// A point in a run. For each pair of braces around it, outermost first: their
/// iteration, and the number of the statement within them. Moments compare in
/// program order, also between threads.
using Moment = llvm::SmallVector<unsigned, 8>;

struct Event {
  const Statement *By;
  /// Never Update, which gives a load and a store.
  Statement::Form Kind;
  int64_t Element;
  Moment When;
};

struct Execution {
  Thread Who;
  /// Its warp's number in its block.
  int64_t Warp = 0;
  /// In program order.
  std::vector<Event> Accesses, Barriers;
  /// The values that loop variables took.
  std::vector<int64_t> Visits;
  /// The values that the statements with a Range gave their variables.
  std::vector<std::pair<const Statement *, int64_t>> Positions;
  /// The loops that it left before their test failed.
  std::vector<const Statement *> Abandoned;
  bool Finished = true, DividesByZero = false;

  bool sharesBlockWith(const Execution &Other) const {
    return std::equal(&Who[BlockIdx], Who.end(), &Other.Who[BlockIdx]);
  }
  bool passes(const Event &Barrier) const;
};

/// What the kernel sees of a launch.
struct Sizes {
  std::array<int64_t, 3> Arguments;
  /// The block's extents, then the grid's.
  std::array<int64_t, 6> Extents;
  /// Of `out`, if an allocation is visible.
  std::optional<int64_t> Elements;
  std::optional<int64_t> SumsInOut;
  /// Picks the flags: 0 and 1 give that value to all, and the rest mix them.
  unsigned Data = 0;

  /// The buffer and element that \p Done reaches.
  std::pair<Memory, int64_t> placeOf(const Event &Done) const {
    return Done.By->Array == Memory::Sums && SumsInOut
               ? std::pair(Memory::Out, Done.Element + *SumsInOut)
               : std::pair(Done.By->Array, Done.Element);
  }
  /// In elements, if the source states it.
  std::optional<int64_t> lengthOf(const Program &Code, Memory Buffer) const {
    return Buffer == Memory::Tile  ? Code.TileElements
           : Buffer == Memory::Out ? Elements
                                   : std::nullopt;
  }
};

Sizes sizesOf(const Program &Code, const KernelCall &Call, const Inputs &Given);

/// The value of an expression that all threads agree on.
int64_t uniformValue(const Expression &E, const Sizes &Given);

/// With \p Exact, nothing wraps in 32 bits.
Execution run(const Program &Code, const Sizes &Given, const Thread &Who,
              bool Exact = false);
/// Runs the whole grid, or only the block of \p InBlockOf. Nothing if that
/// takes too long.
std::optional<std::vector<Execution>> runAll(const Program &Code,
                                             const Sizes &Given,
                                             const Thread *InBlockOf = nullptr);

/// Whether they are two threads, and pass no barrier together between the two
/// accesses.
bool areUnordered(const Execution &First, const Event &Mine,
                  const Execution &Second, const Event &Theirs);

} // namespace cuda_index::test

#endif
