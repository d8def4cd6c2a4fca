// The questions that are asked of every access, and how they can come out.

#ifndef CUDA_INDEX_ANALYSIS_GRADE_H
#define CUDA_INDEX_ANALYSIS_GRADE_H

#include <array>
#include <cstdint>

namespace cuda_index {

/// From best to worst.
enum class Grade : uint8_t {
  Proved,
  /// A limit: proved under needs that nothing confirms or contradicts.
  HoldsIf,
  /// Unknown, because the address depends on loaded data.
  DataDependent,
  Unknown,
  Faulty
};

/// The four properties. Exclusive is asked in two halves: whether two stores
/// meet, and whether a write meets another kind of access.
enum class Question : uint8_t { InBounds, Covered, Unique, Unraced, NoWrap };
inline constexpr std::array AllQuestions = {
    Question::InBounds, Question::Covered, Question::Unique, Question::Unraced,
    Question::NoWrap};

inline constexpr std::array PropertyNames = {"in bounds", "covered",
                                             "exclusive", "no wrap"};
/// Into PropertyNames.
constexpr unsigned propertyOf(Question Asked) {
  return static_cast<unsigned>(Asked) - (Asked > Question::Unique);
}

} // namespace cuda_index

#endif
