// How much is known about a store.

#ifndef CUDA_INDEX_ANALYSIS_GRADE_H
#define CUDA_INDEX_ANALYSIS_GRADE_H

#include <cstdint>

namespace cuda_index {

/// From best to worst.
enum class Grade : uint8_t {
  Proved,
  /// Proved under needs that nothing confirms or contradicts.
  HoldsIf,
  DataDependent,
  Unknown,
  Faulty
};

} // namespace cuda_index

#endif
