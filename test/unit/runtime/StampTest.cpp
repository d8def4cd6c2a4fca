#include "runtime/Shadow.h"
#include "gtest/gtest.h"
#include <random>

using namespace cuda_index::harness;

namespace {

constexpr StampLayout Stamps = StampLayout::of(20, ~0U);

struct Thread {
  uint32_t Block, Id;
  std::vector<Barrier> Passed = {};

  uint64_t stamp() const {
    uint64_t Stamp = Stamps.start(Block, Id);
    for (const Barrier Next : Passed)
      Stamp = Stamps.after(Stamp, Next);
    return Stamp;
  }
};

Order order(const Thread &First, const Thread &Second) {
  return Stamps.order(Second.stamp(), Stamps.storing(First.stamp(), 7));
}

bool race(const Thread &First, const Thread &Second) {
  return order(First, Second) == Order::Unordered;
}

TEST(Stamp, OnlyOtherThreadsRace) {
  EXPECT_FALSE(race({0, 0}, {0, 0}));
  EXPECT_TRUE(race({0, 0}, {0, 1}));
  EXPECT_TRUE(race({0, 0}, {1, 0}));
  EXPECT_EQ(Stamps.order(Stamps.start(1, 1), 0), Order::Ordered);
}

TEST(Stamp, ABarrierOrdersOnlyItsOwnScope) {
  EXPECT_FALSE(race({0, 0}, {0, 31, {Barrier::Warp}}));
  EXPECT_TRUE(race({0, 0}, {0, 32, {Barrier::Warp}}));
  EXPECT_FALSE(race({0, 0}, {0, 32, {Barrier::Block}}));
  EXPECT_TRUE(race({0, 0}, {1, 0, {Barrier::Block}}));
  EXPECT_FALSE(race({0, 0}, {1, 0, {Barrier::Grid}}));
  EXPECT_TRUE(race({0, 0}, {1, 0, {Barrier::LocalHandshake}}));
  EXPECT_EQ(order({0, 0}, {1, 0, {Barrier::Handshake}}), Order::Assumed);
}

TEST(Stamp, AccessesAfterTheSameBarrierRace) {
  for (const Barrier Passed : {Barrier::Warp, Barrier::Block, Barrier::Grid})
    EXPECT_TRUE(race({0, 0, {Passed}}, {0, 1, {Passed}}));
  EXPECT_TRUE(race({0, 0, {Barrier::Grid}},
                   {1, 0, {Barrier::Handshake, Barrier::Grid}}));
  EXPECT_TRUE(race({0, 0, {Barrier::Block}},
                   {0, 1, {Barrier::Handshake, Barrier::Block}}));
}

TEST(Stamp, NoCountOfBarriersWrapsAround) {
  for (const Barrier Passed : {Barrier::Warp, Barrier::Block, Barrier::Grid}) {
    for (size_t Count = 1; Count <= 1 << 16; Count *= 2)
      EXPECT_FALSE(race({0, 0}, {0, 1, std::vector(Count, Passed)}));
    const std::vector Many(1 << 16, Passed);
    EXPECT_EQ(order({0, 0, Many}, {0, 1, Many}), Order::Assumed);
  }
}

TEST(Stamp, KeepsIdsAndTellsValuesApart) {
  std::mt19937 Random(1);
  unsigned Confused = 0;
  for (unsigned Round = 0; Round < 10000; ++Round) {
    const uint32_t Bits = Random() % (MaxBlockBits + 1);
    const StampLayout Own = StampLayout::of(Bits, Random());
    const uint32_t Block = Random() % (1U << Bits), Id = Random() % 1024;
    const uint32_t Value = Random(), Near = Value ^ 1U << Random() % 32;
    const uint64_t Word = Own.storing(Own.start(Block, Id), Value);
    ASSERT_EQ(Own.Hash + Own.Lane + Own.WarpClock + Own.Warp + Own.BlockClock +
                  Own.Block + Own.GridClock,
              ~uint64_t{1});
    ASSERT_EQ(Own.block(Word), Block);
    ASSERT_EQ(Own.thread(Word), Id);
    ASSERT_TRUE(Own.sameValue(Word, Own.storing(1, Value)));
    Confused += Own.sameValue(Word, Own.storing(1, Near)) ? 1 : 0;
  }
  EXPECT_LT(Confused, 5U);
}

/// The shadows keep only some accesses, yet must find a race exactly when a
/// list of all of them has one.
TEST(Shadow, FindsARaceIfAndOnlyIfThereIsOne) {
  std::mt19937 Random(1);
  unsigned Racy = 0;
  constexpr unsigned Rounds = 20000;
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    // Two blocks of two warps, of which three lanes take part.
    std::vector<Thread> Threads(12);
    for (uint32_t Index = 0; Index < Threads.size(); ++Index)
      Threads[Index] = {Index / 6, Index / 3 % 2 * 32 + Index % 3};
    uint64_t Writer = 0;
    Extremes Readers{}, Updaters{};
    std::vector<std::pair<Thread, Access>> All;
    bool Expected = false, Found = false;
    const unsigned Reach = 1 + Random() % 12;
    for (unsigned Step = 0; Step < 10; ++Step) {
      const Thread Next = Threads[Random() % Reach];
      if (Random() % 2 == 0) {
        const auto Kind = static_cast<Barrier>(Random() % 3);
        for (Thread &T : Threads)
          if (Kind == Barrier::Grid ||
              (T.Block == Next.Block &&
               (Kind == Barrier::Block || T.Id / 32 == Next.Id / 32)))
            T.Passed.push_back(Kind);
        continue;
      }
      const Access Kind =
          Random() % 2 ? Access::Load : static_cast<Access>(Random() % 3);
      for (const auto &[Other, OtherKind] : All)
        Expected |=
            (Kind != OtherKind || Kind == Access::Store) && race(Other, Next);
      All.emplace_back(Next, Kind);
      raceFinder(Stamps, Next.stamp(), [&](auto...) {
        Found = true;
      }).visit({nullptr, &Writer, &Readers, &Updaters}, 0, Kind, Step, false);
    }
    ASSERT_EQ(Found, Expected) << "round " << Round;
    Racy += Expected ? 1 : 0;
  }
  EXPECT_GT(Racy, Rounds / 5);
  EXPECT_LT(Racy, Rounds / 5 * 4);
}

TEST(Shadow, ABlocksOwnAtomicRacesOnlyWithOtherBlocks) {
  using Update = std::pair<Thread, Access>;
  auto Races = [](std::initializer_list<Update> Updates) {
    Extremes Updaters{};
    alignas(4) std::array<uint8_t, 4> Tallies{};
    BufferView View{nullptr, nullptr, nullptr, &Updaters, Tallies.data()};
    View.Uses = useOf(Access::BlockAtomic);
    bool Found = false;
    for (const auto &[By, Kind] : Updates) {
      tally(View.Tallies, 0, Kind);
      raceFinder(Stamps, By.stamp(), [&](auto...) {
        Found = true;
      }).visit(View, 0, Kind, 0, false);
    }
    return Found;
  };
  constexpr Access Narrow = Access::BlockAtomic, Wide = Access::Atomic;
  EXPECT_FALSE(Races({{{1, 0}, Narrow}, {{1, 40}, Narrow}, {{1, 9}, Wide}}));
  EXPECT_FALSE(Races({{{0, 0}, Wide}, {{1, 0}, Wide}}));
  EXPECT_TRUE(Races({{{0, 0}, Narrow}, {{1, 0}, Narrow}}));
  EXPECT_TRUE(Races({{{0, 0}, Narrow}, {{1, 0}, Wide}}));
  EXPECT_TRUE(Races({{{0, 0}, Wide}, {{1, 5}, Wide}, {{1, 0}, Narrow}}));
  EXPECT_FALSE(Races({{{0, 0}, Narrow},
                      {{1, 0, {Barrier::Grid}}, Wide},
                      {{2, 0, {Barrier::Grid}}, Wide}}));
}

} // namespace
