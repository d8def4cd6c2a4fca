// The reasons for keeping quiet about a fault that has a witness.

#ifndef CUDA_INDEX_ANALYSIS_SUPPRESSION_H
#define CUDA_INDEX_ANALYSIS_SUPPRESSION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/bit.h"
#include <array>
#include <bitset>
#include <cstdint>

namespace cuda_index {

/// Why a witness may show nothing that can happen, or nothing wrong. A property
/// tags the witness with it, and the policy counts it.
enum class Suppression : uint8_t {
#define SUPPRESSION(Id, Name, About, Reason) Id,
#include "analysis/Suppressions.def"
};

struct SuppressionInfo {
  llvm::StringLiteral Name;
  enum Subject : uint8_t { Caller, Intent } About;
  /// Why the code may be right after all.
  llvm::StringLiteral Reason;
};

inline constexpr std::array AllSuppressions = {
#define SUPPRESSION(Id, Name, About, Reason)                                   \
  SuppressionInfo{Name, SuppressionInfo::About, Reason},
#include "analysis/Suppressions.def"
};

class Suppressions {
public:
  Suppressions() = default;
  explicit Suppressions(llvm::ArrayRef<Suppression> Tags) {
    for (Suppression Tag : Tags)
      add(Tag);
  }

  void add(Suppression Tag, bool Applies = true) {
    if (Applies)
      Bits.set(static_cast<size_t>(Tag));
  }
  void add(Suppressions More) { Bits |= More.Bits; }
  bool empty() const { return Bits.none(); }
  Suppressions without(Suppressions Other) const {
    Other.Bits = Bits & ~Other.Bits;
    return Other;
  }
  bool hasAny(SuppressionInfo::Subject About) const {
    for (size_t Tag = 0; Tag < Bits.size(); ++Tag)
      if (Bits[Tag] && AllSuppressions[Tag].About == About)
        return true;
    return false;
  }
  const SuppressionInfo &first() const {
    assert(!empty() && "there is no suppression");
    return AllSuppressions[llvm::countr_zero(Bits.to_ullong())];
  }

private:
  std::bitset<AllSuppressions.size()> Bits;
};

} // namespace cuda_index

#endif
