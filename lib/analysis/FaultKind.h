// The kinds of fault, one for each check, and the options of the analysis.

#ifndef CUDA_INDEX_ANALYSIS_FAULTKIND_H
#define CUDA_INDEX_ANALYSIS_FAULTKIND_H

#include "analysis/Suppression.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <bitset>
#include <cstdint>

namespace cuda_index {

enum class FaultKind : uint8_t {
#define CHECK(Kind, Name, Summary) Kind,
#include "checks/Checks.def"
};

struct CheckInfo {
  FaultKind Kind;
  llvm::StringLiteral Name;
  llvm::StringLiteral Summary;
};

/// In the order of FaultKind.
inline constexpr std::array Checks = {
#define CHECK(Kind, Name, Summary)                                             \
  CheckInfo{FaultKind::Kind, "cuda-index-" Name, Summary},
#include "checks/Checks.def"
};

constexpr llvm::StringRef checkName(FaultKind Kind) {
  return Checks[static_cast<size_t>(Kind)].Name;
}

struct AnalysisOptions {
  std::bitset<Checks.size()> Disabled;
  /// The checks that also report each need that nothing confirms.
  std::bitset<Checks.size()> Strict;
  /// Of those, report a run-time count in grid y or z that nothing bounds.
  bool UnboundedGridAxis = false;
  /// Of those, report an `int` row times an `int` stride.
  bool IntProducts = false;
  /// The suppressions that are switched off, to see what they hide.
  Suppressions Lifted;

  bool enabled(FaultKind Kind) const {
    return !Disabled[static_cast<size_t>(Kind)];
  }
  bool isStrict(FaultKind Kind) const {
    return Strict[static_cast<size_t>(Kind)];
  }
};

} // namespace cuda_index

#endif
