#include "runtime/Run.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cuda_index::harness {

StringRef participle(Direction Way) {
  return Way == Direction::Loads ? "read" : "written";
}

bool goes(const Site &At, Direction Way) {
  return Way == Direction::Loads
             ? loads(At.Kind)
             : At.Kind == Access::Store || isAtomic(At.Kind);
}

bool samePlace(const Site &A, const Site &B) {
  return (A.Kind == B.Kind || any_of(BothWays,
                                     [&](Direction Way) {
                                       return goes(A, Way) && goes(B, Way);
                                     })) &&
         A.Frames.front().overlaps(B.Frames.front()) &&
         A.Frames.back().overlaps(B.Frames.back());
}

std::string describe(const Site &At) {
  return formatv("{0}:{1}", At.Frames.front().File, At.Frames.front().Line);
}

uint64_t Array::elements(uint64_t InBytes) const {
  return divideCeil(InBytes, ElementBytes);
}

std::string Array::elementAt(int64_t Offset) const {
  return formatv("'{0}[{1}]'", Name,
                 divideFloorSigned(Offset, static_cast<int64_t>(ElementBytes)));
}

std::string Array::askForSize() const {
  return formatv("the size of '{0}' is not known; pass --size {0}=ELEMENTS "
                 "(and --arg for sizes that the source leaves open) or "
                 "--run 'COMMAND'",
                 Name);
}

Launch widened(Launch Shape, int64_t Factor, std::array<bool, 3> Axes) {
  constexpr Dim3 Most{INT32_MAX, 65535, 65535};
  for (auto [Extent, Limit, Wanted] : zip(Shape.Grid, Most, Axes))
    if (Wanted && Extent * Factor <= Limit)
      Extent *= Factor;
  return Shape;
}

static Family familyOf(Symptom Seen, const Site &At, const Sighting &First) {
  switch (Seen) {
  case Symptom::Collision:
  case Symptom::RepeatAcrossBlocks:
  case Symptom::RepeatInBlock:
    return Family::Collision;
  case Symptom::OutOfBounds:
  case Symptom::PastInnerArray:
  case Symptom::Misaligned:
  case Symptom::Wild:
    return Family::Stray;
  case Symptom::BadArithmetic:
    return At.Kind == Access::Wrap ? Family::Wrap : Family::Split;
  case Symptom::Race:
    return Family::Race;
  case Symptom::Unwritten:
    return Family::Unwritten;
  case Symptom::DifferentBarriers:
    return Family::Barrier;
  case Symptom::SkippedBarrier:
    // A barrier does not wait for threads that have returned.
    return is_contained(At.Later, First.Detail) ? Family::Barrier
                                                : Family::Caveat;
  case Symptom::Foreign:
  case Symptom::AssumedOrder:
    break;
  }
  return Family::Caveat;
}

static Launch withPurpose(Launch Shape, Purpose RunFor) {
  Shape.RunFor = RunFor;
  return Shape;
}

Run::Run(const Bundle &From, Launch TheShape, Purpose RunFor, Observer Observe)
    : Shape(withPurpose(std::move(TheShape), RunFor)),
      Module(From.Modules[Shape.Module]), Seen(Observe(Shape)) {
  if (!completed())
    return;
  auto Add = [&](Array Next) {
    Next.Id = Arrays.size();
    Next.Use = Seen.Buffers[Next.Id];
    Arrays.push_back(std::move(Next));
  };
  for (const Variable &V : Module.Variables)
    Add({0, V.Name, V.isShared(), Sizing::Allocation,
         V.Bytes ? V.Bytes : Shape.SharedBytes, V.ElementBytes, V.Fill});
  for (const Buffer &B : Shape.Buffers)
    Add({0, B.Where.Name, false, B.Sized, B.Bytes, B.ElementBytes, B.Fill,
         B.Named});

  for (auto [At, Use] : sites())
    for (auto [Index, First] : enumerate(Use.Record.First)) {
      const auto What = static_cast<Symptom>(Index);
      if ((Use.Record.Symptoms & bit(What)) == 0 ||
          First.Buffer >= std::max<size_t>(Arrays.size(), 1))
        continue;
      const Family Kind = familyOf(What, At, First);
      if (What != Symptom::SkippedBarrier || Kind == Family::Barrier)
        (Kind == Family::Wrap ? Wraps : Faults)
            .push_back({What, Kind, &At, &Use});
    }
}

const Array *Run::arrayOf(const Fault &F) const {
  return F.Seen == Symptom::BadArithmetic || F.Kind == Family::Barrier ||
                 F.Seen == Symptom::Wild || F.Seen == Symptom::Foreign
             ? nullptr
             : &Arrays[F.first().Buffer];
}

bool Run::anySite(const Array &Of,
                  function_ref<bool(const Site &)> Test) const {
  for (auto [At, Use] : sites())
    if (addresses(Use, Of) && Test(At))
      return true;
  return false;
}

bool Run::repeatsWork(const Fault &F) const {
  const uint64_t Distinct = distinctBytes(*F.Use, Direction::Stores);
  return !F.At->DataDependent && Distinct > F.At->Bytes &&
         F.Use->Counts.Inside * F.At->Bytes >= 2 * Distinct;
}

bool Run::isHarmlessRepeat(const Fault &F) const {
  if (F.Seen != Symptom::RepeatAcrossBlocks)
    return F.Seen == Symptom::RepeatInBlock;
  // There are stores enough for the whole array, yet blocks repeat some of them
  // and leave elements out.
  const Array &In = *arrayOf(F);
  const bool OverlapsAndSkips =
      !F.At->DataDependent && In.firm() &&
      In.Use.Stored.Touched > F.At->Bytes && !In.complete(Direction::Stores) &&
      traffic(In, Direction::Stores).Inside >= In.Bytes;
  return !repeatsWork(F) && !OverlapsAndSkips;
}

bool Run::dependsOnData(const Array &Of, Direction Way) const {
  return anySite(
      Of, [&](const Site &At) { return At.DataDependent && goes(At, Way); });
}

bool Run::updatesAtomically(const Array &Of) const {
  return anySite(Of, [](const Site &At) { return isAtomic(At.Kind); });
}

bool Run::accumulates() const {
  return any_of(Arrays,
                [&](auto &A) { return !A.Shared && updatesAtomically(A); });
}

bool Run::rereads(const Array &Of) const {
  for (auto [At, Use] : sites())
    if (goes(At, Direction::Loads) && addresses(Use, Of) &&
        Use.Counts.Inside * At.Bytes > distinctBytes(Use, Direction::Loads))
      return true;
  return false;
}

std::optional<std::string> Run::blindSpot() const {
  for (auto [At, Use] : sites())
    if (At.Kind == Access::Opaque && Use.ran())
      return harness::describe(At) +
             ": the harness cannot see what this accesses";
  for (const Fault &F : Faults)
    if (F.Seen == Symptom::Foreign)
      return describe(F);
  if (Seen.UnwatchedBlocks != 0)
    return formatv("the shared memory of {0} kinds of block could not be "
                   "watched",
                   Seen.UnwatchedBlocks);
  return std::nullopt;
}

std::string Run::doubt(const Fault &F) const {
  // No caller passes a pointer this far into its allocation by design.
  constexpr int64_t Wrapped = -(int64_t{1} << 30);
  const Array *In = arrayOf(F);
  if (F.At->DataDependent && !hasRealData())
    return describeMadeUpAddress();
  if (Shape.Based == Basis::Assumed)
    return AskForLaunch.str();
  if (In && !In->firm() && F.Seen == Symptom::OutOfBounds &&
      F.first().Position > Wrapped)
    return In->askForSize();
  if (In && F.Seen == Symptom::OutOfBounds && In->Sized != Sizing::Given &&
      Shape.Real && Shape.Real->Copies[In->Id].MayGoOn)
    return formatv("the program may have mapped more of '{0}' there; if not, "
                   "pass --size {0}=ELEMENTS",
                   In->Name);
  return "";
}

const Array *Run::find(StringRef Name) const {
  auto Found = find_if(Arrays, [&](auto &A) { return A.Name == Name; });
  return Found == Arrays.end() ? nullptr : &*Found;
}

SiteCounts Run::traffic(const Array &Of, Direction Way) const {
  SiteCounts Total{};
  for (auto [At, Use] : sites())
    if (goes(At, Way) && addresses(Use, Of)) {
      Total.Inside += Use.Counts.Inside * At.Bytes;
      Total.Outside += Use.Counts.Outside;
    }
  return Total;
}

uint64_t Run::distinctBytes(const SiteUse &Use, Direction Way) const {
  uint64_t Total = 0;
  for (const Array &A : Arrays)
    if (addresses(Use, A))
      Total += A.touched(Way).Touched;
  return Total;
}

static std::string coordinates(const Dim3 &Values) {
  return formatv("({0},{1},{2})", Values[0], Values[1], Values[2]);
}

std::string describeShape(const Launch &Shape) {
  std::string Text =
      "grid " + coordinates(Shape.Grid) + ", block " + coordinates(Shape.Block);
  if (Shape.Cluster[0] != 0)
    Text += ", cluster " + coordinates(Shape.Cluster);
  if (Shape.SharedBytes != 0)
    Text += formatv(", {0} shared bytes", Shape.SharedBytes);
  return Text;
}

static std::string abridged(ArrayRef<std::string> Parts) {
  constexpr size_t Most = 24;
  return join(Parts.take_front(Most), ", ") +
         (Parts.size() > Most ? " and " + utostr(Parts.size() - Most) + " more"
                              : "");
}

std::string Run::describeLaunch() const {
  std::vector<std::string> Parts{describeShape(Shape)};
  for (const Scalar &S : Shape.Scalars)
    Parts.push_back(S.Where.Name + " = " + S.Text);
  return abridged(Parts);
}

std::string Run::describeSizes() const {
  std::vector<std::string> Parts;
  for (const Array &A : Arrays) {
    if (A.Id < Module.Variables.size())
      continue;
    constexpr std::array<StringLiteral, 4> Sources{"allocation", "guards",
                                                   "measured", "--size"};
    const uint64_t Bytes = A.Sized == Sizing::Measured
                               ? std::max(A.Use.Stored.End, A.Use.Loaded.End)
                               : A.Bytes;
    Parts.push_back(formatv("{0}[{1}] ({2})", A.Name,
                            Bytes == 0 && A.Sized == Sizing::Measured
                                ? ""
                                : utostr(A.elements(Bytes)),
                            Sources[static_cast<size_t>(A.Sized)]));
  }
  return abridged(Parts);
}

std::string Run::hintAtSlack() const {
  for (const Array &A : Arrays)
    if (const uint64_t End = A.Use.Stored.End; A.Sized == Sizing::Allocation &&
                                               End != 0 && End < A.Bytes &&
                                               A.Id >= Module.Variables.size())
      return formatv("; the stores reach {0} in an allocation of {1} elements, "
                     "so if the array is shorter, pass --size {2}=ELEMENTS",
                     A.elementAt(End - 1), A.elements(A.Bytes), A.Name);
  return "";
}

std::string Run::describeMadeUpAddress() const {
  return Shape.Real
             ? "the address may come from a texture, which is made up"
             : "the address comes from made-up data; pass --run 'COMMAND'";
}

std::string Run::describeOutcome() const {
  switch (Seen.Result) {
  case Outcome::Completed:
    return "the kernel runs to its end";
  case Outcome::Refused:
    return "CUDA refuses the launch: " + Seen.Detail;
  case Outcome::Trapped:
    return "the kernel traps: " + Seen.Detail;
  case Outcome::TimedOut:
    return "the kernel does not finish: " + Seen.Detail;
  case Outcome::TooLarge:
    return "the run is too large for this card: " + Seen.Detail;
  case Outcome::Failed:
    break;
  }
  return "the kernel could not be run: " + Seen.Detail;
}

std::string Run::describeThread(uint32_t Thread, uint64_t Block) const {
  auto Unflatten = [](int64_t Id, const Dim3 &Extents) {
    const int64_t Rest = Id / Extents[0];
    return coordinates({Id % Extents[0], Rest % Extents[1], Rest / Extents[1]});
  };
  return "thread " + Unflatten(Thread, Shape.Block) + " of block " +
         Unflatten(static_cast<int64_t>(Block), Shape.Grid);
}

static StringRef verbFor(Access Kind) {
  return isAtomic(Kind)          ? "atomically updates"
         : Kind == Access::Store ? "stores to"
                                 : "loads";
}

/// What the other thread does instead.
std::string Run::describeBarrier(const Fault &F) const {
  const uint32_t Other = F.first().Detail;
  const std::string Place = Other < Module.Sites.size()
                                ? harness::describe(Module.Sites[Other])
                                : "another line";
  return F.Seen == Symptom::DifferentBarriers
             ? "waits at the one at " + Place
             : "passes it by and goes on to " + Place;
}

std::string Run::describe(const Fault &F) const {
  const Sighting &First = F.first();
  const std::string Start = harness::describe(*F.At) + ": " +
                            describeThread(First.Thread, First.Block);
  const std::string Other = describeThread(First.OtherThread, First.OtherBlock);
  const StringRef Verb = verbFor(F.At->Kind);
  const Array *In = arrayOf(F);
  const std::string Element = In ? In->elementAt(First.Position) : "";
  switch (F.Seen) {
  case Symptom::Collision:
  case Symptom::RepeatAcrossBlocks:
  case Symptom::RepeatInBlock:
    return formatv("{0} and {1} store {2} to {3}", Start, Other,
                   F.isRepeat() ? "the same value" : "different values",
                   Element);
  case Symptom::OutOfBounds:
    return formatv("{0} {1} {2}, {3}", Start, Verb, Element,
                   First.Position < 0
                       ? "before its start"
                       : "which runs past its " +
                             utostr(In->elements(In->Bytes)) + " elements");
  case Symptom::PastInnerArray:
    return formatv("{0} {1} index {2} of a row or member of '{3}' that has {4} "
                   "elements",
                   Start, Verb, First.Position, In->Name, First.Detail);
  case Symptom::Misaligned:
    return formatv("{0} {1} '{2}' at the misaligned byte offset {3}", Start,
                   Verb, In->Name, First.Position);
  case Symptom::Wild:
    return formatv("{0} {1} the invalid address {2:x}", Start, Verb,
                   static_cast<uint64_t>(First.Position));
  case Symptom::BadArithmetic:
    if (F.Kind == Family::Wrap)
      return formatv("{0} computes {1}, which becomes {2} in 32 bits", Start,
                     First.Position,
                     First.Detail
                         ? int64_t{static_cast<int32_t>(First.Position)}
                         : int64_t{static_cast<uint32_t>(First.Position)});
    return formatv("{0} splits {1} into a quotient and a remainder that do "
                   "not add up to it",
                   Start, First.Position);
  case Symptom::Race:
    if (isAtomic(F.At->Kind) && isAtomic(static_cast<Access>(First.Detail)))
      return formatv("{0} and {1} both update {2}, where an update is atomic "
                     "only within one block",
                     Start, Other, Element);
    return formatv("{0} {1} {2} and {3} {4} it, with no barrier between", Start,
                   Verb, Element, Other,
                   verbFor(static_cast<Access>(First.Detail)));
  case Symptom::Unwritten:
    return formatv("{0} loads {1}, which no thread has stored to", Start,
                   Element);
  case Symptom::DifferentBarriers:
  case Symptom::SkippedBarrier:
    return formatv("{0} waits at this barrier, and {1} {2}", Start, Other,
                   describeBarrier(F));
  case Symptom::Foreign:
    return formatv("{0} {1} memory that is no buffer of the launch", Start,
                   Verb);
  case Symptom::AssumedOrder:
    break;
  }
  return formatv("{0} and {1} both use {2}, and are only assumed to be ordered "
                 "by a handshake or by one of very many barriers",
                 Start, Other, Element);
}

std::string Run::describeCoverage(const Array &Of, Direction Way) {
  const Coverage &Touched = Of.touched(Way);
  const StringRef Verb = participle(Way);
  const uint64_t Bytes = Of.Sized == Sizing::Measured ? Touched.End : Of.Bytes;
  if (Touched.Touched >= Bytes && Bytes != 0)
    return formatv("all of '{0}[0..{1}]' is {2}", Of.Name,
                   Of.elements(Bytes) - 1, Verb);
  if (Touched.Touched == 0)
    return formatv("'{0}' is never {1}", Of.Name, Verb);
  return formatv("{0} of the {1} elements of '{2}' are never {3}, the first "
                 "being {4}",
                 Of.elements(Bytes - Touched.Touched), Of.elements(Bytes),
                 Of.Name, Verb, Touched.FirstGap / Of.ElementBytes);
}

} // namespace cuda_index::harness
