#include "runtime/Comparison.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace cuda_index::harness {

bool dependsOnData(const Run &In, const Array &Of, Direction Way) {
  return In.anySite(
      Of, [&](const Site &At) { return At.DataDependent && goes(At, Way); });
}

static bool isAtomic(const Site &At) { return At.Kind == Access::Atomic; }

bool accumulates(const Run &In) {
  return any_of(In.arrays(), [&](const Array &A) {
    return !A.Shared && In.anySite(A, isAtomic);
  });
}

bool spans(const Array &Of, Direction Way) {
  const Coverage &Touched = Of.touched(Way);
  if (!Of.firm() || Touched.End >= Of.Bytes)
    return Of.firm();
  // Equal rows at equal distances must have the pitch of the allocation.
  const uint64_t Row = Touched.FirstGap;
  if (Row != 0 && Touched.holes() != 0 && Touched.Touched % Row == 0) {
    const uint64_t Gaps = Touched.Touched / Row - 1;
    if (Gaps != 0 && (Touched.End - Row) % Gaps == 0 &&
        Of.Bytes % ((Touched.End - Row) / Gaps) != 0)
      return false;
  }
  return Of.Bytes - Touched.End <= Touched.holes();
}

bool isSizedByArguments(const Run &In, const Array &Of) {
  constexpr size_t MostFactors = 4096;
  const uint64_t Elements = Of.elements(Of.Bytes);
  std::set<uint64_t> Products{1};
  for (const Scalar &S : In.Shape.Scalars)
    for (const uint64_t Product : std::set(Products))
      if (S.Bits != 0 && Elements / Product % S.Bits == 0 &&
          Products.size() < MostFactors)
        Products.insert(Product * S.Bits);
  return Products.count(Elements) != 0;
}

/// "'out[7]' and 99 more".
static std::string describe(const Array &In, const Extent &Part) {
  const uint64_t More = In.elements(Part.Bytes) - 1;
  return In.elementAt(Part.First) +
         (More == 0 ? "" : " and " + utostr(More) + " more");
}

static StringRef participle(Direction Way) {
  return Way == Direction::Loads ? "read" : "written";
}

/// Of the largest value in the array: some hundred roundings for floats.
static double tolerance(Contents Type) {
  switch (Type) {
  case Contents::Half:
    return 0x1p-6;
  case Contents::BFloat:
    return 0x1p-4;
  case Contents::Float:
    return 0x1p-15;
  case Contents::Double:
    return 0x1p-40;
  default:
    return 0;
  }
}

/// Whether \p Of holds other results than after the launch before \p In.
static bool differs(const Run &In, const Array &Of) {
  const Difference &Change = Of.Use.Change;
  // The probes of format 1 leave it to the compiler to fuse products and sums.
  const bool Rounds = In.Module.SumsReals || In.Module.Format == 1;
  return Change.Changed && !(In.Module.SeesOrder && Change.Imbalance == 0) &&
         !(Rounds && Change.LargestError != 0 &&
           Change.LargestError <= tolerance(Of.Fill) * Change.LargestValue);
}

/// Whether two runs of one kernel on the same data may differ.
static bool mayVary(const Run &In) {
  return In.Module.SeesOrder || any_of(In.faults(), [](const Fault &F) {
           return F.Kind == Family::Unwritten || F.Kind == Family::Caveat;
         });
}

void Comparison::object(Status Severity, const Twine &Why) const {
  const bool Trusted = After.Shape.Based >= Basis::Stated || ShowsFault;
  if (Severity == Status::Refuted && !Trusted)
    Out.object(
        Status::Inconclusive,
        "after the fix (" + Name + "), " + Why + ", but " +
            (After.Shape.Based == Basis::Assumed ? AskForLaunch : AskForSizes));
  else
    Out.object(Severity, "after the fix (" + Name + "), " + Why);
}

void Comparison::checkSameResults(bool Sound) const {
  // A change of reach in a buffer of unknown size may be the fix at work.
  if (any_of(After.arrays(), [](const Array &A) {
        return !A.firm() && any_of(BothWays, [&](Direction Way) {
          return A.change(Way).Missed || A.change(Way).Gained;
        });
      }))
    return;
  for (const Array &Is : After.arrays()) {
    const Array *Was = Before.find(Is.Name);
    const TallyChange &Stores = Is.change(Direction::Stores);
    if (!Was || Is.Shared)
      continue;
    // A store of what was there already still counts, as data may differ.
    if (Stores.Missed && !Stores.Gained && !Is.Use.Change.Rewritten &&
        !dependsOnData(After, Is, Direction::Stores)) {
      const std::string Text =
          "the original stays within the " + utostr(Is.elements(Is.Bytes)) +
          " elements of '" + Is.Name + "', and the fix no longer writes " +
          describe(Is, Stores.Missed);
      if (Was->complete(Direction::Stores) && Sound)
        object(Status::Refuted, Text);
      else
        object(Status::Inconclusive, Text +
                                         "; if those are slack, pass --size " +
                                         Is.Name + "=ELEMENTS");
    } else if (differs(After, Is)) {
      object(
          mayVary(Before) || mayVary(After) || After.Module.SumsReals || !Sound
              ? Status::Inconclusive
              : Status::Refuted,
          "the original shows no fault, and the fix changes the results in " +
              describe(Is, Is.Use.Change.Changed));
    }
  }
}

/// Of the site that has the most.
static uint64_t straysIn(const Run &Done) {
  uint64_t Strays = 0;
  for (auto [At, Use] : Done.sites())
    Strays = std::max(Strays, Use.Counts.Outside);
  return Strays;
}

void Comparison::checkNothingMissed() const {
  const uint64_t Strays = straysIn(Before);
  for (const Direction Way : BothWays)
    for (const Array &Was : Before.arrays()) {
      const Array *Is = After.find(Was.Name);
      if (Was.Shared || dependsOnData(Before, Was, Way))
        continue;
      if (!Is && Was.touched(Way).Touched != 0)
        object(Status::Refuted,
               "'" + Was.Name + "' is no longer " + participle(Way));
      if (!Is || !Is->change(Way).Missed)
        continue;
      const Extent &Missed = Is->change(Way).Missed;
      // Threads that strayed in another array rightly leave this one alone.
      uint64_t Excused = 0;
      for (auto [At, Use] : Before.sites())
        if (goes(At, Way) && addresses(Use, Was) &&
            Before.traffic(Was, Way).Outside == 0)
          Excused += Strays * At.Bytes;
      // A faulty index may have strayed into slack, or between rows.
      const bool IntoSlack = Is->firm() && Is->touched(Way).holes() == 0 &&
                             !isSizedByArguments(After, *Is);
      const bool Moved = Is->change(Way).Gained &&
                         (spans(*Is, Way) || IntoSlack) &&
                         Is->touched(Way).Touched >= Was.touched(Way).Touched;
      // Without a size, a faulty index may have reached past the end.
      const bool PastEnd =
          !Is->firm() && Missed.First >= Is->touched(Way).End &&
          (Is->Sized == Sizing::Measured || Is->change(Way).Gained ||
           Before.traffic(Was, Way).Outside == 0);
      if (Missed.Bytes <= Excused || Moved || PastEnd)
        continue;
      const std::string Text = describe(*Is, Missed) + " was " +
                               participle(Way).str() + " before and is not now";
      // An atomic stands in for a load and a store.
      if (Way == Direction::Loads && After.anySite(*Is, isAtomic) &&
          !Is->change(Direction::Stores).Missed)
        continue;
      if (!Is->firm())
        object(Status::Inconclusive, Text + ", but " + Is->askForSize());
      else if (Was.complete(Way) || Missed.First < Is->touched(Way).End)
        object(Status::Refuted, Text);
      else
        object(Status::Inconclusive, Text + "; if that is slack, pass --size " +
                                         Is->Name + "=ELEMENTS");
    }
}

void Comparison::checkNothingDoubled() const {
  const bool OnlyAdds = none_of(After.arrays(), [](const Array &A) {
    return static_cast<bool>(A.Use.Change.Rewritten);
  });
  for (const Array &Is : After.arrays())
    for (const Direction Way : BothWays) {
      const TallyChange &Change = Is.change(Way);
      if (!Change.OnceToTwice || dependsOnData(After, Is, Way))
        continue;
      // Where neighbours share their inputs, or add to one sum, the element at
      // the edge of what was reached was only used once for want of them.
      if (Way == Direction::Loads
              ? !accumulates(After) && (OnlyAdds || Change.TwiceBefore)
              : After.anySite(Is, isAtomic) ||
                    Change.TwiceAfter.Bytes >= Is.touched(Way).Touched)
        continue;
      object(Status::Inconclusive, describe(Is, Change.OnceToTwice) + " was " +
                                       participle(Way) +
                                       " once before and is more often now");
    }
}

void Comparison::checkValuesKept() const {
  if (mayVary(After) || any_of(Before.faults(), [&](const Fault &F) {
        return F.Seen != Symptom::OutOfBounds || Before.arrayOf(F)->Shared;
      }))
    return;
  const uint64_t Strays = straysIn(Before);
  // A fix that moves accesses, and does not only stop or add some, may rightly
  // compute other values.
  for (const Array &Is : After.arrays())
    for (const Direction Way : BothWays) {
      const TallyChange &Change = Is.change(Way);
      if (Strays == 0 ? static_cast<bool>(Change.Missed)
                      : Is.elements(Change.Gained.Bytes) > Strays)
        return;
    }
  // A stray load spoils what its thread stores, or with a barrier, its block.
  const Dim3 &Grid = Before.Shape.Grid, &Block = Before.Shape.Block;
  const uint64_t Workers =
      Grid[0] * Grid[1] * Grid[2] *
      (Before.Module.Barriers != 0 ? 1 : Block[0] * Block[1] * Block[2]);
  uint64_t StrayLoads = 0;
  for (auto [At, Use] : Before.sites())
    StrayLoads += goes(At, Direction::Loads) ? Use.Counts.Outside : 0;
  for (const Array &Is : After.arrays()) {
    const Extent &Rewritten = Is.Use.Change.Rewritten;
    const uint64_t Share =
        divideCeil(Is.elements(Is.Use.Stored.Touched), Workers);
    if (Is.elements(Rewritten.Bytes) > 2 * StrayLoads * Share &&
        (Strays != 0 || Is.change(Direction::Stores).Gained) &&
        !After.anySite(Is, isAtomic) && differs(After, Is))
      object(Status::Inconclusive, "the fix changes " +
                                       describe(Is, Rewritten) +
                                       ", more than the fault can have spoilt");
  }
}

void Comparison::checkAnyOrder(const Bundle &From, Observer Observe) const {
  if (After.Shape.Grid == Dim3{1, 1, 1} ||
      any_of(After.faults(), [](const Fault &F) {
        return F.Kind != Family::Split && !F.isRepeat();
      }))
    return;
  if (!After.Module.Reversible) {
    Out.leaveUnchecked("another order of the blocks");
    return;
  }
  Launch Backwards = After.Shape;
  Backwards.Reversed = true;
  const Run Again(From, Backwards, Purpose::Comparison, Observe);
  if (!Again.completed())
    object(Status::Inconclusive,
           "with its blocks in another order, " + Again.describeOutcome());
  for (const Array &A : Again.arrays())
    // No tolerance fits every sum, and each of its terms was just counted.
    if (differs(Again, A) &&
        !(Again.Module.SumsReals && Again.anySite(A, isAtomic)))
      object(mayVary(Again) || Again.Module.SumsReals ? Status::Inconclusive
                                                      : Status::Refuted,
             "the results in " + describe(A, A.Use.Change.Changed) +
                 " change when the blocks run in another order");
}

} // namespace cuda_index::harness
