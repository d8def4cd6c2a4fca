// Runs the threads that a witness names, and looks for the harm that it claims.

#include "Trial.h"
#include "checks/Wordings.h"
#include "llvm/ADT/Sequence.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

static FaultKind checkOf(const Trial &Case, const Fault &Found) {
  return kindsOf(Case.Pool, Case.Summary, Found).front();
}

namespace {

/// In place of a flaw: the witness is neither confirmed nor refuted.
constexpr char TooLarge[] = "it takes too long to run";

class WitnessCheck {
public:
  WitnessCheck(const Trial &Case, const Fault &Found, unsigned Data)
      : Case(Case), Code(Case.Code), Found(Found), Data(Data), Given(sizes()),
        First(run(Code, Given, threadOf(Found.First))),
        Second(run(Code, Given, threadOf(Found.Second))) {}
  /// What is untrue in the witness, or null.
  const char *flaw() const;
  std::string describe() const;

private:
  Inputs inputs() const;
  Sizes sizes() const;
  Thread threadOf(const Valuation &Values) const;
  std::vector<Event> eventsOf(const Execution &Done, int AccessIndex) const;
  std::vector<Event> hitsOf(const Execution &Done, int AccessIndex) const;
  bool threadsMeet() const;
  bool threadsPart() const;
  bool readsUnwritten(const std::vector<Execution> &Block) const;
  bool isLeftOut(const std::vector<Execution> &All) const;
  const char *flawInGap() const;
  const char *flawInCrowd() const;
  bool isLaunched(const Thread &Who) const;
  bool isRefused() const;
  bool overruns() const;
  bool isSurplus() const;
  bool wraps() const;
  bool threadsRepeat() const;

  const Trial &Case;
  const Program &Code;
  const Fault &Found;
  const unsigned Data;
  const Sizes Given;
  const Execution First, Second;
};

} // namespace

/// A witness leaves out the inputs that do not matter, and one that the kernel
/// pins with `if (n != 3) return;`. Those get the first values with which its
/// thread does anything.
Inputs WitnessCheck::inputs() const {
  constexpr int64_t Tried = 17;
  auto Choose = [&](int64_t Digits) {
    Inputs Values{Digits % Tried, Digits / Tried % Tried,
                  Digits / Tried / Tried, 0};
    for (auto [Symbol, Value] : Found.First)
      if (std::optional<size_t> Input = Case.inputOf(Symbol))
        Values[*Input] = Value;
    return Values;
  };
  for (int64_t Digits = 0;
       !Code.IsFixed && !Case.Summary.Preconditions.empty() &&
       Digits < Tried * Tried * Tried;
       ++Digits) {
    Sizes Next =
        sizesOf(Code, Code.Launches[Found.LaunchIndex], Choose(Digits));
    Next.Extents = Found.Extents;
    Next.Data = Data;
    Execution Done = run(Code, Next, threadOf(Found.First));
    if (!Done.Finished || !Done.Accesses.empty() || !Done.Barriers.empty())
      return Choose(Digits);
  }
  return Choose(0);
}

Sizes WitnessCheck::sizes() const {
  Sizes Result = sizesOf(Code, Code.Launches[Found.LaunchIndex], inputs());
  // A latent fault shows in another launch than the one written.
  if (!Found.isLatent()) {
    EXPECT_EQ(Result.Extents, Found.Extents);
  }
  Result.Extents = Found.Extents;
  Result.Data = Data;
  return Result;
}

Thread WitnessCheck::threadOf(const Valuation &Values) const {
  Thread Who{};
  for (unsigned C = 0; C < NumCoordinates; ++C)
    Who[C] = Values.lookup(Case.Pool.coordinate(C));
  return Who;
}

/// Each time that a thread makes one of the summary's accesses.
std::vector<Event> WitnessCheck::eventsOf(const Execution &Done,
                                          int AccessIndex) const {
  bool Loads = Case.Summary.Accesses[AccessIndex].Kind == Access::Load;
  std::vector<Event> Events;
  for (const Event &Next : Done.Accesses)
    if (Next.By == Case.Statements[AccessIndex] &&
        (Next.Kind == Statement::Load) == Loads)
      Events.push_back(Next);
  return Events;
}

/// Those at the witness's element. Byte addresses wrap in 64 bits.
std::vector<Event> WitnessCheck::hitsOf(const Execution &Done,
                                        int AccessIndex) const {
  std::vector<Event> Events = eventsOf(Done, AccessIndex);
  llvm::erase_if(Events, [&](const Event &Next) {
    return 4 * static_cast<uint64_t>(Next.Element) !=
           static_cast<uint64_t>(Found.Byte);
  });
  return Events;
}

static bool isSamePlace(std::pair<Memory, int64_t> A,
                        std::pair<Memory, int64_t> B) {
  return A.first == B.first && 4 * static_cast<uint64_t>(A.second) ==
                                   4 * static_cast<uint64_t>(B.second);
}

bool WitnessCheck::threadsMeet() const {
  std::vector<Event> Others = eventsOf(Second, Found.OtherAccess);
  for (const Event &Mine : hitsOf(First, Found.AccessIndex))
    for (const Event &Theirs : Others)
      if (isSamePlace(Given.placeOf(Mine), Given.placeOf(Theirs)) &&
          (Mine.By->Array != Memory::Tile || First.sharesBlockWith(Second)) &&
          areUnordered(First, Mine, Second, Theirs))
        return true;
  return false;
}

/// Whether the second thread skips a barrier of the first, and then goes on to
/// another barrier or to shared memory.
bool WitnessCheck::threadsPart() const {
  const bool IsOfWarp = std::get<SkippedBarrier>(Found.Detail).IsOfWarp;
  if (IsOfWarp && First.Warp != Second.Warp)
    return false;
  auto Skipped = llvm::find_if(First.Barriers, [&](const Event &Wait) {
    return (Wait.Kind == Statement::WarpBarrier) == IsOfWarp &&
           !Second.passes(Wait);
  });
  return First.sharesBlockWith(Second) && Skipped != First.Barriers.end() &&
         llvm::any_of(
             llvm::concat<const Event>(Second.Barriers, Second.Accesses),
             [&](const Event &Next) {
               return Skipped->When < Next.When &&
                      (Next.Kind == Statement::BlockBarrier ||
                       Next.By->Array == Memory::Tile);
             });
}

/// An update gives an element no first value.
bool WitnessCheck::readsUnwritten(const std::vector<Execution> &Block) const {
  auto Fills = [](const Event &Store, const Event &Load) {
    return Store.By->Kind == Statement::Store &&
           Store.By->Array == Memory::Tile && Store.Element == Load.Element &&
           Store.When < Load.When;
  };
  return llvm::any_of(hitsOf(First, Found.AccessIndex), [&](const Event &Load) {
    return Load.By->Array == Memory::Tile &&
           llvm::none_of(Block, [&](const Execution &Done) {
             return llvm::any_of(Done.Accesses, [&](const Event &Store) {
               return Fills(Store, Load);
             });
           });
  });
}

/// Whether no thread makes an access like the witness's at its element.
bool WitnessCheck::isLeftOut(const std::vector<Execution> &All) const {
  const Statement &By = *Case.Statements[Found.AccessIndex];
  const bool Loads =
      Case.Summary.Accesses[Found.AccessIndex].Kind == Access::Load;
  return llvm::none_of(All, [&](const Execution &Done) {
    return llvm::any_of(Done.Accesses, [&](const Event &Next) {
      return Next.By->Array == By.Array && Next.Element == Found.Byte / 4 &&
             (Loads || Next.Kind != Statement::Load);
    });
  });
}

const char *WitnessCheck::flawInGap() const {
  const bool Hits = !hitsOf(First, Found.AccessIndex).empty();
  if (std::holds_alternative<Dropped>(Found.Detail))
    return Hits ? nullptr : "the thread does not store the partial result";
  // The thread lies beyond the launch, or goes on past the end of its loop.
  if (const auto *Missing = std::get_if<Gap>(&Found.Detail);
      Missing && !Hits && !isLaunched(First.Who))
    return "the missing thread would not make the access";
  if (std::holds_alternative<Abandoned>(Found.Detail))
    return First.Abandoned.empty() ? "the thread does not leave its loop"
                                   : nullptr;
  std::optional<std::vector<Execution>> All = runAll(Code, Given);
  return !All              ? TooLarge
         : isLeftOut(*All) ? nullptr
                           : "a thread handles the element";
}

/// It names no pair: there are more threads than elements for them.
const char *WitnessCheck::flawInCrowd() const {
  const bool IsShared =
      Case.Statements[Found.AccessIndex]->Array == Memory::Tile;
  const auto All = runAll(Code, Given, IsShared ? &First.Who : nullptr);
  if (!All)
    return TooLarge;
  std::map<int64_t, const Execution *> Owners;
  for (const Execution &Done : *All)
    for (const Event &Next : eventsOf(Done, Found.AccessIndex))
      if (Owners.try_emplace(Next.Element, &Done).first->second != &Done)
        return nullptr;
  return "each thread has an element of its own";
}

bool WitnessCheck::isLaunched(const Thread &Who) const {
  return llvm::all_of(llvm::seq(NumCoordinates), [&](unsigned C) {
    return Who[C] >= 0 && Who[C] < Given.Extents[C];
  });
}

bool WitnessCheck::isRefused() const {
  const auto &Extents = Given.Extents;
  return llvm::is_contained(Extents, 0) ||
         Extents[ThreadX] * Extents[ThreadY] * Extents[ThreadZ] > 1024 ||
         std::max(Extents[BlockY], Extents[BlockZ]) > 65535;
}

bool WitnessCheck::overruns() const {
  return llvm::any_of(hitsOf(First, Found.AccessIndex), [&](Event Hit) {
    Hit.Element = Found.Byte / 4;
    const auto [Buffer, Element] = Given.placeOf(Hit);
    const std::optional<int64_t> Length = Given.lengthOf(Code, Buffer);
    return Length && (Element < 0 || Element >= *Length);
  });
}

/// Whether the first thread lies beyond the size that its grid is divided from,
/// or else beyond the one that the witness takes the grid to be made for.
bool WitnessCheck::isSurplus() const {
  const auto &Past = std::get<Surplus>(Found.Detail);
  const unsigned Axis = Past.Axis - BlockIdx;
  const KernelCall &Call = Code.Launches[Found.LaunchIndex];
  const std::optional<int64_t> Items =
      Call.IsDivided[Axis] && Axis < 2 ? Given.Arguments[Axis]
                                       : valueOf(Past.Items.Value, Found.First);
  // A loop may carry an earlier thread of the last block past the end.
  const int64_t Lane = Past.Position->has(trait::Counter)
                           ? Given.Extents[Axis] - 1
                           : First.Who[Axis];
  return Items && First.Who[Past.Axis] * Given.Extents[Axis] + Lane >= *Items;
}

bool WitnessCheck::wraps() const {
  Execution Meant = run(Code, Given, First.Who, /*Exact=*/true);
  return !Meant.Finished || !llvm::equal(First.Accesses, Meant.Accesses,
                                         [](const Event &A, const Event &B) {
                                           return A.Element == B.Element;
                                         });
}

/// Whether they meet in the element, or in a value of a loop's variable.
bool WitnessCheck::threadsRepeat() const {
  return First.Who != Second.Who && !hitsOf(First, Found.AccessIndex).empty() &&
         (!hitsOf(Second, Found.AccessIndex).empty() ||
          (checkOf(Case, Found) == FaultKind::WrongStride &&
           llvm::any_of(First.Visits, [&](int64_t Value) {
             return llvm::is_contained(Second.Visits, Value);
           })));
}

const char *WitnessCheck::flaw() const {
  auto Unless = [](bool Holds, const char *Flaw) {
    return Holds ? nullptr : Flaw;
  };
  if (Found.Effect == Harm::Refusal)
    return Unless(isRefused(), "the launch is valid");
  if (!First.Finished || !Second.Finished)
    return TooLarge;
  if (Found.Effect == Harm::Gap)
    return flawInGap();
  if (!isLaunched(First.Who) || !isLaunched(Second.Who))
    return "the launch has no such thread";
  if (std::holds_alternative<Crowding>(Found.Detail))
    return flawInCrowd();
  switch (Found.Effect) {
  case Harm::Collision:
  case Harm::Race:
    return Unless(threadsMeet(), "the threads do not meet");
  case Harm::Divergence:
    return Unless(threadsPart(), "the threads do not part");
  case Harm::Garbage: {
    auto Block = runAll(Code, Given, &First.Who);
    return !Block
               ? TooLarge
               : Unless(readsUnwritten(*Block), "no unwritten element is read");
  }
  case Harm::Overrun:
    return Unless(overruns(), "the thread does not overrun the buffer");
  case Harm::Repetition:
    return Unless(threadsRepeat(), "the threads do not repeat each other");
  case Harm::Wrapping:
    return Unless(wraps(), "nothing wraps");
  case Harm::Surplus:
    if (!isSurplus())
      return "the grid is made for the thread";
    [[fallthrough]];
  case Harm::RowOverrun:
  case Harm::WrongElement:
    return Unless(!hitsOf(First, Found.AccessIndex).empty(),
                  "the thread does not make the access");
  default:
    return nullptr;
  }
}

std::string WitnessCheck::describe() const {
  return "threads " + testing::PrintToString(First.Who) + " and " +
         testing::PrintToString(Second.Who) + " of " +
         testing::PrintToString(Given.Extents) + ", arguments " +
         testing::PrintToString(Given.Arguments) + ", element " +
         std::to_string(Found.Byte / 4) +
         (Found.AccessIndex == NoIndex
              ? ""
              : " of " + headOf(*Case.Statements[Found.AccessIndex]));
}

static void count(const Trial &Case, const Fault &Found) {
  static const std::map<Harm, std::string> Names = {
      {Harm::Collision, "a collision"},
      {Harm::Race, "a race"},
      {Harm::Divergence, "a divergent barrier"},
      {Harm::Garbage, "an unwritten element"},
      {Harm::Overrun, "an overrun"},
      {Harm::Gap, "a gap"}};
  ++Case.Counts["witnesses confirmed"];
  ++Case.Counts[checkName(checkOf(Case, Found)).str()];
  if (auto Name = Names.find(Found.Effect); Name != Names.end())
    ++Case.Counts["witness of " + Name->second];
  if (Found.OtherAccess != NoIndex && Found.AccessIndex != NoIndex &&
      Case.Statements[Found.AccessIndex]->Array !=
          Case.Statements[Found.OtherAccess]->Array)
    ++Case.Counts["witness through an alias"];
}

void checkWitness(const Trial &Case, const Fault &Found) {
  // A witness may choose loaded data, so any flags that show it will do.
  constexpr unsigned Choices = 512;
  for (unsigned Data = 0; Data < (Case.Code.LoadsFlags ? Choices : 1); ++Data) {
    const char *Flaw = WitnessCheck(Case, Found, Data).flaw();
    if (Flaw == TooLarge) {
      ++Case.Counts["witnesses too large to run"];
      return;
    }
    if (!Flaw) {
      count(Case, Found);
      Case.Counts["witness that chooses data"] += Data > 0;
      return;
    }
  }
  const WitnessCheck Check(Case, Found, 0);
  ADD_FAILURE() << "wrong witness for " << checkName(checkOf(Case, Found)).str()
                << ": " << Check.flaw() << ": " << Check.describe();
}

} // namespace cuda_index::test
