// The verdict on each store to global memory, for counting.

#ifndef CUDA_INDEX_ENGINE_STATISTICS_H
#define CUDA_INDEX_ENGINE_STATISTICS_H

#include "analysis/Grade.h"
#include <map>
#include <set>
#include <string>
#include <tuple>

namespace cuda_index {

/// Holds each kernel and store once, however often it is instantiated or
/// included.
struct Statistics {
  struct Place {
    /// A real path.
    std::string Path;
    unsigned Line = 0, Column = 0;

    bool operator<(const Place &Other) const {
      return std::tie(Path, Line, Column) <
             std::tie(Other.Path, Other.Line, Other.Column);
    }
  };
  struct Judgement {
    Grade Kind = Grade::Proved;
    /// Why it is unknown, or what it holds under.
    std::string Reason;

    void worsen(const Judgement &Other) {
      if (Other.Kind > Kind)
        *this = Other;
    }
  };

  /// By kernel, then by store.
  std::map<Place, std::map<Place, Judgement>> Kernels;
  /// By the name of a suppression: where it hid a fault.
  std::map<std::string, std::set<Place>> Suppressed;

  void add(const Statistics &Other) {
    for (const auto &[Name, Places] : Other.Suppressed)
      Suppressed[Name].insert(Places.begin(), Places.end());
    for (const auto &[Kernel, Stores] : Other.Kernels) {
      std::map<Place, Judgement> &Known = Kernels[Kernel];
      for (const auto &[Store, Result] : Stores)
        Known[Store].worsen(Result);
    }
  }
};

} // namespace cuda_index

#endif
