// The verdicts on each access and each launcher.

#ifndef CUDA_INDEX_ENGINE_STATISTICS_H
#define CUDA_INDEX_ENGINE_STATISTICS_H

#include "analysis/Grade.h"
#include <map>
#include <set>
#include <string>
#include <tuple>

namespace cuda_index {

/// Holds each kernel and access once, however often it is instantiated or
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

  using Verdicts = std::array<Judgement, PropertyNames.size()>;
  /// What a host function's launches come to.
  struct Contract {
    std::string Launcher;
    Grade Kind = Grade::Proved;
    std::set<std::string> Conditions, Reasons;

    void add(const Contract &Other) {
      Launcher = Other.Launcher;
      Kind = std::max(Kind, Other.Kind);
      Conditions.insert(Other.Conditions.begin(), Other.Conditions.end());
      Reasons.insert(Other.Reasons.begin(), Other.Reasons.end());
    }
  };

  /// By kernel, then by access.
  std::map<Place, std::map<Place, Verdicts>> Kernels;
  std::map<Place, Contract> Contracts;
  /// By the name of a suppression: where it hid a fault.
  std::map<std::string, std::set<Place>> Suppressed;

  void add(const Statistics &Other) {
    for (const auto &[Name, Places] : Other.Suppressed)
      Suppressed[Name].insert(Places.begin(), Places.end());
    for (const auto &[Launcher, Terms] : Other.Contracts)
      Contracts[Launcher].add(Terms);
    for (const auto &[Kernel, Accesses] : Other.Kernels) {
      std::map<Place, Verdicts> &Known = Kernels[Kernel];
      for (const auto &[Access, All] : Accesses)
        for (size_t Property = 0; Property < All.size(); ++Property)
          Known[Access][Property].worsen(All[Property]);
    }
  }
};

} // namespace cuda_index

#endif
