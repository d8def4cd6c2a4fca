#include "runtime/Region.h"
#include "gtest/gtest.h"

namespace cuda_index::harness {
namespace {

constexpr uint64_t Mega = 1'000'000, Plenty = ~uint64_t{0};

/// Its 1,000,000 bytes are each read and written, which takes 24 MB of shadows.
Region inPlace() {
  Region R{"out", Mega};
  R.Uses = 1 | HasLoads | HasStores;
  return R;
}

TEST(Windows, ShadowsThatFitCoverEverything) {
  const Window Got =
      widestWindow(inPlace(), 0, Purpose::Check, 26 * Mega, Plenty);
  EXPECT_EQ(Got.Width, Window::Whole);
  EXPECT_EQ(Got.Runs, 1U);
}

TEST(Windows, TheFewestRunsThatFitReachTheLastGranule) {
  const Window Got =
      widestWindow(inPlace(), 0, Purpose::Check, 11 * Mega, Plenty);
  EXPECT_EQ(Got.Runs, 3U);
  EXPECT_GE(Got.Runs * Got.Width, Mega);
  EXPECT_EQ(widestWindow(inPlace(), 0, Purpose::Check, Plenty, 7 * Mega).Runs,
            4U);
}

TEST(Windows, NoneHelpsIfTheBuffersDoNotFit) {
  EXPECT_EQ(widestWindow(inPlace(), 0, Purpose::Check, Mega, Plenty).Width,
            Window::Whole);
}

TEST(Windows, CoverageThenComesFromTallies) {
  Region R = inPlace();
  Arena Results, Scratch;
  R.place(Results, Scratch, 0, Purpose::Check, BundleVersion, {Mega / 2, 2});
  EXPECT_NE(R.Tallies, 0U);
  EXPECT_LT(Scratch.Total, 13 * Mega);
}

} // namespace
} // namespace cuda_index::harness
