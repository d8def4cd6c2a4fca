#include "runtime/Comparison.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace cuda_index::harness {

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

/// Whether results may differ although the code is right. Two fetches that a
/// real texture clamps or rounds to one texel get different made-up ones.
static bool mayVary(const Run &In) {
  return In.Module.SeesOrder || In.Module.UsesTextures ||
         any_of(In.faults(), [](const Fault &F) {
           return F.Kind == Family::Unwritten || F.Kind == Family::Caveat;
         });
}

std::optional<std::string> Comparison::blindSpot() const {
  const std::optional<std::string> Unseen = After.blindSpot();
  return Unseen ? Unseen : Before.blindSpot();
}

bool Comparison::becomesAtomic(const Array &Is) const {
  const Array *Was = Before.find(Is.Name);
  return Was && After.updatesAtomically(Is) && !Before.updatesAtomically(*Was);
}

void Comparison::object(Status Severity, const Twine &Why) const {
  std::string Doubt = blindSpot().value_or("");
  if (Doubt.empty() && After.Shape.Based < Basis::Stated && !ShowsFault)
    Doubt = After.Shape.Based == Basis::Assumed ? AskForLaunch : AskForSizes;
  const std::string Text = ("after the fix (" + Name + "), " + Why).str();
  if (Severity == Status::Refuted && !Doubt.empty())
    Out.object(Status::Inconclusive, Text + ", but " + Doubt);
  else
    Out.object(Severity, Text);
}

void Comparison::checkSameResults(bool Sound) const {
  // A change of reach in a buffer of unknown size may be the fix at work.
  if (any_of(After.arrays(), [&](const Array &A) {
        return !A.firm() && !becomesAtomic(A) &&
               any_of(BothWays, [&](Direction Way) {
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
        !After.dependsOnData(Is, Direction::Stores)) {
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
      if (Was.Shared || Before.dependsOnData(Was, Way))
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
      if (Way == Direction::Loads && After.updatesAtomically(*Is) &&
          !Is->change(Direction::Stores).Missed)
        continue;
      if (!Is->firm())
        object(Status::Inconclusive, Text + ", but " + Is->askForSize());
      else if (Was.complete(Way) || (Way == Direction::Stores &&
                                     Missed.First < Is->touched(Way).End))
        object(Status::Refuted, Text);
      // Surplus threads may have read what lies between the real inputs.
      else if (Missed.First < Is->touched(Way).End)
        object(Status::Inconclusive, Text);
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
      if (!Change.OnceToTwice || After.dependsOnData(Is, Way))
        continue;
      // Where neighbours share their inputs, or add to one sum, the element at
      // the edge of what was reached was only used once for want of them.
      if (Way == Direction::Loads
              ? !After.accumulates() && (OnlyAdds || Change.TwiceBefore)
              : After.updatesAtomically(Is) ||
                    Change.TwiceAfter.Bytes >= Is.touched(Way).Touched)
        continue;
      object(Status::Inconclusive, describe(Is, Change.OnceToTwice) + " was " +
                                       participle(Way) +
                                       " once before and is more often now");
    }
}

/// `if (blockIdx.x == 0)` ends a collision between blocks, and loses what the
/// others had to store. A tighter guard drops only the few surplus stores.
void Comparison::checkNoBlockSilenced() const {
  // Blocks that only repeat each other's work read the same inputs.
  const bool InputsDiffer = any_of(After.arrays(), [](const Array &A) {
    return A.Use.Loaded.Touched != 0 && !A.change(Direction::Loads).TwiceBefore;
  });
  if (!InputsDiffer || launchChanged())
    return;
  constexpr Direction Way = Direction::Stores;
  for (const Fault &F : Before.faults()) {
    if (F.Seen != Symptom::Collision || F.first().Block == F.first().OtherBlock)
      continue;
    const Array &Was = *Before.arrayOf(F);
    if (const Array *Is = After.find(Was.Name);
        Is && !Is->change(Way).Gained && !After.updatesAtomically(*Is) &&
        2 * After.traffic(*Is, Way).Inside <= Before.traffic(Was, Way).Inside)
      object(Status::Inconclusive,
             "blocks stored different values to " +
                 Was.elementAt(F.first().Position) +
                 ", and most stores are now dropped instead of combined");
  }
}

/// The number 100: far enough from 0 to outlast rounding, and small enough to
/// be the bound of a loop.
static uint64_t hundredAs(Contents Type) {
  constexpr std::array<uint64_t, 8> Bits{
      0x6464646464646464, 0x0064006400640064,
      0x0000006400000064, 0x64,
      0x5640564056405640, 0x42C842C842C842C8,
      0x42C8000042C80000, 0x4059000000000000};
  return Bits[static_cast<size_t>(Type)];
}

/// An element is spoilt if it changes when the original's stray loads get
/// another value. The fix then differs from that run in every spoilt element
/// that it stores, so any further difference is in a sound one.
bool Comparison::changesOnlySpoilt(const Array &Is) const {
  // Integers come first, as the bits of a real would make a huge one.
  std::set<Contents> Types;
  for (const Fault &F : Before.faults())
    if (goes(*F.At, Direction::Loads))
      Types.insert(Before.arrayOf(F)->Fill);
  if (Types.empty())
    return false;
  Launch Other = Before.Shape;
  Other.StrayBits = hundredAs(*Types.begin());
  // Each run is compared with the one before it.
  Observe(Before.Shape);
  const Run Poisoned(From, Other, Purpose::Comparison, Observe);
  const Run Fixed(From, After.Shape, Purpose::Comparison, Observe);
  const Array *Spoilt = Poisoned.find(Is.Name), *Mended = Fixed.find(Is.Name);
  return Spoilt && Mended &&
         Mended->Use.Change.Rewritten.Bytes +
                 Mended->change(Direction::Stores).Missed.Bytes <=
             Spoilt->Use.Change.Changed.Bytes;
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
  for (const Array &Is : After.arrays()) {
    const Extent &Rewritten = Is.Use.Change.Rewritten;
    if (Rewritten && (Strays != 0 || Is.change(Direction::Stores).Gained) &&
        !After.updatesAtomically(Is) && differs(After, Is) &&
        !changesOnlySpoilt(Is))
      object(Status::Inconclusive, "the fix changes " +
                                       describe(Is, Rewritten) +
                                       ", more than the fault can have spoilt");
  }
}

void Comparison::checkAnyOrder() const {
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
        !(Again.Module.SumsReals && Again.updatesAtomically(A)))
      object(mayVary(Again) || Again.Module.SumsReals ? Status::Inconclusive
                                                      : Status::Refuted,
             "the results in " + describe(A, A.Use.Change.Changed) +
                 " change when the blocks run in another order");
}

} // namespace cuda_index::harness
