#include "lint/KnownFindings.h"
#include "gtest/gtest.h"

using namespace cuda_index;

namespace {

const CodePlace Store{"k.cu", "store"}, OtherStore{"k.cu", "other"},
    Launch{"a.cu", "launch"}, OtherLaunch{"b.cu", "launch"};

TEST(KnownFindings, KnowsAFindingThatHasLostAPlace) {
  KnownFindings Known;
  Known.add({Store, Launch, OtherLaunch});
  EXPECT_TRUE(Known.contains({Store, Launch, OtherLaunch}));
  EXPECT_TRUE(Known.contains({Store, OtherLaunch}));
}

TEST(KnownFindings, DoesNotKnowAFindingThatHasGainedAPlace) {
  KnownFindings Known;
  Known.add({Store, Launch});
  EXPECT_FALSE(Known.contains({Store, Launch, OtherLaunch}));
  EXPECT_FALSE(Known.contains({Store, OtherStore, Launch}));
}

TEST(KnownFindings, DoesNotCombineThePlacesOfTwoFindings) {
  KnownFindings Known;
  Known.add({Store, Launch});
  Known.add({OtherStore, OtherLaunch});
  EXPECT_FALSE(Known.contains({Store, OtherLaunch}));
}

TEST(KnownFindings, DoesNotKnowAFindingWithNoPlace) {
  KnownFindings Known;
  Known.add({});
  EXPECT_FALSE(Known.contains({}));
}

} // namespace
