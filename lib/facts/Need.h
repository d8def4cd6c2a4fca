// What code takes for granted about its caller.

#ifndef CUDA_INDEX_FACTS_NEED_H
#define CUDA_INDEX_FACTS_NEED_H

#include "facts/BoundKernel.h"
#include "llvm/ADT/StringRef.h"

namespace cuda_index {

/// A condition on sizes under which some code is right. A proof lists those
/// that it uses, and a witness those that it breaks.
struct Need {
  enum Form : uint8_t {
    /// A stride has room for what lies below it: `ld >= cols`.
    Pitch,
    /// A size stays within a constant or a buffer: `blockDim.x <= 128`.
    Capacity,
    /// A size fills whole vectors, tiles or blocks: `n % 4 == 0`.
    Multiple,
    /// A grid has at most 65535 blocks along y and z.
    GridAxis,
    /// An offset fits the `int` that holds it.
    NarrowOffset,
    /// Something about data, or code that could not be decided.
    Other,
  };
  Form Kind;
  /// A bound term over inputs; null if no such term can state it.
  Term Condition = nullptr;

  bool operator==(const Need &Right) const {
    return Kind == Right.Kind && Condition == Right.Condition;
  }
};
using Needs = llvm::SmallVector<Need, 1>;

Need multipleOf(TermPool &Pool, Term Size, int64_t Unit);
/// "ld >= cols and n % 4 == 0"
std::string toString(const TermPool &Pool, llvm::ArrayRef<Need> All,
                     llvm::StringRef Separator = " and ");

/// What the launch and the host's checks make of a condition on inputs.
enum class Standing : uint8_t { Confirmed, Refuted, Open };
Standing standingOf(BoundKernel &Bound, Term Condition);

} // namespace cuda_index

#endif
