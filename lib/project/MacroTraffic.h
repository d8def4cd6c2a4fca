// Records what a stretch of code includes, and which macros it defines or
// tests.

#ifndef CUDA_INDEX_PROJECT_MACROTRAFFIC_H
#define CUDA_INDEX_PROJECT_MACROTRAFFIC_H

#include "clang/Basic/SourceLocation.h"
#include <functional>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace cuda_index {

struct MacroTraffic {
  enum class Action : uint8_t { Include, Define, Redefine, Test };
  /// Names are hashes, as each run loads thousands of these.
  struct Directive {
    Action Does;
    /// The macro, or the file that includes.
    uint64_t Subject;
    /// The file that holds the directive, or the one that is included.
    uint64_t File;
  };

  /// Records, from now on, each `#include`, and the other directives at places
  /// that \p Counts accepts.
  void watch(clang::Preprocessor &PP,
             std::function<bool(clang::SourceLocation)> Counts);

  /// Gives up the order of the directives, so that they can be searched.
  void sort();

  /// Whether it may matter that \p Headers, which are sorted, were all read
  /// before this code, and not where it includes them.
  bool isDisturbedBy(const MacroTraffic &Headers) const;

  std::vector<Directive> Directives;
};

} // namespace cuda_index

#endif
