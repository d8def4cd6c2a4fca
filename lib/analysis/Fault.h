// What the properties find.

#ifndef CUDA_INDEX_ANALYSIS_FAULT_H
#define CUDA_INDEX_ANALYSIS_FAULT_H

#include "analysis/Counterexamples.h"
#include "analysis/FaultKind.h"
#include "analysis/Verdict.h"
#include "index/Evaluator.h"

namespace cuda_index {

/// One run of a kernel, and the one or two threads in it that show a fault.
struct Witness {
  /// For Kernel::accessAt: what the first and the second thread do.
  int AccessIndex = NoIndex, OtherAccess = NoIndex;
  /// Inputs, coordinates and loop counters.
  Valuation First, Second;
  std::array<int64_t, NumCoordinates> Extents{};
  /// The offset in the array that is hit twice, overrun or missed.
  int64_t Byte = 0;

  /// The traits of the coordinates in which the two threads differ.
  uint32_t differingCoordinates(const TermPool &Pool) const {
    uint32_t Traits = 0;
    for (unsigned C = 0; C < NumCoordinates; ++C)
      if (First.lookup(Pool.coordinate(C)) != Second.lookup(Pool.coordinate(C)))
        Traits |= trait::coordinate(C);
    return Traits;
  }
  /// Whether they are in different iterations of a loop that holds both.
  bool differingIterations() const {
    return llvm::any_of(First, [&](const auto &Entry) {
      return Entry.first->has(trait::Counter) && Second.contains(Entry.first) &&
             Second.lookup(Entry.first) != Entry.second;
    });
  }
  Witness swapped() const {
    return {OtherAccess, AccessIndex, Second, First, Extents, Byte};
  }
};

/// A witness, or the needs of a proof.
struct Fault : Witness {
  Counterexample Detail;
  Harm Effect = Harm::Unconfirmed;
  int LaunchIndex = NoIndex;

  /// If there are any, it is a limit: it cannot happen while they hold.
  Needs Given;
  /// If there are any, it is unknown whether it can happen.
  Suppressions Excuses;
  /// The sizes at which it happens, or null, and what shows that the source
  /// expects those.
  Term When = nullptr;
  std::optional<Provision> Against;
  /// It happens only because arithmetic wraps, which is another fault.
  bool ByWrapping = false;
  /// The expression at fault, with its marks, if that is not the address.
  Term Root = nullptr;

  Grade grade() const {
    return !Excuses.empty() ? Grade::Unknown
           : !Given.empty() ? Grade::HoldsIf
                            : Grade::Faulty;
  }
  /// It needs a wider launch than any that the source has.
  bool isLatent() const {
    const auto *Clash = std::get_if<Collision>(&Detail);
    return Clash && Clash->ClosedAxis != NoIndex;
  }
  bool isReal() const { return grade() == Grade::Faulty; }
};

struct Analysis {
  explicit Analysis(const Kernel &Code) {
    for (std::vector<Verdict> &Each : Verdicts)
      Each.resize(Code.accessCount());
  }

  /// By access, the worst over all launches.
  std::vector<Verdict> &operator[](Question Asked) {
    return Verdicts[static_cast<size_t>(Asked)];
  }
  const std::vector<Verdict> &operator[](Question Asked) const {
    return Verdicts[static_cast<size_t>(Asked)];
  }

  std::vector<Fault> Faults;
  /// The accesses that are in bounds only if their buffer is as long as the
  /// launch takes them, which nothing else says.
  llvm::DenseSet<int> SizedByLaunch;
  /// For each launch that there was a budget for, the worst of its verdicts.
  std::vector<Verdict> OfLaunch;

private:
  std::array<std::vector<Verdict>, AllQuestions.size()> Verdicts;
};

} // namespace cuda_index

#endif
