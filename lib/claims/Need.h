// What code takes for granted about its caller.

#ifndef CUDA_INDEX_CLAIMS_NEED_H
#define CUDA_INDEX_CLAIMS_NEED_H

#include "index/Term.h"
#include "llvm/ADT/StringRef.h"

namespace cuda_index {

/// A condition on sizes under which some code is right. A proof lists those
/// that it uses, and a witness keeps to those that nothing contradicts.
struct Need {
  enum Form : uint8_t {
    /// A stride has room for what lies below it: `ld >= cols`.
    Pitch,
    /// A size stays within a constant, a buffer or a launch: `n <= 128`.
    Capacity,
    /// A size fills whole vectors, tiles or blocks: `n % 4 == 0`.
    Multiple,
    /// A pointer has room around it that only its caller knows of:
    /// `length(in) >= n + 1`.
    Room,
    /// A grid has at most 65535 blocks along y and z.
    GridAxis,
    /// An offset fits the `int` that holds it.
    NarrowOffset,
    /// Something about data, which no condition on sizes can state.
    Data,
  };
  Form Kind;
  /// A bound term over inputs; null only for Data.
  Term Condition = nullptr;

  bool operator==(const Need &Right) const {
    return Kind == Right.Kind && Condition == Right.Condition;
  }
};
using Needs = llvm::SmallVector<Need, 1>;

Need multipleOf(TermPool &Pool, Term Size, Term Unit);
/// `Low <= High`, less what the two sides have in common.
Term atMostInLowestTerms(TermPool &Pool, Term Low, Term High);

/// A subset of \p Given that \p Suffices, and from which none can go.
Needs fewestOf(Needs Given,
               llvm::function_ref<bool(llvm::ArrayRef<Need>)> Suffices);

/// "n <= 128", and not "128 >= n".
std::string conditionInWords(const TermPool &Pool, Term Condition);
/// "ld >= cols and n % 4 == 0"
std::string toString(const TermPool &Pool, llvm::ArrayRef<Need> All,
                     llvm::StringRef Separator = " and ");

} // namespace cuda_index

#endif
