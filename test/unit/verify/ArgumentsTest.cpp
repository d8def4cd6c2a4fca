#include "verify/Arguments.h"
#include "gtest/gtest.h"

using namespace cuda_index::harness;

namespace {

std::pair<Sizing, uint64_t> agreed(Sizing Was, uint64_t WasBytes, Sizing Is,
                                   uint64_t IsBytes, Claim Claims) {
  Launch Before, After;
  Before.Buffers = {{{"out"}, Was, WasBytes}};
  After.Buffers = {{{"out"}, Is, IsBytes}};
  reconcileSizes(Before, After, Claims);
  EXPECT_EQ(printLaunch(Before), printLaunch(After));
  return {After.Buffers[0].Sized, After.Buffers[0].Bytes};
}

const Claim Collisions{true}, Bounds{false, true};

TEST(ReconcileSizes, AnAllocationStays) {
  EXPECT_EQ(agreed(Sizing::Allocation, 40, Sizing::Guards, 80, Collisions),
            std::pair(Sizing::Allocation, uint64_t{40}));
}

TEST(ReconcileSizes, AFixDoesNotSupplyTheSizeThatItIsJudgedBy) {
  EXPECT_EQ(agreed(Sizing::Guards, 40, Sizing::Guards, 80, Collisions),
            std::pair(Sizing::Measured, uint64_t{0}));
  EXPECT_EQ(agreed(Sizing::Measured, 0, Sizing::Guards, 80, Collisions),
            std::pair(Sizing::Measured, uint64_t{0}));
}

TEST(ReconcileSizes, AFixCannotMoveTheEndThatItIsJudgedBy) {
  EXPECT_EQ(agreed(Sizing::Guards, 40, Sizing::Guards, 80, Bounds),
            std::pair(Sizing::Guards, uint64_t{40}));
  EXPECT_EQ(agreed(Sizing::Guards, 40, Sizing::Guards, 20, Collisions),
            std::pair(Sizing::Guards, uint64_t{40}));
}

} // namespace
