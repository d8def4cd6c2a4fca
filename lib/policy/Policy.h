// The one place that decides which faults are reported, which are one, and
// which fixes are applied.
//
// A fault is reported by default. A limit is reported in strict mode, once for
// each condition and launcher, and so is an open question, once for each kernel
// and property.

#ifndef CUDA_INDEX_POLICY_POLICY_H
#define CUDA_INDEX_POLICY_POLICY_H

#include "policy/AnalysisCache.h"
#include "policy/Warning.h"
#include "llvm/ADT/SmallBitVector.h"
#include <deque>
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

struct Repairs;

class Policy {
public:
  explicit Policy(AnalysisCache &Analyses)
      : Analyses(Analyses), Source(Analyses.Source), Options(Analyses.Options) {
  }

  /// A quick test, which spares most kernels the rest.
  bool mayWarnOf(const clang::FunctionDecl *Function);
  /// Adds a warning for each new root cause in \p Function.
  void judge(const clang::FunctionDecl *Function, const BlindSpots &Missing);

  /// Each with the fault that it tells of.
  std::vector<std::pair<Warning, const Fault *>> Warnings;
  /// The places where each suppression, by name, hid a fault.
  std::set<std::pair<llvm::StringRef, clang::SourceLocation>> Suppressed;

private:
  /// The same in every instantiation, and for every launch.
  using Key =
      std::tuple<clang::SourceLocation, clang::SourceLocation, std::string>;
  struct Candidate {
    const Fault *Found;
    /// The check that words it.
    FaultKind Kind;
    /// What makes it undecided, and no fault.
    Suppressions Doubts;
  };

  bool isAskedFor(const Fault &Found, FaultKind Kind) const;
  bool reportsUndecided() const;
  void addUndecided(const clang::FunctionDecl *Function,
                    std::vector<Candidate> &Into);
  std::vector<Candidate> select(const clang::FunctionDecl *Function,
                                const BlindSpots &Missing);
  Key keyOf(const clang::FunctionDecl *Function, const Fault &Found) const;
  llvm::SmallPtrSet<const void *, 8> formulaOf(const Kernel &Code,
                                               const Fault &Found) const;
  Warning word(const clang::FunctionDecl *Function, const Candidate &Next,
               const BlindSpots &Missing);
  bool mayRepair(const clang::FunctionDecl *Function, const Fault &Found);
  void attach(Repairs Found, bool IsCertain, Warning &Result);

  AnalysisCache &Analyses;
  Extractor &Source;
  const AnalysisOptions &Options;
  /// These two lead to the warning that stands for a fault.
  llvm::DenseMap<const Fault *, size_t> Explained;
  std::map<Key, size_t> Reported;
  std::deque<Fault> OpenQuestions;
  /// By kernel and by launcher.
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> Repaired;
  std::set<clang::SourceLocation> Edited;
};

} // namespace cuda_index

#endif
