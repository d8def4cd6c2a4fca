// One trial of a fix, and the rules about the results of its two runs.

#ifndef CUDA_INDEX_RUNTIME_COMPARISON_H
#define CUDA_INDEX_RUNTIME_COMPARISON_H

#include "runtime/Run.h"
#include "runtime/Verdict.h"

namespace cuda_index::harness {

struct Comparison {
  Comparison(const Bundle &From, const Trial &Planned, Observer Observe,
             Verdict &Out)
      : Name(Planned.Name),
        Before(From, Planned.Before, Purpose::Reference, Observe),
        After(From, *Planned.After, Purpose::Comparison, Observe), From(From),
        Observe(Observe), Out(Out) {}

  const std::string Name;
  const Run Before, After;
  /// The original shows the fault that the fix is for.
  bool ShowsFault = false;
  /// Before the fix, threads collided at the lines in question.
  bool Collided = false;

  bool launchChanged() const {
    return Before.Shape.Grid != After.Shape.Grid ||
           Before.Shape.Block != After.Shape.Block;
  }
  /// Whether the fix updates \p Is with atomics, and the original does not.
  bool becomesAtomic(const Array &Is) const;
  std::optional<std::string> blindSpot() const;
  /// Made-up sizes refute only if they are the ones that show the fault, and
  /// nothing does while the harness has a blind spot.
  void object(Status Severity, const llvm::Twine &Why) const;

  /// Where the original shows no fault: the fix stores the same values.
  /// Others refute it only if the original is taken to be \p Sound.
  void checkSameResults(bool Sound) const;
  /// Where it shows one: nothing that it did once is missed or done twice.
  void checkNothingMissed() const;
  void checkNothingDoubled() const;
  void checkNoBlockSilenced() const;
  /// Runs the fix again with its blocks reversed. Must follow the trial's runs.
  void checkAnyOrder() const;
  /// The values that the original stores and the fault leaves sound stay.
  void checkValuesKept() const;

private:
  bool changesOnlySpoilt(const Array &Is) const;

  const Bundle &From;
  Observer Observe;
  Verdict &Out;
};

/// All of \p Of is touched, or all but gaps like those between its rows.
bool spans(const Array &Of, Direction Way);
/// Whether \p Of has as many elements as a product of the launch's integers,
/// such as rows times a pitch. Then its end is no slack.
bool isSizedByArguments(const Run &In, const Array &Of);

} // namespace cuda_index::harness

#endif
