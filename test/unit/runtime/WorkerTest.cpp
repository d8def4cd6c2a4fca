#include "runtime/Worker.h"
#include "gtest/gtest.h"
#include <csignal>
#include <unistd.h>

using namespace cuda_index::harness;
using namespace std::chrono_literals;

namespace {

enum Behaviour : uint8_t { Answers, Hangs, Dies, Traps };

Observation act(const Launch &Shape) {
  if (Shape.Module == Hangs)
    pause();
  if (Shape.Module == Dies)
    raise(SIGKILL);
  if (Shape.Module == Traps)
    return Observation::failure(Outcome::Trapped, "bad address");
  Observation Seen;
  Seen.Sites.resize(5000);
  Seen.Sites.back().Counts.Inside = Shape.Grid[0];
  return Seen;
}

struct Working : testing::Test {
  Observation observe(Behaviour What) {
    Launch Shape;
    Shape.Module = What;
    Shape.Grid[0] = 42;
    return Gpu.observe(Shape, What == Hangs ? 50ms : 60000ms);
  }

  Worker Gpu{[] { return Backend{{"model", 90}, act}; }};
};

TEST_F(Working, StartsOnceForManyLaunches) {
  EXPECT_EQ(cantFail(Gpu.start()).Capability, 90U);
  for (int Round = 0; Round < 50; ++Round)
    ASSERT_EQ(observe(Answers).Sites.at(4999).Counts.Inside, 42U);
  EXPECT_EQ(Gpu.starts(), 1U);
}

TEST_F(Working, GoesOnAfterAHangACrashAndATrap) {
  EXPECT_EQ(observe(Hangs).Result, Outcome::TimedOut);
  EXPECT_EQ(observe(Dies).Result, Outcome::Failed);
  EXPECT_EQ(observe(Traps).Detail, "bad address");
  EXPECT_EQ(observe(Answers).Result, Outcome::Completed);
  EXPECT_EQ(Gpu.starts(), 4U);
}

TEST(Worker, PreparesBeforeALaunchIsAskedFor) {
  std::array<int, 2> Pipe{};
  ASSERT_EQ(pipe(Pipe.data()), 0);
  Worker Gpu([&] {
    return Backend{{"model", 90, true}, act, [&](uint64_t Module) {
                     std::ignore = write(Pipe[1], &Module, sizeof Module);
                   }};
  });
  EXPECT_TRUE(cantFail(Gpu.start()).Exclusive);
  Gpu.prepareWhileIdle({7});
  uint64_t Prepared = 0;
  ASSERT_EQ(read(Pipe[0], &Prepared, sizeof Prepared), 8);
  EXPECT_EQ(Prepared, 7U);
  EXPECT_EQ(Gpu.observe(Launch(), 60000ms).Result, Outcome::Completed);
  Gpu.dismiss();
}

TEST(Worker, SaysWhyItCannotStart) {
  Worker Gpu([] { return llvm::createStringError("no driver"); });
  EXPECT_EQ(toString(Gpu.start().takeError()), "no driver");
}

} // namespace
