// The one place that decides which faults are reported, which are one, and
// which fixes are applied.

#ifndef CUDA_INDEX_POLICY_POLICY_H
#define CUDA_INDEX_POLICY_POLICY_H

#include "policy/AnalysisCache.h"
#include "policy/Warning.h"
#include "llvm/ADT/SmallBitVector.h"
#include <set>

namespace cuda_index {

/// What the parse lacks that bears on one kernel.
struct BlindSpots {
  /// A launch that is not in sight may exist.
  bool MayHaveOtherLaunches = false;
  /// What stands in for template arguments or missing names, or empty.
  std::string Invented;
  /// Those include numbers.
  bool InventsNumbers = false;
  /// By launch: its sizes rest on lost or invented host code.
  llvm::SmallBitVector UnsureLaunches;
};

struct Repair;

class Policy {
public:
  explicit Policy(AnalysisCache &Analyses)
      : Analyses(Analyses), Source(Analyses.Source), Options(Analyses.Options) {
  }

  /// Adds a warning for each new root cause in \p Function.
  void judge(const clang::FunctionDecl *Function, const BlindSpots &Missing);

  /// Each with the fault that it tells of.
  std::vector<std::pair<Warning, const Fault *>> Warnings;
  /// The places where each suppression, by name, hid a fault.
  std::set<std::pair<llvm::StringRef, clang::SourceLocation>> Suppressed;

private:
  /// The same in every instantiation, and for every launch.
  using Key = std::pair<clang::SourceLocation, clang::SourceLocation>;
  struct Candidate {
    const Fault *Found;
    FaultKind Kind;
    /// The suppressions that strict mode overrules.
    Suppressions Doubts;
  };

  bool isAskedFor(const Fault &Found, FaultKind Kind) const;
  std::vector<Candidate> select(const clang::FunctionDecl *Function,
                                const BlindSpots &Missing);
  Key keyOf(const clang::FunctionDecl *Function, const Fault &Found) const;
  llvm::SmallPtrSet<const void *, 8> formulaOf(const Kernel &Code,
                                               const Fault &Found) const;
  void attach(std::vector<Repair> Repairs, bool IsCertain, Warning &Result);

  AnalysisCache &Analyses;
  Extractor &Source;
  const AnalysisOptions &Options;
  llvm::DenseSet<const Fault *> Explained;
  std::set<Key> Reported;
  std::set<clang::SourceLocation> Edited;
};

} // namespace cuda_index

#endif
