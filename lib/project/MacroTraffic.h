// Records what a stretch of code includes, and which macros it defines or
// tests.

#ifndef CUDA_INDEX_PROJECT_MACROTRAFFIC_H
#define CUDA_INDEX_PROJECT_MACROTRAFFIC_H

#include "clang/Basic/SourceLocation.h"
#include <functional>
#include <map>
#include <optional>
#include <set>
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

  /// \p Headers, which are sorted, were all read before this code, and not
  /// where it includes them. Returns the macros that must be postponed for that
  /// not to matter, or nothing if it may matter even then.
  std::optional<std::set<std::string>>
  macrosToPostpone(const MacroTraffic &Headers) const;

  /// Of sorted, precompiled headers: hides each of their \p Macros until \p PP
  /// includes the header that defines it.
  void postpone(const std::set<std::string> &Macros,
                clang::Preprocessor &PP) const;

  std::vector<Directive> Directives;
  /// The names of the tested macros. They are not stored.
  std::map<uint64_t, std::string> Tested;
};

} // namespace cuda_index

#endif
