// Runs every thread of every launch, and looks for two that a proof keeps
// apart.

#include "Trial.h"
#include "index/Walk.h"
#include "gtest/gtest.h"

namespace cuda_index::test {

namespace {

enum Subject : uint8_t { Unique, RaceFree };
constexpr std::array ClaimNames{"unique", "race-free"};

struct Touch {
  const Execution *Thread;
  const Event *What;
};

class ProofCheck {
public:
  explicit ProofCheck(const Trial &Case) : Case(Case) {}
  void run();

private:
  struct Promise {
    Verdict Given;
    /// Whether the present sizes meet its needs, and whether any sizes did.
    bool Applies = false, WasTried = false;
  };

  void collect(const std::vector<Statement> &Body);
  bool meets(const Need &Wanted) const;
  void compareAll(const std::vector<Execution> &Threads);
  void compare(Touch Write, Touch Other);

  const Trial &Case;
  std::map<std::pair<const Statement *, Subject>, Promise> Promises;
  Inputs Values{};
};

} // namespace

/// A write that the engine takes never to run counts as proved.
void ProofCheck::collect(const std::vector<Statement> &Body) {
  for (const Statement &S : Body) {
    collect(S.Body);
    collect(S.Else);
    bool Stores = S.Kind == Statement::Store || S.Kind == Statement::Update;
    if (Stores)
      Promises[{&S, Unique}];
    if (Stores || S.Kind == Statement::Atomic)
      Promises[{&S, RaceFree}];
  }
}

bool ProofCheck::meets(const Need &Wanted) const {
  Valuation Known;
  for (Term Symbol : symbolsOf(Wanted.Condition)) {
    std::optional<size_t> Input = Case.inputOf(Symbol);
    EXPECT_TRUE(Input) << "a need names " << Case.Pool.info(Symbol).Name;
    Known[Symbol] = Values[Input.value_or(0)];
  }
  return evaluate(Wanted.Condition, Known).holds();
}

void ProofCheck::compare(Touch Write, Touch Other) {
  Statement::Form Mine = Write.What->Kind, Theirs = Other.What->Kind;
  if (Mine == Statement::Load ||
      (Mine == Statement::Atomic && Theirs == Statement::Atomic) ||
      Write.Thread == Other.Thread)
    return;
  Subject Broken = Mine == Theirs ? Unique : RaceFree;
  Promise &Made = Promises.at({Write.What->By, Broken});
  if (!Made.Applies)
    return;
  if (!areUnordered(*Write.Thread, *Write.What, *Other.Thread, *Other.What)) {
    ++Case.Counts["ordered by a barrier"];
    return;
  }
  ADD_FAILURE() << "wrongly proved " << ClaimNames[Broken]
                << " (needs: " << toString(Case.Pool, Made.Given.Given)
                << "): threads " << testing::PrintToString(Write.Thread->Who)
                << " at " << testing::PrintToString(Write.What->When) << " and "
                << testing::PrintToString(Other.Thread->Who) << " at "
                << testing::PrintToString(Other.What->When)
                << " meet in element " << Write.What->Element
                << " with the inputs " << testing::PrintToString(Values);
  Made = {{Grade::Faulty}};
}

void ProofCheck::compareAll(const std::vector<Execution> &Threads) {
  // Of many accesses to one element, each meets the first and the latest few.
  constexpr size_t Few = 24;
  using Place = std::tuple<Memory, int64_t, std::array<int64_t, 3>>;
  std::map<Place, std::vector<Touch>> Touches;
  for (const Execution &Done : Threads)
    for (const Event &Next : Done.Accesses) {
      std::array<int64_t, 3> Block{};
      if (Next.By->Array == Memory::Tile)
        std::copy_n(&Done.Who[BlockIdx], Block.size(), Block.begin());
      std::vector<Touch> &Earlier =
          Touches[{Next.By->Array, Next.Element, Block}];
      for (Touch Other : Earlier) {
        compare({&Done, &Next}, Other);
        compare(Other, {&Done, &Next});
      }
      if (Earlier.size() == 2 * Few)
        Earlier.erase(Earlier.begin() + Few);
      Earlier.push_back({&Done, &Next});
    }
}

void ProofCheck::run() {
  // Some meet each kind of need: a pitch, a capacity, a multiple of the warp.
  constexpr std::array<Inputs, 7> Samples{{{7, 3, 7, 4},
                                           {2, 5, 9, 1},
                                           {8, 8, 8, 2},
                                           {1, 1, 0, 3},
                                           {4, 2, 3, 8},
                                           {3, 4, 1, 32},
                                           {37, 2, 40, 64}}};
  collect(Case.Code.Body);
  for (auto [A, By, Store, Race] : llvm::zip(
           Case.Summary.Accesses, Case.Statements,
           Case.Result[Question::Unique], Case.Result[Question::Unraced])) {
    if (A.Kind == Access::Store)
      Promises.at({By, Unique}).Given.worsen(Store);
    if (A.Kind != Access::Load)
      Promises.at({By, RaceFree}).Given.worsen(Race);
  }
  for (const Inputs &Sample : Case.Code.IsFixed
                                  ? llvm::ArrayRef<Inputs>(Case.Code.Fixed)
                                  : llvm::ArrayRef(Samples)) {
    Values = Sample;
    bool AnyApplies = false;
    for (Promise &Made : llvm::make_second_range(Promises))
      AnyApplies |= Made.Applies =
          Made.Given.Kind <= Grade::HoldsIf &&
          llvm::all_of(Made.Given.Given,
                       [&](const Need &Wanted) { return meets(Wanted); });
    if (!AnyApplies)
      continue;
    for (const KernelCall &Call : Case.Code.Launches)
      if (auto Threads = runAll(Case.Code, sizesOf(Case.Code, Call, Values))) {
        compareAll(*Threads);
        for (Promise &Made : llvm::make_second_range(Promises))
          Made.WasTried |= Made.Applies;
      }
  }
  for (const auto &[Key, Made] : Promises) {
    std::string Name = ClaimNames[Key.second];
    ++Case.Counts[Name + ", asked"];
    if (Made.WasTried)
      ++Case.Counts[Name + (Made.Given.Kind == Grade::Proved ? ", proved"
                                                             : ", holds if")];
  }
}

void checkProofs(const Trial &Case) { ProofCheck(Case).run(); }

} // namespace cuda_index::test
