// Runs the threads that a witness names, and looks for the harm that it claims.

#include "Trial.h"
#include "checks/Wordings.h"
#include "gtest/gtest.h"
#include <set>

namespace cuda_index::test {

static FaultKind checkOf(const Trial &Case, const Fault &Found) {
  return kindsOf(Case.Pool, Case.Summary, Found).front();
}

namespace {

class WitnessCheck {
public:
  WitnessCheck(const Trial &Case, const Fault &Found)
      : Case(Case), Code(Case.Code), Found(Found), Given(sizes()),
        First(test::run(Code, Given, threadOf(Found.First))),
        Second(test::run(Code, Given, threadOf(Found.Second))) {}
  void run();

private:
  Inputs inputs() const;
  Sizes sizes() const;
  Thread threadOf(const Valuation &Values) const;
  std::vector<Event> eventsOf(const Execution &Done, int AccessIndex) const;
  std::vector<Event> hitsOf(const Execution &Done, int AccessIndex) const;
  bool threadsMeet() const;
  bool threadsPart() const;
  bool readsUnwritten(const std::vector<Execution> &Block) const;
  void checkGap() const;

  const Trial &Case;
  const Program &Code;
  const Fault &Found;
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
    Execution Done = test::run(Code, Next, threadOf(Found.First));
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

bool WitnessCheck::threadsMeet() const {
  std::vector<Event> Others = hitsOf(Second, Found.OtherAccess);
  for (const Event &Mine : hitsOf(First, Found.AccessIndex))
    for (const Event &Theirs : Others)
      if (Mine.By->Array == Theirs.By->Array &&
          (Mine.By->Array != Memory::Tile || First.sharesBlockWith(Second)) &&
          areUnordered(First, Mine, Second, Theirs))
        return true;
  return false;
}

/// Whether the second thread skips a barrier of the first, and then goes on to
/// another barrier or to shared memory.
bool WitnessCheck::threadsPart() const {
  auto Skipped = llvm::find_if(First.Barriers, [&](const Event &Wait) {
    return Wait.Kind == Statement::BlockBarrier && !Second.passes(Wait);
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

/// The first thread lies beyond the launch. Some element that it would access
/// must be left out.
void WitnessCheck::checkGap() const {
  if (Found.Root || !std::holds_alternative<Gap>(Found.Detail))
    return;
  std::optional<std::vector<Execution>> All = runAll(Code, Given);
  if (!All)
    return;
  std::set<int64_t> Missed;
  for (const Event &Next : eventsOf(First, Found.AccessIndex))
    Missed.insert(Next.Element);
  for (const Execution &Done : *All)
    for (const Event &Next : eventsOf(Done, Found.AccessIndex))
      Missed.erase(Next.Element);
  EXPECT_FALSE(Missed.empty());
}

void WitnessCheck::run() {
  SCOPED_TRACE("threads " + testing::PrintToString(First.Who) + " and " +
               testing::PrintToString(Second.Who) + " of " +
               testing::PrintToString(Given.Extents) + ", arguments " +
               testing::PrintToString(Given.Arguments) + ", element " +
               std::to_string(Found.Byte / 4));
  if (Found.Effect == Harm::Refusal) {
    const auto &Extents = Given.Extents;
    EXPECT_TRUE(llvm::is_contained(Extents, 0) ||
                Extents[ThreadX] * Extents[ThreadY] * Extents[ThreadZ] > 1024 ||
                std::max(Extents[BlockY], Extents[BlockZ]) > 65535);
    return;
  }
  if (!First.Finished || !Second.Finished)
    return;
  for (unsigned C = 0; C < NumCoordinates && Found.Effect != Harm::Gap; ++C)
    EXPECT_LT(std::max(First.Who[C], Second.Who[C]), Given.Extents[C]);

  switch (Found.Effect) {
  case Harm::Collision:
    EXPECT_TRUE(threadsMeet());
    ++Case.Counts["witness of a collision"];
    break;
  case Harm::Race:
    EXPECT_TRUE(threadsMeet());
    ++Case.Counts["witness of a race"];
    break;
  case Harm::Divergence:
    EXPECT_TRUE(threadsPart());
    ++Case.Counts["witness of a divergent barrier"];
    break;
  case Harm::Garbage: {
    auto Block = runAll(Code, Given, &First.Who);
    if (!Block)
      return;
    EXPECT_TRUE(readsUnwritten(*Block));
    ++Case.Counts["witness of an unwritten element"];
    break;
  }
  case Harm::Overrun:
    EXPECT_FALSE(hitsOf(First, Found.AccessIndex).empty());
    EXPECT_TRUE(Found.Byte < 0 ||
                Found.Byte / 4 >=
                    (Case.Statements[Found.AccessIndex]->Array == Memory::Tile
                         ? Code.TileElements
                         : Code.Elements));
    break;
  case Harm::Gap:
    checkGap();
    break;
  case Harm::Repetition:
    EXPECT_NE(First.Who, Second.Who);
    EXPECT_TRUE(checkOf(Case, Found) != FaultKind::WrongStride ||
                llvm::any_of(First.Visits, [&](int64_t Value) {
                  return llvm::is_contained(Second.Visits, Value);
                }));
    break;
  case Harm::Wrapping: {
    Execution Meant = test::run(Code, Given, First.Who, /*Exact=*/true);
    EXPECT_TRUE(!Meant.Finished ||
                !llvm::equal(First.Accesses, Meant.Accesses,
                             [](const Event &A, const Event &B) {
                               return A.Element == B.Element;
                             }));
    break;
  }
  case Harm::Surplus:
    EXPECT_FALSE(eventsOf(First, Found.AccessIndex).empty());
    break;
  default:
    return;
  }
  ++Case.Counts[checkName(checkOf(Case, Found)).str()];
}

void checkWitness(const Trial &Case, const Fault &Found) {
  SCOPED_TRACE(checkName(checkOf(Case, Found)).str());
  WitnessCheck(Case, Found).run();
}

} // namespace cuda_index::test
